// The legend picks tiles and objects; they give the size and place of the tiles, and how finely
// those are cut. Each kind is then painted into the grid that is played. If that is a cut one, the
// grid of tiles is made from it.
#include "level/map/painting.h"

#include "level/map/areas.h"
#include "level/map/assumptions.h"
#include "level/map/cover.h"
#include "level/map/cutting.h"
#include "level/map/markers.h"
#include "level/map/one_way.h"
#include "level/map/voids.h"

static void report_too_much(Arena *arena, const Map *map, Level *level) {
    Problem *problem = source_add_problem(
        arena, &level->problems, map->range,
        "the map's shapes are too many or too intricate: the limits are %d steps of work, and %d "
        "sides off the grid of cells",
        MAX_MAP_STEPS, MAX_COVER_SIDES);
    problem->help = "select fewer of them, or split the map";
}

static Placer placer_for(Arena *scratch, const Picks *picks, const Tiling *tiling,
                         const Physics *physics) {
    Placer placer = {.arena = scratch, .tiling = tiling, .cuts = {.across = 1, .down = 1}};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const bool is_level = side == SIDE_TOP || side == SIDE_BOTTOM;
        placer.inset[side] =
            physics->hazard_inset[side] / (is_level ? physics->tile.height : physics->tile.width);
    }
    placer.cuts = cutting_choose(picks, &placer);

    // In a grid that is not cut, the engine takes the rims off.
    if (placer.cuts.across * placer.cuts.down == 1) memset(placer.inset, 0, sizeof placer.inset);
    return placer;
}

// Painting may have taken back every doubt that it had.
static void settle_doubts(Grid *grid) {
    Doubts any = 0;
    for (int32_t i = 0; grid->doubts && i < grid->width * grid->height; i++)
        any |= grid->doubts[i];
    if (!any) grid->doubts = NULL;
}

static void paint_kinds(Canvas *canvas, const Physics *physics) {
    const Tiles kinds = canvas->picks->kinds;
    if (kinds & TILE_SOLID) areas_paint_solids(canvas);
    if (kinds & TILE_ONE_WAY) one_way_paint(canvas);
    if (kinds & TILE_HAZARD) areas_paint_hazards(canvas);
    if (kinds & TILE_GOAL) areas_paint_goals(canvas);

    const Tiles others =
        kinds & (Tiles) ~(TILE_FLOOR | TILE_HAZARD | TILE_GOAL | TILE_LINKED | POINT_KINDS);
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++)
        if (others & LEGEND_KINDS[i].tiles) areas_paint_kind(canvas, LEGEND_KINDS[i].tiles);
    if (kinds & TILE_LADDER) grid_top_ladders(canvas->grid);
    areas_paint_linked(canvas);

    if (canvas->picks->map->rooms.count > 0) voids_paint(canvas, physics);
    markers_paint(canvas);
    settle_doubts(canvas->grid);
}

// A tile has the kinds of all its cells.
static Grid tiles_of(Arena *arena, const Grid *cut) {
    const Cuts cuts = cut->cuts;
    Grid grid = grid_make(arena, cut->width / cuts.across, cut->height / cuts.down);

    const Tiles *cell = cut->tiles;
    for (int32_t row = 0; row < cut->height; row++) {
        Tiles *tiles = &grid.tiles[grid_index(&grid, (Cell){0, row / cuts.down})];
        for (int32_t column = 0; column < grid.width; column++)
            for (int32_t part = 0; part < cuts.across; part++)
                tiles[column] |= *cell++;
    }
    return grid;
}

// A tile has the link of its last cell that has one.
static void copy_links(Arena *arena, const Grid *cut, Grid *grid) {
    grid->link_of = NEW_ARRAY(arena, uint8_t, grid->width * grid->height);
    const int32_t end = cut->width * cut->height;
    for (int32_t at = 0; (at = grid_next(cut, at, end, TILE_LINKED)) < end; at++)
        grid->link_of[grid_index(grid, grid_tile_of(cut, grid_cell(cut, at)))] = cut->link_of[at];

    FOR_EACH (const Link, link, &cut->links) {
        PUSH(arena, &grid->links, *link);
        LAST(&grid->links).exit = grid_tile_of(cut, link->exit);
    }
}

