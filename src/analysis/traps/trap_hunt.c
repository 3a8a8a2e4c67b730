// A survey looks for a play to each suspect. Those that it gets to are one trap where their regions
// run into each other, or where they share a floor.
#include "analysis/traps/trap_hunt.h"

#include "analysis/reachability.h"
#include "analysis/traps/locks.h"
#include "engine/replay.h"

enum { MOST_PICKUPS_SHUNNED = 8 };

typedef struct {
    Arena scratch;
    const Judgement *judgement;
    const Terrain *terrain;
    Inquiry *inquiry;
    Keys keys_met; // that a play may take on the way to a suspect which it does not get to without
    const Suspects *suspects;
    Errands errands;  // one for each suspect
    int32_t *parents; // by place: a forest, with a tree for each trap
} Hunt;

static int32_t expanse_of(const Hunt *hunt, const Suspect *suspect) {
    return suspect->region == NONE ? NONE
                                   : suspects_region(hunt->inquiry, suspect->region)->expanse;
}

// Surveys the suspects that are so for the same keys as this one.
static void survey_alike(Hunt *hunt, Keys keys) {
    Errands alike = {0};
    for (int32_t i = 0; i < hunt->errands.count; i++)
        if (hunt->suspects->items[i].keys == keys)
            PUSH(&hunt->scratch, &alike, hunt->errands.items[i]);
    hunt->keys_met |= reachability_survey_with(&hunt->scratch, hunt->judgement, keys, &alike);

    for (int32_t i = 0, next = 0; i < hunt->errands.count; i++)
        if (hunt->suspects->items[i].keys == keys) hunt->errands.items[i] = alike.items[next++];
}

static void survey_suspects(Hunt *hunt) {
    FOR_EACH (const Suspect, suspect, hunt->suspects) {
        // In an expanse, one play to each kind of plight is enough.
        const int32_t expanse = expanse_of(hunt, suspect);
        const int32_t team = expanse * PLIGHT_COUNT + (int32_t)suspect->plight;
        PUSH(&hunt->scratch, &hunt->errands,
             (Errand){.place = suspect->place, .team = expanse != NONE ? team : NONE});
    }

    Table surveyed = {0};
    FOR_EACH (const Suspect, suspect, hunt->suspects)
        if (table_add(&hunt->scratch, &surveyed, suspect->keys)) survey_alike(hunt, suspect->keys);
}

static bool is_trapped(const Hunt *hunt, int32_t index) {
    return hunt->suspects->items[index].region != NONE &&
           hunt->errands.items[index].access == ACCESS_REACHED;
}

// The next pickup after `marker` that a region does not have, or NONE. Markers follow the surfaces.
static int32_t next_pickup_outside(const Hunt *hunt, int32_t region, int32_t marker,
                                   const Pickups *among) {
    const Terrain *terrain = hunt->terrain;
    const Indexes *inside = &suspects_region(hunt->inquiry, region)->places;
    for (marker = max_int(marker + 1, terrain->surface_count); marker < terrain->places.count;
         marker++) {
        const Place *place = terrain_place(terrain, marker);
        const int32_t cell = grid_tile_key(terrain->world.grid, terrain_marker_cell(place));
        bool lost = (place->kind & TILE_PICKUP) && (!among || pickups_hold(among, cell));
        for (int32_t i = 0; lost && i < inside->count; i++)
            lost = inside->items[i] != marker;
        if (lost) return marker;
    }
    return NONE;
}

// A pickup that the errand's play has yet to take, and that its suspect's region does not have.
static int32_t lost_pickup(const Hunt *hunt, int32_t index, const Errand *errand) {
    if (terrain_prize(hunt->terrain) != TILE_PICKUP) return NONE;
    Arena scratch = {0};
    Script script = {0};
    play_tree_script(&scratch, errand->tree, play_tree_witness(errand->tree, errand->place),
                     &script);

    Replay replay = replay_start(&scratch, &hunt->terrain->world, &script);
    replay_finish(&replay);

    const int32_t region = hunt->suspects->items[index].region;
    const int32_t lost = next_pickup_outside(hunt, region, NONE, replay.state.pickups);
    arena_free(&scratch);
    return lost;
}

