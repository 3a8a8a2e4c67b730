// Rules about the text of a level.
#include "base/number.h"
#include "base/utf8.h"
#include "rules/rules.h"

#include <ctype.h>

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
    return text_format(check->arena, "%s%s", buffer_text(&list),
                       legend->entries.count > MOST_LISTED ? " ..." : "");
}

static void report_stranger(Check *check, const UnknownRun *stranger) {
    const Settings *settings = check->level->settings;
    const Slice token = stranger->token;
    const char upper = (char)(token.length == 1 ? toupper((uint8_t)token.bytes[0]) : 0);
    Slice rest = token;
    const int32_t code_point = token.length > 0 ? utf8_next(&rest) : 0;
    const char *quoted = utf8_quote(check->arena, token);
    if (slice_is(token, "\t")) {
        check_report(check, stranger->cell,
                     "a tab is not a tile: it is one cell here, however wide it looks");
        check_advise(check, "replace it with empty tiles, one for each column");
    } else if (upper && upper != token.bytes[0] &&
               legend_find(settings->legend, (Slice){&upper, 1}) != NOT_A_TILE) {
        check_report(check, stranger->cell, "%s is in lower case, and is not a tile", quoted);
        check_advise(check, "write '%c'", upper);
    } else if (token.length == 0) {
        check_report(check, stranger->cell, "this cell is blank, and that is not a tile");
        check_advise(check, "fill it in, or add \"\" to a list in `legend`");
    } else {
        const bool plain = code_point > ' ' && code_point < 0x7f;
        check_report(check, stranger->cell, "%s%s is not a tile", quoted,
                     plain ? "" : text_format(check->arena, " (U+%04X)", code_point));
        const bool separates =
            settings->separator.length == 0 && (code_point == ',' || code_point == ';');
        if (separates)
            check_advise(
                check,
                "if it separates the cells, set `source: {separator: \"%c\"}` in .hoplint.yaml",
                code_point);
        else
            check_advise(
                check,
                "the tiles are%s; `legend` in .hoplint.yaml changes them, and `hoplint init` "
                "starts one",
                list_legend(check));
    }
    check_widen(check, stranger->length);
}

static void check_unknown_tile(Check *check) {
    const Level *level = check->level;
    FOR_EACH (const UnknownRun, stranger, &level->unknown_runs)
        report_stranger(check, stranger);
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
    // A tab or a stray character throws a row's width off, and has been reported.
    FOR_EACH (const UnknownRun, stranger, &level->unknown_runs)
        check_explain(check, (Cell){NONE, stranger->cell.row});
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

void check_unused_ignores(Check *check, const bool *ran) {
    const Settings *settings = check->level->settings;
    for (int32_t i = 0; i < settings->ignores.count; i++) {
        const Ignore *ignore = &settings->ignores.items[i];
        bool judged = ignore->own && !check->ignores_used[i];
        for (int32_t rule = 0; judged && rule < settings->rules.count; rule++)
            judged = ran[rule] ||
                     !settings_id_names_rule(ignore->rule, settings->rules.items[rule].info);
        if (!judged) continue;
        check_report_range(check, ignore->range, "this `ignore` of %s silences nothing",
                           utf8_quote(check->arena, slice_of(ignore->rule)));
        check_advise(check, ignore->has_cell
                                ? "remove it, or correct its cell: columns and rows count from 0"
                                : "remove it");
    }
}

const Rule RULE_UNUSED_IGNORE = {
    .runs = RUNS_ELSEWHERE,
    .check = NULL,
    .info = {.id = "unused-ignore",
             .severity = SEVERITY_WARNING,
             .summary = "A level's own `ignore` silences nothing.",
             .explanation =
                 "The fault that it excused is gone, or has moved. Left in place, the entry "
                 "would hide the next one.",
             .bad = "; hoplint: {ignore: [marker-hazard]}\n"
                    ".P..C..G.\n"
                    "#########\n",
             .good = "; hoplint: {ignore: [marker-hazard]}\n"
                     ".P..C^.G.\n"
                     "#########\n"},
};
