#include "calibration/experiments.h"

#include "calibration/duels.h"

enum { MOST_ROUNDS = 6, MOST_TICKS = 12000 };

typedef struct {
    Arena *arena;
    Game *game;
    const Physics *settings;
    const Grid *grid;
    Traces traces;
    int32_t ticks;
} Recorder;

// The tick of a death or a win is left out, since a game may move the player in it.
static bool is_usable(const Recorder *recorder, const Sighting *sighting) {
    const Cuts cuts = grid_cuts(recorder->grid);
    return sighting->status == STATUS_ALIVE &&
           !probes_near_unmodelled(recorder->grid, sighting->x * cuts.across,
                                   sighting->y * cuts.down);
}

// Plays from a fresh load, a tick at a time. False if the game has a fault.
static bool record(Recorder *recorder, const Script *script) {
    const Size tile = recorder->settings->tile;
    Sighting sighting;
    if (!game_reload(recorder->game, &sighting)) return false;

    Trace trace = {0};
    Script played = {0};
    bool usable = true;
    FOR_EACH (const Run, run, script) {
        const Run one = {.ticks = 1, .buttons = run->buttons};
        for (int32_t i = 0; i < run->ticks && usable; i++) {
            if (!game_play(recorder->game, one, &sighting)) return false;
            usable = is_usable(recorder, &sighting);
            if (!usable) break;

            const TraceTick tick = {.x = sighting.x * tile.width,
                                    .y = sighting.y * tile.height,
                                    .buttons = run->buttons};
            PUSH(recorder->arena, &trace.ticks, tick);
            script_add(recorder->arena, &played, one);
        }
    }

    trace.name = script_format(recorder->arena, &played);
    recorder->ticks += trace.ticks.count;
    if (trace.ticks.count > 0) PUSH(recorder->arena, &recorder->traces, trace);
    return true;
}

const Calibration *experiments_run(Arena *arena, Game *game, GameLevel level,
                                   const Physics *settings, const Grid *grid, bool fits,
                                   const char **trouble) {
    Sighting start;
    if (!game_load(game, level, &start)) return NULL;

    const Buttons buttons = game_abilities(game).buttons;
    Recorder recorder = {.arena = arena, .game = game, .settings = settings, .grid = grid};
    Scripts scripts = probes_opening(arena, settings->tick_rate, buttons);
    const Calibration *calibration = NULL;
    for (int32_t round = 1;; round++) {
        FOR_EACH (const Script, script, &scripts)
            if (recorder.ticks < MOST_TICKS && !record(&recorder, script)) return NULL;
        if (recorder.ticks == 0) {
            *trouble = "nothing could be recorded: every play ended in its first tick, or began "
                       "beside a `moving` or `unmodelled` tile";
            return NULL;
        }

        Evidence evidence = evidence_gather(arena, settings, grid, recorder.traces);
        evidence_limit_buttons(&evidence, buttons);
        evidence.y_up = false;
        calibration = fits ? calibration_fit(arena, &evidence, calibration)
                           : calibration_check(arena, &evidence);
        if (!calibration_holds(calibration) || round == MOST_ROUNDS || recorder.ticks >= MOST_TICKS)
            return calibration;

        scripts = duels_find(arena, calibration, buttons, (uint64_t)round);
        if (scripts.count == 0) return calibration;
    }
}
