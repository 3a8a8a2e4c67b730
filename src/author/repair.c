// The repairs that change a cell or two: padding a row, dropping a marker, adding a checkpoint.
#include "author/repair.h"
#include "base/number.h"
#include "rules/district.h"

const char *repair_short_row(RepairJob *job, const Finding *finding) {
    EditableLevel *editable = job->editable;
    const int32_t usual = level_usual_width(job->check->arena, &editable->level),
                  missing = usual - editable->level.widths[finding->cell.row];
    if (missing <= 0) return NULL;
    editable_level_put(editable, (Cell){usual - 1, finding->cell.row}, editable->air);
    return text_format(editable->arena, "padded the row with %d tile%s of air", missing,
                       plural(missing));
}

const char *repair_floating_marker(RepairJob *job, const Finding *finding) {
    EditableLevel *editable = job->editable;
    const Grid *grid = &editable->level.grid;
    const World world = world_make(&editable->level.settings->physics, grid);

    Cell floor = {finding->cell.column, finding->cell.row + 1};
    while (floor.row < grid->height && !(grid_at(grid, floor) & (TILE_FLOOR | TILE_HAZARD)))
        floor.row++;
    const Cell home = {floor.column, floor.row - 1};
    const int32_t rows = home.row - finding->cell.row;
    if (!(world_at(&world, floor) & TILE_SOLID) || !editable_level_is_air(editable, home) ||
        (grid_at(grid, finding->cell) & editable->placed))
        return NULL;

    editable_level_put(editable, home, editable_level_get(editable, finding->cell));
    editable_level_put(editable, finding->cell, editable->air);
    return text_format(editable->arena, "dropped %s by %d row%s",
                       check_marker_noun(grid_at(grid, home)), rows, plural(rows));
}

// 0, -1, 1, -2, 2, ...: the offsets that try a middle first, and then each side in turn.
static int32_t outward_offset(int32_t step) {
    return step % 2 ? -(step + 1) / 2 : step / 2;
}

static bool suits_a_checkpoint(const RepairJob *job, Cell cell) {
    const World *world = &job->check->judgement->terrain.world;
    return editable_level_is_air(job->editable, cell) &&
           (world_at(world, (Cell){cell.column, cell.row + 1}) & TILE_SOLID) &&
           !step_appear_at(world, cell).wedged &&
           !(world_tiles(world,
                         (Box){cell.column - 1, cell.column + 1, cell.row - 1, cell.row + 1}) &
             TILE_HAZARD);
}

// Above the centre of a surface, or as near to that as suits one.
static const char *add_checkpoint(RepairJob *job, int32_t place) {
    const Terrain *terrain = &job->check->judgement->terrain;
    const Place *surface = terrain_place(terrain, place);
    const Cell centre = district_platform_centre(
        (Platform){.row = surface->row, .first = surface->first, .last = surface->last});
    const int32_t stamp = editable_level_stamp(job->editable, TILE_CHECKPOINT);
    if (stamp == NONE || !terrain_is_surface(terrain, place)) return NULL;

    for (int32_t i = 0; i <= surface->last - surface->first; i++) {
        const Cell cell = {centre.column + outward_offset(i), centre.row};
        if (!suits_a_checkpoint(job, cell)) continue;
        editable_level_put(job->editable, cell, stamp);
        job->added = editable_level_origin(job->editable, cell);
        return "added a checkpoint";
    }
    return NULL;
}

// On the platform that the finding points at, or else on one before it since the last refill.
const char *repair_long_stretch(RepairJob *job, const Finding *finding) {
    const Judgement *judgement = job->check->judgement;
    const Route *route = &judgement->route;
    int32_t hop = route->hops.count - 1;
    while (hop >= 0 &&
           !cell_equals(check_takeoff_cell(job->check, &route->hops.items[hop].hop), finding->cell))
        hop--;
    const char *done = NULL;
    for (; !done && hop >= 0 &&
           !(terrain_place(&judgement->terrain, route_place(route, hop))->bears & TILE_REFILL);
         hop--)
        done = add_checkpoint(job, route_place(route, hop));
    return done;
}

// Halfway along the route; without a route, as far on as the player was found to get.
const char *repair_missing_checkpoint(RepairJob *job, const Finding *finding) {
    (void)finding;
    const Judgement *judgement = job->check->judgement;
    const Route *route = &judgement->route;
    const char *done = NULL;

    const int32_t middle = (route->hops.count + 1) / 2;
    for (int32_t i = 0; !done && route->status == STATUS_GOAL && i <= route->hops.count; i++)
        done = add_checkpoint(job, route_place(route, middle + outward_offset(i)));
    for (int32_t i = judgement->search ? search_improvement_count(judgement->search) : 0;
         !done && i-- > 0;)
        done = add_checkpoint(job, search_improved_place(judgement->search, i));
    return done;
}

#define NO_NARROWING "no gap here can be narrowed, and no target lowered"
#define NO_ROOM "no platform that would do has room for a checkpoint"

// In the order in which they are tried. A local repair does not change what the others look at.
const RepairKind REPAIR_KINDS[] = {
    {&RULE_RAGGED_ROW, repair_short_row, true,
     "the row is too long, and only you know which tile is extra"},
    {&RULE_MARKER_SUPPORT, repair_floating_marker, true,
     "the marker has no free place on solid ground to drop to, or the settings place it"},
    {&RULE_UNREACHABLE_GOAL, repair_hop, false, NO_NARROWING},
    {&RULE_UNPROVEN_GOAL, repair_hop, false, NO_NARROWING},
    {&RULE_HOP_BUDGET, repair_hop, false, NO_NARROWING},
    {&RULE_SP_EXHAUSTED, repair_long_stretch, false, NO_ROOM},
    {&RULE_CHECKPOINT_CADENCE, repair_long_stretch, false, NO_ROOM},
    {&RULE_MISSING_CHECKPOINT, repair_missing_checkpoint, false, NO_ROOM},
};

const int32_t REPAIR_KIND_COUNT = COUNT_OF(REPAIR_KINDS);

const char *repair_obstacle_for(const RuleInfo *rule) {
    for (int32_t i = 0; i < REPAIR_KIND_COUNT; i++)
        if (rule == &REPAIR_KINDS[i].rule->info) return REPAIR_KINDS[i].obstacle;
    return NULL;
}

bool repair_exists_for(const RuleInfo *rule) {
    return repair_obstacle_for(rule) != NULL;
}