static bool lies_outside(const Grid *grid, Window tiles) {
    return tiles.right <= 0 || tiles.left >= grid->width || tiles.bottom <= 0 ||
           tiles.top >= grid->height;
}

// Without it, would the verdict be about another level than the one that was drawn?
static bool is_needed(const Level *level, Tiles kind) {
    const Settings *settings = level->settings;
    const Grid *grid = &level->grid;
    const int32_t count = grid->width * grid->height;
    if (kind == TILE_PICKUP) return settings->goal.goal == GOAL_PICKUPS;
    if (kind == TILE_SPAWN && settings->spawn.kind != PLACED_BY_TILE) return false;
    if (kind == TILE_GOAL && settings->goal.kind != PLACED_BY_TILE) return false;
    if (kind == TILE_GOAL && settings->goal.goal > GOAL_ALL) return false;
    return (kind & (TILE_SPAWN | TILE_GOAL)) && grid_next(grid, 0, count, kind) == count;
}

static void report_strays(Arena *arena, const Painting *painting, Level *level) {
    enum { MOST_REPORTED = 10 };
    Tiles needed = 0;
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++)
        if (is_needed(level, LEGEND_KINDS[i].tiles)) needed |= LEGEND_KINDS[i].tiles;

    FOR_EACH (const PickedObject, picked, &painting->picks.objects) {
        const Tiles kind = role_kinds(picked->role) & (POINT_KINDS | TILE_GOAL);
        if (!kind || !lies_outside(&level->grid, picked->around)) continue;

        Problems *list = kind & needed ? &level->problems : &level->warnings;
        if (list->count >= MOST_REPORTED) continue;
        Problem *problem =
            source_add_problem(arena, list, picked->object->range, "this %s lies outside the map%s",
                               legend_kind_key(kind), kind & needed ? "" : ", and is left out");
        problem->help = "move it inside, or make the map bigger";
        if (kind == TILE_GOAL)
            problem->help = "if to leave the map is to win, name the edge instead, as in "
                            "`source: {goal: right}`";
    }
}

const Painting *painting_make(Arena *arena, const Map *map, Level *level) {
    const Physics *physics = &level->settings->physics;
    Painting *painting = NEW(arena, Painting);
    painting->picks = picks_make(arena, map, level->settings->legend);
    if (painting->picks.steps <= MAX_MAP_STEPS)
        level->unprovable =
            assumptions_apply(arena, &painting->picks, level->settings, &level->assumptions);
    if (painting->picks.steps > MAX_MAP_STEPS) {
        report_too_much(arena, map, level);
        return NULL;
    }

    level->term_uses = painting->picks.uses;
    const Tiling *tiling = &painting->tiling;
    if (!tiling_make(arena, &painting->picks, physics, &painting->tiling, &level->problems))
        return NULL;

    Arena scratch = {0};
    Canvas canvas = {.arena = arena,
                     .picks = &painting->picks,
                     .placer = placer_for(&scratch, &painting->picks, tiling, physics),
                     .grid = NEW(arena, Grid),
                     .steps = painting->picks.steps};
    const Cuts cuts = canvas.placer.cuts;
    *canvas.grid = grid_make(arena, tiling->width * cuts.across, tiling->height * cuts.down);
    canvas.linker = (Linker){.arena = arena, .grid = canvas.grid};
    if (steps_suffice(&canvas.steps, areas_least_steps(&canvas) + one_way_least_steps(&canvas)))
        paint_kinds(&canvas, physics);
    arena_free(&scratch);
    if (canvas_is_spent(&canvas)) {
        report_too_much(arena, map, level);
        return NULL;
    }

    level->grid = *canvas.grid;
    if (cuts.across * cuts.down > 1) {
        canvas.grid->cuts = cuts;
        level->cut_grid = canvas.grid;
        level->grid = tiles_of(arena, canvas.grid);
    }

    FOR_EACH (PickedObject, picked, &painting->picks.objects)
        picked->around = tiling_object(tiling, picked);
    report_strays(arena, painting, level);

    level->layout = painting;
    linking_finish(&canvas.linker, level);
    if (level->cut_grid && canvas.grid->link_of) copy_links(arena, canvas.grid, &level->grid);
    return painting;
}
