// Rules about the text of a level: what could not be read, tiles that are not in the legend, and
// rows of an odd width.
#include <assert.h>
#include <ctype.h>

#include "base/number.h"
#include "base/utf8.h"
#include "rules/rules.h"

static void check_syntax(Check *check) {
    FOR_EACH (const Problem, problem, &check->level->problems) {
        check_report_range(check, problem->range, "%s", problem->message);
        if (problem->help) check_advise(check, "%s", problem->help);
    }
}

const Rule RULE_SYNTAX = {
    .runs = RUNS_ALWAYS,
    .check = check_syntax,
    .info = {.id = "syntax",
             .severity = SEVERITY_ERROR,
             .fatal = true,
             .summary = "The file is not a level, or is past a limit.",
             .explanation = "The file must be UTF-8, and hold a grid. In YAML, rows must be "
                            "written so that none is "
                            "lost: an unquoted row that starts with # is a comment, and `>` joins "
                            "rows into one line. "
                            "Mistakes in a level's own settings are reported here too.",
             .bad = "tiles:\n"
                    "  - .P..C..G.\n"
                    "  - #########\n",
             .good = "tiles: |\n"
                     "  .P..C..G.\n"
                     "  #########\n"},
};

static const char *list_legend(const Check *check) {
    enum { MOST_LISTED = 24 };
    Buffer list = {.arena = check->arena};
    const Legend *legend = check->level->settings->legend;
    for (int32_t i = 0; i < min_int(legend->entries.count, MOST_LISTED); i++) {
        const Slice token = legend->entries.items[i].token;
        buffer_printf(&list, " %s",
                      slice_is(token, " ") ? "space" : utf8_printable(check->arena, token));
    }

    if (legend->entries.count > MOST_LISTED) buffer_puts(&list, " ...");
    return buffer_text(&list);
}

// The tile that a lower-case letter would be in upper case; 0 if there is none.
static char upper_case_tile(const Legend *legend, Slice token) {
    if (token.length != 1) return 0;

    const char upper = (char)toupper((uint8_t)token.bytes[0]);
    if (upper == token.bytes[0]) return 0;
    if (legend_find(legend, (Slice){.bytes = &upper, .length = 1}) == NOT_A_TILE) return 0;
    return upper;
}

static void report_unknown_token(Check *check, const UnknownRun *run) {
    assert(run->token.length > 0);
    Slice rest = run->token;
    const int32_t code_point = utf8_next(&rest);

    // Other characters may be invisible, or look just like a tile, so their number is given.
    const bool visible_ascii = code_point > ' ' && code_point < 0x7f;
    const char *number = visible_ascii ? "" : text_format(check->arena, " (U+%04X)", code_point);
    check_report(check, run->cell, "%s%s is not a tile", utf8_quote(check->arena, run->token),
                 number);

    const bool has_separator = check->level->settings->separator.length > 0;
    if (!has_separator && (code_point == ',' || code_point == ';'))
        check_advise(
            check, "if it separates the cells, set `source: {separator: \"%c\"}` in .hoplint.yaml",
            code_point);
    else
        check_advise(check,
                     "the tiles are%s; `legend` in .hoplint.yaml changes them, and `hoplint init` "
                     "starts one",
                     list_legend(check));
}

// The usual slips get their own words.
static void report_unknown_run(Check *check, const UnknownRun *run) {
    const char upper = upper_case_tile(check->level->settings->legend, run->token);
    if (slice_is(run->token, "\t")) {
        check_report(check, run->cell,
                     "a tab is not a tile: it is one cell here, however wide it looks");
        check_advise(check, "replace it with empty tiles, one for each column");
    } else if (upper) {
        check_report(check, run->cell, "%s is in lower case, and is not a tile",
                     utf8_quote(check->arena, run->token));
        check_advise(check, "write '%c'", upper);
    } else if (run->token.length == 0) {
        check_report(check, run->cell, "this cell is blank, and that is not a tile");
        check_advise(check, "fill it in, or add \"\" to a list in `legend`");
    } else {
        report_unknown_token(check, run);
    }
    check_widen(check, run->length);
}

static void check_unknown_tile(Check *check) {
    const Level *level = check->level;

    FOR_EACH (const UnknownRun, run, &level->unknown_runs)
        report_unknown_run(check, run);

    // The reader keeps only the first runs of a flood, but the summary counts them all.
    check->reported += level->unknown_run_count - level->unknown_runs.count;
}

const Rule RULE_UNKNOWN_TILE = {
    .runs = RUNS_ON_GRID,
    .check = check_unknown_tile,
    .info = {.id = "unknown-tile",
             .severity = SEVERITY_ERROR,
             .fatal = true,
             .summary = "A character is not in the legend.",
             .explanation =
                 "hoplint cannot tell whether it is solid, so it does not play the level. "
                 "Correct the character, or add it to `legend`. Decoration goes under `empty`; "
                 "ladders, springs and moving platforms go under `unmodelled`.",
             .bad = ".P..C..g.\n"
                    "####==###\n",
             .good = ".P..C..G.\n"
                     "#########\n"},
};

static void check_ragged_row(Check *check) {
    const Level *level = check->level;
    if (level->air_as_spaces) return;
    // A tab or a stray character throws a row's width off, and has been reported. A whole row is
    // marked as explained by its cell in column NONE.
    FOR_EACH (const UnknownRun, run, &level->unknown_runs)
        check_explain(check, (Cell){NONE, run->cell.row});

    const int32_t usual = level_usual_width(check->arena, level);
    for (int32_t row = 0; row < check->grid->height; row++) {
        const int32_t width = level->widths[row];
        if (width == usual || width == 0 || check_is_explained(check, (Cell){NONE, row})) continue;

        check_report(check, (Cell){min_int(width, usual), row},
                     "this row is %d tile%s wide, and most are %d", width, plural(width), usual);
        if (width < usual)
            check_advise(check,
                         "it is played as if it ended in %d more of air; add the missing tiles",
                         usual - width);
        else
            check_advise(
                check,
                "the other rows are played as if they ended in air; remove %d tile%s, or widen "
                "them",
                width - usual, plural(width - usual));
    }
}

const Rule RULE_RAGGED_ROW = {
    .runs = RUNS_ON_GRID,
    .check = check_ragged_row,
    .info = {.id = "ragged-row",
             .severity = SEVERITY_WARNING,
             .summary = "A row is not as wide as most of the others.",
             .explanation =
                 "A tile was probably dropped or doubled, which shifts all that follows it. "
                 "Short rows are played as if they ended in air. The rule is silent where air "
                 "is drawn with spaces, and on blank rows.",
             .bad = ".........\n"
                    ".P..C..G.\n"
                    "########\n",
             .good = ".........\n"
                     ".P..C..G.\n"
                     "#########\n"},
};
