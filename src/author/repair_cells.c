// The repairs that change a cell or two: padding a row, dropping a marker, adding a checkpoint.
#include "author/repair.h"
#include "base/number.h"
#include "rules/district.h"

const char *repair_short_row(Bench *bench, const Finding *finding) {
    EditableLevel *sheet = bench->sheet;
    const int32_t usual = level_usual_width(bench->check->arena, &sheet->level),
                  missing = usual - sheet->level.widths[finding->cell.row];
    if (missing <= 0) return NULL;
    editable_level_put(sheet, (Cell){usual - 1, finding->cell.row}, sheet->air);
    return text_format(sheet->arena, "padded the row with %d tile%s of air", missing,
                       plural(missing));
}

const char *repair_floating_marker(Bench *bench, const Finding *finding) {
    EditableLevel *sheet = bench->sheet;
    const Grid *grid = &sheet->level.grid;
    const World world = world_make(&sheet->level.settings->physics, grid);
    Cell floor = {finding->cell.column, finding->cell.row + 1};
    while (floor.row < grid->height && !(grid_at(grid, floor) & (TILE_FLOOR | TILE_HAZARD)))
        floor.row++;
    const Cell home = {floor.column, floor.row - 1};
    const int32_t rows = home.row - finding->cell.row;
    if (!(world_at(&world, floor) & TILE_SOLID) || !editable_level_is_air(sheet, home) ||
        (grid_at(grid, finding->cell) & sheet->placed))
        return NULL;
    editable_level_put(sheet, home, editable_level_get(sheet, finding->cell));
    editable_level_put(sheet, finding->cell, sheet->air);
    return text_format(sheet->arena, "dropped %s by %d row%s",
                       check_marker_noun(grid_at(grid, home)), rows, plural(rows));
}

static bool suits_a_checkpoint(const Bench *bench, Cell cell) {
    const World *world = &bench->check->judgement->terrain.world;
    return editable_level_is_air(bench->sheet, cell) &&
           (world_at(world, (Cell){cell.column, cell.row + 1}) & TILE_SOLID) &&
           !state_at(world, cell).wedged &&
           !(world_tiles(world,
                         (Box){cell.column - 1, cell.column + 1, cell.row - 1, cell.row + 1}) &
             TILE_HAZARD);
}

// Above the centre of a surface, or as near to that as suits one.
static const char *add_checkpoint(Bench *bench, int32_t place) {
    const Terrain *terrain = &bench->check->judgement->terrain;
    const Place *surface = terrain_place(terrain, place);
    const Cell centre =
        district_platform_centre((Platform){surface->row, surface->first, surface->last});
    const int32_t stamp = editable_level_stamp(bench->sheet, TILE_CHECKPOINT);
    for (int32_t i = 0;
         stamp != NONE && terrain_is_surface(terrain, place) && i <= surface->last - surface->first;
         i++) {
        const Cell cell = {centre.column + (i % 2 ? -(i + 1) / 2 : i / 2), centre.row};
        if (!suits_a_checkpoint(bench, cell)) continue;
        editable_level_put(bench->sheet, cell, stamp);
        bench->added = editable_level_origin(bench->sheet, cell);
        return "added a checkpoint";
    }
    return NULL;
}

// On the platform that the finding points at, or else on one before it since the last refill.
const char *repair_long_stretch(Bench *bench, const Finding *finding) {
    const Judgement *judgement = bench->check->judgement;
    const Route *route = &judgement->route;
    int32_t hop = route->hops.count - 1;
    while (hop >= 0 && !cell_equals(check_takeoff_cell(bench->check, &route->hops.items[hop].hop),
                                    finding->cell))
        hop--;
    const char *done = NULL;
    for (; !done && hop >= 0 &&
           !(terrain_place(&judgement->terrain, route_place(route, hop))->bears & TILE_REFILL);
         hop--)
        done = add_checkpoint(bench, route_place(route, hop));
    return done;
}

// Halfway along the route; without a route, as far on as the player was found to get.
const char *repair_missing_checkpoint(Bench *bench, const Finding *finding) {
    (void)finding;
    const Judgement *judgement = bench->check->judgement;
    const Route *route = &judgement->route;
    const char *done = NULL;
    for (int32_t i = 0, middle = (route->hops.count + 1) / 2;
         !done && route->status == STATUS_GOAL && i <= route->hops.count; i++)
        done = add_checkpoint(bench, route_place(route, middle + (i % 2 ? -(i + 1) / 2 : i / 2)));
    for (int32_t i = judgement->search ? search_improvement_count(judgement->search) : 0;
         !done && i-- > 0;)
        done = add_checkpoint(bench, search_improved_place(judgement->search, i));
    return done;
}
