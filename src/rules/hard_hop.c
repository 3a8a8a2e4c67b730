// The rule about hops whose timing leaves little room.
#include "analysis/windows/hard_hops.h"
#include "rules/rules.h"

static void report_hop(Check *check, const RouteHop *leg) {
    const Physics *physics = &check->judgement->terrain.world.physics;
    const Cell cell = check_takeoff_cell(check, &leg->hop);
    if (!check_is_provable(check, cell)) return;

    check_report(check, cell, "this hop has a window of only %s; the least is %.6g ms",
                 window_text(check->arena, physics, leg->window, leg->dashes),
                 check->rule->options[0]);
    check_advise(check, "shorten the hop, or give the jump more room; `hoplint envelope` lists the "
                        "widths that are fair");
    check_relate(check, check_tile(check, leg->hop.landing), "where it lands");
}

static void check_hard_hop(Check *check) {
    Judgement *judgement = check->judgement;
    const Indexes hops = hard_hops_find(judgement, check->rule->options[0]);

    FOR_EACH (const int32_t, index, &hops) {
        const RouteHop *leg = &judgement->route.hops.items[*index];
        if (judgement->windows_cut_short)
            check_omit(check, check_takeoff_cell(check, &leg->hop), OMISSION_BUDGET);
        else
            report_hop(check, leg);
    }
}

const Rule RULE_HARD_HOP = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_hard_hop,
    .info =
        {.id = "hard-hop",
         .severity = SEVERITY_NOTE,
         .options = {{.spec = {.name = "min_window",
                               .high = WIDEST_WINDOW_MS,
                               .meaning = "the narrowest window that is fair, in milliseconds"},
                      .initial = 80}},
         .summary = "A hop of the route must be timed to within a few ticks.",
         .explanation =
             "Its window is how many ticks in a row its tightest press may come in. No play with "
             "a wider one was found, even with the SP that is left over, and no easier way "
             "round. That rests on a search, and is not a proof.",
         .bad = ".P..C.......................................G.\n"
                "######.....#####.....#####.....#####.....#####\n",
         .good = ".P..C...................................G.\n"
                 "######....#####....#####....#####....#####\n"},
};
