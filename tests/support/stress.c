#include "support/stress.h"

#include "base/number.h"
#include "base/random.h"
#include "support/districts.h"
#include "support/support.h"

static void smooth(Grid *grid) {
    const Grid old = *grid;
    *grid = grid_make(arena, old.width, old.height);
    for (int at = 0; at < old.width * old.height; at++) {
        int walls = 0;
        for (int i = 0; i < 9; i++) {
            const Cell cell = {at % old.width + i % 3 - 1, at / old.width + i / 3 - 1};
            walls += !grid_holds(&old, cell) || grid_at(&old, cell);
        }
        grid->tiles[at] = walls >= 5 ? TILE_SOLID : TILE_EMPTY;
    }
}

static Cells largest_cavern(const Grid *grid) {
    bool *seen = NEW_ARRAY(arena, bool, grid->width * grid->height);
    Cells largest = {0};
    for (int at = 0; at < grid->width * grid->height; at++) {
        Cells cavern = {0};
        if (!seen[at] && !grid->tiles[at]) PUSH(arena, &cavern, grid_cell(grid, at));
        for (int i = 0; i < 4 * cavern.count; i++) {
            const Cell cell = cell_beside(cavern.items[i / 4], i % 4);
            if (!grid_holds(grid, cell) || grid_at(grid, cell) || seen[grid_index(grid, cell)])
                continue;
            seen[grid_index(grid, cell)] = true;
            PUSH(arena, &cavern, cell);
        }
        if (cavern.count > largest.count) largest = cavern;
    }
    return largest;
}

Grid *cave_of(uint64_t seed, int size) {
    Random random = {seed};
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, size, size);
    for (int at = 0; at < size * size; at++)
        grid->tiles[at] = random_percent(&random, 44) ? TILE_SOLID : TILE_EMPTY;
    for (int i = 0; i < 4; i++)
        smooth(grid);
    const Cells cavern = largest_cavern(grid);
    const Cell corners[] = {{0, 0}, {size / 2, size / 2}, {size, size}};
    const Tiles markers[] = {TILE_SPAWN, TILE_CHECKPOINT, TILE_GOAL};
    for (int i = 0; i < COUNT_OF(markers); i++) {
        Cell best = {0, 0};
        int least = INT32_MAX;
        FOR_EACH (const Cell, cell, &cavern) {
            const int distance =
                abs(cell->column - corners[i].column) + abs(cell->row - corners[i].row);
            if (distance >= least ||
                grid_at(grid, (Cell){cell->column, cell->row + 1}) != TILE_SOLID)
                continue;
            least = distance;
            best = *cell;
        }
        grid->tiles[grid_index(grid, best)] = markers[i];
    }
    return grid;
}

// Each district is followed by steps that climb back to where it started.
Grid *long_district(int count) {
    const Grid *part = district_of(17);
    const Platforms platforms = district_platforms(arena, part);
    const Platform first = platforms.items[0], last = LAST(&platforms);
    const int steps = max_int(last.row - first.row, 0),
              pitch = last.last + 3 - first.first + 2 * steps;
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, pitch * (count - 1) + part->width, part->height);
    for (int copy = 0; copy < count; copy++) {
        for (int at = 0; at < part->width * part->height; at++) {
            const Tiles tiles = part->tiles[at];
            const bool inner =
                (tiles == TILE_SPAWN && copy > 0) || (tiles == TILE_GOAL && copy + 1 < count);
            if (tiles)
                grid->tiles[grid_index(grid,
                                       (Cell){copy * pitch + at % part->width, at / part->width})] =
                    inner ? TILE_CHECKPOINT : tiles;
        }
        for (int i = 0; copy + 1 < count && i < 2 * steps; i++)
            grid->tiles[grid_index(
                grid, (Cell){copy * pitch + last.last + 1 + i, last.row - 1 - i / 2})] = TILE_SOLID;
    }
    return grid;
}
