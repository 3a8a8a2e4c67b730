// A field gives each tile the cost of the cheapest path from it to a target. It knows no physics,
// but to climb costs more than to fall, and so does being far above any floor.
#include "game/guide.h"

#include <math.h>

#include "base/heap.h"
#include "base/table.h"
#include "game/footing.h"

// In tenths of a tile.
enum {
    COST_ACROSS = 10,
    COST_DOWN = 5,
    COST_UP = 20,
    COST_HIGH = 4,     // on top of those, far from a floor
    COST_HAZARD = 100, // likewise
    COST_SOLID = 400,  // a wall may break, or the grid be wrong about it
};

enum { HIGH_ROWS = 4, MOST_ITEMS = 64, MOST_FIELD_CELLS = 16000000, TILES_FOR_AN_ITEM = 100 };

typedef struct {
    Cell cell;
    const int32_t *field;
} Item;

struct Guide {
    const Grid *grid;
    const int32_t *field; // to the goal, or to any pickup; NULL if there is nothing to go to
    VEC(Item) items;      // none if there are too many to tell apart
};

// What it costs to be in each tile.
static int32_t *tolls_of(Arena *arena, const Grid *grid) {
    int32_t *tolls = NEW_ARRAY(arena, int32_t, grid->width * grid->height);
    for (Cell cell = {0}; cell.column < grid->width; cell.column++) {
        int32_t above_floor = HIGH_ROWS + 1;
        for (cell.row = grid->height - 1; cell.row >= 0; cell.row--) {
            const Tiles tiles = grid_at(grid, cell);
            const bool bears = tiles & (TILE_FLOOR | TILE_LADDER | TILE_MOVING | TILE_UNMODELLED);
            above_floor = bears ? 0 : above_floor + 1;

            int32_t toll = above_floor > HIGH_ROWS ? COST_HIGH : 0;
            if (tiles & TILE_HAZARD) toll = COST_HAZARD;
            if (tiles & (TILE_SOLID | TILE_DOOR)) toll = COST_SOLID;
            tolls[grid_index(grid, cell)] = toll;
        }
    }
    return tolls;
}

// Dijkstra's algorithm, backward from the targets.
static const int32_t *field_to(Arena *arena, const Grid *grid, const int32_t *tolls,
                               const Cells *targets) {
    // From the tile on this side, in the order of cell_beside().
    static const int32_t COSTS[] = {COST_DOWN, COST_ACROSS, COST_UP, COST_ACROSS};
    const int32_t area = grid->width * grid->height;
    int32_t *field = NEW_ARRAY(arena, int32_t, area);
    for (int32_t at = 0; at < area; at++)
        field[at] = INT32_MAX;

    Arena scratch = {0};
    Heap open = {0};
    FOR_EACH (const Cell, target, targets) {
        field[grid_index(grid, *target)] = 0;
        heap_push(&scratch, &open, (HeapEntry){.index = grid_index(grid, *target)});
    }

    while (open.count > 0) {
        const HeapEntry next = heap_pop(&open);
        for (int32_t side = 0; side < 4 && next.major == field[next.index]; side++) {
            const Cell from = cell_beside(grid_cell(grid, next.index), side);
            if (!grid_holds(grid, from)) continue;

            const int32_t at = grid_index(grid, from);
            const int32_t cost = field[next.index] + COSTS[side] + tolls[next.index];
            if (cost >= field[at]) continue;
            field[at] = cost;
            heap_push(&scratch, &open, (HeapEntry){.major = cost, .index = at});
        }
    }
    arena_free(&scratch);
    return field;
}

static Cells items_of(Arena *arena, const Grid *grid) {
    enum { FEW = 4 };
    const Cells pickups = grid_find(arena, grid, TILE_PICKUP),
                keys = grid_find(arena, grid, TILE_KEY);
    const bool of_use = grid->goal == GOAL_PICKUPS || (keys.count == 0 && pickups.count <= FEW);
    const Cells items = of_use ? pickups : keys;

    const bool fit = items.count <= MOST_ITEMS &&
                     (int64_t)items.count * grid->width * grid->height <= MOST_FIELD_CELLS;
    return fit ? items : (Cells){0};
}

