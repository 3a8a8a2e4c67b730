#include "rules/redrawn_hop.h"

#include "analysis/windows/fair_widths.h"
#include "search/single_hop.h"

// The surroundings of a hop, mirrored if need be so that it goes right.
typedef struct {
    Grid grid;
    Cell takeoff, landing;
} Sketch;

// Leaves out `narrow` columns from the middle of the gap, and all markers. Doors are shut.
static Sketch sketch_narrowed(Arena *arena, const World *world, const Hop *hop, int32_t narrow) {
    const Cuts cuts = grid_cuts(world->grid);
    const int32_t around = 16 * max_int(cuts.across, cuts.down);
    const int32_t direction = hop_direction(hop);
    const int32_t span = abs(hop->landing.column - hop->takeoff.column) - narrow;
    const int32_t cut = around + 1 + (hop->gap - narrow) / 2;
    const int32_t top = min_int(hop->takeoff.row, hop->landing.row) - around;

    Sketch sketch = {.grid =
                         grid_make(arena, span + 2 * around + 1, abs(hop->rise) + 2 * around + 1),
                     .takeoff = {around, hop->takeoff.row - top},
                     .landing = {around + span, hop->landing.row - top}};
    for (int32_t index = 0; index < sketch.grid.width * sketch.grid.height; index++) {
        const Cell cell = grid_cell(&sketch.grid, index);
        const int32_t along = cell.column - around + (cell.column >= cut ? narrow : 0);
        const Cell source = {hop->takeoff.column + direction * along, top + cell.row};
        const Tiles tiles = world_at(world, source) | grid_at_with(world->grid, source, 0);
        sketch.grid.tiles[index] = tiles & (TILE_FLOOR | TILE_HAZARD);
    }
    return sketch;
}

// Takes the top rows off the target, and leaves a floor where it then ends.
static void lower_target(Sketch *sketch, int32_t rows) {
    Grid *grid = &sketch->grid;
    const int32_t row = sketch->landing.row;
    int32_t column = sketch->landing.column;
    while (grid_at(grid, (Cell){column - 1, row}) & TILE_FLOOR &&
           !(grid_at(grid, (Cell){column - 1, row - 1}) & TILE_SOLID))
        column--;

    for (; grid_at(grid, (Cell){column, row}) & TILE_FLOOR; column++) {
        if (grid_at(grid, (Cell){column, row - 1}) & TILE_SOLID) break;
        const Tiles floor = grid_at(grid, (Cell){column, row});
        for (int32_t down = 0; down <= rows; down++)
            grid->tiles[grid_index(grid, (Cell){column, row + down})] =
                down == rows ? floor : TILE_EMPTY;
    }
}

// A copy has the level's own top and bottom drawn in.
static World world_of_copy(const Physics *physics, const Grid *copy, bool mirrored) {
    Physics open = mirrored ? physics_mirrored(physics) : *physics;
    open.edges[SIDE_TOP] = EDGE_OPEN;
    open.edges[SIDE_BOTTOM] = EDGE_KILL;
    return world_make(&open, copy);
}

static bool is_fair(const Check *check, const World *world, FairQuestion question) {
    const RuleSetting *rule = settings_rule(check->level->settings, "hard-hop");
    question.enough = window_ticks_for(&world->physics, rule->options[0]);
    return rule->severity < SEVERITY_WARNING ||
           fair_widths_allow(check->judgement->envelopes, world, &question);
}

bool redrawn_hop_is_fair(const Check *check, const Grid *grid, Cell takeoff, Cell landing,
                         int32_t dashes) {
    const World world = world_of_copy(&check->judgement->terrain.world.physics, grid, false);
    return is_fair(check, &world,
                   (FairQuestion){.takeoff = takeoff, .landing = landing, .dashes = dashes});
}

static Sketch sketch_redrawn(Arena *arena, const Terrain *terrain, const Hop *hop,
                             Redrawing redrawing) {
    Sketch sketch = sketch_narrowed(arena, &terrain->world, hop, redrawing.narrow);
    Grid *grid = &sketch.grid;

    const bool onto_floor = terrain_is_surface(terrain, hop->to);
    if (onto_floor) lower_target(&sketch, redrawing.lower);
    sketch.landing.row += redrawing.lower;
    const Cell above_landing = {sketch.landing.column, sketch.landing.row - 1};
    if (!onto_floor) grid->tiles[grid_index(grid, above_landing)] |= TILE_GOAL;

    grid->spawn = (Cell){sketch.takeoff.column, sketch.takeoff.row - 1};
    grid->tiles[grid_index(grid, grid->spawn)] |= TILE_SPAWN;
    return sketch;
}

bool redrawn_hop_lands(const Check *check, const Physics *weak, const Hop *hop,
                       Redrawing redrawing) {
    const Terrain *terrain = &check->judgement->terrain;
    Arena scratch = {0};
    const Sketch sketch = sketch_redrawn(&scratch, terrain, hop, redrawing);
    const bool mirrored = hop_direction(hop) < 0;
    const World weak_world = world_of_copy(weak, &sketch.grid, mirrored);
    const World real_world = world_of_copy(&terrain->world.physics, &sketch.grid, mirrored);

    const FairQuestion question = {
        .takeoff = sketch.takeoff, .landing = sketch.landing, .dashes = redrawing.dashes};
    const bool lands = single_hop_lands(check->judgement->envelopes, &weak_world, sketch.takeoff,
                                        sketch.landing, redrawing.dashes) &&
                       is_fair(check, &real_world, question);
    arena_free(&scratch);
    return lands;
}
