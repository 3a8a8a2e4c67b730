#include "level/markers.h"

#include "base/utf8.h"

static void erase(Grid *grid, Tiles kind) {
    for (int32_t at = 0; at < grid->width * grid->height; at++) {
        grid->tiles[at] &= (Tiles)~kind;
        if (grid->doubts && kind == TILE_GOAL) grid->doubts[at] &= (Doubts)~DOUBT_GOAL;
    }
}

static void erase_everywhere(Level *level, Tiles kind) {
    erase(&level->grid, kind);
    if (level->cut_grid) erase(level->cut_grid, kind);
}

// The middle cell of a tile that stands on whatever is solid in it.
static Cell foot_of_tile(const Grid *cut, Cell tile) {
    const Box cells = grid_cells_of(cut, tile);
    Cell foot = {.column = cells.left + grid_cuts(cut).across / 2, .row = cells.bottom};
    while (foot.row > cells.top && (grid_at(cut, foot) & TILE_SOLID))
        foot.row--;
    return foot;
}

static void draw(Level *level, Cell tile, Tiles kind) {
    level->grid.tiles[grid_index(&level->grid, tile)] |= kind;

    Grid *cut = level->cut_grid;
    if (cut) cut->tiles[grid_index(cut, foot_of_tile(cut, tile))] |= kind;
}

// Puts a marker that the settings place into the grid, instead of any that are drawn.
static KeyedMarker place(Reader *values, const Yaml *keys, Level *level, Placement placement,
                         Tiles kind) {
    const Grid *grid = &level->grid;
    KeyedMarker marker = {.cell = placement.cell};
    if (placement.kind == PLACED_BY_KEY) {
        const Yaml *node = yaml_get(keys, placement.key);
        const char *name = utf8_quote(values->arena, slice_of(placement.key));
        if (!reader_cell(values, node, name, CELL_AMONG_OTHER_KEYS, &marker.cell))
            return (KeyedMarker){0};
        marker.range = (Range){.start = node->range.start, .end = node->range.start + 1};
    } else if (placement.kind != PLACED_AT_CELL) {
        return (KeyedMarker){0};
    }

    const Cell written = marker.cell;
    if (written.column < 0) marker.cell.column += grid->width;
    if (written.row < 0) marker.cell.row += grid->height;

    if (!grid_holds(grid, marker.cell)) {
        const Range range = marker.range.end > 0 ? marker.range : level_range(level, (Cell){0});
        Problem *problem = source_add_problem(
            values->arena, &values->problems, range,
            "the %s at column %d, row %d is outside the grid of %d columns and %d rows",
            kind == TILE_SPAWN ? "spawn" : "goal", written.column, written.row, grid->width,
            grid->height);
        problem->help = "cells are counted in tiles, from 0";
        return (KeyedMarker){0};
    }

    erase_everywhere(level, kind);
    draw(level, marker.cell, kind);
    return marker;
}

// These cells are what is shown and aimed at. The engine asks only whether the edge is reached.
static void draw_along_edge(Grid *grid) {
    Box edge = {.right = grid->width - 1, .bottom = grid->height - 1};
    if (grid->goal == GOAL_TOP) edge.bottom = edge.top;
    if (grid->goal == GOAL_RIGHT) edge.left = edge.right;
    if (grid->goal == GOAL_BOTTOM) edge.top = edge.bottom;
    if (grid->goal == GOAL_LEFT) edge.right = edge.left;

    for (Cell cell = {.row = edge.top}; cell.row <= edge.bottom; cell.row++)
        for (cell.column = edge.left; cell.column <= edge.right; cell.column++)
            if (!(grid_at(grid, cell) & (TILE_SOLID | TILE_HAZARD)))
                grid->tiles[grid_index(grid, cell)] |= TILE_GOAL;
}

// A marker in a cut grid is as easy to touch as in any other: it fills its tile from its foot up.
static void fill_tile(Grid *cut, Cell foot, Tiles kinds) {
    const Box cells = grid_cells_of(cut, grid_tile_of(cut, foot));
    for (Cell cell = {.row = cells.top}; cell.row <= foot.row; cell.row++)
        for (cell.column = cells.left; cell.column <= cells.right; cell.column++)
            if (!(grid_at(cut, cell) & TILE_SOLID)) cut->tiles[grid_index(cut, cell)] |= kinds;
}

static void settle(Arena *arena, Grid *grid, const Settings *settings) {
    grid->goal = settings->goal.goal;
    grid->spawn = grid_cell(grid, grid_next(grid, 0, grid->width * grid->height, TILE_SPAWN));
    if (grid_goal_is_edge(grid)) draw_along_edge(grid);
    if (!grid_is_cut(grid)) return;

    const bool goal_stands =
        settings->goal.kind == PLACED_AT_CELL || settings->goal.kind == PLACED_BY_KEY;
    const Tiles standing = TILE_REFILL | TILE_PICKUP | (goal_stands ? TILE_GOAL : TILE_EMPTY);
    const Cells feet = grid_find(arena, grid, standing);
    FOR_EACH (const Cell, foot, &feet)
        fill_tile(grid, *foot, grid_at(grid, *foot) & standing);
}

void markers_place(Reader *values, const Yaml *keys, Level *level) {
    const Settings *settings = level->settings;
    level->grid.goal = settings->goal.goal;
    if (level->grid.goal == GOAL_OPEN || grid_goal_is_edge(&level->grid))
        erase_everywhere(level, TILE_GOAL);

    level->keyed_goal = place(values, keys, level, settings->goal, TILE_GOAL);
    level->keyed_spawn = place(values, keys, level, settings->spawn, TILE_SPAWN);

    settle(values->arena, &level->grid, settings);
    if (level->cut_grid) settle(values->arena, level->cut_grid, settings);
}
