// Plays one level in the user's game: the stored run, then the engine's guess, then the search.
#pragma once

#include "game/runs.h"
#include "game/take.h"

enum { PLAYTHROUGH_DEFAULT_TICKS = 500000 };

#define PLAYTHROUGH_NEEDS_A_FILE                                                                   \
    "--game cannot play standard input: the game loads each level from its file"

// How the levels of one run are played.
typedef struct {
    GameOptions options;
    int64_t budget; // in ticks, for each level
    StoredRuns runs;
} GamePlan;

// A level, and what it is to be played with.
typedef struct {
    Game *game;
    const GamePlan *plan;
    GameLevel level;
} Sitting;

typedef struct {
    Take take; // that wins, or else gets nearest
    int64_t budget;
    bool stored_run_lost;
} Playthrough;

// `grid` is in tiles. `guess` is the engine's way through `world`, and may be empty. False after a
// fault of the game.
bool playthrough_run(Arena *arena, const Sitting *sitting, const Grid *grid, const World *world,
                     const Script *guess, Playthrough *result);
// The game's fault, as one of the file that is shown by this path.
Failure playthrough_fault(const Sitting *sitting, const char *path);
