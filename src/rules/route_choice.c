// Rules about the route that was meant: cells that it was to pass, encounters that it leaves out,
// and ways that leave most of it out.
#include "analysis/meant/shortcut.h"
#include "rules/pacing.h"
#include "rules/rules.h"

static void check_missed_via(Check *check) {
    static const struct {
        const char *what, *cure;
    } WORDS[] = {
        [VIA_NO_WAY_THERE] =
            {"no way to it was found, so the route follows none of them",
             "check the order of the cells; `hoplint route --to` shows how one is reached"},
        [VIA_NO_WAY_ON] =
            {"no way on from it to the goal was found, so the route follows none of them",
             "name a cell that the player can come back from"},
        [VIA_NO_STATION] = {"it is too far from any floor to steer the route",
                            "name a floor tile, or the cell above one"},
        [VIA_TOURED] = {"a route that takes every pickup cannot be steered", "leave `via` out"},
    };
    const ViaMiss miss = check->judgement->via_miss;
    if (miss.cause == VIA_FOLLOWED) return;

    const Cell cell = ITEM(&check->level->settings->via, miss.index);
    const bool inside = grid_holds(check->grid, cell);
    check_report(check, inside ? cell : check->grid->spawn,
                 "the route does not pass cell %d of `via`, {column: %d, row: %d}: %s",
                 miss.index + 1, cell.column, cell.row,
                 inside ? WORDS[miss.cause].what : "it is outside the level");
    check_advise(check, "%s",
                 inside ? WORDS[miss.cause].cure
                        : "columns and rows count from 0, at the grid's top left");
}

const Rule RULE_MISSED_VIA = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_missed_via,
    .info = {.id = "missed-via",
             .severity = SEVERITY_WARNING,
             .summary = "The route does not pass a cell that `route.via` names.",
             .explanation =
                 "Pacing and difficulty are then judged along another route than the one "
                 "that was meant. It rests on a search, and is not a proof.",
             .bad = "; hoplint: {route: {via: [{column: 6, row: 0}]}}\n"
                    ".............\n"
                    ".....###.....\n"
                    ".............\n"
                    ".............\n"
                    ".............\n"
                    ".P..C......G.\n"
                    "#############\n",
             .good = "; hoplint: {route: {via: [{column: 6, row: 0}]}}\n"
                     ".............\n"
                     ".....###.....\n"
                     ".............\n"
                     ".P..C......G.\n"
                     "#############\n"},
};

static void check_off_route_encounter(Check *check) {
    FOR_EACH (const Cell, cell, &pacing_if_needed(check)->off_route) {
        check_report(check, *cell, "this encounter is off the route, and so is not paced");
        check_advise(check,
                     "move it to within 3 tiles of the route; or if the route is meant to "
                     "come here, add {column: %d, row: %d} to the level's `route: {via: [...]}`",
                     cell->column, cell->row);
    }
}

const Rule RULE_OFF_ROUTE_ENCOUNTER = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_off_route_encounter,
    .info = {.id = "off-route-encounter",
             .severity = SEVERITY_NOTE,
             .summary = "An encounter is too far from the route to be paced.",
             .explanation =
                 "The route passes every encounter that it can without turning back. One "
                 "in a side room or a secret is left out, and no other rule checks it.",
             .bad = ".E......P....C.....G.\n"
                    "#####################\n",
             .good = "........P....C...E.G.\n"
                     "#####################\n"},
};

static bool has_hop(const Route *route, const Hop *hop) {
    FOR_EACH (const RouteHop, leg, &route->hops)
        if (leg->hop.from == hop->from && leg->hop.to == hop->to &&
            cell_equals(leg->hop.landing, hop->landing))
            return true;
    return false;
}

// The first hop of a way that the route does not have, or NULL.
static const Hop *first_other_hop(const Route *route, const Route *way) {
    FOR_EACH (const RouteHop, leg, &way->hops)
        if (!leg->walked && !has_hop(route, &leg->hop)) return &leg->hop;
    return NULL;
}

static void check_shortcut(Check *check) {
    const Route *route = &check->judgement->route;
    const Shortcut shortcut =
        shortcut_find(check->arena, check->judgement, check->rule->options[0]);
    if (shortcut.gave_up) check_omit(check, check->grid->spawn, OMISSION_LEVEL_BUDGET);
    if (!shortcut.found) return;

    const Hop *hop = first_other_hop(route, &shortcut.route);
    check_report(
        check, hop ? check_takeoff_cell(check, hop) : check->grid->spawn,
        "a way that leaves the route here gets to the goal in %d tiles; the route takes %d",
        shortcut.route.length, route->length);
    check_advise(check, "close it off, or ignore this finding if it is a secret");
    check_give_inputs(check, script_format(check->arena, &shortcut.route.script));
    if (hop) check_relate(check, check_tile(check, hop->landing), "where it lands");
}

const Rule RULE_SHORTCUT = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_shortcut,
    .info =
        {.id = "shortcut",
         .severity = SEVERITY_NOTE,
         .options = {{.spec = {.name = "share",
                               .high = 1,
                               .meaning =
                                   "the share of the route's length under which a way is reported"},
                      .initial = 0.5}},
         .summary = "A way to the goal is much shorter than the route.",
         .explanation = "A player who finds it skips most of the level. The finding carries its "
                        "inputs. They come from a search, so silence is no proof.",
         .bad = ".P............C.......\n"
                "###..#############..##\n"
                "###..#############..##\n"
                "......................\n"
                ".G............C.......\n"
                "######################\n",
         .good = ".P............C.......\n"
                 "##################..##\n"
                 "##################..##\n"
                 "......................\n"
                 ".G............C.......\n"
                 "######################\n"},
};
