// The rule about levels that repeat each other. One level cannot tell, so every level gets the
// finding on approval, and lint/duplicates.c keeps those that have an earlier twin.
#include "rules/rules.h"

static void check_duplicate_level(Check *check) {
    check_report(check, (Cell){0, 0}, "this level repeats an earlier one");
    check_advise(check, "remove one of the two; if one is held out for testing, it has leaked");
}

const Rule RULE_DUPLICATE_LEVEL = {
    .runs = RUNS_ELSEWHERE,
    .check = check_duplicate_level,
    .info = {.id = "duplicate-level",
             .severity = SEVERITY_WARNING,
             .starts_off = true,
             .summary = "Two levels in a run have the same grid, mirrored or not.",
             .explanation =
                 "Names, comments and legends do not count: only the tiles do. Check a training "
                 "pack and its hold-out levels in one run, and this shows any that leaked. It "
                 "compares only the levels of that run.",
             .bad = ".P..C..G.\n"
                    "#########\n"
                    "\n"
                    ".G..C..P.\n"
                    "#########\n",
             .good = ".P..C..G.\n"
                     "#########\n"
                     "\n"
                     ".G.C...P.\n"
                     "#########\n"},
};
