// The controller: how speeds and timers change, as pure functions that know nothing of tiles.
//
// The engine, the search's steering and the bound all call these, and none restates them. The step
// numbers are those of docs/physics.md. The order of the arithmetic is part of the contract.
#pragma once

#include <assert.h>

#include "base/number.h"
#include "engine/world.h"

// All of the player but the position. It has no padding, so that it can be compared and hashed by
// its bytes, and a new field cannot be left out of either.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
typedef struct {
    double vx, vy;
    int16_t coyote;    // ticks in which a jump is free
    int16_t dash_left; // ticks
    int16_t cooldown;  // ticks until the next dash
    int16_t air_jumps, sp;
    bool grounded;
    bool can_cut;    // rising from a jump that has not been let go
    bool taking_off; // a jump began in this tick, and gravity has yet to be applied
    uint8_t unused[3];
} Motion;
#pragma GCC diagnostic pop

// A player who has just appeared, before the ground is looked for.
static inline Motion controller_at_rest(const World *world) {
    return (Motion){.air_jumps = (int16_t)world->physics.air_jumps,
                    .sp = (int16_t)world->physics.dash.pool};
}

static inline bool controller_is_dashing(const Motion *motion) {
    return motion->dash_left > 0;
}

// Step 2.
static inline bool controller_can_dash(const Motion *motion) {
    return motion->sp > 0 && motion->dash_left == 0 && motion->cooldown == 0;
}

static inline void controller_dash(const World *world, Motion *motion, int32_t facing) {
    assert(controller_can_dash(motion));
    motion->sp--;
    motion->dash_left = (int16_t)world->physics.dash.ticks;
    motion->can_cut = false;
    motion->vx = facing * world->physics.dash.speed;
    motion->vy = 0;
}

// Step 3.
static inline bool controller_can_jump(const Motion *motion) {
    return motion->coyote > 0 || motion->air_jumps > 0;
}

static inline void controller_jump(const World *world, Motion *motion) {
    assert(controller_can_jump(motion));
    if (motion->coyote == 0) motion->air_jumps--;
    motion->coyote = 0;

    motion->vy = -world->physics.jump_speed;
    motion->grounded = false;
    motion->can_cut = true;
    motion->taking_off = true;

    if (controller_is_dashing(motion)) {
        motion->dash_left = 0;
        motion->cooldown = (int16_t)world->physics.dash.cooldown_ticks;
    }
}

// What one tick with no direction held takes off the horizontal speed.
static inline double controller_braking(const World *world, bool grounded) {
    return grounded ? world->per_tick.ground_accel : world->per_tick.air_accel;
}

// Step 4: the horizontal speed after a tick of holding `direction`, which is -1, 0 or 1. It never
// falls as `vx` rises, and is the same to the left as to the right. The bound rests on both.
static inline double controller_next_vx(const World *world, double vx, bool grounded,
                                        int32_t direction) {
    const double top = world->physics.run_speed;
    const bool drags = !grounded && direction * vx > top;
    const double change = drags ? world->per_tick.air_drag : controller_braking(world, grounded);

    const double wanted = direction * top;
    return vx > wanted ? max_real(vx - change, wanted) : min_real(vx + change, wanted);
}

// The speed that steering alone never takes the player past.
static inline double controller_top_speed(const World *world) {
    return world->physics.run_speed;
}

// The most horizontal speed after step 4, for any buttons and any speed of at most `limit`.
static inline double controller_speed_limit(const World *world, double limit, bool grounded) {
    double most = controller_top_speed(world);
    if (limit <= most) return most;

    for (int32_t direction = -1; direction <= 1; direction++)
        most = max_real(most, controller_next_vx(world, limit, grounded, direction));
    return most;
}

// Step 4: letting go of jump.
static inline void controller_cut_jump(const World *world, Motion *motion) {
    assert(motion->can_cut && motion->vy < 0);
    motion->vy *= world->physics.jump_cut;
    motion->can_cut = false;
}

// Step 4.
static inline void controller_apply_gravity(const World *world, Motion *motion) {
    if (!motion->taking_off || world->physics.takeoff_gravity) {
        const double pull =
            motion->vy >= 0 ? world->per_tick.fall_gravity : world->per_tick.gravity;
        motion->vy = min_real(motion->vy + pull, world->physics.max_fall);
    }
    motion->taking_off = false;
    if (motion->vy >= 0) motion->can_cut = false;
}

// Step 7: the feet meet a floor, or the head a ceiling.
static inline void controller_stop_vertically(Motion *motion) {
    motion->vy = 0;
    motion->can_cut = false;
}

// Step 8. A fall that ends exactly on a floor's top has not been stopped by it. It gives a jump
// from there but no coyote time, which at that speed would be a jump from tiles below the ledge.
static inline void controller_set_grounded(const World *world, Motion *motion, bool grounded) {
    motion->grounded = grounded;
    if (grounded) {
        motion->coyote = (int16_t)(motion->vy > 0 ? 1 : world->physics.coyote_ticks + 1);
        motion->air_jumps = (int16_t)world->physics.air_jumps;
    } else if (motion->coyote > 0) {
        motion->coyote--;
    }
}

// Step 9.
static inline void controller_count_down(const World *world, Motion *motion) {
    if (!controller_is_dashing(motion)) {
        if (motion->cooldown > 0) motion->cooldown--;
        return;
    }
    if (--motion->dash_left > 0) return;

    const double top = controller_top_speed(world);
    motion->cooldown = (int16_t)world->physics.dash.cooldown_ticks;
    motion->vx = clamp_real(motion->vx, -top, top);
}

// Whether a player who stands among these tiles gets full SP.
static inline bool controller_refills_at(const World *world, Tiles touching) {
    return world->floors_refill || (touching & TILE_REFILL);
}

// Step 11.
static inline void controller_refill(const World *world, Motion *motion, Tiles touching) {
    if (motion->grounded && !controller_is_dashing(motion) &&
        controller_refills_at(world, touching))
        motion->sp = (int16_t)world->physics.dash.pool;
}

// For guides, such as the envelope, and never for proofs:

// The distance in which a player on the ground gets from rest to top speed, with a little over.
static inline double controller_run_up(const World *world) {
    const Physics *physics = &world->physics;
    return physics->run_speed * physics->run_speed / (2 * physics->ground_accel) +
           2 * physics->run_speed / physics->tick_rate;
}
