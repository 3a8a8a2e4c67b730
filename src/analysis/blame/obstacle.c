// One flood is stopped only by walls, and each of the others by one more kind of obstacle. The kind
// whose flood falls short is the cause.
#include "analysis/blame/obstacle.h"

#include <math.h>

#include "base/number.h"

enum { UNREACHED = 0, START = SIDE_COUNT + 1 }; // between them, 1 + the side that led to the cell

struct Obstacles {
    const World *world;
    Keys keys;
    Cells starts;                     // the first, and the exits of the portals that it leads to
    Cell corner;                      // the top left of the window that is flooded
    Grid window;                      // only its size
    uint8_t *came_by[OBSTACLE_WALLS]; // by kind, then by cell of the window
};

// NONE outside the window.
static int32_t index_of(const Obstacles *obstacles, Cell cell) {
    const Cell inner = {cell.column - obstacles->corner.column, cell.row - obstacles->corner.row};
    return grid_holds(&obstacles->window, inner) ? grid_index(&obstacles->window, inner) : NONE;
}

static Cell cell_of(const Obstacles *obstacles, int32_t index) {
    const Cell inner = grid_cell(&obstacles->window, index);
    return (Cell){inner.column + obstacles->corner.column, inner.row + obstacles->corner.row};
}

// How many open cells lie in a line through this one, counted up to `enough`.
static int32_t open_run(const World *world, Cell cell, Cell stride, int32_t enough) {
    int32_t run = 1;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (int32_t steps = 1; run < enough; steps++, run++) {
            const Cell next = {cell.column + sign * steps * stride.column,
                               cell.row + sign * steps * stride.row};
            if (world_at(world, next) & TILE_SOLID) break;
        }
    }
    return run;
}

static bool is_narrow(const World *world, Cell cell) {
    const int32_t columns = (int32_t)ceil(world->across.size / world->across.tile);
    const int32_t rows = hop_head_rows(world);
    return open_run(world, cell, (Cell){.column = 1}, columns) < columns ||
           open_run(world, cell, (Cell){.row = 1}, rows) < rows;
}

static bool stops(const Obstacles *obstacles, ObstacleKind kind, Cell from, Cell to) {
    const World *world = obstacles->world;
    const Tiles tiles = grid_at_with(world->grid, to, obstacles->keys);
    if (kind == OBSTACLE_DOOR) return tiles & TILE_SOLID;
    if (kind == OBSTACLE_ONE_WAY)
        return (tiles & (TILE_ONE_WAY | TILE_LADDER)) == TILE_ONE_WAY && to.row > from.row &&
               !world->physics.drop_through;
    if (kind == OBSTACLE_HAZARD) return tiles & TILE_HAZARD;
    return kind == OBSTACLE_NARROW && is_narrow(world, to);
}

// Returns whether the cell is new to the flood.
static bool start_at(Obstacles *obstacles, ObstacleKind kind, Cell cell, int32_t *queue,
                     int32_t *queued) {
    const int32_t index = index_of(obstacles, cell);
    if (index == NONE || obstacles->came_by[kind][index] != UNREACHED) return false;
    obstacles->came_by[kind][index] = START;
    queue[(*queued)++] = index;
    return true;
}

// The first flood finds the starts for the others.
static void flood(Arena *arena, Obstacles *obstacles, ObstacleKind kind, int32_t *queue) {
    const Grid *grid = obstacles->world->grid;
    uint8_t *came_by = obstacles->came_by[kind];
    int32_t queued = 0;
    FOR_EACH (const Cell, start, &obstacles->starts)
        start_at(obstacles, kind, *start, queue, &queued);

    for (int32_t next = 0; next < queued; next++) {
        const Cell from = cell_of(obstacles, queue[next]);
        if (kind == OBSTACLE_NONE && (grid_at(grid, from) & TILE_PORTAL) &&
            start_at(obstacles, kind, grid_link_at(grid, from)->exit, queue, &queued))
            PUSH(arena, &obstacles->starts, grid_link_at(grid, from)->exit);

        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const Cell to = cell_beside(from, side);
            const int32_t index = index_of(obstacles, to);
            if (index == NONE || came_by[index] != UNREACHED) continue;
            if (world_at(obstacles->world, to) & TILE_SOLID) continue;
            if (stops(obstacles, kind, from, to)) continue;

            came_by[index] = (uint8_t)(side + 1);
            queue[queued++] = index;
        }
    }
}

