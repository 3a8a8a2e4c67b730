// A hop that fails gets the least change with which it is landed. Changes are tried on an excerpt
// of the level, smallest first, so a try costs the same however long the level is.
#include "author/repair_hop.h"

#include "analysis/difficulty.h"
#include "author/repair_misfit.h"
#include "author/reshape.h"
#include "base/number.h"
#include "rules/hop_cure.h"
#include "rules/redrawn_hop.h"
#include "search/single_hop.h"

enum {
    MOST_ROWS = 10,
    MOST_COLUMNS = 16,
    WIDEST_LEDGE = 16, // that is lowered whole
    STEP_WIDTH = 3,
    PATIENT_TURNS = 2,
    AROUND = 20, // columns on each side of a hop that are in its excerpt
};

// A faulty hop. Its cells are those of the original, since repairs before it may delete columns.
typedef struct {
    Cell fault; // of the finding
    Cell takeoff, landing;
    bool from_floor, onto_floor;
    int32_t head_start; // rows by which a goal in the air counts as lower
    int32_t next_rise;  // of the hop that follows it
    const char *misfit; // why it is not for this repair, or NULL
} Task;

typedef VEC(Task) Tasks;

// What a repaired hop must keep to, so that no other rule objects to it.
typedef struct {
    const Check *check;
    Envelopes *envelopes;
    const Envelope *envelope; // of the weaker player of tight-hop
    int32_t dashes, widest, highest;
} Standard;

typedef struct {
    int32_t rows, columns;
} Change;

static double option_or(const RepairJob *job, const char *id, int32_t option, double if_off) {
    const RuleSetting *rule = settings_rule(job->editable->level.settings, id);
    const bool on = rule->severity != SEVERITY_OFF || rule->info == job->rule;
    return on ? rule->options[option] : if_off;
}

static Standard standard_of(const RepairJob *job) {
    const Physics weak = physics_weakened(&job->editable->level.settings->physics,
                                          option_or(job, "tight-hop", 0, 0));
    Envelopes *envelopes = job->check->judgement->envelopes;
    const Envelope *envelope = envelope_of(envelopes, &weak);
    const int32_t budget = (int32_t)option_or(job, "hop-budget", 0, envelope->max_dashes);
    return (Standard){.check = job->check,
                      .envelopes = envelopes,
                      .envelope = envelope,
                      .dashes = min_int(budget, envelope->max_dashes),
                      .widest = (int32_t)hop_cure_widest_allowed(job->editable->level.settings),
                      .highest = (int32_t)option_or(job, "layout-row-change", 0, MAX_ROWS)};
}

static Task task_of(const RepairJob *job, const Hop *hop) {
    const Judgement *judgement = job->check->judgement;
    const Terrain *terrain = &judgement->terrain;
    Task task = {
        .fault = editable_level_origin(job->editable, check_takeoff_cell(job->check, hop)),
        .takeoff = editable_level_origin(job->editable, hop->takeoff),
        .landing = editable_level_origin(job->editable, hop->landing),
        .from_floor = terrain_is_surface(terrain, hop->from),
        .onto_floor = terrain_is_surface(terrain, hop->to),
        .head_start = hop->rise - hop_feet_rise(terrain, hop->from, hop->to),
        .misfit = repair_misfit_of(judgement, hop),
    };
    FOR_EACH (const Hop, next, &judgement->way)
        if (next->from == hop->to) task.next_rise = hop_feet_rise(terrain, next->from, next->to);
    return task;
}

// The hops that block the way. A list that was cut short goes on with those that not even open air
// allows, so that the level is not played again for each few.
static Hops blocks_of(const Judgement *judgement, bool cut_short) {
    if (!cut_short) return judgement->blocks;

    const Envelope *envelope = judgement->envelope;
    Hops hops = {0};
    FOR_EACH (const Hop, hop, &judgement->way) {
        const int32_t rise = hop_feet_rise(&judgement->terrain, hop->from, hop->to);
        bool blocks = rise > envelope->max_rise ||
                      hop->gap > envelope_gap(envelope, rise, envelope->max_dashes);
        if (hops.count < judgement->blocks.count) {
            const Hop *listed = &judgement->blocks.items[hops.count];
            blocks = hop->from == listed->from && hop->to == listed->to;
        }
        if (blocks) PUSH(judgement->arena, &hops, *hop);
    }
    return hops;
}

// The hops that the job's rule may have reported; if its list was cut short, all that it would.
static Hops hops_to_try(const RepairJob *job, bool cut_short) {
    Check *check = job->check;
    if (job->rule != &RULE_HOP_BUDGET.info) return blocks_of(check->judgement, cut_short);

    const Route *route = &check->judgement->route;
    Hops hops = {0};
    if (cut_short) {
        const int32_t most = (int32_t)option_or(job, "hop-budget", 0, 0);
        bool gave_up = false;
        const Indexes over = difficulty_hops_over_budget(check->judgement, most, &gave_up);
        FOR_EACH (const int32_t, index, &over)
            PUSH(check->arena, &hops, ITEM(&route->hops, *index).hop);
        return hops;
    }

    FOR_EACH (const RouteHop, leg, &route->hops)
        if (leg->dashes > 0) PUSH(check->arena, &hops, leg->hop);
    return hops;
}

