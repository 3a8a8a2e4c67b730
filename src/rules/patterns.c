// A team's own rules: patterns matched on successive rows from one column, over the default tile
// characters, so that one pattern serves every legend.
#include "rules/rules.h"

typedef struct {
    Check *check;
    Matcher *matcher;
    const char *characters; // row by row
} Scan;

static bool find(const Scan *scan, int32_t pattern_row, Cell cell, bool anchored) {
    Check *check = scan->check;
    const Regex *regex = check->rule->rows.items[pattern_row];
    const Slice row = {scan->characters +
                           grid_index(check->grid, (Cell){0, cell.row + pattern_row}),
                       (size_t)check->grid->width};
    if (check->failures.count > 0) return false;
    const MatchResult result = regex_find(scan->matcher, regex, row, (size_t)cell.column, anchored);
    if (result == MATCH_RUNAWAY)
        PUSH(check->arena, &check->failures,
             regex_runaway(check->arena, regex, check->level->source->path));
    return result == MATCH_FOUND;
}

static void scan_row(const Scan *scan, int32_t row) {
    Check *check = scan->check;
    const RuleSetting *rule = check->rule;
    const char *start = scan->characters + grid_index(check->grid, (Cell){0, row});
    for (Cell cell = {0, row}; cell.column < check->grid->width && find(scan, 0, cell, false);) {
        const Slice match = regex_group(scan->matcher, NULL);
        const int32_t length = match.length > 0 ? (int32_t)match.length : 1;
        cell.column = (int32_t)(match.bytes - start);
        bool all = cell.column < check->grid->width;
        for (int32_t below = 1; all && below < rule->rows.count; below++)
            all = find(scan, below, cell, true);
        if (all) {
            check_report(check, cell, "%s", rule->info->summary);
            if (rule->info->explanation) check_advise(check, "%s", rule->info->explanation);
            check_widen(check, length);
        }
        cell.column += all ? length : 1;
    }
}

static void check_pattern(Check *check) {
    const Grid *grid = check->grid;
    const int32_t area = grid->width * grid->height;
    Arena scratch = {0};
    char *characters = NEW_ARRAY(&scratch, char, area);
    for (int32_t i = 0; i < area; i++)
        characters[i] = (char)(grid->tiles[i] ? legend_default_character(grid->tiles[i]) : '.');
    const Scan scan = {check, regex_matcher(&scratch, (size_t)area), characters};
    for (int32_t row = 0; row + check->rule->rows.count <= grid->height; row++)
        scan_row(&scan, row);
    arena_free(&scratch);
}

const Rule PATTERN_RULE = {.runs = RUNS_ON_VALID, .check = check_pattern};
