// The rule that every portal in a level leads to one place.
#include "rules/rules.h"

static void check_portal_exit(Check *check) {
    const Legend *legend = check->level->settings->legend;
    FOR_EACH (const BrokenPortal, broken, &check->level->broken_portals) {
        const char *exit = ITEM(&legend->portals, broken->portal).exit;
        if (broken->has_exits) {
            check_report(check, broken->tile, "this is a second exit for one portal");
            check_relate(check, broken->first_exit, "the first exit");
            check_advise(check,
                         "a level can have one %s; give each portal an entry of its own under "
                         "`portals`",
                         exit);
        } else {
            check_report(check, broken->tile, "this portal has no exit: the level has no %s", exit);
            check_advise(check, "put one where the player should appear");
        }
    }
}

const Rule RULE_PORTAL_EXIT = {
    .runs = RUNS_ON_GRID,
    .check = check_portal_exit,
    .info = {.id = "portal-exit",
             .severity = SEVERITY_ERROR,
             .fatal = true,
             .summary = "A portal has no exit, or has several.",
             .explanation =
                 "A level with a portal's `from` needs its `to` in one place. Tiles that "
                 "touch are one exit, and the player appears in the middle of their "
                 "lowest row. The example is for `legend: {empty: '.', solid: '#', "
                 "spawn: P, checkpoint: C, goal: G, portals: [{from: '1', to: '2'}]}`.",
             .bad = ".P..C..1..#....G.\n"
                    "#################\n",
             .good = ".P..C..1..#.2..G.\n"
                     "#################\n"},
};