// In the order of play. A finding that is not about a hop is declined.
static Tasks list_tasks(RepairJob *job) {
    Check *check = job->check;
    Table listed = {0};
    const Finding *first = NULL;
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &check->findings) {
        if (finding->rule != job->rule) continue;
        table_add(check->arena, &listed, pair_key(finding->cell.column, finding->cell.row));
        count++;
        if (!first) first = finding;
    }
    assert(first);

    // A list also ends where a budget ran out, which shows when turn after turn brings another.
    const bool cut_short = count >= MAX_FINDINGS_PER_RULE || job->earlier_turns >= PATIENT_TURNS;
    Tasks tasks = {0};
    const Hops hops = hops_to_try(job, cut_short);
    FOR_EACH (const Hop, hop, &hops) {
        const Cell cell = check_takeoff_cell(check, hop);
        const bool is_listed = table_get(&listed, pair_key(cell.column, cell.row)) != NONE;
        if (is_listed || (cut_short && !repair_job_is_ignored(job, cell)))
            PUSH(check->arena, &tasks, task_of(job, hop));
    }

    if (tasks.count == 0)
        repair_job_decline(
            job, editable_level_origin(job->editable, first->cell),
            text_format(job->editable->arena, "this is not a gap or a ledge: %s", first->message));
    return tasks;
}

// Where an end of a hop is now. An earlier repair may have lowered its floor.
static Cell present_end(const EditableLevel *editable, Cell origin, bool is_floor) {
    const Grid *grid = &editable->level.grid;
    Cell cell = editable_level_present(editable, origin);
    while (is_floor && grid_holds(grid, cell) && !(grid_at(grid, cell) & TILE_FLOOR))
        cell.row++;
    return cell;
}

// The whole target is lowered, unless it is long, or the next hop would then be too high. Then only
// the tiles that are landed on are, and they make a step up to the rest.
static Reshape reshape_of(EditableLevel *editable, const Standard *standard, const Task *task,
                          int32_t rows) {
    Reshape edit = {.editable = editable,
                    .takeoff = present_end(editable, task->takeoff, task->from_floor),
                    .landing = present_end(editable, task->landing, task->onto_floor),
                    .pinned = reshape_pinned_column(editable)};
    edit.first = edit.last = edit.landing.column;
    if (!task->onto_floor) return edit;

    const Platform target = district_platform_at(&editable->level.grid, edit.landing);
    const int32_t width = target.last - target.first + 1;
    const int32_t highest = min_int(standard->envelope->max_rise, standard->highest);
    const bool spoils_next = task->next_rise <= highest && task->next_rise + rows > highest;
    const bool makes_step = width > WIDEST_LEDGE || (spoils_next && width > STEP_WIDTH);
    const int32_t reach = makes_step ? min_int(STEP_WIDTH, width / 2) - 1 : width;
    edit.first = max_int(target.first, edit.landing.column - reach);
    edit.last = min_int(target.last, edit.landing.column + reach);
    return edit;
}

static int32_t gap_of(const Reshape *edit) {
    return max_int(abs(edit->landing.column - edit->takeoff.column) - 1, 0);
}

static bool fits_in_open_air(const Standard *standard, const Task *task, const Reshape *edit,
                             Change change) {
    const int32_t rise = edit->takeoff.row - edit->landing.row - change.rows;
    const int32_t gap = gap_of(edit) - change.columns;
    if (gap > standard->widest || (task->onto_floor && rise > standard->highest)) return false;
    return rise - task->head_start <= standard->envelope->max_rise &&
           gap <= envelope_gap(standard->envelope, rise - task->head_start, standard->dashes);
}

// The same edit, on a copy of the columns around it.
static Reshape on_excerpt(Arena *arena, Reshape edit) {
    const int32_t left = max_int(min_int(edit.takeoff.column, edit.landing.column) - AROUND, 0);
    const int32_t end = min_int(max_int(edit.takeoff.column, edit.landing.column) + AROUND + 1,
                                edit.editable->level.grid.width);
    edit.editable = editable_level_excerpt(arena, edit.editable, left, end - left);
    edit.takeoff.column -= left;
    edit.landing.column -= left;
    edit.first -= left;
    edit.last -= left;
    edit.pinned -= left;
    return edit;
}

