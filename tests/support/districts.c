#include "support/districts.h"

#include "author/generate.h"
#include "support/support.h"

Grid *district_of(uint64_t seed) {
    District *district = NEW(arena, District);
    assert_true(generate_district(arena, envelopes, &config_of("")->settings, seed, district));
    return &district->grid;
}

Grid *with_columns(const Grid *grid, int column, int count) {
    Grid *wider = NEW(arena, Grid);
    *wider = grid_make(arena, grid->width + count, grid->height);
    for (int at = 0; at < grid->width * grid->height; at++) {
        const Cell cell = grid_cell(grid, at);
        wider->tiles[grid_index(wider, (Cell){cell.column + (cell.column >= column ? count : 0),
                                              cell.row})] = grid->tiles[at];
    }
    return wider;
}

Grid *with_wide_gap(const Grid *grid, uint64_t seed) {
    const Platforms platforms = district_platforms(arena, grid);
    const Platform *from = &platforms.items[seed % (uint64_t)(platforms.count - 1)];
    while (from[1].row < from->row)
        from = from + 1 < &LAST(&platforms) ? from + 1 : platforms.items;
    return with_columns(grid, from->last + 1, 18 - (from[1].first - from->last - 1));
}
