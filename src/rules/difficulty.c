// Rules about how hard the route is: hazards overhead, hops that take too many dashes or too much
// precision, and long stretches without a checkpoint.
#include "analysis/difficulty.h"
#include "rules/hop_cure.h"
#include "rules/phrases.h"
#include "rules/rules.h"

enum { HEADROOM_ROWS = 2 };

static void check_headroom_above(Check *check, Cell floor) {
    for (int32_t height = 1; height <= HEADROOM_ROWS; height++) {
        const Cell cell = {.column = floor.column, .row = floor.row - height};
        const Tiles tiles = grid_at(check->grid, cell);
        if (tiles & TILE_SOLID) return; // a ceiling shields the player from what is above it
        if (!(tiles & TILE_HAZARD) || check_is_explained(check, cell)) continue;

        if (height == 1)
            check_report(check, cell, "this hazard stands on a platform of the route");
        else
            check_report(check, cell,
                         "this hazard hangs right over the player's head on the route");
        check_advise(check, "keep the two cells above the floor clear of hazards");
        check_explain(check, cell);
    }
}

// A platform goes on under the hazards that end a surface.
static void check_whole_platform(Check *check, const Place *surface) {
    for (int32_t direction = -1; direction <= 1; direction += 2) {
        const Cell first = check_tile(check, (Cell){surface->first, surface->row});
        Cell floor = first;
        while (district_is_platform_tile(check->grid, floor)) {
            // Surfaces can share a platform. A mark off the grid keeps it from being walked twice.
            const Cell mark = {.column = floor.column, .row = NONE - floor.row};
            if (floor.column != first.column && check_is_explained(check, mark)) break;
            check_explain(check, mark);

            check_headroom_above(check, floor);
            floor.column += direction;
        }
    }
}

static void check_hazard_headroom(Check *check) {
    const Route *route = &check->judgement->route;
    const Terrain *terrain = &check->judgement->terrain;
    FOR_EACH (const RouteCell, step, &route->cells)
        if (step->walked)
            check_headroom_above(check, (Cell){step->cell.column, step->cell.row + 1});

    const bool whole_platforms = check->rule->options[0] != 0;
    if (!whole_platforms) return;
    for (int32_t i = 0; i <= route->hops.count; i++) {
        const int32_t place = route_place(route, i);
        if (terrain_is_surface(terrain, place))
            check_whole_platform(check, terrain_place(terrain, place));
    }
}

const Rule RULE_HAZARD_HEADROOM = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_hazard_headroom,
    .info = {.id = "hazard-headroom",
             .severity = SEVERITY_WARNING,
             .options =
                 {{.spec = {.name = "floor",
                            .type = NUMBER_FLAG,
                            .meaning =
                                "look above every tile of the route's platforms, walked on or not"},
                   .initial = 0}},
             .summary = "A hazard is in the two cells above a tile that the route walks on.",
             .explanation =
                 "The smallest jump there is fatal, and nothing about walking warns of it.",
             .bad = "#############\n"
                    ".......^.....\n"
                    ".P..C......G.\n"
                    "#############\n",
             .good = "#############\n"
                     ".......^.....\n"
                     ".............\n"
                     ".P..C......G.\n"
                     "#############\n"},
};

static void advise_cure(Check *check, HopLedger *ledger, const Hop *hop) {
    if (!check->kept) return;
    const char *cure = hop_cure_text(check, hop, hop_cure_find(ledger, hop));
    check_advise(check, "%s", cure ? cure : "shorten the hop, or give the jump more room");
}

static void check_hop_budget(Check *check) {
    const Judgement *judgement = check->judgement;
    const int32_t most = (int32_t)check->rule->options[0];
    bool gave_up = false;
    const Indexes hops = difficulty_hops_over_budget(judgement, most, &gave_up);
    if (gave_up) check_omit(check, check->grid->spawn, OMISSION_LEVEL_BUDGET);

    Hops faulty = {0};
    FOR_EACH (const int32_t, index, &hops)
        PUSH(check->arena, &faulty, judgement->route.hops.items[*index].hop);
    HopLedger *ledger = faulty.count > 0 ? hop_cure_route_ledger(check, &faulty) : NULL;

    FOR_EACH (const int32_t, index, &hops) {
        const RouteHop *leg = &judgement->route.hops.items[*index];
        if (!check_is_provable(check, check_takeoff_cell(check, &leg->hop))) continue;
        check_report(check, check_takeoff_cell(check, &leg->hop),
                     "this hop takes %s, and no way to the goal keeps to the budget of %d",
                     phrases_dashes(check, leg->dashes), most);

        advise_cure(check, ledger, &leg->hop);
        check_relate(check, check_tile(check, leg->hop.landing), "where it lands");
    }
}

