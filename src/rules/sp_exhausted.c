// The rule for a level that is lost only for want of SP: the ledger of a route that wins when every
// floor refills it.
#include "base/number.h"
#include "rules/blocked_way.h"
#include "rules/each_goal.h"
#include "rules/phrases.h"
#include "rules/rules.h"

static Position takeoff_position(const Check *check, const RouteHop *leg) {
    const Range takeoff = level_range(check->level, check_takeoff_cell(check, &leg->hop));
    return source_position(check->level->source, takeoff.start);
}

// The hops with dashes from `first`, where SP is full, up to and with `last`.
static const char *describe_ledger(const Check *check, const RouteHop *first,
                                   const RouteHop *last) {
    const Terrain *terrain = &check->judgement->terrain;
    const Tiles bears = terrain_place(terrain, first->hop.from)->bears;
    int32_t sp = terrain->world.physics.dash.pool;

    Buffer text = {.arena = check->arena};
    if (bears & TILE_CHECKPOINT) {
        buffer_printf(&text, "%d SP at the last checkpoint", sp);
    } else if ((bears & TILE_SPAWN) || first == check->judgement->route.hops.items) {
        buffer_printf(&text, "%d SP at the spawn", sp);
    } else {
        const Position at = takeoff_position(check, first);
        buffer_printf(&text, "%d SP if a checkpoint is added at %d:%d", sp, at.line, at.column);
    }

    for (const RouteHop *leg = first; leg < last; leg++) {
        if (leg->dashes == 0) continue;
        sp -= leg->dashes;
        const Position at = takeoff_position(check, leg);
        buffer_printf(&text, ", %d after the hop at %d:%d", sp, at.line, at.column);
    }
    buffer_printf(&text, ", %d after this one", sp - last->dashes);
    return buffer_text(&text);
}

// Each overdraft is judged as if the ones before had been given their checkpoints.
static void check_sp_exhausted(Check *check) {
    const Judgement *judgement = check->judgement;
    if (each_goal_report(check, VERDICT_SP_EXHAUSTED, false)) return;
    if (judgement->verdict != VERDICT_SP_EXHAUSTED) return;

    const int32_t pool = judgement->terrain.world.physics.dash.pool;
    const RouteHop *full = judgement->route.hops.items; // the last hop that began with full SP
    int32_t sp = pool;
    bool overdrawn = false;
    FOR_EACH (const RouteHop, leg, &judgement->route.hops) {
        const bool refills = terrain_place(&judgement->terrain, leg->hop.from)->bears & TILE_REFILL;
        const bool overdraws = leg->dashes > (refills ? pool : sp);
        if (overdraws) {
            check_report(check, check_takeoff_cell(check, &leg->hop),
                         "this hop needs %s, but the player arrives with %d SP",
                         phrases_dashes(check, leg->dashes), refills ? pool : max_int(sp, 0));
            check_advise(check, "%s; add a checkpoint on this platform, or narrow a gap",
                         describe_ledger(check, refills ? leg : full, leg));
            blocked_way_relate_target(check, &leg->hop);
            overdrawn = true;
        }

        if (refills || overdraws) {
            full = leg;
            sp = pool;
        }
        sp -= leg->dashes;
    }
    if (overdrawn) return;

    // The ledger counts a refill anywhere on a platform, but the player may not get to stand at it.
    const RouteHop *dearest = route_dearest_hop(&judgement->route);
    check_report(check, dearest ? check_takeoff_cell(check, &dearest->hop) : check->grid->spawn,
                 "the level takes more SP than the pool holds");
    check_advise(check, "add a checkpoint on the way, or narrow a gap");
}

const Rule RULE_SP_EXHAUSTED = {
    .basis = BASIS_VERDICT,
    .runs = RUNS_ON_VALID,
    .check = check_sp_exhausted,
    .info = {.id = "sp-exhausted",
             .severity = SEVERITY_ERROR,
             .summary =
                 "Each hop can be made, but together they take more dashes than the pool holds.",
             .explanation =
                 "It is proved that no play wins, yet one was found that would if every floor "
                 "refilled SP. The finding points at each hop that overdraws, judged as if the "
                 "ones before had been given a checkpoint, and its help gives the ledger since the "
                 "last refill.",
             .bad = ".P..C.........................G.\n"
                    "######..........###..........###\n",
             .good = ".P...............C............G.\n"
                     "######..........###..........###\n"},
};
