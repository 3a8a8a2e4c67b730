#include "search/sight.h"

static bool *open_at(const Sight *sight, int32_t column, int32_t row) {
    const Box box = sight->window;
    return &sight->open[(row - box.top) * (box.right - box.left + 1) + column - box.left];
}

// Columns, both included. None if `first` is past `last`.
typedef struct {
    int32_t first, last;
} Columns;

// Opens a cell, and those beside it up to an obstacle. Widens `open` to take them in.
static void fill(const Sight *sight, Cell seed, Columns *open) {
    const Box box = sight->window;
    Columns run = {seed.column, seed.column};
    while (run.first > box.left &&
           !(grid_at(sight->grid, (Cell){run.first - 1, seed.row}) & sight->obstacles))
        run.first--;
    while (run.last < box.right &&
           !(grid_at(sight->grid, (Cell){run.last + 1, seed.row}) & sight->obstacles))
        run.last++;

    const int32_t count = run.last - run.first + 1;
    memset(open_at(sight, run.first, seed.row), true, (size_t)count);
    *open = (Columns){min_int(open->first, run.first), max_int(open->last, run.last)};
}

// Lets sight into a row from the row `behind` it. `open` has, by row, the columns that any open
// cells lie in.
static void spread(const Sight *sight, int32_t row, int32_t behind, Columns *open) {
    const Tiles stops = sight->obstacles | (behind < row ? sight->floors : TILE_EMPTY);
    const Columns from = open[behind - sight->window.top];
    const bool *was_open = open_at(sight, sight->window.left, behind),
               *is_open = open_at(sight, sight->window.left, row);

    for (Cell cell = {from.first, row}; cell.column <= from.last; cell.column++) {
        const int32_t at = cell.column - sight->window.left;
        if (!was_open[at] || is_open[at]) continue;

        Tiles tiles = grid_at(sight->grid, cell);
        if (tiles & TILE_LADDER) tiles &= (Tiles)~TILE_ONE_WAY;
        if (!(tiles & stops)) fill(sight, cell, &open[row - sight->window.top]);
    }
}

Sight sight_from(Arena *arena, const World *world, Box window, const Place *source) {
    const int32_t area = (window.right - window.left + 1) * (window.bottom - window.top + 1);
    const Sight sight = {.grid = world->grid,
                         .window = window,
                         .obstacles =
                             world_has_harmless_rims(world) ? TILE_SOLID : TILE_SOLID | TILE_HAZARD,
                         .floors = world->physics.drop_through ? TILE_EMPTY : TILE_ONE_WAY,
                         .open = NEW_ARRAY(arena, bool, area)};

    Columns *open = NEW_ARRAY(arena, Columns, window.bottom - window.top + 1);
    for (int32_t row = window.top; row <= window.bottom; row++)
        open[row - window.top] = (Columns){window.right + 1, window.left - 1};

    const int32_t standing = source->row - 1;
    for (Cell cell = {source->first, standing}; cell.column <= source->last; cell.column++)
        if (!*open_at(&sight, cell.column, standing))
            fill(&sight, cell, &open[standing - window.top]);

    // A flight goes up and then down, so sight does too.
    for (int32_t row = standing - 1; row >= window.top; row--)
        spread(&sight, row, row + 1, open);
    for (int32_t row = window.top + 1; row <= window.bottom; row++)
        spread(&sight, row, row - 1, open);
    return sight;
}

bool sight_meets(const Sight *sight, const Place *target) {
    const int32_t last = min_int(target->last, sight->window.right);
    for (int32_t column = max_int(target->first, sight->window.left); column <= last; column++)
        if (*open_at(sight, column, target->row - 1)) return true;
    return false;
}
