// A hop that fails: each pass narrows its gap by a tile, and lowers a target that is higher by a
// row.
#include "author/repair.h"
#include "base/number.h"
#include "rules/district.h"
#include "search/single_hop.h"

typedef struct {
    EditableLevel *sheet;
    const Grid *grid;
    Cell takeoff, landing; // floor tiles; under a goal in the air, there is no floor
    int32_t narrowed, lowered;
} Leap;

static Cell below(Cell cell) {
    return (Cell){cell.column, cell.row + 1};
}

static Cell above(Cell cell) {
    return (Cell){cell.column, cell.row - 1};
}

// Cells in the settings count columns, so none may go to the left of one.
static bool shifts_a_setting(const EditableLevel *sheet, int32_t column) {
    const Level *level = &sheet->level;
    bool shifts = ((sheet->placed & TILE_SPAWN) && column <= level->grid.spawn.column) ||
                  ((sheet->placed & TILE_GOAL) && column <= level->keyed_goal.cell.column);
    FOR_EACH (const Ignore, ignore, &level->settings->ignores)
        shifts |= ignore->has_cell && column <= ignore->cell.column;
    return shifts;
}

// A column can go if it holds only air, and hazards that go on beside it.
static bool is_spare(const Leap *leap, int32_t column) {
    for (Cell cell = {column, 0}; cell.row < leap->grid->height; cell.row++) {
        const Tiles beside = grid_at(leap->grid, (Cell){column - 1, cell.row}) |
                             grid_at(leap->grid, (Cell){column + 1, cell.row});
        if (!editable_level_is_air(leap->sheet, cell) &&
            !(grid_at(leap->grid, cell) == TILE_HAZARD && (beside & TILE_HAZARD)))
            return false;
    }
    return !shifts_a_setting(leap->sheet, column);
}

static bool narrow(Leap *leap) {
    const int32_t direction = leap->landing.column > leap->takeoff.column ? 1 : -1;
    const Cell next = {leap->landing.column - direction, leap->landing.row};
    if (abs(leap->landing.column - leap->takeoff.column) - 1 <= REPAIR_NARROWEST_GAP) return false;
    for (int32_t column = next.column; column != leap->takeoff.column; column -= direction) {
        if (!is_spare(leap, column)) continue;
        editable_level_delete_column(leap->sheet, column);
        (direction > 0 ? &leap->landing : &leap->takeoff)->column--;
        return true;
    }
    const bool room =
        editable_level_is_air(leap->sheet, next) || grid_at(leap->grid, next) == TILE_HAZARD;
    if (!room || !(grid_at(leap->grid, leap->landing) & TILE_FLOOR) ||
        (grid_at(leap->grid, above(next)) & (TILE_SOLID | TILE_HAZARD)))
        return false;
    editable_level_put(leap->sheet, next, editable_level_get(leap->sheet, leap->landing));
    leap->landing = next;
    return true;
}

// What stands on a cell, or on what stands on it, comes down a row into it.
static void bring_riders_down(const Leap *leap, Cell cell) {
    for (; cell.row > 0 && !editable_level_is_air(leap->sheet, above(cell)) &&
           !(grid_at(leap->grid, above(cell)) & TILE_FLOOR);
         cell = above(cell))
        editable_level_put(leap->sheet, cell, editable_level_get(leap->sheet, above(cell)));
    editable_level_put(leap->sheet, cell, leap->sheet->air);
}

// A thin platform moves down. A thick one loses its top row.
static bool lower(Leap *leap) {
    const bool floored = grid_at(leap->grid, leap->landing) & TILE_FLOOR;
    const Platform platform =
        floored ? district_platform_at(leap->grid, leap->landing)
                : (Platform){leap->landing.row, leap->landing.column, leap->landing.column};
    bool free = leap->landing.row < leap->takeoff.row &&
                (floored || editable_level_is_air(leap->sheet, leap->landing));
    for (Cell cell = {platform.first, platform.row}; free && cell.column <= platform.last;
         cell.column++)
        free = (!floored || editable_level_is_air(leap->sheet, below(cell)) ||
                (grid_at(leap->grid, below(cell)) & TILE_FLOOR)) &&
               !(grid_at(leap->grid, above(cell)) & leap->sheet->placed);
    for (Cell cell = {platform.first, platform.row}; free && cell.column <= platform.last;
         cell.column++) {
        if (floored && editable_level_is_air(leap->sheet, below(cell)))
            editable_level_put(leap->sheet, below(cell), editable_level_get(leap->sheet, cell));
        bring_riders_down(leap, cell);
    }
    leap->landing.row += free;
    return free;
}

static const Hop *hop_at(const Check *check, Cell cell) {
    const Judgement *judgement = check->judgement;
    FOR_EACH (const Hop, hop, &judgement->blocks)
        if (cell_equals(check_takeoff_cell(check, hop), cell)) return hop;
    FOR_EACH (const RouteHop, leg, &judgement->route.hops)
        if (leg->dashes > 0 && cell_equals(check_takeoff_cell(check, &leg->hop), cell))
            return &leg->hop;
    return NULL;
}

static bool lands(const Bench *bench, const Leap *leap, int32_t dashes) {
    const World world = world_make(&leap->sheet->level.settings->physics, leap->grid);
    return single_hop_lands(bench->check->judgement->envelopes, &world, leap->takeoff,
                            leap->landing, dashes);
}

const char *repair_hop(Bench *bench, const Finding *finding) {
    const Hop *hop = hop_at(bench->check, finding->cell);
    if (!hop) return NULL;
    Arena *arena = bench->sheet->arena;
    const Settings *settings = bench->sheet->level.settings;
    const int32_t most = (int32_t)settings_rule(settings, RULE_HOP_BUDGET.info.id)->options[0];
    Leap leap = {bench->sheet, &bench->sheet->level.grid, hop->takeoff, hop->landing, 0, 0};
    int32_t passes = 0;
    for (; passes < REPAIR_PASSES && !lands(bench, &leap, most); passes++) {
        const bool narrowed = narrow(&leap), lowered = lower(&leap);
        if (!narrowed && !lowered) break;
        leap.narrowed += narrowed;
        leap.lowered += lowered;
    }
    if (passes == 0) return NULL;
    if (!lands(bench, &leap, settings->physics.dash.pool))
        bench->dead_end = text_format(
            arena, "the hop still fails after %d pass%s%s", passes, passes == 1 ? "" : "es",
            passes == REPAIR_PASSES ? ", which is the most" : ", and nothing more can move");
    const char *narrowed = text_format(arena, "narrowed the gap from %d to %d", hop->gap,
                                       hop->gap - leap.narrowed),
               *lowered = text_format(arena, "lowered the target by %d row%s", leap.lowered,
                                      plural(leap.lowered));
    if (leap.narrowed > 0 && leap.lowered > 0)
        return text_format(arena, "%s, and %s", narrowed, lowered);
    return leap.narrowed > 0 ? narrowed : lowered;
}
