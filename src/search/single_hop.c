#include "search/single_hop.h"

#include <math.h>

#include "search/cheapest_first.h"
#include "search/hop_attempt.h"
#include "search/hop_candidates.h"

static bool lands(Search *search, Aim aim, int32_t dashes) {
    enum { TRIES = 128 };
    search_restart_on(search, aim.from, search->world.physics.dash.pool, aim.keys, QUEST_SURVEY);
    aim.x = play_tree_state(search->tree, 0)->x;

    for (int32_t number = 0; number < TRIES; number++)
        for (aim.dashes = dashes; aim.dashes >= 0; aim.dashes--) {
            const Outcome outcome = hop_attempt_make(search, 0, aim, number);
            if (outcome.touched || outcome.arrived) return true;
        }
    return false;
}

bool single_hop_lands(Envelopes *envelopes, const World *world, Cell takeoff, Cell landing,
                      int32_t dashes) {
    Arena scratch = {0};
    const Terrain terrain = terrain_make(&scratch, world);
    const Aim aim = {.from = terrain_place_at(&terrain, takeoff),
                     .to = terrain_place_at(&terrain, landing),
                     .keys = terrain.locks};

    bool landed = aim.from != NONE && aim.to != NONE;
    if (landed && aim.from != aim.to) {
        const Envelope *envelope = envelope_of(envelopes, &world->physics);
        Search *search = search_new(&scratch, &terrain, world, envelope, NULL);
        landed = lands(search, aim,
                       min_int(dashes, search_dashes_for(search, world->physics.dash.pool)));
    }

    arena_free(&scratch);
    return landed;
}

Indexes single_hop_easy_targets(Search *search, int32_t surface) {
    Indexes targets = {0};
    FOR_EACH (const Candidate, hop, hop_candidates_from(search, surface))
        if (hop->dashes == 0 && !hop->doubtful && !hop->by_walls &&
            terrain_is_surface(search->terrain, hop->to))
            PUSH(search->arena, &targets, hop->to);
    return targets;
}

int32_t single_hop_without_dash(Search *search, int32_t node, int32_t from, int32_t to) {
    const Aim aim = {.from = from,
                     .to = to,
                     .keys = search_keys_at(search, node),
                     .x = play_tree_state(search->tree, node)->x};
    for (int32_t number = 0; number < MANY_TRIES; number++) {
        Outcome outcome = hop_attempt_make(search, node, aim, number);
        if (outcome.station == to) return play_keep(&outcome.play);
    }
    return NONE;
}

int32_t single_hop_closest(Search *search, int32_t node, int32_t from, int32_t to) {
    enum { TRIES = 200 };
    const State start = *play_tree_state(search->tree, node);
    const Aim aim = {.from = from,
                     .to = to,
                     .dashes = search_dashes_for(search, start.motion.sp),
                     .keys = start.motion.keys,
                     .x = start.x};

    double least_miss = INFINITY;
    int32_t closest = node;
    for (int32_t number = 0; number < TRIES; number++) {
        const Manoeuvre manoeuvre = number < PLAIN_MANOEUVRES
                                        ? manoeuvre_choice_plain(search, aim, number)
                                        : manoeuvre_choice_random(search, aim);
        Outcome outcome = manoeuvre_play(search, node, from, to, &manoeuvre);
        if (outcome.miss >= least_miss) continue;

        least_miss = outcome.miss;
        closest = play_keep(&outcome.play);
    }
    return closest;
}
