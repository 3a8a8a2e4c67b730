// The search in a user's game. It sees only sightings, and can find a way but never rule one out.
#pragma once

#include "game/take.h"

// Inputs that may win. Each may be empty.
typedef struct {
    Script stored, engine;
    Take expected; // of the engine's, by the engine, with a beat for each tick
} Guesses;

// Searches a level that has just been loaded, until game_ticks() nears `budget`. Gives a take that
// wins, or else the one that gets nearest. It has yet to be confirmed.
Take exploration_run(Arena *arena, Game *game, const Grid *grid, Sighting start,
                     const Guesses *guesses, int64_t budget);
