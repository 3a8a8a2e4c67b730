// A hop that fails: each pass narrows its gap by a tile, and lowers a target that is higher by a
// row.
#include "author/repair.h"
#include "base/number.h"
#include "rules/district.h"
#include "search/single_hop.h"

typedef struct {
    EditableLevel *editable;
    const Grid *grid;
    Cell takeoff, landing; // floor tiles; under a goal in the air, there is no floor
    int32_t narrowed, lowered;
} HopEdit;

static Cell below(Cell cell) {
    return (Cell){cell.column, cell.row + 1};
}

static Cell above(Cell cell) {
    return (Cell){cell.column, cell.row - 1};
}

// Cells in the settings count columns, so none may go to the left of one.
static bool shifts_a_setting(const EditableLevel *editable, int32_t column) {
    const Level *level = &editable->level;
    bool shifts = ((editable->placed & TILE_SPAWN) && column <= level->grid.spawn.column) ||
                  ((editable->placed & TILE_GOAL) && column <= level->keyed_goal.cell.column);
    FOR_EACH (const Ignore, ignore, &level->settings->ignores)
        shifts |= ignore->has_cell && column <= ignore->cell.column;
    return shifts;
}

// A column can go if it holds only air, and hazards that go on beside it.
static bool is_spare(const HopEdit *edit, int32_t column) {
    for (Cell cell = {column, 0}; cell.row < edit->grid->height; cell.row++) {
        const Tiles beside = grid_at(edit->grid, (Cell){column - 1, cell.row}) |
                             grid_at(edit->grid, (Cell){column + 1, cell.row});
        if (!editable_level_is_air(edit->editable, cell) &&
            !(grid_at(edit->grid, cell) == TILE_HAZARD && (beside & TILE_HAZARD)))
            return false;
    }
    return !shifts_a_setting(edit->editable, column);
}

static bool narrow(HopEdit *edit) {
    const int32_t direction = edit->landing.column > edit->takeoff.column ? 1 : -1;
    const Cell next = {edit->landing.column - direction, edit->landing.row};
    if (abs(edit->landing.column - edit->takeoff.column) - 1 <= REPAIR_NARROWEST_GAP) return false;

    for (int32_t column = next.column; column != edit->takeoff.column; column -= direction) {
        if (!is_spare(edit, column)) continue;
        editable_level_delete_column(edit->editable, column);
        Cell *right_end = direction > 0 ? &edit->landing : &edit->takeoff;
        right_end->column--;
        return true;
    }

    // No column can go, so the platform that is landed on grows by a tile instead.
    const bool room =
        editable_level_is_air(edit->editable, next) || grid_at(edit->grid, next) == TILE_HAZARD;
    if (!room || !(grid_at(edit->grid, edit->landing) & TILE_FLOOR) ||
        (grid_at(edit->grid, above(next)) & (TILE_SOLID | TILE_HAZARD)))
        return false;
    editable_level_put(edit->editable, next, editable_level_get(edit->editable, edit->landing));
    edit->landing = next;
    return true;
}

// What stands on a cell, or on what stands on it, comes down a row into it.
static void bring_riders_down(const HopEdit *edit, Cell cell) {
    for (; cell.row > 0 && !editable_level_is_air(edit->editable, above(cell)) &&
           !(grid_at(edit->grid, above(cell)) & TILE_FLOOR);
         cell = above(cell))
        editable_level_put(edit->editable, cell, editable_level_get(edit->editable, above(cell)));
    editable_level_put(edit->editable, cell, edit->editable->air);
}

// A thin platform moves down. A thick one loses its top row.
static bool lower(HopEdit *edit) {
    const bool floored = grid_at(edit->grid, edit->landing) & TILE_FLOOR;
    const Platform platform =
        floored ? district_platform_at(edit->grid, edit->landing)
                : (Platform){edit->landing.row, edit->landing.column, edit->landing.column};
    bool free = edit->landing.row < edit->takeoff.row &&
                (floored || editable_level_is_air(edit->editable, edit->landing));
    for (Cell cell = {platform.first, platform.row}; free && cell.column <= platform.last;
         cell.column++)
        free = (!floored || editable_level_is_air(edit->editable, below(cell)) ||
                (grid_at(edit->grid, below(cell)) & TILE_FLOOR)) &&
               !(grid_at(edit->grid, above(cell)) & edit->editable->placed);
    for (Cell cell = {platform.first, platform.row}; free && cell.column <= platform.last;
         cell.column++) {
        if (floored && editable_level_is_air(edit->editable, below(cell)))
            editable_level_put(edit->editable, below(cell),
                               editable_level_get(edit->editable, cell));
        bring_riders_down(edit, cell);
    }
    edit->landing.row += free;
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

static bool lands(const RepairJob *job, const HopEdit *edit, int32_t dashes) {
    const World world = world_make(&edit->editable->level.settings->physics, edit->grid);
    return single_hop_lands(job->check->judgement->envelopes, &world, edit->takeoff, edit->landing,
                            dashes);
}

const char *repair_hop(RepairJob *job, const Finding *finding) {
    const Hop *hop = hop_at(job->check, finding->cell);
    if (!hop) return NULL;
    Arena *arena = job->editable->arena;
    const Settings *settings = job->editable->level.settings;
    const int32_t most = (int32_t)settings_rule(settings, RULE_HOP_BUDGET.info.id)->options[0];

    HopEdit edit = {
        .editable = job->editable,
        .grid = &job->editable->level.grid,
        .takeoff = hop->takeoff,
        .landing = hop->landing,
    };
    int32_t passes = 0;
    for (; passes < REPAIR_PASSES && !lands(job, &edit, most); passes++) {
        const bool narrowed = narrow(&edit);
        const bool lowered = lower(&edit);
        if (!narrowed && !lowered) break;
        edit.narrowed += narrowed;
        edit.lowered += lowered;
    }
    if (passes == 0) return NULL;

    if (!lands(job, &edit, settings->physics.dash.pool))
        job->dead_end = text_format(
            arena, "the hop still fails after %d pass%s%s", passes, passes == 1 ? "" : "es",
            passes == REPAIR_PASSES ? ", which is the most" : ", and nothing more can move");

    const char *narrowed =
        text_format(arena, "narrowed the gap from %d to %d", hop->gap, hop->gap - edit.narrowed);
    const char *lowered =
        text_format(arena, "lowered the target by %d row%s", edit.lowered, plural(edit.lowered));
    if (edit.narrowed > 0 && edit.lowered > 0)
        return text_format(arena, "%s, and %s", narrowed, lowered);
    return edit.narrowed > 0 ? narrowed : lowered;
}
