#include "support/castle.h"

#include "base/random.h"

enum { ROOMS = 10, ROOM_WIDTH = 20, HEIGHT = 14, PITCH = ROOMS * ROOM_WIDTH + 1 };

const char CASTLE_SETTINGS[] =
    "physics: {spring_speed: 800}\n"
    "legend: {empty: '.', solid: '#', hazard: '^', spawn: P, goal: G, ladder: H, spring: S,\n"
    "  locks: [{key: r, door: R}, {key: b, door: B}]}\n";

typedef struct {
    int column, row, width, height;
} Block;

static void fill(char *room, Block block, char tile) {
    for (int row = block.row; row < block.row + block.height; row++)
        for (int column = block.column; column < block.column + block.width; column++)
            room[row * PITCH + column] = tile;
}

static void draw_ladder(char *room, int length) {
    fill(room, (Block){10, 4, 4, 9}, '#');
    fill(room, (Block){9, 4, 1, length}, 'H');
}

static void draw_spring(char *room, char spring) {
    fill(room, (Block){10, 5, 4, 8}, '#');
    fill(room, (Block){7, 12, 1, 1}, spring);
}

static void draw_spikes(char *room) {
    fill(room, (Block){4, 12, 12, 1}, '^');
    fill(room, (Block){6, 11, 3, 1}, '#');
    fill(room, (Block){11, 11, 3, 1}, '#');
}

static void draw_key(char *room, char key) {
    fill(room, (Block){3, 5, 6, 1}, '#');
    fill(room, (Block){9, 5, 1, 8}, 'H');
    fill(room, (Block){4, 4, 1, 1}, key);
}

static void draw_any(char *room, Random *random) {
    const int32_t kind = random_int(random, 0, 2);
    if (kind == 0) draw_ladder(room, 9);
    if (kind == 1) draw_spring(room, 'S');
    if (kind == 2) draw_spikes(room);
}

const char *castle_text(Arena *arena, uint64_t seed, CastleFlaw flaw) {
    Random random = {seed};
    char *text = NEW_ARRAY(arena, char, PITCH *HEIGHT + 1);
    fill(text, (Block){0, 0, PITCH - 1, HEIGHT}, '#');
    fill(text, (Block){1, 1, PITCH - 3, HEIGHT - 2}, '.');
    fill(text, (Block){PITCH - 1, 0, 1, HEIGHT}, '\n');

    char *rooms[ROOMS];
    for (ptrdiff_t i = 0; i < ROOMS; i++)
        rooms[i] = text + i * ROOM_WIDTH;

    fill(rooms[0], (Block){1, 12, 1, 1}, 'P');
    draw_any(rooms[0], &random);
    draw_any(rooms[1], &random);
    draw_key(rooms[2], 'r');
    fill(rooms[2], (Block){17, 1, 1, 12}, 'R');
    for (int i = 3; i < 6; i++)
        draw_any(rooms[i], &random);

    draw_ladder(rooms[6], flaw == CASTLE_SHORT_LADDER ? 1 : 9);
    draw_spring(rooms[7], flaw == CASTLE_NO_SPRING ? '.' : 'S');
    draw_key(rooms[flaw == CASTLE_KEY_BEHIND_DOOR ? 9 : 8], 'b');
    fill(rooms[8], (Block){17, 1, 1, 12}, 'B');
    fill(rooms[9], (Block){17, 12, 1, 1}, 'G');
    return text;
}
