// The numbers of a game's movement. Lengths are pixels, speeds px/s, and y grows downward.
// docs/physics.md gives the meaning of each.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { EDGE_WALL, EDGE_OPEN, EDGE_KILL } Edge;
typedef enum { SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_LEFT, SIDE_COUNT } Side;

typedef struct {
    double width, height;
} Size;

// These have no padding, so that they can be compared by their bytes, and a new key cannot be left
// out of a comparison. A new key must be off when it is zero; see moves.c.
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"

typedef struct {
    double speed;
    int32_t ticks, cooldown_ticks;
    int32_t pool;       // 0: the game has no dash
    bool free;          // dashes cost nothing; the pool is then 1, and stays full
    bool ground_refill; // every floor refills the pool
    uint8_t unused[2];
} Dash;

typedef struct {
    double speed; // 0: the game has no wall jump
    double push;
    int32_t lock_ticks;
    uint8_t unused[4];
} WallJump;

typedef struct {
    double tick_rate;
    Size tile, hitbox;
    double run_speed;
    double ground_accel, air_accel, air_drag; // INFINITY: instant
    double air_speed;                         // 0: the same as run_speed
    double ground_brake;                      // 0: the same as ground_accel
    double air_brake;                         // the same as air_accel, unless `has_air_brake`
    double turn_accel;                        // 0: the same as the other two
    double ground_friction, air_friction;     // 0: none
    double gravity;
    double fall_gravity; // 0: the same as gravity
    double max_fall;     // INFINITY: no cap
    double jump_speed;
    double jump_cut;      // 1: fixed height
    double release_speed; // in place of that, if `has_release_speed`
    double step_up;
    double climb_speed; // 0: half of run_speed
    double spring_speed;
    double wall_slide; // 0: none
    WallJump wall_jump;
    Dash dash;
    double hazard_inset[SIDE_COUNT];
    Edge edges[SIDE_COUNT];
    int32_t coyote_ticks, air_jumps, jump_hold_ticks;
    bool takeoff_gravity, drop_through, has_air_brake, has_release_speed;
    uint8_t unused[8];
} Physics;

#pragma GCC diagnostic pop

// What makes no sense about these values taken together, or NULL. Each alone must be in range.
const char *physics_fault(const Physics *physics);
// The speed that steering, on the ground or in the air, never takes the player past.
double physics_top_speed(const Physics *physics, bool grounded);
// The most horizontal speed that anything gives.
double physics_fastest(const Physics *physics);
// The farthest that the player moves sideways in one tick.
double physics_longest_stride(const Physics *physics);
// The same game for a player whose speeds and jump height are cut by this fraction.
Physics physics_weakened(const Physics *physics, double margin);
// The same game for a level that is flipped from left to right.
Physics physics_mirrored(const Physics *physics);
bool physics_equals(const Physics *a, const Physics *b);
// Whether the two move alike in open air.
bool physics_same_motion(const Physics *a, const Physics *b);
