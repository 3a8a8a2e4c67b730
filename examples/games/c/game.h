// The rules of Topsy, in pixels and ticks. Besides jumping, the player can turn gravity over.
// Nothing here draws or reads a key, so the window and hoplint play the same code.
#ifndef GAME_H
#define GAME_H

#include <stdbool.h>

enum { TICK_RATE = 60, TILE = 16, WIDTH = 12, HEIGHT = 14, MAX_COLUMNS = 256, MAX_ROWS = 64 };

typedef struct {
    char tiles[MAX_ROWS][MAX_COLUMNS];
    int columns, rows;
} Level;

// All that changes in play.
typedef struct {
    double x, y;       // the top left corner
    double fall_speed; // the way that gravity pulls
    bool upside_down, grounded, jump_held, flip_held;
} Player;

typedef enum { PLAYING, LOST, WON } Outcome;

// Returns what is wrong with the file, or NULL.
const char *game_load(const char *path, Level *level, Player *player);

// `held` has a letter for each button: L and R run, J jumps and F turns gravity over.
Outcome game_step(const Level *level, Player *player, const char *held);

#endif