// The window is cut to the grid and the row above it, since an open top is a way round a wall.
static Obstacles *flood_all(Arena *arena, const World *world, Keys keys, Cell start, Cell least,
                            Cell most) {
    const Cell corner = {max_int(least.column, 0), max_int(least.row, -1)};
    Obstacles *obstacles = NEW(arena, Obstacles);
    *obstacles = (Obstacles){
        .world = world,
        .keys = keys,
        .corner = corner,
        .window = {.width = min_int(most.column + 1, world->grid->width) - corner.column,
                   .height = min_int(most.row + 1, world->grid->height) - corner.row}};

    PUSH(arena, &obstacles->starts, start);

    const int32_t area = obstacles->window.width * obstacles->window.height;
    Arena scratch = {0};
    int32_t *queue = NEW_ARRAY(&scratch, int32_t, area);
    for (ObstacleKind kind = OBSTACLE_NONE; kind < OBSTACLE_WALLS; kind++) {
        obstacles->came_by[kind] = NEW_ARRAY(arena, uint8_t, area);
        flood(arena, obstacles, kind, queue);
    }
    arena_free(&scratch);
    return obstacles;
}

Obstacles *obstacles_from_spawn(Arena *arena, const World *world, Keys keys) {
    const Grid *grid = world->grid;
    return flood_all(arena, world, keys, grid->spawn, (Cell){0, -1},
                     (Cell){grid->width, grid->height});
}

// Walks the shortest way back from the target, to where it leaves what this kind's flood reached.
static Cell meeting_cell(const Obstacles *obstacles, ObstacleKind kind, Cell cell) {
    for (;;) {
        const int32_t side = obstacles->came_by[OBSTACLE_NONE][index_of(obstacles, cell)] - 1;
        assert(side >= 0 && side < SIDE_COUNT);
        const Cell before = cell_beside(cell, (side + 2) % SIDE_COUNT);
        if (obstacles->came_by[kind][index_of(obstacles, before)] != UNREACHED) return cell;
        cell = before;
    }
}

Obstacle obstacles_before(const Obstacles *obstacles, Cell target) {
    const int32_t index = index_of(obstacles, target);
    if (index == NONE) return (Obstacle){.kind = OBSTACLE_NONE};
    if (obstacles->came_by[OBSTACLE_NONE][index] == UNREACHED)
        return (Obstacle){.kind = OBSTACLE_WALLS};

    for (ObstacleKind kind = OBSTACLE_DOOR; kind < OBSTACLE_WALLS; kind++)
        if (obstacles->came_by[kind][index] == UNREACHED)
            return (Obstacle){.kind = kind, .cell = meeting_cell(obstacles, kind, target)};
    return (Obstacle){.kind = OBSTACLE_NONE};
}

bool obstacles_shut_spawn_in(const Obstacles *obstacles) {
    int32_t open = 0, reached = 0;
    for (int32_t index = 0; index < obstacles->window.width * obstacles->window.height; index++) {
        const Cell cell = cell_of(obstacles, index);
        if (cell.row < 0) continue;
        open += !(grid_at(obstacles->world->grid, cell) & TILE_SOLID);
        reached += obstacles->came_by[OBSTACLE_NONE][index] != UNREACHED;
    }
    return 2 * reached < open;
}

Obstacle obstacle_of_hop(const Terrain *terrain, const Hop *hop, Keys keys) {
    enum { NEAR = 8 };
    const Place *from = terrain_place(terrain, hop->from), *to = terrain_place(terrain, hop->to);
    const Cell least = {min_int(from->first, to->first) - NEAR, min_int(from->row, to->row) - NEAR};
    const Cell most = {max_int(from->last, to->last) + NEAR, max_int(from->row, to->row) + NEAR};
    const Cell start = {hop->takeoff.column, hop->takeoff.row - 1};
    const Cell target = {hop->landing.column, hop->landing.row - 1};

    Arena scratch = {0};
    Obstacle obstacle =
        obstacles_before(flood_all(&scratch, &terrain->world, keys, start, least, most), target);
    arena_free(&scratch);
    if (obstacle.kind == OBSTACLE_WALLS) obstacle.kind = OBSTACLE_NONE;
    return obstacle;
}
