#include "support/game_levels.h"

#include "base/random.h"

#define LEGEND                                                                                     \
    "extends: classic\n"                                                                           \
    "legend: {empty: '.', solid: '#', hazard: '^', spawn: P, goal: G, pickup: '*', moving: '~',\n" \
    "  ladder: H, locks: [{key: k, door: D}]}\n"

const char GAME_LEVELS_SETTINGS[] =
    LEGEND "physics: {run_speed: 120, jump_height: 52, jump_time: 0.4}\n";
const char GAME_LEVELS_NO_MODEL[] = LEGEND "physics: {jump_height: 4, jump_time: 0.1}\n";

enum { WIDTH = 200, HEIGHT = 14, FLOOR = HEIGHT - 1 };

static void draw(char *text, int column, int row, const char *tiles) {
    for (int i = 0; tiles[i]; i++)
        text[row * (WIDTH + 1) + column + i] = tiles[i];
}

static char *bare_floor(Arena *arena) {
    Buffer text = {.arena = arena};
    for (int row = 0; row < HEIGHT; row++) {
        buffer_repeat(&text, row == FLOOR ? '#' : '.', WIDTH);
        buffer_puts(&text, "\n");
    }
    return slice_copy(arena, buffer_slice(&text));
}

static char *obstacle_course(Arena *arena, uint64_t seed) {
    Random random = {seed};
    char *text = bare_floor(arena);
    for (int column = 14; column < WIDTH - 20; column += random_int(&random, 8, 11)) {
        const int kind = random_int(&random, 0, 3);
        if (kind == 0) draw(text, column, FLOOR, ".....");
        if (kind == 1) draw(text, column, FLOOR - 1, "^^^");
        for (int up = 1; kind == 2 && up <= 3; up++)
            draw(text, column, FLOOR - up, "##");
        if (kind == 3) draw(text, column, FLOOR - 3, "####");
    }
    draw(text, WIDTH - 3, FLOOR - 1, "G");
    return text;
}

const char *game_levels_long(Arena *arena, uint64_t seed) {
    char *text = obstacle_course(arena, seed);
    draw(text, 1, FLOOR - 1, "P");
    return text;
}

const char *game_levels_lifts(Arena *arena, uint64_t seed) {
    Random random = {seed};
    char *text = bare_floor(arena);
    int column = 6;
    for (int pit = 0; pit < 4; pit++, column += 6) {
        const int end = column + random_int(&random, 14, 20);
        for (const int first = column; column <= end; column++)
            draw(text, column, FLOOR, column == first || column == end ? "." : "~");
    }
    draw(text, 1, FLOOR - 1, "P");
    draw(text, column, FLOOR - 1, "G");
    return text;
}

const char *game_levels_far_key(Arena *arena, uint64_t seed) {
    char *text = obstacle_course(arena, seed);
    for (int row = 0; row < FLOOR; row++)
        draw(text, WIDTH - 6, row, "D");
    draw(text, WIDTH - 10, FLOOR - 1, "P");
    draw(text, 7, FLOOR - 3, "###");
    draw(text, 1, FLOOR - 6, "####");
    draw(text, 2, FLOOR - 7, "k");
    return text;
}