Guide *guide_new(Arena *arena, const Grid *grid) {
    Guide *guide = NEW(arena, Guide);
    guide->grid = grid;
    const int32_t *tolls = tolls_of(arena, grid);
    const Cells targets =
        grid_find(arena, grid, grid->goal == GOAL_PICKUPS ? TILE_PICKUP : TILE_GOAL);
    if (targets.count > 0) guide->field = field_to(arena, grid, tolls, &targets);

    const Cells items = items_of(arena, grid);
    FOR_EACH (Cell, cell, &items) {
        const Cells one = {.items = cell, .count = 1};
        PUSH(arena, &guide->items,
             (Item){.cell = *cell, .field = field_to(arena, grid, tolls, &one)});
    }
    return guide;
}

static double cost_at(const Guide *guide, Cell tile, Haul haul, Toward toward) {
    const int32_t at = grid_index(guide->grid, tile);
    const double to_goal = guide->field ? (double)guide->field[at] / COST_ACROSS : 0;
    if (toward == TOWARD_WIN && guide->grid->goal != GOAL_PICKUPS) return to_goal;

    int32_t least = INT32_MAX, left = 0;
    for (int32_t i = 0; i < guide->items.count; i++) {
        if (haul >> i & 1) continue;
        least = min_int(least, guide->items.items[i].field[at]);
        left++;
    }
    if (left > 0) return (double)least / COST_ACROSS + left * TILES_FOR_AN_ITEM;
    return toward == TOWARD_WIN ? to_goal : INFINITY;
}

double guide_distance(const Guide *guide, const Sighting *seen, Haul haul, Toward toward) {
    const Grid *grid = guide->grid;
    const double aside = max_real(0, max_real(-seen->x, seen->x - grid->width));
    const double below = max_real(0, seen->y - grid->height);
    return cost_at(guide, footing_tile(grid, seen), haul, toward) + 2 * aside + 4 * below;
}

int32_t guide_heading(const Guide *guide, const Sighting *seen, Haul haul, Toward toward) {
    const Grid *grid = guide->grid;

    // The way is followed a little, since it may begin straight up or down.
    enum { LOOK_AHEAD = 8 };
    const Cell start = footing_tile(grid, seen);
    Cell tile = start;
    for (int32_t step = 0; step < LOOK_AHEAD && tile.column == start.column; step++) {
        Cell best = tile;
        for (int32_t side = 0; side < 4; side++) {
            const Cell next = cell_beside(tile, side);
            const bool is_open = grid_holds(grid, next) && !(grid_at(grid, next) & TILE_SOLID);
            if (is_open && cost_at(guide, next, haul, toward) < cost_at(guide, best, haul, toward))
                best = next;
        }
        tile = best;
    }
    return tile.column - start.column;
}

// How far the middle of a tile is from a player on the way between two sightings, each way.
static double miss_by(Cell cell, const Sighting *from, const Sighting *to) {
    const double x = cell.column + 0.5, y = cell.row + 1;
    const double across = max_real(min_real(from->x, to->x) - x, x - max_real(from->x, to->x));
    const double down = max_real(min_real(from->y, to->y) - y, y - max_real(from->y, to->y));
    return max_real(across, down);
}

// The hitbox is not known. So an item counts as taken if the player has passed right through it, or
// if the tag has changed and it is the nearest.
Haul guide_haul_after(const Guide *guide, const Sighting *from, const Sighting *to, Haul haul) {
    const bool has_tags = from->tag || to->tag;
    Haul nearest = 0, passed = 0;
    double least = from->tag != to->tag ? 2 : 0;

    for (int32_t i = 0; i < guide->items.count; i++) {
        if (haul >> i & 1) continue;
        const double miss = miss_by(guide->items.items[i].cell, from, to);
        if (miss < (has_tags ? 0.3 : 0.5)) passed |= (Haul)1 << i;
        if (miss >= least) continue;
        least = miss;
        nearest = (Haul)1 << i;
    }
    return haul | passed | nearest;
}
