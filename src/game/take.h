// A take is a play of the game from a fresh load, with what was seen after each run.
#pragma once

#include "game/game.h"

typedef struct {
    Run run; // as it was played, so cut short by death or the goal
    Sighting seen;
} Beat;

typedef struct {
    Sighting start;
    VEC(Beat) beats;
} Take;

// Plays a script on a level that has just been loaded and gave `start`, in runs of at most
// `longest` ticks. It stops at death or the goal. Buttons that the game lacks are left out.
Take take_record(Arena *arena, Game *game, Sighting start, const Script *script, int32_t longest);
// Plays it again from a fresh load. Anything seen otherwise is a fault of the game. `restored` says
// that the take was put together with save and restore. False after a fault.
bool take_confirm(Arena *arena, Game *game, const Take *take, bool restored);

Script take_script(Arena *arena, const Take *take);
int32_t take_ticks(const Take *take);

static inline const Sighting *take_end(const Take *take) {
    return take->beats.count > 0 ? &LAST(&take->beats).seen : &take->start;
}

static inline bool take_wins(const Take *take) {
    return take_end(take)->status == STATUS_GOAL;
}