// Plays the hop on an excerpt, whose markers give way to a spawn at the take-off, and whose doors
// are shut.
static bool is_landed(const Standard *standard, const Task *task, const Reshape *edit) {
    Grid *grid = &edit->editable->level.grid;
    const Cell target = {edit->landing.column, edit->landing.row - 1};
    for (int32_t at = 0; at < grid->width * grid->height; at++) {
        if (grid->tiles[at] & TILE_DOOR) grid->tiles[at] |= TILE_SOLID;
        grid->tiles[at] &= (Tiles)~FIXTURES;
        if (task->onto_floor || !cell_equals(grid_cell(grid, at), target))
            grid->tiles[at] &= TILE_FLOOR | TILE_HAZARD;
    }

    grid->spawn =
        (Cell){edit->takeoff.column, clamp_int(edit->takeoff.row - 1, 0, grid->height - 1)};
    grid->tiles[grid_index(grid, grid->spawn)] |= TILE_SPAWN;
    const World world = world_make(&standard->envelope->physics, grid);
    return single_hop_lands(standard->envelopes, &world, edit->takeoff, edit->landing,
                            standard->dashes) &&
           redrawn_hop_is_fair(standard->check, grid, edit->takeoff, edit->landing,
                               standard->dashes);
}

static bool works(EditableLevel *editable, const Standard *standard, const Task *task,
                  Change change) {
    const Reshape edit = reshape_of(editable, standard, task, change.rows);
    if (!fits_in_open_air(standard, task, &edit, change)) return false;

    Arena scratch = {0};
    Reshape trial = on_excerpt(&scratch, edit);
    const bool landed =
        reshape_apply(&trial, change.rows, change.columns) && is_landed(standard, task, &trial);
    arena_free(&scratch);
    return landed;
}

// Lowering alone comes first, since it leaves every column where it is. After it come the fewest
// rows and columns together.
static bool find_change(EditableLevel *editable, const Standard *standard, const Task *task,
                        Change most, Change *change) {
    for (*change = (Change){0}; change->rows <= most.rows; change->rows++)
        if (works(editable, standard, task, *change)) return true;

    for (int32_t total = 1; total <= most.rows + most.columns; total++)
        for (int32_t columns = max_int(total - most.rows, 1);
             columns <= min_int(total, most.columns); columns++) {
            *change = (Change){.rows = total - columns, .columns = columns};
            if (works(editable, standard, task, *change)) return true;
        }
    return false;
}

static const char *describe(Arena *arena, const Reshape *edit, Change change, bool is_step) {
    Buffer text = {.arena = arena};
    if (change.columns > 0)
        buffer_printf(&text, "narrowed the gap from %d to %d", gap_of(edit) + change.columns,
                      gap_of(edit));
    if (change.columns > 0 && change.rows > 0) buffer_puts(&text, ", and ");
    if (change.rows > 0)
        buffer_printf(&text, "lowered the %s by %d row%s",
                      is_step ? "edge of the target" : "target", change.rows, plural(change.rows));
    return buffer_text(&text);
}

// Returns why the hop is left as it is, or NULL.
static const char *repair_task(RepairJob *job, const Standard *standard, const Task *task) {
    EditableLevel *editable = job->editable;
    Reshape edit = reshape_of(editable, standard, task, 0);
    const Change most = {.rows = clamp_int(edit.takeoff.row - edit.landing.row, 0, MOST_ROWS),
                         .columns =
                             clamp_int(gap_of(&edit) - REPAIR_NARROWEST_GAP, 0, MOST_COLUMNS)};
    if (!fits_in_open_air(standard, task, &edit, most))
        return text_format(editable->arena,
                           "the hop is too far out of reach: a target is lowered by %d rows at "
                           "most, and a gap narrowed by %d, down to %d",
                           MOST_ROWS, MOST_COLUMNS, REPAIR_NARROWEST_GAP);

    // A hop that is not too high or too far in open air may still be a gap under a low ceiling.
    const bool obstructed = fits_in_open_air(standard, task, &edit, (Change){0});
    const Change allowed = {.rows = obstructed ? 0 : most.rows, .columns = most.columns};
    Change change;
    if (!find_change(editable, standard, task, allowed, &change))
        return obstructed ? REPAIR_MISFIT "something is in the way"
                          : "no lowering or narrowing that there is room for gets the hop landed";
    if (change.rows + change.columns == 0) return REPAIR_MISFIT "taken by itself, it can be made";

    edit = reshape_of(editable, standard, task, change.rows);
    const Platform target = district_platform_at(&editable->level.grid, edit.landing);
    const bool is_step = task->onto_floor && edit.last - edit.first < target.last - target.first;
    const bool applied = reshape_apply(&edit, change.rows, change.columns);
    assert(applied); // as it was on the excerpt
    (void)applied;
    repair_job_done(job, task->fault, describe(editable->arena, &edit, change, is_step));
    return NULL;
}

void repair_hops(RepairJob *job) {
    const Standard standard = standard_of(job);
    const Tasks tasks = list_tasks(job);
    FOR_EACH (const Task, task, &tasks) {
        const char *reason = task->misfit ? task->misfit : repair_task(job, &standard, task);
        if (reason) repair_job_decline(job, task->fault, reason);
    }
}
