// The moves that each argument of the bound covers. Add a move to a list only once the tests named
// there draw it, and pass.
#pragma once

#include "engine/moves.h"

enum {
    // With these, a hop keeps within coarse_limits.c until it comes near a tile that the flood does
    // not follow; tests/bound/coarse_flood_test.c. With any other, the bound has all of the level
    // to cover.
    COARSE_MOVES = MOVE_RUN_AND_JUMP | MOVE_AIR_JUMP | MOVE_DASH | MOVE_ONE_WAY | MOVE_STEP_UP |
                   MOVE_DOUBT | MOVE_STEERING | MOVE_HELD_JUMP | MOVE_GROUND_REFILL |
                   MOVE_FREE_DASH | MOVE_DROP_THROUGH | MOVE_LADDER | MOVE_SPRING | MOVE_LOCK |
                   MOVE_PORTAL | MOVE_RIDE,

    // With these, a player who has no jump left rises no higher and goes sideways no faster than
    // fall_pruning.c allows, before landing or coming to a cell that its map counts as of interest;
    // tests/bound/fall_pruning_test.c. With any other, nothing is pruned.
    FALL_PRUNING_MOVES = MOVE_RUN_AND_JUMP | MOVE_AIR_JUMP | MOVE_DASH | MOVE_ONE_WAY |
                         MOVE_STEP_UP | MOVE_DOUBT | MOVE_STEERING | MOVE_HELD_JUMP |
                         MOVE_GROUND_REFILL | MOVE_FREE_DASH | MOVE_DROP_THROUGH | MOVE_LADDER |
                         MOVE_SPRING | MOVE_LOCK | MOVE_PORTAL | MOVE_RIDE,

    // abstract_step.c follows them; tests/bound/one_tick_test.c. With any other, the bound gives
    // up.
    BOUND_MOVES = FALL_PRUNING_MOVES | MOVE_STEP_OVER | MOVE_WALL_JUMP | MOVE_WALL_SLIDE,
};
