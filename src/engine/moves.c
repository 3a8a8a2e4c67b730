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
        .air_speed = physics->air_speed,
        .ground_brake = physics->ground_brake,
        .air_brake = physics->air_brake,
        .has_air_brake = physics->has_air_brake,
        .turn_accel = physics->turn_accel,
        .ground_friction = physics->ground_friction,
        .air_friction = physics->air_friction,
        .gravity = physics->gravity,
        .fall_gravity = physics->fall_gravity,
        .max_fall = physics->max_fall,
        .jump_speed = physics->jump_speed,
        .jump_cut = physics->jump_cut,
        .release_speed = physics->release_speed,
        .has_release_speed = physics->has_release_speed,
        .jump_hold_ticks = physics->jump_hold_ticks,
        .step_up = physics->step_up,
        .drop_through = physics->drop_through,
        .climb_speed = physics->climb_speed,
        .spring_speed = physics->spring_speed,
        .wall_slide = physics->wall_slide,
        .wall_jump = {.speed = physics->wall_jump.speed,
                      .push = physics->wall_jump.push,
                      .lock_ticks = physics->wall_jump.lock_ticks},
        .takeoff_gravity = physics->takeoff_gravity,
        .coyote_ticks = physics->coyote_ticks,
        .air_jumps = physics->air_jumps,
        .dash = {.speed = physics->dash.speed,
                 .ticks = physics->dash.ticks,
                 .cooldown_ticks = physics->dash.cooldown_ticks,
                 .pool = physics->dash.pool,
                 .free = physics->dash.free,
                 .ground_refill = physics->dash.ground_refill},
    };
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        declared.hazard_inset[side] = physics->hazard_inset[side];
        declared.edges[side] = physics->edges[side];
    }
    return declared;
}

enum {
    DECLARED_TILES = TILE_SOLID | TILE_ONE_WAY | TILE_HAZARD | TILE_SPAWN | TILE_CHECKPOINT |
                     TILE_GOAL | TILE_ENCOUNTER | TILE_PICKUP | TILE_UNMODELLED | TILE_LADDER |
                     TILE_SPRING | TILE_MOVING | TILE_KEY | TILE_DOOR | TILE_PORTAL |
                     TILE_PORTAL_EXIT
};

static Moves moves_of_physics(const Physics *physics) {
    Moves moves = MOVE_RUN_AND_JUMP;
    if (physics->air_speed > 0 || physics->ground_brake > 0 || physics->has_air_brake ||
        physics->turn_accel > 0 || physics->ground_friction > 0 || physics->air_friction > 0)
        moves |= MOVE_STEERING;
    if (physics->jump_hold_ticks > 0 || physics->has_release_speed) moves |= MOVE_HELD_JUMP;
    if (physics->air_jumps > 0) moves |= MOVE_AIR_JUMP;

    if (physics->dash.pool > 0) moves |= MOVE_DASH;
    if (physics->dash.pool > 0 && physics->dash.ground_refill) moves |= MOVE_GROUND_REFILL;
    if (physics->dash.pool > 0 && physics->dash.free) moves |= MOVE_FREE_DASH;

    if (physics->step_up > 0) moves |= MOVE_STEP_UP;
    if (physics->step_up > 0 && physics_longest_stride(physics) >= physics->hitbox.width)
        moves |= MOVE_STEP_OVER;
    if (physics->wall_jump.speed > 0) moves |= MOVE_WALL_JUMP;
    if (physics->wall_slide > 0) moves |= MOVE_WALL_SLIDE;
    return moves;
}

Moves moves_in_use(const Physics *physics, Tiles tiles, Doubts doubts) {
    Moves moves = moves_of_physics(physics);
    if (tiles & TILE_ONE_WAY) moves |= MOVE_ONE_WAY;
    if ((tiles & TILE_ONE_WAY) && physics->drop_through) moves |= MOVE_DROP_THROUGH;
    if (tiles & TILE_LADDER) moves |= MOVE_LADDER;
    if (tiles & TILE_SPRING) moves |= MOVE_SPRING;
    if (tiles & (TILE_KEY | TILE_DOOR)) moves |= MOVE_LOCK;
    if (tiles & TILE_PORTAL) moves |= MOVE_PORTAL;
    if (tiles & TILE_MOVING) moves |= MOVE_RIDE;
    if (doubts & ~DOUBT_GOAL) moves |= MOVE_DOUBT;

    const Physics declared = declared_keys(physics);
    if (!physics_equals(&declared, physics) || (tiles & ~DECLARED_TILES)) moves |= MOVE_UNDECLARED;
    return moves;
}
