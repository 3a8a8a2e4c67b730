// Collects the findings of the rule at work. A report may be silenced by `ignore`, or dropped in a
// flood; the calls that add to it then do nothing, so a rule need not ask before it makes them.
#include "rules/check.h"

#include <assert.h>

// Every entry that matches counts as used, so the search does not stop at the first.
bool check_is_ignored(Check *check, const Finding *finding) {
    if (finding->rule->fatal) return false;

    const Settings *settings = check->level->settings;
    bool ignored = false;
    for (int32_t i = 0; i < settings->ignores.count; i++) {
        const Ignore *ignore = &settings->ignores.items[i];
        const bool at_its_cell = finding->has_cell && cell_equals(ignore->cell, finding->cell);
        if (ignore->has_cell && !at_its_cell) continue;
        if (!settings_id_names_rule(ignore->rule, finding->rule)) continue;

        check->ignores_used[i] = true;
        ignored = true;
    }
    return ignored;
}

static void add(Check *check, Finding finding, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);

static void add(Check *check, Finding finding, const char *format, va_list arguments) {
    assert(check->rule);
    finding.rule = check->rule->info;
    finding.severity = check->rule->severity;
    finding.stands_for = 1;

    if (check_is_ignored(check, &finding)) {
        check->silenced++;
        check->kept = false;
        return;
    }

    check->reported++;
    // The first one past the limit is kept as the place of the summary.
    check->kept = check->reported <= MAX_FINDINGS_PER_RULE + 1;
    if (!check->kept) return;

    if (finding.has_cell) finding.range = level_range(check->level, finding.cell);
    finding.message = text_vformat(check->arena, format, arguments);
    PUSH(check->arena, &check->findings, finding);
}

void check_report(Check *check, Cell cell, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(check, (Finding){.has_cell = true, .cell = cell}, format, arguments);
    va_end(arguments);
}

void check_report_range(Check *check, Range range, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add(check, (Finding){.range = range}, format, arguments);
    va_end(arguments);
}

void check_advise(Check *check, const char *format, ...) {
    if (!check->kept) return;
    va_list arguments;
    va_start(arguments, format);
    LAST(&check->findings).help = text_vformat(check->arena, format, arguments);
    va_end(arguments);
}

void check_widen(Check *check, int32_t cells) {
    if (!check->kept) return;

    Finding *finding = &LAST(&check->findings);
    assert(finding->has_cell);
    finding->range = level_widen_range(check->level, finding->range, finding->cell, cells);
}

void check_relate(Check *check, Cell cell, const char *message) {
    if (check->kept)
        PUSH(check->arena, &LAST(&check->findings).related,
             (Related){.message = message, .range = level_range(check->level, cell), .cell = cell});
}

void check_lower(Check *check, Severity most) {
    if (check->kept && LAST(&check->findings).severity > most)
        LAST(&check->findings).severity = most;
}

void check_give_inputs(Check *check, const char *inputs) {
    if (check->kept) LAST(&check->findings).inputs = inputs;
}

void check_omit(Check *check, Cell cell, OmissionCause cause) {
    // What would have been silenced is no loss.
    const Finding unseen = {.rule = check->rule->info, .has_cell = true, .cell = cell};
    if (!check_is_ignored(check, &unseen))
        PUSH(check->arena, &check->omissions,
             (Omission){.rule = check->rule->info,
                        .severity = check->rule->severity,
                        .cell = cell,
                        .cause = cause});
}

bool check_is_provable(Check *check, Cell cell) {
    if (check->judgement->unprovable) check_omit(check, cell, OMISSION_UNMODELLED);
    return !check->judgement->unprovable;
}

void check_end_rule(Check *check) {
    const int32_t more = check->reported - MAX_FINDINGS_PER_RULE;
    check->reported = 0;
    check->kept = false;

    // One finding past the limit is no longer than a summary of it would be.
    if (more <= 1) return;
    Finding *summary = &LAST(&check->findings);
    summary->stands_for = more;
    summary->message = text_format(
        check->arena, "%d more findings of this rule, from here on, are not listed", more);
    summary->help = NULL;
    summary->inputs = NULL;
    summary->related.count = 0;
}

void check_explain(Check *check, Cell cell) {
    // Deep in a flood, a fault that is counted twice matters less than the memory.
    if (check->reported > 1000 * MAX_FINDINGS_PER_RULE) return;
    table_add(check->arena, &check->explained, pair_key(cell.column, cell.row));
}

bool check_is_explained(const Check *check, Cell cell) {
    return table_get(&check->explained, pair_key(cell.column, cell.row)) != NONE;
}

const Traps *check_traps(Check *check) {
    if (!check->traps) {
        check->traps = NEW(check->arena, Traps);
        *check->traps = traps_find(check->judgement);
    }
    return check->traps;
}

const Grid *check_played(const Check *check) {
    return check->judgement->terrain.world.grid;
}

Cell check_tile(const Check *check, Cell cell) {
    return grid_tile_of(check_played(check), cell);
}

Cell check_foot(const Check *check, Cell tile) {
    const Grid *played = check_played(check);
    const Box cells = grid_cells_of(played, tile);
    const Cell lowest = {.column = (cells.left + cells.right + 1) / 2, .row = cells.bottom};

    for (Cell cell = lowest; cell.row >= cells.top; cell.row--)
        if (grid_at(played, cell) & (TILE_REFILL | TILE_GOAL)) return cell;
    return lowest;
}

Cell check_takeoff_cell(const Check *check, const Hop *hop) {
    const Terrain *terrain = &check->judgement->terrain;
    if (terrain_is_fixture(terrain, hop->from))
        return check_tile(check, (Cell){hop->takeoff.column, hop->takeoff.row - 1});
    return terrain_is_surface(terrain, hop->from) ? check_tile(check, hop->takeoff)
                                                  : check->grid->spawn;
}

bool check_joins_goals(const Check *check) {
    return check->grid->goal == GOAL_ALL || check->level->text_rows.count == 0;
}