// A play that has taken all that lies behind it is not trapped. One that passes a pickup by may be.
static void demand_lost_pickups(Hunt *hunt) {
    Indexes waiting = {0};
    Errands again = {0};
    for (int32_t i = 0; i < hunt->errands.count; i++) {
        Errand *errand = &hunt->errands.items[i];
        if (!is_trapped(hunt, i) || lost_pickup(hunt, i, errand) != NONE) continue;
        PUSH(&hunt->scratch, &waiting, i);
        PUSH(&hunt->scratch, &again, (Errand){.place = errand->place, .team = errand->team});
        errand->access = ACCESS_NOT_NEEDED;
    }

    int32_t shunned = NONE;
    for (int32_t tries = 0; tries < MOST_PICKUPS_SHUNNED && waiting.count > 0; tries++) {
        const Suspect *last = &hunt->suspects->items[LAST(&waiting)];
        shunned = next_pickup_outside(hunt, last->region, shunned, NULL);
        if (shunned == NONE) break;
        reachability_survey_without(&hunt->scratch, hunt->judgement, shunned, last->keys, &again);

        int32_t kept = 0;
        for (int32_t i = 0; i < waiting.count; i++) {
            const int32_t index = waiting.items[i];
            const Errand errand = again.items[i];
            const bool fits = keys_within(last->keys, hunt->suspects->items[index].keys);
            if (errand.access == ACCESS_REACHED && fits &&
                lost_pickup(hunt, index, &errand) != NONE) {
                hunt->errands.items[index] = errand;
                continue;
            }
            waiting.items[kept] = index;
            again.items[kept++] = (Errand){.place = errand.place, .team = errand.team};
        }
        waiting.count = again.count = kept;
    }
}

static int32_t root_of(const Hunt *hunt, int32_t place) {
    int32_t *parents = hunt->parents;
    while (parents[place] != place)
        place = parents[place] = parents[parents[place]];
    return place;
}

static void join(Hunt *hunt, int32_t place, int32_t other) {
    hunt->parents[root_of(hunt, place)] = root_of(hunt, other);
}

// Whether only hazards lie between two surfaces, on one unbroken floor.
static bool share_a_floor(const Terrain *terrain, int32_t left_surface, int32_t right_surface) {
    const Place *left = terrain_place(terrain, left_surface);
    const Place *right = terrain_place(terrain, right_surface);
    if (left->row != right->row) return false;

    for (int32_t column = left->last + 1; column < right->first; column++) {
        const Tiles floor = world_at(&terrain->world, (Cell){column, left->row});
        const Tiles above = world_at(&terrain->world, (Cell){column, left->row - 1});
        if (!(floor & (TILE_FLOOR | TILE_HAZARD)) || (above & TILE_SOLID)) return false;
    }
    return true;
}

static void join_suspects(Hunt *hunt) {
    const Terrain *terrain = hunt->terrain;
    hunt->parents = NEW_ARRAY(&hunt->scratch, int32_t, terrain->places.count);
    for (int32_t place = 0; place < terrain->places.count; place++)
        hunt->parents[place] = place;

    int32_t last_surface = NONE;
    for (int32_t i = 0; i < hunt->suspects->count; i++) {
        const Suspect *suspect = &hunt->suspects->items[i];
        if (suspect->region == NONE) continue;
        const Region *region = suspects_region(hunt->inquiry, suspect->region);
        join(hunt, suspect->place, region->start);
        if (region->expanse != NONE)
            join(hunt, suspect->place, suspects_region(hunt->inquiry, region->expanse)->start);
        if (!is_trapped(hunt, i)) continue;

        FOR_EACH (const int32_t, place, &region->places)
            if (suspect->place == region->start && terrain_is_surface(terrain, *place))
                join(hunt, *place, suspect->place);

        if (!terrain_is_surface(terrain, suspect->place)) continue;
        if (last_surface != NONE && share_a_floor(terrain, last_surface, suspect->place))
            join(hunt, suspect->place, last_surface);
        last_surface = suspect->place;
    }
}

// Replays the last part of a play, for the last floor tile outside the trap.
static void look_for_entrance(Hunt *hunt, const PlayTree *tree, int32_t node, Mishap *mishap) {
    const Terrain *terrain = hunt->terrain;
    const World *world = &terrain->world;
    const int32_t trap = root_of(hunt, mishap->place);

    Script inputs = {0};
    play_tree_last_inputs(&hunt->scratch, tree, node, &inputs);
    State state = *play_tree_state(tree, play_tree_parent(tree, node));
    state.pickups = NULL;
    FOR_EACH (const Run, run, &inputs)
        for (int32_t tick = 0; tick < run->ticks; tick++) {
            const int32_t surface = terrain_surface_under(terrain, &state);
            if (surface != NONE && root_of(hunt, surface) != trap) {
                const Place *floor = terrain_place(terrain, surface);
                const int32_t column = hop_column_under(world, state.x);
                mishap->entrance = (Cell){clamp_int(column, floor->first, floor->last), floor->row};
                mishap->falls_in = true;
            }
            step_advance(world, &state, run->buttons);
        }
    assert(state.status != STATUS_DEAD);
}

// A key that the player lacks, to a door at the end of one of the trap's floors; or NONE.
static int32_t missing_key(const Hunt *hunt, const Suspect *suspect) {
    const Terrain *terrain = hunt->terrain;
    for (Keys lock = 1; lock != 0; lock <<= 1) {
        if (!(lock & terrain->locks & ~suspect->keys)) continue;
        FOR_EACH (const int32_t, place, &suspects_region(hunt->inquiry, suspect->region)->places)
            for (int32_t side = -1; side <= 1 && terrain_is_surface(terrain, *place); side += 2)
                if (terrain_end(terrain, *place, side, suspect->keys) !=
                    terrain_end(terrain, *place, side, suspect->keys | lock))
                    return locks_first_key(terrain, lock);
    }
    return NONE;
}

