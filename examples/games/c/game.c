#include "game.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

static const double RUN_SPEED = 2, JUMP_SPEED = 5.75, GRAVITY = 0.375, MAX_FALL = 8;

// hoplint and SDL both give paths in UTF-8, which fopen does not take on Windows.
static FILE *open_level(const char *path) {
#ifdef _WIN32
    wchar_t wide[MAX_PATH];
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, MAX_PATH) ? _wfopen(wide, L"r") : NULL;
#else
    return fopen(path, "r");
#endif
}

static const char *read_level(FILE *file, Level *level) {
    *level = (Level){0};
    for (char line[MAX_COLUMNS + 3]; fgets(line, sizeof line, file); level->rows++) {
        const size_t length = strcspn(line, "\r\n");
        if (level->rows == MAX_ROWS || length > MAX_COLUMNS) return "the level is too large";

        memcpy(level->tiles[level->rows], line, length);
        if ((int)length > level->columns) level->columns = (int)length;
    }
    return NULL;
}

const char *game_load(const char *path, Level *level, Player *player) {
    FILE *file = open_level(path);
    if (!file) return "the level cannot be opened";
    const char *error = read_level(file, level);
    (void)fclose(file);
    if (error) return error;

    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < level->columns; column++) {
            if (level->tiles[row][column] != 'P') continue;
            *player = (Player){
                .x = column * TILE + (TILE - WIDTH) / 2.0,
                .y = (row + 1) * TILE - HEIGHT,
                .grounded = true,
            };
            return NULL;
        }
    }
    return "the level has no P";
}

static char tile_at(const Level *level, int column, int row) {
    if (column < 0 || column >= level->columns) return '#';
    if (row < 0 || row >= level->rows) return '.';
    return level->tiles[row][column];
}

static bool touches(const Level *level, const Player *player, char tile) {
    const int left = (int)floor(player->x / TILE), top = (int)floor(player->y / TILE);
    for (int row = top; row * TILE < player->y + HEIGHT; row++)
        for (int column = left; column * TILE < player->x + WIDTH; column++)
            if (tile_at(level, column, row) == tile) return true;
    return false;
}

// Moves the player's x or y, up to any wall, and says whether there was one.
static bool move(const Level *level, Player *player, double *position, int size, double distance) {
    *position += distance;
    if (!touches(level, player, '#')) return false;

    if (distance > 0)
        *position = floor((*position + size) / TILE) * TILE - size;
    else
        *position = ceil(*position / TILE) * TILE;
    return true;
}

Outcome game_step(const Level *level, Player *player, const char *held) {
    const bool left = strchr(held, 'L'), right = strchr(held, 'R');
    const bool jump = strchr(held, 'J'), flip = strchr(held, 'F');
    move(level, player, &player->x, WIDTH, (right - left) * RUN_SPEED);

    if (player->grounded && flip && !player->flip_held)
        player->upside_down = !player->upside_down;
    else if (player->grounded && jump && !player->jump_held)
        player->fall_speed = -JUMP_SPEED;
    player->jump_held = jump;
    player->flip_held = flip;

    player->fall_speed = fmin(player->fall_speed + GRAVITY, MAX_FALL);
    const double down = player->upside_down ? -player->fall_speed : player->fall_speed;
    const bool stopped = move(level, player, &player->y, HEIGHT, down);
    player->grounded = stopped && player->fall_speed > 0;
    if (stopped) player->fall_speed = 0;

    const bool outside = player->y < -4 * TILE || player->y > level->rows * TILE;
    if (outside || touches(level, player, '^')) return LOST;
    return touches(level, player, 'G') ? WON : PLAYING;
}
