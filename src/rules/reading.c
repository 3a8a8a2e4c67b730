// Rules about the text of a level: what could not be read, tiles that are not in the legend, and
// rows of an odd width.
#include "rules/reading.h"

#include <ctype.h>

#include "base/number.h"
#include "base/random.h"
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

static const char *name_token(Arena *arena, Slice token) {
    if (token.length == 0) return "a blank cell";
    Slice rest = token;
    const int32_t code_point = utf8_next(&rest);

    // Other characters may be invisible, or look just like a tile, so their number is given.
    const bool visible_ascii = code_point > ' ' && code_point < 0x7f;
    const char *quoted = utf8_quote(arena, token);
    return visible_ascii ? quoted : text_format(arena, "%s (U+%04X)", quoted, code_point);
}

Strings reading_unknown_tokens(Arena *arena, const Level *level) {
    Strings names = {0};
    Table seen = {0};
    FOR_EACH (const UnknownRun, run, &level->unknown_runs) {
        if (names.count > READING_MOST_NAMED) break;
        if (table_add(arena, &seen, hash_bytes(0, run->token.bytes, run->token.length)))
            PUSH(arena, &names, name_token(arena, run->token));
    }
    return names;
}

const char *reading_list_tokens(Arena *arena, const Strings *tokens) {
    Buffer list = {.arena = arena};
    for (int32_t i = 0; i < min_int(tokens->count, READING_MOST_NAMED); i++)
        buffer_printf(&list, "%s%s", i > 0 ? ", " : "", tokens->items[i]);

    if (tokens->count > READING_MOST_NAMED) buffer_puts(&list, ", ...");
    return buffer_text(&list);
}

static bool may_separate_cells(const Check *check, Slice token) {
    const bool has_separator = check->level->settings->separator.length > 0;
    return !has_separator && (slice_is(token, ",") || slice_is(token, ";"));
}

static void advise_on_legend(Check *check) {
    if (check->level->settings->legend->entries.count == 0) {
        check_advise(check, "`legend` in .hoplint.yaml is empty; list each tile under its kind");
        return;
    }

    check_advise(check,
                 "the tiles are%s; `legend` in .hoplint.yaml changes them, and `hoplint init` "
                 "starts one",
                 list_legend(check));
}

// The usual slips get their own words, here and in report_unknown_run().
static void advise_on_token(Check *check, Slice token) {
    const char upper = upper_case_tile(check->level->settings->legend, token);
    if (slice_is(token, "\t"))
        check_advise(check, "replace it with empty tiles, one for each column");
    else if (upper)
        check_advise(check, "write '%c'", upper);
    else if (token.length == 0)
        check_advise(check, "fill it in, or add \"\" to a list in `legend`");
    else if (may_separate_cells(check, token))
        check_advise(
            check, "if it separates the cells, set `source: {separator: \"%c\"}` in .hoplint.yaml",
            token.bytes[0]);
    else
        advise_on_legend(check);
}

static void report_unknown_run(Check *check, const UnknownRun *run) {
    if (slice_is(run->token, "\t"))
        check_report(check, run->cell,
                     "a tab is not a tile: it is one cell here, however wide it looks");
    else if (upper_case_tile(check->level->settings->legend, run->token))
        check_report(check, run->cell, "%s is in lower case, and is not a tile",
                     utf8_quote(check->arena, run->token));
    else if (run->token.length == 0)
        check_report(check, run->cell, "this cell is blank, and that is not a tile");
    else
        check_report(check, run->cell, "%s is not a tile", name_token(check->arena, run->token));

    advise_on_token(check, run->token);
    check_widen(check, run->length);
}

static void sum_up_unknown_runs(Check *check) {
    const Level *level = check->level;
    const UnknownRun *first = &ITEM(&level->unknown_runs, 0);
    const Strings tokens = reading_unknown_tokens(check->arena, level);

    // The reader keeps only the first runs of a flood, so there may be other tokens too.
    const bool saw_all = level->unknown_runs.count == level->unknown_run_count;
    check_report(check, first->cell, "%s %s, in %d places from here on%s",
                 reading_list_tokens(check->arena, &tokens),
                 tokens.count == 1 ? "is not a tile" : "are not tiles", level->unknown_runs.count,
                 saw_all ? "" : ", and more unknown tiles follow");
    check_widen(check, first->length);

    if (tokens.count == 1)
        advise_on_token(check, first->token);
    else
        advise_on_legend(check);

    // A separator that was taken for a tile explains all the rest.
    FOR_EACH (const UnknownRun, run, &level->unknown_runs) {
        if (!may_separate_cells(check, run->token)) continue;
        advise_on_token(check, run->token);
        break;
    }
}

// The row that git puts between the two sides of a conflict, or NULL.
static const UnknownRun *conflict_mark(const Level *level) {
    FOR_EACH (const UnknownRun, run, &level->unknown_runs)
        if (run->cell.column == 0 && run->length == 7 && slice_is(run->token, "="))
            return slice_contains(level->source->text, "<<<<<<< ") ? run : NULL;
    return NULL;
}

// A few unknown tiles are slips, each to be corrected. More are one fault: a gap in the legend.
static void check_unknown_tile(Check *check) {
    enum { MOST_SLIPS = 10 };
    const UnknownRun *mark = conflict_mark(check->level);
    if (mark) {
        check_report(check, mark->cell, "this marks a merge conflict");
        check_advise(check, "resolve it, and remove the marks");
        check_widen(check, mark->length);
        return;
    }
    if (check->level->unknown_run_count > MOST_SLIPS) {
        sum_up_unknown_runs(check);
        return;
    }

    FOR_EACH (const UnknownRun, run, &check->level->unknown_runs)
        report_unknown_run(check, run);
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
                 "what moves the player, and has no kind of its own, goes under `unmodelled`. More "
                 "than 10 places "
                 "in a level are one finding.",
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
