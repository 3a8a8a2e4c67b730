#include "support/big_levels.h"

#include "base/random.h"
#include "support/stress.h"
#include "support/support.h"

enum { WELLS = 3, WELL_DEPTH = 5 };

static void paint(Grid *grid, Cell corner, int width, int height, Tiles tiles) {
    for (int i = 0; i < width * height; i++)
        grid->tiles[grid_index(grid, (Cell){corner.column + i % width, corner.row + i / width})] =
            tiles;
}

static Grid *filled(int width, int height, Tiles tiles) {
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, width, height);
    paint(grid, (Cell){0, 0}, width, height, tiles);
    return grid;
}

enum { STREET_ROWS = 15, PAVEMENT = 8, BLOCK = 9 };

// Each takes at most six columns.
static void build_obstacle(Grid *grid, Random *random, int left) {
    const int width = random_int(random, 2, 4);
    switch (random_int(random, 0, 4)) {
    case 0: paint(grid, (Cell){left, PAVEMENT}, width, STREET_ROWS - PAVEMENT, TILE_EMPTY); break;
    case 1: paint(grid, (Cell){left, PAVEMENT - 2 - width % 2}, width, 3, TILE_SOLID); break;
    case 2:
        paint(grid, (Cell){left, PAVEMENT - 3}, width, 1, TILE_SOLID);
        paint(grid, (Cell){left, PAVEMENT - 4}, width, 1, TILE_PICKUP);
        break;
    case 3:
        for (int i = 0; i < 3; i++)
            paint(grid, (Cell){left + i, PAVEMENT - 1 - i}, 6 - 2 * i, 1, TILE_SOLID);
        break;
    default: paint(grid, (Cell){left, PAVEMENT - 1}, 2, 1, TILE_HAZARD);
    }
}

Grid *big_street(uint64_t seed, int width) {
    Random random = {seed};
    Grid *grid = filled(width, STREET_ROWS, TILE_EMPTY);
    paint(grid, (Cell){0, PAVEMENT}, width, STREET_ROWS - PAVEMENT, TILE_SOLID);
    paint(grid, (Cell){1, PAVEMENT - 1}, 1, 1, TILE_SPAWN);
    paint(grid, (Cell){width - 2, PAVEMENT - 1}, 1, 1, TILE_GOAL);

    const int blocks = width / BLOCK - 1, between_wells = blocks / (WELLS + 1) + 1;
    for (int block = 1; block < blocks; block++) {
        const int left = block * BLOCK;
        if (block % between_wells == 0)
            paint(grid, (Cell){left, PAVEMENT}, 3, WELL_DEPTH, TILE_EMPTY);
        else
            build_obstacle(grid, &random, left);
        if (block % 3 == 0) paint(grid, (Cell){left + 7, PAVEMENT - 1}, 1, 1, TILE_CHECKPOINT);
    }
    return grid;
}

enum { ROOM = 16, FLOOR = 10 };

static void furnish(Grid *grid, Random *random, Cell corner, bool has_well) {
    const Cell middle = {corner.column + 9, corner.row + FLOOR};
    if (has_well) {
        paint(grid, middle, 3, WELL_DEPTH, TILE_EMPTY);
        return;
    }

    const int kind = random_int(random, 0, 2);
    if (kind == 0) paint(grid, middle, 2, 1, TILE_HAZARD);
    if (kind == 1) paint(grid, middle, 3, 2, TILE_EMPTY);
    if (random_percent(random, 60)) {
        paint(grid, (Cell){middle.column - 2, middle.row - 3}, 3, 1, TILE_SOLID);
        paint(grid, (Cell){middle.column + 2, middle.row - 6}, 2, 1, TILE_SOLID);
        paint(grid, (Cell){middle.column + 2, middle.row - 7}, 1, 1, TILE_PICKUP);
    }
    if (random_percent(random, 40))
        paint(grid, (Cell){middle.column - 2, middle.row - 1}, 1, 1, TILE_CHECKPOINT);
}

// A shaft from a room's floor to the floor below, with rungs all the way.
static void sink_shaft(Grid *grid, Cell corner) {
    paint(grid, (Cell){corner.column + 2, corner.row + FLOOR}, 4, ROOM - FLOOR + 1, TILE_EMPTY);
    for (int row = FLOOR; row < ROOM + FLOOR - 1; row += row < ROOM + 5 ? 3 : 2)
        paint(grid, (Cell){corner.column + 2, corner.row + row}, 2, 1, TILE_ONE_WAY);
}

// The sidewinder method: each row is cut into runs of rooms, and a run has one shaft to the row
// above.
Grid *big_room_maze(uint64_t seed, int size) {
    Random random = {seed};
    Grid *grid = filled(size, size, TILE_SOLID);
    const int across = size / ROOM, rooms = across * across;

    for (int room = 0, run = 0; room < rooms; room++) {
        const Cell corner = {room % across * ROOM, room / across * ROOM};
        paint(grid, (Cell){corner.column + 1, corner.row + 1}, ROOM - 2, FLOOR - 1, TILE_EMPTY);
        furnish(grid, &random, corner, room > 0 && room % (rooms / (WELLS + 1) + 1) == 0);

        const bool ends_run =
            room % across == across - 1 || (room >= across && random_percent(&random, 35));
        if (!ends_run) {
            paint(grid, (Cell){corner.column + ROOM - 1, corner.row + FLOOR - 3}, 2, 3, TILE_EMPTY);
            continue;
        }
        const int above = random_int(&random, run, room) - across;
        if (above >= 0) sink_shaft(grid, (Cell){above % across * ROOM, above / across * ROOM});
        run = room + 1;
    }

    const int last = (across - 1) * ROOM;
    paint(grid, (Cell){1, FLOOR - 1}, 1, 1, TILE_SPAWN);
    paint(grid, (Cell){last + ROOM - 2, last + FLOOR - 1}, 1, 1, TILE_GOAL);
    return grid;
}

Grid *big_trap_cave(uint64_t seed, int size) {
    enum { ROOF = 12, WALK = 3 };
    Random random = {seed};
    const Grid *cave = cave_of(seed, size);
    Grid *grid = filled(size, size + ROOF, TILE_SOLID);

    for (int at = 0; at < size * size; at++) {
        const Cell cell = grid_cell(cave, at);
        const bool is_edge = cell.column == 0 || cell.column == size - 1 || cell.row == size - 1;
        if (is_edge || cave->tiles[at] == TILE_SOLID) continue;
        const bool is_rung = cell.row % 3 == 0 && random_percent(&random, 20);
        paint(grid, (Cell){cell.column, cell.row + ROOF}, 1, 1,
              is_rung ? TILE_ONE_WAY : TILE_EMPTY);
    }

    paint(grid, (Cell){1, 1}, size - 2, WALK, TILE_EMPTY);
    paint(grid, (Cell){size / 4, WALK + 1}, 3, 2 * ROOF, TILE_EMPTY);
    paint(grid, (Cell){1, WALK}, 1, 1, TILE_SPAWN);
    paint(grid, (Cell){5, WALK}, 1, 1, TILE_CHECKPOINT);
    paint(grid, (Cell){size - 2, WALK}, 1, 1, TILE_GOAL);
    return grid;
}
