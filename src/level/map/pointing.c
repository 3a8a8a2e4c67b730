// The reverse of locating. A patch's cells are written in order, so they are searched by halves.
#include "level/map/pointing.h"

#include "level/map/painting.h"

static bool holds(Range range, size_t offset) {
    return range.start <= offset && offset <= range.end;
}

// The index of the cell that is written at the offset, or NONE.
static int32_t index_at(const Patch *patch, const Source *source, size_t offset) {
    const int32_t count = patch->width * patch->height;
    if (!patch->cell_range || count == 0) return NONE;

    int32_t low = 0;
    int32_t high = count - 1;
    while (low < high) {
        const int32_t middle = low + (high - low + 1) / 2;
        if (patch->cell_range(patch, source, middle).start <= offset)
            low = middle;
        else
            high = middle - 1;
    }
    return holds(patch->cell_range(patch, source, low), offset) ? low : NONE;
}

static bool tile_at(const Level *level, size_t offset, Cell *cell) {
    const Painting *painting = level->layout;
    FOR_EACH (const PickedPatch, picked, &painting->picks.patches) {
        // Only the numbers of a picked layer have been checked.
        const Patch *patch = picked->patch;
        const int32_t index = picked->kinds ? index_at(patch, level->source, offset) : NONE;
        if (index == NONE) continue;

        const Window own = window_of_cell((Cell){index % patch->width, index / patch->width});
        const Window tiles = tiling_window(&painting->tiling, picks_rectangle(patch, own));
        *cell = (Cell){.column = tiles.left, .row = tiles.top};
        return true;
    }
    return false;
}

// All the objects that come from another file share the range that names it.
static bool object_at(const Level *level, size_t offset, Cell *cell) {
    const Painting *painting = level->layout;
    int32_t found = 0;
    FOR_EACH (const PickedObject, picked, &painting->picks.objects) {
        if (!holds(picked->object->range, offset)) continue;

        found++;
        const Cell corner = {.column = picked->around.left, .row = picked->around.top};
        *cell = role_kinds(picked->role) & POINT_KINDS ? picked->tile : corner;
    }
    return found == 1;
}

bool pointing_cell_at(const Level *level, size_t offset, Cell *cell) {
    const bool found = tile_at(level, offset, cell) || object_at(level, offset, cell);
    return found && grid_holds(&level->grid, *cell);
}
