// The table of repairs, and the two simplest: padding a row and dropping a marker.
#include "author/repair.h"

#include "author/repair_checkpoint.h"
#include "author/repair_hop.h"
#include "base/number.h"
#include "rules/phrases.h"

static void repair_short_rows(RepairJob *job) {
    EditableLevel *editable = job->editable;
    const int32_t usual = level_usual_width(job->check->arena, &editable->level);

    FOR_EACH (const Finding, finding, &job->check->findings) {
        if (finding->rule != job->rule) continue;
        const Cell origin = editable_level_origin(editable, finding->cell);
        const int32_t missing = usual - editable->level.widths[origin.row];
        if (missing <= 0) {
            repair_job_decline(job, origin,
                               "the row is too long, and only you know which tile is extra");
            continue;
        }

        editable_level_put(editable, (Cell){usual - 1, origin.row}, editable->air);
        repair_job_done(job, origin,
                        text_format(editable->arena, "padded the row with %d tile%s of air",
                                    missing, plural(missing)));
    }
}

static void drop_marker(RepairJob *job, Cell marker) {
    EditableLevel *editable = job->editable;
    const Grid *grid = &editable->level.grid;
    const World world = world_make(&editable->level.settings->physics, grid);
    const Cell origin = editable_level_origin(editable, marker);

    Cell floor = {marker.column, marker.row + 1};
    while (floor.row < grid->height &&
           !(grid_at(grid, floor) & (TILE_FLOOR | TILE_HAZARD | TILE_DOOR)))
        floor.row++;
    const Cell home = {floor.column, floor.row - 1};
    if (!(world_at(&world, floor) & TILE_SOLID) || !editable_level_is_air(editable, home) ||
        (grid_at(grid, marker) & editable->placed)) {
        repair_job_decline(
            job, origin,
            "the marker has no free place on solid ground to drop to, or the settings place it");
        return;
    }

    if (grid_at(grid, marker) & FIXTURES) {
        repair_job_decline(job, origin, "a portal leads to the marker, and would move with it");
        return;
    }

    editable_level_put(editable, home, editable_level_get(editable, marker));
    editable_level_put(editable, marker, editable->air);
    const int32_t rows = home.row - marker.row;
    repair_job_done(job, origin,
                    text_format(editable->arena, "dropped %s by %d row%s",
                                phrases_marker_noun(grid_at(grid, home)), rows, plural(rows)));
}

static void repair_floating_markers(RepairJob *job) {
    FOR_EACH (const Finding, finding, &job->check->findings)
        if (finding->rule == job->rule) drop_marker(job, finding->cell);
}

// In the order in which they are tried.
const RepairKind REPAIR_KINDS[] = {
    {.rule = &RULE_RAGGED_ROW, .repair = repair_short_rows, .safe = true},
    {.rule = &RULE_MARKER_SUPPORT, .repair = repair_floating_markers},
    {.rule = &RULE_UNREACHABLE_GOAL, .repair = repair_hops, .blocking = true},
    {.rule = &RULE_UNPROVEN_GOAL, .repair = repair_checkpoint_overdrafts, .blocking = true},
    {.rule = &RULE_UNPROVEN_GOAL, .repair = repair_hops, .blocking = true},
    {.rule = &RULE_HOP_BUDGET, .repair = repair_hops},
    {.rule = &RULE_SP_EXHAUSTED, .repair = repair_checkpoint_overdrafts, .blocking = true},
    {.rule = &RULE_CHECKPOINT_CADENCE, .repair = repair_checkpoint_stretches},
    {.rule = &RULE_MISSING_CHECKPOINT, .repair = repair_checkpoint_missing},
};

const int32_t REPAIR_KIND_COUNT = COUNT_OF(REPAIR_KINDS);

const RepairKind *repair_kind_for(const RuleInfo *rule) {
    for (int32_t i = 0; i < REPAIR_KIND_COUNT; i++)
        if (rule == &REPAIR_KINDS[i].rule->info) return &REPAIR_KINDS[i];
    return NULL;
}

int32_t repair_count_findings(const Check *check) {
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &check->findings)
        count += repair_kind_for(finding->rule) != NULL;
    return count;
}
