// The opening is a few plain moves and some random play.
#include "calibration/probes.h"

#include <math.h>

enum { OPENING_PLAYS = 5 };

#define L BUTTON_LEFT
#define R BUTTON_RIGHT
#define J BUTTON_JUMP
#define D BUTTON_DASH

typedef struct {
    double seconds; // 0: one tick
    Buttons buttons;
} Hold;

// They stay near the spawn, where a level is safest.
static const Hold PLAIN_MOVES[][10] = {
    {{0.3, 0}, {1.2, J}, {0.2, 0}, {0, J}, {0.8, 0}, {0.12, J}, {0.9, 0}},
    {{0.2, 0}, {0.4, R}, {0.4, 0}, {0.4, L}, {0.4, R}, {0.6, L}, {0.3, 0}},
    {{0.2, 0}, {0.25, J | R}, {0.15, J}, {0.3, J | L}, {0.5, 0}, {0.2, J}, {0, 0}, {0.7, J}},
    {{0.2, 0}, {0, D}, {0.6, 0}, {0, L}, {0, D}, {0.6, 0}},
};

// One tick with no button is the end, unless a press follows it.
static bool is_past_end(const Hold *hold) {
    return hold->seconds == 0 && !hold->buttons && !hold[1].buttons;
}

int32_t probes_ticks(double seconds, double tick_rate) {
    return max_int((int32_t)(seconds * tick_rate), 1);
}

Run probes_random_run(Random *random, double tick_rate, Buttons buttons) {
    static const Buttons WAYS[] = {R, R, R, L, L, 0};
    Buttons held = WAYS[random_int(random, 0, COUNT_OF(WAYS) - 1)];
    if (random_percent(random, 45)) held |= J;
    if (random_percent(random, 15)) held |= D;
    if (random_percent(random, 20)) {
        if (random_percent(random, 50)) held = 0;
        held |= random_percent(random, 60) ? BUTTON_UP : BUTTON_DOWN;
    }

    const int32_t longest = random_int(random, 1, probes_ticks(0.6, tick_rate));
    return (Run){.ticks = random_int(random, 1, longest), .buttons = held & buttons};
}

Scripts probes_opening(Arena *arena, double tick_rate, Buttons buttons) {
    Scripts scripts = {0};
    for (int32_t i = 0; i < COUNT_OF(PLAIN_MOVES); i++) {
        Script script = {0};
        Buttons pressed = 0;
        for (const Hold *hold = PLAIN_MOVES[i]; !is_past_end(hold); hold++) {
            script_add(arena, &script,
                       (Run){probes_ticks(hold->seconds, tick_rate), hold->buttons & buttons});
            pressed |= hold->buttons;
        }
        if (!(pressed & D & ~buttons)) PUSH(arena, &scripts, script);
    }

    Random random = {0};
    for (int32_t i = 0; i < OPENING_PLAYS; i++) {
        Script script = {0};
        while (script_ticks(&script) < probes_ticks(2.5, tick_rate))
            script_add(arena, &script, probes_random_run(&random, tick_rate, buttons));
        PUSH(arena, &scripts, script);
    }
    return scripts;
}

bool probes_near_unmodelled(const Grid *grid, double column, double row) {
    const Cell feet = {(int32_t)clamp_real(floor(column), -MAX_COLUMNS, 2 * MAX_COLUMNS),
                       (int32_t)clamp_real(floor(row), -MAX_COLUMNS, 2 * MAX_COLUMNS)};
    const Box near = grid_box_grown((Box){feet.column, feet.column, feet.row, feet.row},
                                    grid_unmodelled_reach(grid));
    return grid_kinds_in(grid, near) & (TILE_UNMODELLED | TILE_MOVING);
}
