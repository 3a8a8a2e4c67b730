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
    Keys keys;
    int16_t coyote;    // ticks in which a jump is free
    int16_t dash_left; // ticks
    int16_t cooldown;  // ticks until the next dash
    int16_t hold_left; // ticks for which a held jump keeps its speed
    int16_t lock_left; // ticks for which a wall jump pushes, and steering is ignored
    int16_t air_jumps, sp;
    int8_t pushed; // the way that it pushes: -1 or 1; else 0
    bool grounded;
    bool can_cut;    // rising from a jump that has not been let go
    bool taking_off; // a jump began in this tick, and gravity has yet to be applied
    bool climbing;
    bool in_portal; // came out of a portal, and has overlapped one ever since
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

// Step 7: the feet meet a floor, or the head a ceiling.
static inline void controller_stop_vertically(Motion *motion) {
    motion->vy = 0;
    motion->can_cut = false;
    motion->hold_left = 0;
}

// Ends the push of a wall jump.
static inline void controller_unlock(Motion *motion) {
    motion->lock_left = 0;
    motion->pushed = 0;
}

// Step 1, and step 8 for as long as the player stays on the ladder. It gives jumps as a floor does.
static inline void controller_hold_ladder(const World *world, Motion *motion) {
    assert(!controller_is_dashing(motion));
    controller_stop_vertically(motion);
    controller_unlock(motion);
    motion->vx = 0;
    motion->climbing = true;
    motion->grounded = false;
    motion->coyote = 1;
    motion->air_jumps = (int16_t)world->physics.air_jumps;
}

// Step 2.
static inline bool controller_can_dash(const Motion *motion) {
    return motion->sp > 0 && motion->dash_left == 0 && motion->cooldown == 0;
}

static inline void controller_dash(const World *world, Motion *motion, int32_t facing) {
    assert(controller_can_dash(motion));
    if (!world->physics.dash.free) motion->sp--;
    motion->dash_left = (int16_t)world->physics.dash.ticks;
    motion->climbing = false;
    controller_unlock(motion);
    controller_stop_vertically(motion);
    motion->vx = facing * world->physics.dash.speed;
}

// Step 3.
static inline bool controller_can_jump(const Motion *motion) {
    return motion->coyote > 0 || motion->air_jumps > 0;
}

// What every jump and a spring have in common.
static inline void controller_launch(const World *world, Motion *motion, double speed) {
    motion->vy = -speed;
    motion->coyote = 0;
    motion->grounded = motion->climbing = false;

    if (controller_is_dashing(motion)) {
        motion->dash_left = 0;
        motion->cooldown = (int16_t)world->physics.dash.cooldown_ticks;
    }
}

static inline void controller_take_off(const World *world, Motion *motion, double speed) {
    controller_launch(world, motion, speed);
    motion->can_cut = motion->taking_off = true;
    motion->hold_left = (int16_t)world->physics.jump_hold_ticks;
}

static inline void controller_jump(const World *world, Motion *motion) {
    assert(controller_can_jump(motion));
    if (motion->coyote == 0) motion->air_jumps--;
    controller_take_off(world, motion, world->physics.jump_speed);
}

// If there is a wall to jump from.
static inline bool controller_can_wall_jump(const World *world, const Motion *motion) {
    return world->physics.wall_jump.speed > 0 && motion->coyote == 0;
}

// `away` is -1 or 1.
static inline void controller_wall_jump(const World *world, Motion *motion, int32_t away) {
    const WallJump *jump = &world->physics.wall_jump;
    controller_take_off(world, motion, jump->speed);
    motion->vx = away * jump->push;
    motion->lock_left = (int16_t)jump->lock_ticks;
    motion->pushed = (int8_t)(jump->lock_ticks > 0 ? away : 0);
}

static inline const Footing *controller_footing(const World *world, bool grounded) {
    return grounded ? &world->ground : &world->air;
}

// The speed along a held direction, after a tick of holding it. A quick turn ends at the speed that
// a start from rest gives, since a slower player would otherwise get ahead.
static inline double controller_steered(const Footing *footing, double speed) {
    if (speed > footing->wanted) return max_real(speed - footing->drag, footing->wanted);
    if (speed >= 0 || footing->turn == 0) return min_real(speed + footing->accel, footing->wanted);
    return min_real(speed + footing->turn, min_real(footing->accel, footing->wanted));
}

// Step 4: the horizontal speed after a tick of holding `direction`, which is -1, 0 or 1. It never
// falls as `vx` rises, and is the same to the left as to the right. The bound rests on both.
static inline double controller_next_vx(const World *world, double vx, bool grounded,
                                        int32_t direction) {
    const Footing *footing = controller_footing(world, grounded);
    if (direction > 0) return controller_steered(footing, vx) * footing->friction;
    if (direction < 0) return 0 - controller_steered(footing, -vx) * footing->friction;

    const double braked =
        vx > 0 ? max_real(vx - footing->brake, 0) : min_real(vx + footing->brake, 0);
    return braked * footing->friction;
}

