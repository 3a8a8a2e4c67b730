// Skyline Run's own audit of SP. It goes by the widths of the route's gaps, and not by what a
// perfect player needs.
#include "rules/phrases.h"
#include "rules/rules.h"

// The options are the widest gaps for so many dashes.
enum { MOST_DASHES = 2 };

// NONE if the gap is too wide for any.
static int32_t budget_of(const Check *check, int32_t gap) {
    for (int32_t dashes = 0; dashes <= MOST_DASHES; dashes++)
        if (gap <= check->rule->options[dashes]) return dashes;
    return NONE;
}

static void report_too_wide(Check *check, const Hop *hop, int32_t gap) {
    const int32_t widest = (int32_t)check->rule->options[MOST_DASHES];
    check_report(check, check_takeoff_cell(check, hop),
                 "this gap is %d tile%s wide, and the audit allows %d with %s", gap, plural(gap),
                 widest, phrases_dashes(check, MOST_DASHES));
    check_advise(check, "narrow the gap, or put a platform in it");
    check_relate(check, check_tile(check, hop->landing), "where it lands");
}

static void report_overdraft(Check *check, const Hop *hop, int32_t gap, int32_t spent) {
    const int32_t pool = check->judgement->terrain.world.physics.dash.pool;
    const int32_t budget = budget_of(check, gap);
    check_report(check, check_takeoff_cell(check, hop),
                 "this gap of %d tile%s is budgeted %s, which makes %d since the last refill; the "
                 "pool is %d",
                 gap, plural(gap), phrases_dashes(check, budget), spent, pool);
    check_advise(check, "%snarrow the gap to %d",
                 budget <= pool ? "add a checkpoint on this platform, or " : "",
                 (int32_t)check->rule->options[pool - (spent - budget)]);
    check_relate(check, check_tile(check, hop->landing), "where it lands");
}

static void check_sp_audit(Check *check) {
    const Terrain *terrain = &check->judgement->terrain;
    const Dash *dash = &terrain->world.physics.dash;
    if (dash->pool == 0) return;

    int32_t spent = 0;
    FOR_EACH (const RouteHop, leg, &check->judgement->route.hops) {
        if (terrain_refills(terrain, leg->hop.from)) spent = 0;
        if (leg->walked || leg->means) continue;

        const int32_t gap = hop_in_tiles(terrain->world.grid, leg->hop).gap;
        const int32_t budget = budget_of(check, gap);
        if (budget == NONE) report_too_wide(check, &leg->hop, gap);
        if (budget == NONE || dash->free) continue;

        // After an overdraft, the count goes on as if the advice had been taken.
        spent += budget;
        if (spent <= dash->pool) continue;
        report_overdraft(check, &leg->hop, gap, spent);
        spent = min_int(budget, dash->pool);
    }
}

#define WIDEST_GAP(key, tiles, dashes)                                                             \
    {                                                                                              \
        .spec = {.name = (key),                                                                    \
                 .type = NUMBER_WHOLE,                                                             \
                 .high = 1e6,                                                                      \
                 .meaning = "the widest gap, in tiles, that is budgeted " dashes},                 \
        .initial = (tiles)                                                                         \
    }

const Rule RULE_SP_AUDIT = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_sp_audit,
    .info = {.id = "sp-audit",
             .severity = SEVERITY_ERROR,
             .starts_off = true,
             .options = {WIDEST_GAP("no_dash", 4, "no dash"), WIDEST_GAP("one_dash", 6, "one dash"),
                         WIDEST_GAP("two_dashes", 9, "two dashes")},
             .summary = "By the widths of its gaps, the route needs more SP than the pool holds.",
             .explanation =
                 "This is Skyline Run's own audit. Each hop is budgeted by its gap alone, even if "
                 "a perfect jump needs less, and the budgets between two refills must fit the "
                 "pool. A gap wider than `two_dashes` is a finding too, and with free dashes the "
                 "only one. Hops by a ladder, spring, portal or wall jump are not budgeted, and a "
                 "game with no dash has nothing to audit.",
             .bad = ".PC.........................................G.\n"
                    "######.....#####.....#####.....#####.....#####\n",
             .good = ".P.....................C....................G.\n"
                     "######.....#####.....#####.....#####.....#####\n"},
};