static Mishap mishap_of(Hunt *hunt, int32_t index) {
    if (index == NONE) return (Mishap){.place = NONE};
    const Errand *errand = &ITEM(&hunt->errands, index);

    Mishap mishap = {.place = errand->place,
                     .lost_pickup = lost_pickup(hunt, index, errand),
                     .missing_key = missing_key(hunt, &hunt->suspects->items[index])};
    const PlayTree *tree = errand->tree;
    const int32_t witness = play_tree_witness(tree, errand->place);
    play_tree_script(hunt->judgement->arena, tree, witness, &mishap.inputs);

    for (int32_t node = witness; node > 0 && !mishap.falls_in; node = play_tree_parent(tree, node))
        look_for_entrance(hunt, tree, node, &mishap);
    return mishap;
}

// The suspects that stand for a trap, by index.
typedef struct {
    int32_t chosen[PLIGHT_COUNT];
} Group;

// Suspects come in reading order, so this keeps the first of the lowest row.
static void choose(const Hunt *hunt, Group *group, int32_t index) {
    const Suspect *suspect = &hunt->suspects->items[index];
    int32_t *chosen = &group->chosen[suspect->plight];
    const bool lower = *chosen != NONE && suspect->plight != PLIGHT_CHECKPOINT &&
                       terrain_place(hunt->terrain, suspect->place)->row >
                           terrain_place(hunt->terrain, hunt->suspects->items[*chosen].place)->row;
    if (*chosen == NONE || lower) *chosen = index;
}

// The roots of the traps that an earlier hunt has reported a part of.
static Table find_old_news(Hunt *hunt, const bool *reported) {
    Table roots = {0};
    FOR_EACH (const Suspect, suspect, hunt->suspects)
        if (reported[suspect->place])
            table_add(&hunt->scratch, &roots, (uint64_t)root_of(hunt, suspect->place));
    return roots;
}

static void gather(Hunt *hunt, bool *reported, Traps *traps) {
    const Table old_news = find_old_news(hunt, reported);
    Arena *arena = hunt->judgement->arena;
    VEC(Group) groups = {0};
    Table by_root = {0};
    for (int32_t i = 0; i < hunt->suspects->count; i++) {
        if (!is_trapped(hunt, i)) continue;
        const int32_t root = root_of(hunt, hunt->suspects->items[i].place);
        reported[hunt->suspects->items[i].place] = true;
        if (table_get(&old_news, (uint64_t)root) != NONE) continue;

        int32_t *group = table_slot(&hunt->scratch, &by_root, (uint64_t)root);
        if (*group == NONE) {
            *group = groups.count;
            PUSH(&hunt->scratch, &groups, (Group){{NONE, NONE, NONE}});
        }
        choose(hunt, &ITEM(&groups, *group), i);
    }

    FOR_EACH (const Group, group, &groups) {
        Trap trap = {0};
        for (int32_t plight = 0; plight < PLIGHT_COUNT; plight++)
            trap.mishaps[plight] = mishap_of(hunt, group->chosen[plight]);
        const int32_t lock = trap.mishaps[PLIGHT_SOFT_LOCK].place;
        trap.hopeless = lock != NONE && suspects_is_hopeless(hunt->inquiry, lock);
        PUSH(arena, &traps->found, trap);
    }

    // A doubt inside a trap that is reported adds nothing.
    for (int32_t i = 0; i < hunt->suspects->count; i++) {
        const Suspect *suspect = &hunt->suspects->items[i];
        const Access access = hunt->errands.items[i].access;
        const bool in_doubt =
            access == ACCESS_UNKNOWN || (access == ACCESS_REACHED && suspect->region == NONE);
        const uint64_t root = (uint64_t)root_of(hunt, suspect->place);
        if (in_doubt && table_get(&by_root, root) == NONE && table_get(&old_news, root) == NONE)
            PUSH(arena, &traps->unsettled, *suspect);
    }
}

Keys trap_hunt_run(const Judgement *judgement, const Keys *keys, Budget *budget, bool *reported,
                   Traps *traps) {
    Hunt hunt = {.judgement = judgement, .terrain = &judgement->terrain};
    hunt.inquiry = suspects_inquire(&hunt.scratch, judgement, keys, budget);
    hunt.suspects = suspects_of(hunt.inquiry);

    if (hunt.suspects->count > 0) {
        survey_suspects(&hunt);
        if (terrain_prize(hunt.terrain) == TILE_PICKUP) demand_lost_pickups(&hunt);
        join_suspects(&hunt);
        gather(&hunt, reported, traps);
        FOR_EACH (const Suspect, suspect, hunt.suspects)
            if (suspect->plight == PLIGHT_DEAD_END)
                traps->dead_ends[suspect->place] = root_of(&hunt, suspect->place);
    }
    arena_free(&hunt.scratch);
    return hunt.keys_met;
}
