// The first hunt is for a player who holds only the keys that it takes to get to each place. Where
// such a player would be stuck but cannot get to, the hunt is made again with each further key that
// may be taken on the way. A way out is taken to stay one with more keys; but since an open door is
// no floor, the last hunt is with all of them.
#include "analysis/traps/traps.h"

#include "analysis/traps/locks.h"
#include "analysis/traps/trap_hunt.h"

// The moves for which the argument about basins in suspects.c holds.
enum {
    TRAP_MOVES = MOVE_RUN_AND_JUMP | MOVE_AIR_JUMP | MOVE_DASH | MOVE_ONE_WAY | MOVE_STEP_UP |
                 MOVE_STEP_OVER | MOVE_DOUBT | MOVE_STEERING | MOVE_HELD_JUMP | MOVE_GROUND_REFILL |
                 MOVE_FREE_DASH | MOVE_DROP_THROUGH | MOVE_WALL_JUMP | MOVE_WALL_SLIDE |
                 MOVE_LADDER | MOVE_SPRING | MOVE_LOCK | MOVE_PORTAL | MOVE_RIDE
};

enum { MOST_HUNTS = 32 };

typedef VEC(Keys) KeySets;

static void add_set(Arena *arena, KeySets *sets, Keys keys) {
    FOR_EACH (const Keys, known, sets)
        if (*known == keys) return;
    PUSH(arena, sets, keys);
}

static bool doors_may_help(const Terrain *terrain) {
    if (!(terrain->kinds & TILE_DOOR)) return false;
    if (terrain->world.physics.wall_jump.speed > 0) return true;

    for (int32_t surface = 0; surface < terrain->surface_count; surface++)
        if (!terrain_stands(terrain, surface, ALL_KEYS)) return true;
    return false;
}

Traps traps_find(const Judgement *judgement) {
    const Terrain *terrain = &judgement->terrain;
    if (!moves_within(terrain_moves(terrain, &terrain->world), TRAP_MOVES))
        return (Traps){.unsupported = true};

    Arena scratch = {0};
    const Keys *needed = locks_needed(&scratch, terrain);
    Keys *keys = NEW_ARRAY(&scratch, Keys, terrain->places.count);
    bool *reported = NEW_ARRAY(&scratch, bool, terrain->places.count);
    Budget budget = budget_for(terrain);

    Traps traps = {.dead_ends = NEW_ARRAY(judgement->arena, int32_t, terrain->places.count)};
    for (int32_t place = 0; place < terrain->places.count; place++)
        traps.dead_ends[place] = NONE;

    KeySets sets = {0};
    add_set(&scratch, &sets, 0);
    for (int32_t hunt = 0; hunt < min_int(sets.count, MOST_HUNTS); hunt++) {
        const Keys held = sets.items[hunt];
        for (int32_t place = 0; place < terrain->places.count; place++)
            keys[place] = held | needed[place];

        const Keys met = trap_hunt_run(judgement, keys, &budget, reported, &traps);
        for (Keys lock = 1; lock != 0 && lock <= met; lock <<= 1)
            if (lock & met) add_set(&scratch, &sets, held | lock);
        if (hunt + 1 == sets.count && doors_may_help(terrain))
            add_set(&scratch, &sets, terrain->locks);
    }

    traps.keys_untried = sets.count > MOST_HUNTS;
    arena_free(&scratch);
    return traps;
}
