#include "engine/moves.h"

// Every key that a Move accounts for is copied. A new key is off when it is zero, so the copy
// differs from the original exactly when a key that is missing here is in use.
static Physics declared_keys(const Physics *physics) {
    Physics declared = {
        .tick_rate = physics->tick_rate,
        .tile = physics->tile,
        .hitbox = physics->hitbox,
        .run_speed = physics->run_speed,
        .ground_accel = physics->ground_accel,
        .air_accel = physics->air_accel,
        .air_drag = physics->air_drag,
        .gravity = physics->gravity,
        .fall_gravity = physics->fall_gravity,
        .max_fall = physics->max_fall,
        .jump_speed = physics->jump_speed,
        .jump_cut = physics->jump_cut,
        .step_up = physics->step_up,
        .takeoff_gravity = physics->takeoff_gravity,
        .coyote_ticks = physics->coyote_ticks,
        .air_jumps = physics->air_jumps,
        .dash = {.speed = physics->dash.speed,
                 .ticks = physics->dash.ticks,
                 .cooldown_ticks = physics->dash.cooldown_ticks,
                 .pool = physics->dash.pool},
    };
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        declared.hazard_inset[side] = physics->hazard_inset[side];
        declared.edges[side] = physics->edges[side];
    }
    return declared;
}

enum {
    DECLARED_TILES = TILE_SOLID | TILE_ONE_WAY | TILE_HAZARD | TILE_SPAWN | TILE_CHECKPOINT |
                     TILE_GOAL | TILE_ENCOUNTER | TILE_PICKUP | TILE_UNMODELLED
};

Moves moves_in_use(const Physics *physics, Tiles tiles, Doubts doubts) {
    Moves moves = MOVE_RUN_AND_JUMP;
    if (physics->air_jumps > 0) moves |= MOVE_AIR_JUMP;
    if (physics->dash.pool > 0) moves |= MOVE_DASH;
    if (tiles & TILE_ONE_WAY) moves |= MOVE_ONE_WAY;
    if (physics->step_up > 0) moves |= MOVE_STEP_UP;
    if (physics->step_up > 0 && physics_longest_stride(physics) >= physics->hitbox.width)
        moves |= MOVE_STEP_OVER;
    if (doubts & ~DOUBT_GOAL) moves |= MOVE_DOUBT;

    const Physics declared = declared_keys(physics);
    if (!physics_equals(&declared, physics) || (tiles & ~DECLARED_TILES)) moves |= MOVE_UNDECLARED;
    return moves;
}
