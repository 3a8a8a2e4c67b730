// The moves that a level under a physics gives the player. Each part that proves something lists
// the moves that its argument covers, and proves nothing about a level with any other.
#pragma once

#include "engine/grid.h"
#include "engine/physics.h"

typedef enum {
    MOVE_RUN_AND_JUMP = 1 << 0, // with gravity, a cut and coyote time, among solids and hazards
    MOVE_AIR_JUMP = 1 << 1,
    MOVE_DASH = 1 << 2,
    MOVE_ONE_WAY = 1 << 3,
    MOVE_STEP_UP = 1 << 4,
    MOVE_STEP_OVER = 1 << 5, // fast enough to be lifted onto a ledge and off its far side at once
    MOVE_DOUBT = 1 << 6,     // among solids, floors or hazards that the cells only approximate
    MOVE_STEERING = 1 << 7,  // a speed of its own in the air, brakes, turning or friction
    MOVE_HELD_JUMP = 1 << 8, // or one that letting go caps
    MOVE_GROUND_REFILL = 1 << 9,
    MOVE_FREE_DASH = 1 << 10,
    MOVE_DROP_THROUGH = 1 << 11,
    MOVE_WALL_JUMP = 1 << 12,
    MOVE_WALL_SLIDE = 1 << 13,
    MOVE_LADDER = 1 << 14,
    MOVE_SPRING = 1 << 15,
    MOVE_LOCK = 1 << 16,
    MOVE_PORTAL = 1 << 17,
    MOVE_RIDE = 1 << 18, // on what moves, which only the bound does

    // A key of the physics, or a kind of tile, that moves.c does not account for. Nothing supports
    // it, so a move that is added to the engine alone gives `undecided` and never a false proof.
    MOVE_UNDECLARED = 1 << 30,
} Move;

// A set of Move.
typedef uint32_t Moves;

// `tiles` and `doubts` are all that the level has.
Moves moves_in_use(const Physics *physics, Tiles tiles, Doubts doubts);

static inline bool moves_within(Moves used, Moves supported) {
    return (used & ~supported) == 0;
}