const Rule RULE_HOP_BUDGET = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_hop_budget,
    .info = {.id = "hop-budget",
             .severity = SEVERITY_WARNING,
             .options = {{.spec = {.name = "max_dashes",
                                   .type = NUMBER_WHOLE,
                                   .high = 99,
                                   .meaning = "the most dashes that one hop may need"},
                          .initial = 2}},
             .summary = "The goal cannot be reached without a hop of too many dashes.",
             .explanation =
                 "A hop that takes the whole pool leaves no room for a slip. The finding is "
                 "proved: a hard hop that can be avoided is not reported.",
             .bad = ".P..C...............G.\n"
                    "######.............###\n",
             .good = ".P..C............G.\n"
                     "######..........###\n"},
};

static void check_tight_hop(Check *check) {
    const double margin = check->rule->options[0];
    bool gave_up = false;
    const int32_t index = difficulty_tight_hop(check->judgement, margin, &gave_up);
    if (gave_up) check_omit(check, check->grid->spawn, OMISSION_LEVEL_BUDGET);
    if (index == NONE) return;

    const Hop *hop = &check->judgement->route.hops.items[index].hop;
    if (!check_is_provable(check, check_takeoff_cell(check, hop))) return;
    check_report(
        check, check_takeoff_cell(check, hop),
        "this hop takes near-perfect play: no way was found with speeds and jump height cut by "
        "%.3g %%",
        margin * 100);

    Hops faulty = {0};
    PUSH(check->arena, &faulty, *hop);
    advise_cure(check, hop_cure_route_ledger(check, &faulty), hop);
    check_relate(check, check_tile(check, hop->landing), "where it lands");
}

const Rule RULE_TIGHT_HOP = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_tight_hop,
    .info = {.id = "tight-hop",
             .severity = SEVERITY_WARNING,
             .options = {{.spec = {.name = "margin",
                                   .high = 0.9,
                                   .meaning =
                                       "the fraction by which speeds and jump height are cut"},
                          .initial = 0.03}},
             .summary = "Only a near-perfect player can finish the level.",
             .explanation =
                 "The level is played again by a slightly weaker player, and no way is found. "
                 "A hop with a wide window is taken as crossed: one of 80 ms at a margin of 3 %, "
                 "and in proportion at a greater one. "
                 "That rests on a search with a fixed budget, and is not a proof.",
             .bad = ".P..C................G.\n"
                    "######..............###\n",
             .good = ".P..C............G.\n"
                     "######..........###\n"},
};

static void check_checkpoint_cadence(Check *check) {
    const Judgement *judgement = check->judgement;
    const Route *route = &judgement->route;
    const int32_t most = (int32_t)check->rule->options[0];
    Search *search = NULL;

    int32_t since = 0; // the hop that leaves the last checkpoint
    int32_t gaps = 0;  // crossed since then
    for (int32_t i = 0; i < route->hops.count; i++) {
        const Hop *hop = &route->hops.items[i].hop;
        if (terrain_place(&judgement->terrain, hop->from)->bears & TILE_REFILL) {
            gaps = 0;
            since = i;
        }
        if (!hop_crosses_gap(check_played(check), hop)) continue;
        gaps++;
        if (gaps != most + 1) continue; // a stretch is reported once, at its first gap too many

        // Checkpoints beside the route are dear to confirm, so they are looked for only now.
        int32_t aside = i;
        while (aside > since &&
               !difficulty_checkpoint_aside(judgement, &search, route_place(route, aside)))
            aside--;
        if (aside > since) {
            // Count again from there.
            gaps = 0;
            since = aside;
            i = aside - 1;
            continue;
        }

        check_report(check, check_takeoff_cell(check, hop),
                     "this is gap %d since the last checkpoint; the most is %d", gaps, most);
        check_advise(check, "add a checkpoint on this platform, or one before it");
    }
}

const Rule RULE_CHECKPOINT_CADENCE = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_checkpoint_cadence,
    .info = {.id = "checkpoint-cadence",
             .severity = SEVERITY_WARNING,
             .options = {{.spec = {.name = "max_gaps",
                                   .type = NUMBER_WHOLE,
                                   .high = 1e6,
                                   .meaning = "the most gaps between two checkpoints"},
                          .initial = 4}},
             .summary = "The route crosses too many gaps without a checkpoint.",
             .explanation =
                 "A death late in a long stretch costs all of it. The spawn counts as a "
                 "checkpoint, and so does one that is a dashless hop aside from the route and "
                 "back. Steps, and spikes on a level floor, are not gaps.",
             .bad = ".PC.............................G.\n"
                    "####...###...###...###...###...###\n",
             .good = ".P............C.................G.\n"
                     "####...###...###...###...###...###\n"},
};
