// Levels for tests/game/engine_game.c, for the tests and the benchmark of `--game`.
#pragma once

#include "base/text.h"

#define ENGINE_GAME "'" BINARY_DIR "/tests/engine-game'"

// The game's own physics and legend. With them as its settings, hoplint has the right model.
extern const char GAME_LEVELS_SETTINGS[];
// The same legend with a jump that clears nothing, so that the engine has no guess to give.
extern const char GAME_LEVELS_NO_MODEL[];

// 200 columns of pits, spikes, walls and ledges.
const char *game_levels_long(Arena *arena, uint64_t seed);
// Four pits with a lift over each. It is at the near side for a twentieth of the time.
const char *game_levels_lifts(Arena *arena, uint64_t seed);
// The spawn is by a door at the right end of 200 columns, and the key is high up at the left end.
const char *game_levels_far_key(Arena *arena, uint64_t seed);
