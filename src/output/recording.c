// `frames` has, for each tick, how far the middle of the hitbox has moved in x and in y. `states`
// has four numbers for each run of ticks that are alike: how many, the buttons, the SP and the
// flags.
#include "output/recording.h"

#include <math.h>

#include "engine/replay.h"
#include "game/protocol.h"

// page/unpack.js has these too.
enum { STEPS_IN_A_TILE = 64 };
enum { FLAG_DASHING = 1, FLAG_WARPED = 2 };

typedef struct {
    int32_t ticks;
    Buttons buttons;
    int32_t sp, flags;
} Stint;

// The "encoded polyline" format: the sign is the lowest bit, and each character holds five bits
// and whether more follow.
void recording_pack(Buffer *out, int64_t number) {
    enum { BITS = 5, MORE = 1 << BITS, FIRST_CHARACTER = 63 };
    uint64_t rest = number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1;
    for (; rest >= MORE; rest >>= BITS)
        buffer_repeat(out, (char)(FIRST_CHARACTER + MORE + rest % MORE), 1);
    buffer_repeat(out, (char)(FIRST_CHARACTER + rest), 1);
}

typedef struct {
    Buffer text;
    int64_t x, y;
} Frames;

static void add_frame(Frames *frames, double column, double row) {
    const int64_t x = llround(column * STEPS_IN_A_TILE), y = llround(row * STEPS_IN_A_TILE);
    recording_pack(&frames->text, x - frames->x);
    recording_pack(&frames->text, y - frames->y);
    frames->x = x;
    frames->y = y;
}

json_t *recording_of_path(Arena *arena, const Path *path) {
    Frames frames = {.text.arena = arena};
    FOR_EACH (const Point, point, path)
        add_frame(&frames, point->x, point->y);
    return json_pack("{s:s}", "frames", buffer_text(&frames.text));
}

static void add_stint(Buffer *states, Stint stint) {
    if (stint.ticks == 0) return;
    recording_pack(states, stint.ticks);
    recording_pack(states, stint.buttons);
    recording_pack(states, stint.sp);
    recording_pack(states, stint.flags);
}

static Stint stint_of(const Replay *replay) {
    const State *state = &replay->state;
    return (Stint){.buttons = replay->tick > 0 ? replay->script->items[replay->run].buttons : 0,
                   .sp = state->motion.sp,
                   .flags = (state->motion.dash_left > 0 ? FLAG_DASHING : 0) |
                            (state->events & EVENT_PORTAL ? FLAG_WARPED : 0)};
}

json_t *recording_of_script(Arena *arena, const World *world, const Script *script) {
    const Cuts cuts = grid_cuts(world->grid);
    Frames frames = {.text.arena = arena};
    Buffer states = {.arena = arena};

    Stint stint = {0};
    Replay replay = replay_start(arena, world, script);
    do {
        add_frame(&frames,
                  (replay.state.x + world->across.size / 2) / world->across.tile / cuts.across,
                  (replay.state.y + world->down.size / 2) / world->down.tile / cuts.down);

        const Stint now = stint_of(&replay);
        if (now.buttons != stint.buttons || now.sp != stint.sp || now.flags != stint.flags) {
            add_stint(&states, stint);
            stint = now;
        }
        stint.ticks++;
    } while (replay_tick(&replay));
    add_stint(&states, stint);

    return json_pack("{s:s, s:s, s:s}",                   //
                     "frames", buffer_text(&frames.text), //
                     "states", buffer_text(&states),      //
                     "end", protocol_status_name(replay.state.status));
}
