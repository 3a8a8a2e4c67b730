// The rule about rules that did not finish. It runs after them.
#include "rules/incomplete.h"

#include "rules/rules.h"

enum { MOST_OTHER_PLACES = 5, MOST_RULES_IN_A_MESSAGE = 8 };

static const struct {
    const char *what, *cure;
} WORDS[] = {
    [OMISSION_BUDGET] = {"could not settle this place within the budget",
                         "play it to be sure, then ignore this finding; or make the way in or "
                         "out clearly possible or clearly not"},
    [OMISSION_LEVEL_BUDGET] = {"ran out of budget on this level",
                               "split the level, or play it to be sure and ignore this finding"},
    [OMISSION_MOVE] = {"cannot prove anything with this level's moves",
                       "play it to be sure, then ignore this finding"},
    [OMISSION_UNMODELLED] =
        {"would report this place, but the level has parts that are `unmodelled`",
         "play it to be sure, then ignore this finding"},
    [OMISSION_NOT_WON] = {"did not run, since no way through the level was found",
                          "check it with `unreachable-goal`, `sp-exhausted`, `unproven-goal` and "
                          "`unmodelled-tile` on, to see why"},
    [OMISSION_MISMATCH] = {"did not run, since the game and hoplint's engine disagree",
                           "check it with `physics-mismatch` on, to see where"},
    [OMISSION_OTHER_GOALS] = {"found a way to one goal in the game, and did not try the others",
                              "check them without --game, or ignore this finding"},
};

static Strings rules_with(const Check *check, OmissionCause cause) {
    Strings names = {0};
    const RuleInfo *last = NULL;
    FOR_EACH (const Omission, omission, &check->omissions) {
        if (omission->cause != cause || omission->rule == last) continue;
        last = omission->rule;
        PUSH(check->arena, &names, text_format(check->arena, "`%s`", last->id));
    }
    return names;
}

// "a", "a and b", "a, b and c", or with `most` at 2, "a, b and 3 more rules".
static const char *list_rules(Arena *arena, const Strings *names, int32_t most) {
    const int32_t shown = names->count > most + 1 ? most : names->count;
    const char *text = ITEM(names, 0);
    for (int32_t i = 1; i < shown; i++)
        text = text_format(arena, "%s%s%s", text, i + 1 == names->count ? " and " : ", ",
                           names->items[i]);

    const int32_t rest = names->count - shown;
    return rest > 0 ? text_format(arena, "%s and %d more rules", text, rest) : text;
}

static bool is_mere_advice(const Omission *omission) {
    return omission->severity == SEVERITY_NOTE && omission->rule->severity == SEVERITY_NOTE;
}

// Those of mere advice come last, so that they never move a finding which a baseline or an `ignore`
// knows by its cell.
static Cells cells_with(const Check *check, OmissionCause cause) {
    Cells cells = {0};
    Table listed = {0};
    for (int32_t pass = 0; pass < 2; pass++) {
        FOR_EACH (const Omission, omission, &check->omissions) {
            if (omission->cause != cause || is_mere_advice(omission) != (pass == 1)) continue;
            const Cell cell = omission->cell;
            if (table_add(check->arena, &listed, pair_key(cell.column, cell.row)))
                PUSH(check->arena, &cells, cell);
        }
    }
    return cells;
}

static bool has_only_notes(const Check *check, OmissionCause cause) {
    FOR_EACH (const Omission, omission, &check->omissions)
        if (omission->cause == cause && omission->severity > SEVERITY_NOTE) return false;
    return true;
}

static void report_cause(Check *check, OmissionCause cause) {
    const Cells cells = cells_with(check, cause);
    if (cells.count == 0) return;

    const int32_t others = cells.count - 1;
    const char *more =
        others > 0 ? text_format(check->arena, " (and %d more place%s)", others, plural(others))
                   : "";
    const Strings names = rules_with(check, cause);
    check_report(check, cells.items[0], "%s %s%s",
                 list_rules(check->arena, &names, MOST_RULES_IN_A_MESSAGE), WORDS[cause].what,
                 more);
    if (has_only_notes(check, cause)) check_lower(check, SEVERITY_NOTE);
    check_advise(check, "%s", WORDS[cause].cure);
    for (int32_t i = 1; i <= min_int(others, MOST_OTHER_PLACES); i++)
        check_relate(check, cells.items[i], "another such place");
}

const char *incomplete_take_over(Check *check, OmissionCause cause) {
    const Strings names = rules_with(check, cause);
    int32_t kept = 0;
    FOR_EACH (const Omission, omission, &check->omissions)
        if (omission->cause != cause) check->omissions.items[kept++] = *omission;
    check->omissions.count = kept;
    return names.count > 0 ? list_rules(check->arena, &names, MOST_RULES_IN_A_MESSAGE) : NULL;
}

void incomplete_check(Check *check) {
    for (int32_t cause = 0; cause < COUNT_OF(WORDS); cause++)
        report_cause(check, (OmissionCause)cause);
}

const Rule RULE_INCOMPLETE = {
    .runs = RUNS_ELSEWHERE,
    .info = {.id = "incomplete",
             .severity = SEVERITY_WARNING,
             .summary = "A rule did not finish, so its silence says nothing.",
             .explanation =
                 "The finding names the rules and the place. Either a search and a proof both ran "
                 "out of budget there, or the rule needs a level that can be won and nothing "
                 "shown says why this one cannot. Where those rules are all notes, so is this "
                 "finding. `--select` leaves this rule on; `--ignore` "
                 "turns it off.",
             .bad = "; hoplint: {ignore: [unreachable-goal]}\n"
                    ".P..C.....................G.\n"
                    "######...................###\n",
             .good = ".P..C...G.\n"
                     "##########\n"},
};
