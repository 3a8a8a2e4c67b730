#include "engine/physics.h"

#include <math.h>
#include <string.h>

#include "base/number.h"

static const char *size_fault(const Physics *physics) {
    const Size tile = physics->tile, hitbox = physics->hitbox;
    const double *inset = physics->hazard_inset;

    if (hitbox.width > 16 * tile.width || hitbox.height > 16 * tile.height)
        return "the hitbox is over 16 tiles across; give `hitbox` and `tile` in the same unit";
    if (hitbox.width * 64 < tile.width || hitbox.height * 64 < tile.height)
        return "the hitbox is under 1/64 of a tile across; give `hitbox` and `tile` in the same "
               "unit";
    if (inset[SIDE_LEFT] + inset[SIDE_RIGHT] >= tile.width ||
        inset[SIDE_TOP] + inset[SIDE_BOTTOM] >= tile.height)
        return "`hazard_inset` leaves nothing of a hazard tile";
    if (physics->step_up > 2 * tile.height)
        return "`step_up` is over 2 tiles; give `step_up` and `tile` in the same unit";
    return NULL;
}

// These limits keep every coordinate, and the length of every flight, within bounds.
static const char *motion_fault(const Physics *physics) {
    const double rate = physics->tick_rate, height = physics->tile.height;
    const double falling = physics->fall_gravity > 0 ? physics->fall_gravity : physics->gravity;
    const double launch =
        max_real(physics->jump_speed, max_real(physics->spring_speed, physics->wall_jump.speed));
    const double held_seconds = physics->jump_hold_ticks / rate;
    const double rising_seconds = launch / physics->gravity + held_seconds;

    if (physics_longest_stride(physics) > 32 * physics->tile.width ||
        max_real(launch, physics->climb_speed) / rate > 32 * height ||
        max_real(physics->gravity, falling) / rate / rate > 32 * height)
        return "the player would move over 32 tiles in one tick; speeds and gravity are per "
               "second, in the unit of `tile`";

    if (physics->run_speed / rate * 1000 < physics->tile.width)
        return "the player would take over 1,000 ticks to run one tile; `run_speed` is per second, "
               "not per frame";

    if (physics_top_speed(physics, true) / rate * 1000 < physics->tile.width)
        return "under this friction the player would take over 1,000 ticks to run one tile; "
               "friction is what speed is multiplied by each tick, such as 0.9";
    if (physics->climb_speed > 0 && physics->climb_speed / rate * 1000 < height)
        return "the player would take over 1,000 ticks to climb one tile; `climb_speed` is per "
               "second, not per frame";
    if (physics->wall_slide > 0 && physics->wall_slide / rate * 1000 < height)
        return "the player would take over 1,000 ticks to slide one tile; `wall_slide` is per "
               "second, not per frame";

    if (rising_seconds * rate > 2400)
        return "a jump would rise for over 2,400 ticks; `gravity` is per second squared, not per "
               "frame";
    if (launch * (rising_seconds + held_seconds) / 2 * (physics->air_jumps + 1) > 1024 * height)
        return "the jumps would rise over 1,024 tiles";

    if (physics->max_fall / rate * 1000 < height || falling / rate / rate * 500000 < height)
        return "the player would take over 1,000 ticks to fall one tile; `max_fall` and gravity "
               "are per second, not per frame";
    return NULL;
}

const char *physics_fault(const Physics *physics) {
    const char *fault = size_fault(physics);
    return fault ? fault : motion_fault(physics);
}

double physics_top_speed(const Physics *physics, bool grounded) {
    const double wanted =
        grounded || physics->air_speed == 0 ? physics->run_speed : physics->air_speed;
    const double friction = grounded ? physics->ground_friction : physics->air_friction;
    if (friction == 0) return wanted;
    if (friction > 0.99999) return wanted * friction;

    // Where a tick's friction takes off what its acceleration adds, with room for rounding.
    const double gain =
        (grounded ? physics->ground_accel : physics->air_accel) / physics->tick_rate;
    return min_real(wanted * friction, gain * friction / (1 - friction) * (1 + 1e-9));
}

double physics_fastest(const Physics *physics) {
    const double dash = physics->dash.pool > 0 ? physics->dash.speed : 0;
    const double steered = max_real(physics->run_speed, physics->air_speed);
    return max_real(max_real(steered, physics->climb_speed),
                    max_real(dash, physics->wall_jump.push));
}

double physics_longest_stride(const Physics *physics) {
    return physics_fastest(physics) / physics->tick_rate;
}

Physics physics_weakened(const Physics *physics, double margin) {
    Physics weak = *physics;
    weak.run_speed *= 1 - margin;
    weak.dash.speed *= 1 - margin;
    weak.air_speed *= 1 - margin;
    weak.wall_jump.push *= 1 - margin;
    weak.jump_speed *= sqrt(1 - margin);
    weak.wall_jump.speed *= sqrt(1 - margin);
    weak.spring_speed *= sqrt(1 - margin);

    // Under friction, it is the acceleration that sets the top speed.
    if (weak.ground_friction > 0) weak.ground_accel *= 1 - margin;
    if (weak.air_friction > 0) weak.air_accel *= 1 - margin;
    return weak;
}

Physics physics_mirrored(const Physics *physics) {
    Physics mirrored = *physics;
    mirrored.hazard_inset[SIDE_LEFT] = physics->hazard_inset[SIDE_RIGHT];
    mirrored.hazard_inset[SIDE_RIGHT] = physics->hazard_inset[SIDE_LEFT];
    mirrored.edges[SIDE_LEFT] = physics->edges[SIDE_RIGHT];
    mirrored.edges[SIDE_RIGHT] = physics->edges[SIDE_LEFT];
    return mirrored;
}

bool physics_equals(const Physics *a, const Physics *b) {
    return memcmp((const uint8_t *)a, (const uint8_t *)b, sizeof *a) == 0;
}

// Names what does not count, so that a new key counts until it is known not to.
bool physics_same_motion(const Physics *a, const Physics *b) {
    Physics like_b = *a;
    memcpy(like_b.hazard_inset, b->hazard_inset, sizeof b->hazard_inset);
    memcpy(like_b.edges, b->edges, sizeof b->edges);
    return physics_equals(&like_b, b);
}
