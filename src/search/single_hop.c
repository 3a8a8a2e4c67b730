#include "search/single_hop.h"

#include "base/number.h"
#include "search/hop_attempt.h"

enum { TRIES = 128 };

static bool lands(Search *search, Aim aim, int32_t dashes) {
    search_restart_on(search, aim.from, search->world.physics.dash.pool, QUEST_SURVEY);
    aim.x = search_state(search, 0)->x;
    for (int32_t number = 0; number < TRIES; number++)
        for (aim.dashes = dashes; aim.dashes >= 0; aim.dashes--) {
            const Outcome outcome = attempt_hop(search, 0, aim, number);
            if (outcome.touched || attempt_succeeded(&outcome, aim)) return true;
        }
    return false;
}

bool single_hop_lands(Envelopes *envelopes, const World *world, Cell takeoff, Cell landing,
                      int32_t dashes) {
    Arena scratch = {0};
    const Terrain terrain = terrain_make(&scratch, world);
    const Aim aim = {.from = terrain_place_at(&terrain, takeoff),
                     .to = terrain_place_at(&terrain, landing)};
    const bool landed =
        aim.from != NONE && aim.to != NONE &&
        (aim.from == aim.to ||
         lands(search_new(&scratch, &terrain, world, envelope_of(envelopes, &world->physics)), aim,
               min_int(dashes, world->physics.dash.pool)));
    arena_free(&scratch);
    return landed;
}
