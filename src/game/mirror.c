#include "game/mirror.h"

#include <math.h>

#include "base/real.h"
#include "base/table.h"
#include "engine/replay.h"

// In tiles. Less than this may be the game's rounding, or where it puts the feet.
static const double MOST_STRAY = 0.5;

Sighting mirror_sighting(const World *world, const State *state) {
    const Cuts cuts = grid_cuts(world->grid);
    return (Sighting){.x = (state->x + world->across.size / 2) / (world->across.tile * cuts.across),
                      .y = (state->y + world->down.size) / (world->down.tile * cuts.down),
                      .status = state->status};
}

Take mirror_take(Arena *arena, const World *world, const Script *script) {
    Replay replay = replay_start(arena, world, script);
    Take take = {.start = mirror_sighting(world, &replay.state)};
    while (replay_tick(&replay))
        PUSH(arena, &take.beats,
             (Beat){.run = {.ticks = 1, .buttons = replay.state.held},
                    .seen = mirror_sighting(world, &replay.state)});
    return take;
}

Parting mirror_parting(Arena *arena, const World *world, const Take *take) {
    State state = step_spawn(arena, world);
    int32_t tick = 0;

    // The two may differ a little in when the goal is touched.
    FOR_EACH (const Beat, beat, &take->beats) {
        for (int32_t i = 0; i < beat->run.ticks && state.status == STATUS_ALIVE; i++)
            step_advance(world, &state, beat->run.buttons & ENGINE_BUTTONS);
        if (state.status == STATUS_GOAL) break;

        tick += beat->run.ticks;
        const Sighting engine = mirror_sighting(world, &state);
        if (state.status == STATUS_DEAD ||
            real_hypot(engine.x - beat->seen.x, engine.y - beat->seen.y) > MOST_STRAY)
            return (Parting){.tick = tick, .game = beat->seen, .engine = engine};
    }
    return (Parting){.tick = NONE};
}
