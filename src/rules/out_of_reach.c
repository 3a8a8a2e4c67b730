// Rules about markers and floors that look like a part of the level, and that no play gets to.
#include "analysis/blame/obstacle.h"
#include "analysis/reachability.h"
#include "rules/phrases.h"
#include "rules/rules.h"

static void check_unreachable_marker(Check *check) {
    const Judgement *judgement = check->judgement;
    const Terrain *terrain = &judgement->terrain;

    // Only the markers that no play has touched so far need a search of their own.
    Errands errands = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        if (!(marker->kind & (TILE_CHECKPOINT | TILE_PICKUP | TILE_KEY))) continue;

        const bool needed_to_win =
            check->grid->goal == GOAL_PICKUPS && (marker->kind & TILE_PICKUP);
        if (!needed_to_win && !play_tree_has_seen(search_tree(judgement->search), index))
            PUSH(check->arena, &errands, (Errand){.place = index, .team = NONE});
    }

    Arena scratch = {0};
    reachability_survey(&scratch, judgement, &errands);
    arena_free(&scratch);

    FOR_EACH (const Errand, errand, &errands) {
        const Place *marker = terrain_place(terrain, errand->place);
        const Cell cell = check_tile(check, terrain_marker_cell(marker));
        if (check_is_explained(check, cell)) continue;
        if (errand->access != ACCESS_REACHED) check_explain(check, cell);
        if (errand->access == ACCESS_UNKNOWN) check_omit(check, cell, OMISSION_BUDGET);
        if (errand->access != ACCESS_NEVER || !check_is_provable(check, cell)) continue;

        check_report(check, cell, "no play touches %s", phrases_marker_noun(marker->kind));
        check_advise(check, "move it within reach, or add a way to it; a jump rises %.3g tiles",
                     phrases_tiles_high(check, judgement->envelope->apex));
    }
}

const Rule RULE_UNREACHABLE_MARKER = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_unreachable_marker,
    .info = {.id = "unreachable-marker",
             .severity = SEVERITY_WARNING,
             .summary = "No play touches this checkpoint, pickup or key.",
             .explanation =
                 "Players will see it, and try. The finding is proved; a marker that is merely "
                 "hard to get to is not reported.",
             .bad = ".....C.....\n"
                    "....###....\n"
                    "...........\n"
                    "...........\n"
                    "...........\n"
                    ".P.......G.\n"
                    "###########\n",
             .good = ".....C.....\n"
                     "....###....\n"
                     "...........\n"
                     ".P.......G.\n"
                     "###########\n"},
};

enum { THICKEST_WALL = 2 }; // in tiles

// The first and last columns that have a floor.
typedef struct {
    int32_t left, right;
} Extent;

static Extent extent_of(const Grid *grid) {
    Extent extent = {.left = grid->width, .right = NONE};
    for (Cell cell = {0}; cell.row < grid->height; cell.row++)
        for (cell.column = 0; cell.column < grid->width; cell.column++) {
            if (!(grid_at(grid, cell) & TILE_FLOOR)) continue;
            extent.left = min_int(extent.left, cell.column);
            extent.right = max_int(extent.right, cell.column);
        }
    return extent;
}

// Whether a surface is the level's roof, or the top of a wall at its side.
static bool tops_outer_wall(const Grid *grid, Extent extent, const Place *surface) {
    if (surface->first > extent.left && surface->last < extent.right) return false;
    if (surface->row == 0) return true;

    const Cuts cuts = grid_cuts(grid);
    const Cell under = {.column = surface->first <= extent.left ? extent.left : extent.right,
                        .row = surface->row + cuts.down};
    return surface->last - surface->first < THICKEST_WALL * cuts.across &&
           (grid_at(grid, under) & TILE_SOLID);
}

// Whether there is room for the player all the way from the spawn to a surface.
static bool is_open(const Obstacles *obstacles, const Place *surface) {
    const Cell above = {.column = (surface->first + surface->last) / 2, .row = surface->row - 1};
    const ObstacleKind kind = obstacles_before(obstacles, above).kind;
    return kind != OBSTACLE_WALLS && kind != OBSTACLE_NARROW && kind != OBSTACLE_HAZARD;
}

static Errands unvisited_platforms(Check *check, Arena *scratch) {
    const Terrain *terrain = &check->judgement->terrain;
    const Grid *grid = check_played(check);
    const Extent extent = extent_of(grid);
    const Obstacles *obstacles = obstacles_from_spawn(scratch, &terrain->world, ALL_KEYS);

    Errands errands = {0};
    for (int32_t index = 0; index < terrain->surface_count; index++) {
        const Place *surface = terrain_place(terrain, index);
        const Box floor = {surface->first, surface->last, surface->row, surface->row};
        if (play_tree_has_seen(search_tree(check->judgement->search), index)) continue;
        if ((grid_kinds_in(grid, floor) & TILE_FLOOR) && !tops_outer_wall(grid, extent, surface) &&
            is_open(obstacles, surface))
            PUSH(scratch, &errands, (Errand){.place = index, .team = NONE});
    }
    return errands;
}

// Adds a surface's tiles to those `taken`. Returns whether it runs on from one of them, as the
// steps of a slope do.
static bool runs_on(Arena *arena, Table *taken, Cell first, Cell last) {
    bool touches = false;
    for (int32_t row = first.row - 1; row <= first.row + 1; row++)
        for (int32_t column = first.column - 1; column <= last.column + 1; column++)
            touches |= table_get(taken, pair_key(column, row)) != NONE;

    for (int32_t column = first.column; column <= last.column; column++)
        table_add(arena, taken, pair_key(column, first.row));
    return touches;
}

static void check_unreachable_platform(Check *check) {
    const Judgement *judgement = check->judgement;
    Arena scratch = {0};
    Errands errands = unvisited_platforms(check, &scratch);
    reachability_survey(&scratch, judgement, &errands);

    Table taken = {0};
    FOR_EACH (const Errand, errand, &errands) {
        const Place *surface = terrain_place(&judgement->terrain, errand->place);
        const Cell first = check_tile(check, (Cell){surface->first, surface->row});
        const Cell last = check_tile(check, (Cell){surface->last, surface->row});
        if (errand->access == ACCESS_UNKNOWN) check_omit(check, first, OMISSION_BUDGET);
        if (errand->access != ACCESS_NEVER || runs_on(&scratch, &taken, first, last)) continue;
        if (!check_is_provable(check, first)) continue;

        check_report(check, first, "no play stands on this platform");
        check_widen(check, last.column - first.column + 1);
        check_advise(check,
                     "lower it, add a way to it, or remove it; the player climbs %s at a time",
                     phrases_rows(check, judgement->envelope->max_rise, "row"));
    }
    arena_free(&scratch);
}

const Rule RULE_UNREACHABLE_PLATFORM = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_unreachable_platform,
    .info = {.id = "unreachable-platform",
             .severity = SEVERITY_WARNING,
             .starts_off = true,
             .summary = "Nobody can stand on this platform.",
             .explanation = "Players will take it for a way on, or for a secret. The finding is "
                            "proved. The level's roof, the tops of its outer walls and floors that "
                            "are sealed in rock are not platforms.",
             .bad = "....####...\n"
                    "...........\n"
                    "...........\n"
                    "...........\n"
                    ".P..C....G.\n"
                    "###########\n",
             .good = "....####...\n"
                     "...........\n"
                     ".P..C....G.\n"
                     "###########\n"},
};
