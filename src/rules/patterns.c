// A team's own rules: patterns matched on successive rows from one column, over the default tile
// characters, so that one pattern serves every legend.
#include <assert.h>

#include "rules/rules.h"

typedef struct {
    Check *check;
    Matcher *matcher;
    const char *characters; // row by row
} Scan;

static Slice row_text(const Scan *scan, int32_t row) {
    const Grid *grid = scan->check->grid;
    assert(row >= 0 && row < grid->height);
    return (Slice){.bytes = scan->characters + grid_index(grid, (Cell){0, row}),
                   .length = (size_t)grid->width};
}

// Looks for a row of the pattern, for a match whose top left is at `corner`. Unless `anchored`,
// the match may also start to the right of it.
static bool find(const Scan *scan, int32_t pattern_row, Cell corner, bool anchored) {
    Check *check = scan->check;
    if (check->failures.count > 0) return false; // one runaway is enough

    const Regex *regex = check->rule->rows.items[pattern_row];
    const Slice row = row_text(scan, corner.row + pattern_row);
    const MatchResult result =
        regex_find(scan->matcher, regex, row, (size_t)corner.column, anchored);
    if (result == MATCH_RUNAWAY)
        PUSH(check->arena, &check->failures,
             regex_runaway(check->arena, regex, check->level->source->path));
    return result == MATCH_FOUND;
}

static bool lower_rows_match(const Scan *scan, Cell corner) {
    for (int32_t pattern_row = 1; pattern_row < scan->check->rule->rows.count; pattern_row++)
        if (!find(scan, pattern_row, corner, true)) return false;
    return true;
}

// The pattern's first row says where a match may start, and how wide it is.
static void scan_row(const Scan *scan, int32_t row) {
    Check *check = scan->check;
    const RuleInfo *info = check->rule->info;
    const int32_t width = check->grid->width;

    Cell corner = {.column = 0, .row = row};
    while (corner.column < width && find(scan, 0, corner, false)) {
        const Slice match = regex_group(scan->matcher, NULL);
        corner.column = (int32_t)(match.bytes - row_text(scan, row).bytes);
        if (corner.column >= width || !lower_rows_match(scan, corner)) {
            corner.column++;
            continue;
        }

        // An empty match still takes up a cell, or the scan would not move on.
        const int32_t length = match.length > 0 ? (int32_t)match.length : 1;
        check_report(check, corner, "%s", info->summary);
        if (info->explanation) check_advise(check, "%s", info->explanation);
        check_widen(check, length);
        corner.column += length;
    }
}

static void check_pattern(Check *check) {
    const Grid *grid = check->grid;
    const int32_t area = grid->width * grid->height;

    Arena scratch = {0};
    char *characters = NEW_ARRAY(&scratch, char, area);
    for (int32_t i = 0; i < area; i++)
        characters[i] = (char)(grid->tiles[i] ? legend_default_character(grid->tiles[i]) : '.');

    const Scan scan = {
        .check = check,
        .matcher = regex_matcher(&scratch, (size_t)area),
        .characters = characters,
    };
    for (int32_t row = 0; row + check->rule->rows.count <= grid->height; row++)
        scan_row(&scan, row);
    arena_free(&scratch);
}

const Rule RULE_PATTERN = {.runs = RUNS_ON_VALID, .check = check_pattern};
