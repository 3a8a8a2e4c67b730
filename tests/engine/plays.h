// A game whose numbers are whole in each tick, so that a play can be worked out by hand from the
// steps in docs/physics.md. The player runs 2 px a tick, jumps at 6 px a tick, and gravity adds 1.
// The hitbox is 12 by 14, so at the tile (c, r) it appears at x = 16c + 2, y = 16r + 2.
#pragma once

#include "engine/replay.h"
#include "support/support.h"

static inline World world_of(const char *text, const char *physics) {
    return level_world(level_of(
        text, text_format(arena,
                          "extends: classic\n"
                          "physics: {run_speed: 120, jump_speed: 360, gravity: 3600, "
                          "spring_speed: 600, %s}\n"
                          "legend: {empty: ., solid: '#', one_way: '-', spawn: P, goal: G, "
                          "ladder: H, spring: S, moving: '~',\n"
                          "  locks: [{key: a, door: AX}, {key: b, door: BX}],\n"
                          "  portals: [{from: 1, to: 2}, {from: 2, to: 1}, "
                          "{from: 3, to: 4, press: true}]}",
                          physics)));
}

static inline State play(const World *world, const char *inputs) {
    Script script;
    assert_true(script_parse(arena, slice_of(inputs), &script, &(Problem){0}));
    Replay replay = replay_start(arena, world, &script);
    replay_finish(&replay);
    return replay.state;
}

// The position and the speeds after these inputs.
#define assert_play(world, inputs, expected)                                                       \
    assert_string_equal(shown(play(world, inputs)), expected)

static inline const char *shown(State state) {
    return text_format(arena, "at %.12g,%.12g going %.12g,%.12g", state.x, state.y,
                       state.motion.vx + 0.0, state.motion.vy + 0.0);
}