// The speed that steering alone never takes the player past.
static inline double controller_top_speed(const World *world) {
    return world->top_speed;
}

// The speed that nothing takes the player past.
static inline double controller_fastest(const World *world) {
    const Physics *physics = &world->physics;
    const double dash = physics->dash.pool > 0 ? physics->dash.speed : 0;
    return max_real(max_real(world->top_speed, dash),
                    max_real(physics->wall_jump.push, world->climb_speed));
}

// The least limit on speed that the bound keeps. On the ground it covers a landing too.
static inline double controller_least_limit(const World *world, bool grounded) {
    return grounded ? world->top_speed : world->air.top_speed;
}

// The most horizontal speed after step 4, for any buttons and any speed of at most `limit`.
static inline double controller_speed_limit(const World *world, double limit, bool grounded) {
    double most = controller_least_limit(world, grounded);
    if (limit <= most && limit <= controller_footing(world, grounded)->top_speed) return most;

    for (int32_t direction = -1; direction <= 1; direction++)
        most = max_real(most, controller_next_vx(world, limit, grounded, direction));
    return most;
}

// Step 4: letting go of jump.
static inline void controller_cut_jump(const World *world, Motion *motion) {
    const Physics *physics = &world->physics;
    assert(motion->can_cut && motion->vy < 0);
    motion->vy = physics->has_release_speed ? max_real(motion->vy, 0 - physics->release_speed)
                                            : motion->vy * physics->jump_cut;
    motion->can_cut = false;
    motion->hold_left = 0;
}

// Step 4.
static inline void controller_apply_gravity(const World *world, Motion *motion) {
    if (motion->hold_left > 0) {
        motion->hold_left--;
    } else if (!motion->taking_off || world->physics.takeoff_gravity) {
        const double pull =
            motion->vy >= 0 ? world->per_tick.fall_gravity : world->per_tick.gravity;
        motion->vy = min_real(motion->vy + pull, world->physics.max_fall);
    }
    motion->taking_off = false;
    if (motion->vy >= 0) motion->can_cut = false;
}

// Step 4: whether steering into a wall would slow the fall, and its doing so.
static inline bool controller_can_slide(const World *world, const Motion *motion) {
    const double slide = world->physics.wall_slide;
    return slide > 0 && motion->vy > slide && !motion->grounded && motion->lock_left == 0;
}

static inline void controller_slide(const World *world, Motion *motion) {
    assert(controller_can_slide(world, motion));
    motion->vy = world->physics.wall_slide;
}

// Step 8. A fall that ends exactly on a floor's top has not been stopped by it. It gives a jump
// from there but no coyote time, which at that speed would be a jump from tiles below the ledge.
static inline void controller_set_grounded(const World *world, Motion *motion, bool grounded) {
    motion->grounded = grounded;
    if (grounded) {
        motion->coyote = (int16_t)(motion->vy > 0 ? 1 : world->physics.coyote_ticks + 1);
        motion->air_jumps = (int16_t)world->physics.air_jumps;
        controller_unlock(motion);
    } else if (motion->coyote > 0) {
        motion->coyote--;
    }
}

// Step 9.
static inline void controller_count_down(const World *world, Motion *motion) {
    if (motion->lock_left > 0 && --motion->lock_left == 0) controller_unlock(motion);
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
    return world->floors_refill || world->physics.dash.ground_refill || (touching & TILE_REFILL);
}

// Step 11.
static inline void controller_refill(const World *world, Motion *motion, Tiles touching) {
    if (motion->grounded && !controller_is_dashing(motion) &&
        controller_refills_at(world, touching))
        motion->sp = (int16_t)world->physics.dash.pool;
}

// Step 13. It gives back what a landing would, and cannot be cut.
static inline void controller_spring(const World *world, Motion *motion) {
    const Physics *physics = &world->physics;
    assert(motion->vy >= 0);
    if (controller_is_dashing(motion))
        motion->vx = clamp_real(motion->vx, -world->top_speed, world->top_speed);

    controller_launch(world, motion, physics->spring_speed);
    controller_unlock(motion);
    motion->air_jumps = (int16_t)physics->air_jumps;
    if (physics->dash.ground_refill || world->floors_refill)
        motion->sp = (int16_t)physics->dash.pool;
}

// For guides, such as the envelope, and never for proofs:

// The distance in which a player on the ground gets from rest to top speed, with a little over.
static inline double controller_run_up(const World *world) {
    const Physics *physics = &world->physics;
    const double top = world->ground.top_speed, friction = world->ground.friction;

    // Under friction the last of the speed comes slowly.
    const double ticks =
        friction < 1 && top < physics->run_speed * friction ? 2 + 4 / (1 - friction) : 2;
    return top * top / (2 * physics->ground_accel) + ticks * top / physics->tick_rate;
}
