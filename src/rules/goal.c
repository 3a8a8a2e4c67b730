// Rules that put the verdict into words, at the place that it turns on.
#include <assert.h>

#include "base/number.h"
#include "rules/rules.h"

static void relate_target(Check *check, const Hop *hop) {
    if (terrain_is_surface(&check->judgement->terrain, hop->to)) {
        check_relate(check, hop->landing, "where the hop would land");
        return;
    }

    // A landing is a floor tile, so a goal in the air is the cell above it.
    const Cell goal = {.column = hop->landing.column, .row = hop->landing.row - 1};
    check_relate(check, goal, "the goal");
}

static const char *with_dashes(const Check *check) {
    const int32_t dashes = check->judgement->envelope->max_dashes;
    return dashes > 0 ? text_format(check->arena, "with %s ", check_dashes(check, dashes)) : "";
}

// A ledge takes the feet to get there, but the head is enough to touch a goal in the air.
static const char *describe_reach(const Check *check, const Hop *hop) {
    const Envelope *envelope = check->judgement->envelope;
    const World *world = &check->judgement->terrain.world;

    const char *jump_rises = envelope->physics.air_jumps > 0 ? "jumps rise" : "jump rises";
    const double feet_height = envelope->ceiling / world->down.tile;
    const char *feet = text_format(check->arena, "the %s %.3g", jump_rises, feet_height);
    if (terrain_is_surface(&check->judgement->terrain, hop->to)) return feet;

    const double head_height = (envelope->ceiling + world->down.size) / world->down.tile;
    return text_format(check->arena, "%s, and the player's head reaches %.3g", feet, head_height);
}

static const char *target_noun(const Check *check, const Hop *hop) {
    return terrain_is_surface(&check->judgement->terrain, hop->to) ? "this ledge" : "the goal";
}

static void report_too_high(Check *check, const Hop *hop, int32_t rise) {
    const Envelope *envelope = check->judgement->envelope;
    check_report(check, check_takeoff_cell(check, hop), "%s is %d tile%s up; %s",
                 target_noun(check, hop), hop->rise, plural(hop->rise), describe_reach(check, hop));

    // Once lowered, the target may still be too far away.
    const int32_t widest = envelope_gap(envelope, envelope->max_rise, envelope->max_dashes);
    const char *and_narrow = "";
    if (hop->gap > widest)
        and_narrow = text_format(check->arena, " and narrow the gap by %d", hop->gap - widest);

    const int32_t excess = rise - envelope->max_rise;
    check_advise(check, "lower it by %d row%s%s, or add a step on the way", excess, plural(excess),
                 and_narrow);
}

static void report_too_wide(Check *check, const Hop *hop, int32_t widest) {
    check_report(check, check_takeoff_cell(check, hop), "no jump crosses this gap of %d tile%s",
                 hop->gap, plural(hop->gap));
    check_advise(check, "%sthe player crosses %d tile%s at this height; narrow the gap by %d",
                 with_dashes(check), widest, plural(widest), hop->gap - widest);
}

static void report_obstructed(Check *check, const Hop *hop, int32_t rise) {
    const Cell cell = check_takeoff_cell(check, hop);
    if (hop->gap > 0)
        check_report(check, cell,
                     "no jump gets across this gap of %d tile%s: something is in the way", hop->gap,
                     plural(hop->gap));
    else
        check_report(check, cell, "the player cannot get from here to %s: something is in the way",
                     target_noun(check, hop));

    const Envelope *envelope = check->judgement->envelope;
    const bool needs_dash = envelope->max_dashes > 0 && envelope_gap(envelope, rise, 0) < hop->gap;
    check_advise(check,
                 "in open air it could be done; look for a low ceiling, a hazard, a wall, or an "
                 "opening too small for the hitbox%s",
                 needs_dash ? ", or for too little SP on arrival" : "");
}

// Says why a hop cannot be made, by comparing it with what the player can do in open air.
static void report_block(Check *check, const Hop *hop) {
    const Envelope *envelope = check->judgement->envelope;
    const int32_t rise = hop_feet_rise(&check->judgement->terrain, hop->from, hop->to);
    const int32_t widest = envelope_gap(envelope, rise, envelope->max_dashes);

    if (rise > envelope->max_rise)
        report_too_high(check, hop, rise);
    else if (hop->gap > widest)
        report_too_wide(check, hop, widest);
    else
        report_obstructed(check, hop, rise);
    relate_target(check, hop);
}

static void report_wedged(Check *check) {
    // marker-blocked has said it already, unless its finding is milder than this one would be.
    FOR_EACH (const Finding, finding, &check->findings)
        if (finding->rule == &RULE_MARKER_BLOCKED.info &&
            finding->severity >= check->rule->severity &&
            cell_equals(finding->cell, check->grid->spawn))
            return;

    check_report(check, check->grid->spawn,
                 "the player starts inside a solid tile, and cannot move");
    check_advise(check, "clear the tiles around the spawn, so that the hitbox fits");
}

static void report_missed(Check *check, Cell cell) {
    const bool walled_in = check->judgement->walled_in;
    if (check->grid->collect_all)
        check_report(check, cell, "no play touches this pickup, and it takes all of them to win");
    else if (walled_in)
        check_report(check, cell,
                     "the goal is walled in: no path of open cells joins it to the spawn");
    else
        check_report(check, cell, "no play gets to the goal");

    if (walled_in)
        check_advise(
            check,
            "open a way through; the player cannot slip between tiles that meet at a corner");
    else
        check_advise(check, "move it within reach, or add a platform near it");
}

static void check_unreachable_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->verdict != VERDICT_UNREACHABLE_GOAL) return;

    if (judgement->wedged) report_wedged(check);
    FOR_EACH (const Hop, hop, &judgement->blocks)
        report_block(check, hop);
    FOR_EACH (const Cell, cell, &judgement->missed)
        report_missed(check, *cell);
}

const Rule RULE_UNREACHABLE_GOAL = {
    .runs = RUNS_ON_VALID,
    .check = check_unreachable_goal,
    .info = {.id = "unreachable-goal",
             .severity = SEVERITY_ERROR,
             .summary = "No play reaches the goal.",
             .explanation =
                 "This is proved, for every sequence of buttons. The finding points at the "
                 "take-off tile of each hop that blocks the way, judged as if the ones before "
                 "were crossed, or at the goal if it is walled in. That place is advice. "
                 "`hoplint envelope` shows how far the player can jump.",
             .bad = "............G.\n"
                    ".........#####\n"
                    ".........#####\n"
                    ".........#####\n"
                    ".P..C....#####\n"
                    "##############\n",
             .good = "............G.\n"
                     ".........#####\n"
                     ".........#####\n"
                     ".P..C....#####\n"
                     "##############\n"},
};

// The hops with dashes since the last refill, up to and with this one.
static const char *ledger(const Check *check, const RouteHop *last) {
    const Judgement *judgement = check->judgement;
    assert(last >= judgement->route.hops.items && last <= &LAST(&judgement->route.hops));

    const RouteHop *first = last;
    while (first > judgement->route.hops.items &&
           !(terrain_place(&judgement->terrain, first->hop.from)->bears & TILE_REFILL))
        first--;
    const bool checkpoint =
        terrain_place(&judgement->terrain, first->hop.from)->bears & TILE_CHECKPOINT;

    Buffer text = {.arena = check->arena};
    buffer_printf(&text, "%d SP at the %s", judgement->terrain.world.physics.dash.pool,
                  checkpoint ? "last checkpoint" : "spawn");
    for (const RouteHop *leg = first; leg < last; leg++) {
        if (leg->dashes == 0) continue;
        const Range takeoff = level_range(check->level, check_takeoff_cell(check, &leg->hop));
        const Position at = source_position(check->level->source, takeoff.start);
        buffer_printf(&text, ", %d after the hop at %d:%d", leg->sp, at.line, at.column);
    }
    buffer_printf(&text, ", %d after this one", last->sp);
    return buffer_text(&text);
}

static void check_sp_exhausted(Check *check) {
    if (check->judgement->verdict != VERDICT_SP_EXHAUSTED) return;

    const RouteHop *leg = route_dearest_hop(&check->judgement->route);
    if (!leg) {
        check_report(check, check->grid->spawn, "the level takes more SP than the pool holds");
        return;
    }

    const int32_t sp_on_arrival = max_int(leg->sp + leg->dashes, 0);
    check_report(check, check_takeoff_cell(check, &leg->hop),
                 "this hop needs %s, but the player arrives with %d SP",
                 check_dashes(check, leg->dashes), sp_on_arrival);
    check_advise(check, "%s; add a checkpoint before this hop, or narrow a gap",
                 ledger(check, leg));
    relate_target(check, &leg->hop);
}

const Rule RULE_SP_EXHAUSTED = {
    .runs = RUNS_ON_VALID,
    .check = check_sp_exhausted,
    .info = {.id = "sp-exhausted",
             .severity = SEVERITY_ERROR,
             .summary =
                 "Each hop can be made, but together they take more dashes than the pool holds.",
             .explanation =
                 "It is proved that no play wins, yet one was found that would if every floor "
                 "refilled SP. The finding points at the hop that overdraws, and its help gives "
                 "the ledger since the last refill.",
             .bad = ".P..C.........................G.\n"
                    "######..........###..........###\n",
             .good = ".P...............C............G.\n"
                     "######..........###..........###\n"},
};

// Where to point when the verdict is undecided: the first thing that the search did not get past.
static Cell doubtful_cell(const Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->blocks.count > 0) return check_takeoff_cell(check, &judgement->blocks.items[0]);
    return judgement->missed.count > 0 ? judgement->missed.items[0] : check->grid->spawn;
}

static void check_unproven_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->verdict != VERDICT_UNDECIDED) return;
    // These two causes are unmodelled-tile's to report.
    if (judgement->leaves_model || judgement->unprovable) return;

    if (judgement->too_big) {
        check_report(check, check->grid->spawn,
                     "the level was not played: it has over 250,000 platforms and markers");
        check_advise(check, "split it into smaller levels");
        return;
    }

    if (check->grid->collect_all) {
        check_report(
            check, doubtful_cell(check),
            "no play was found that takes this pickup and all the others in one life, and none "
            "was ruled out");
        check_advise(check,
                     "look for two pickups that each lie past a drop with no way back, or one "
                     "that costs a life");
        return;
    }

    check_report(check, doubtful_cell(check),
                 "no way on from here was found, and none was ruled out");
    check_advise(check,
                 "if there is one, it takes near-perfect play; make this part a tile easier, or "
                 "prove it with `hoplint replay` and ignore this finding");
    if (judgement->blocks.count > 0) relate_target(check, &judgement->blocks.items[0]);
}

const Rule RULE_UNPROVEN_GOAL = {
    .runs = RUNS_ON_VALID,
    .check = check_unproven_goal,
    .info = {.id = "unproven-goal",
             .severity = SEVERITY_ERROR,
             .summary = "No way to the goal was found, and none was ruled out.",
             .explanation =
                 "The verdict is `undecided`. The level is at the very limit of the physics, or "
                 "too tangled for the search's budget. hoplint says so instead of guessing. The "
                 "example is for `source: {goal: pickups}`: each pickup can be touched, but no "
                 "one life was found that takes both.",
             .bad = "...PC...\n"
                    "#.####.#\n"
                    "#.####.#\n"
                    "#.####.#\n"
                    "#.####.#\n"
                    "#*####*#\n"
                    "########\n",
             .good = "...PC...\n"
                     "#.####.#\n"
                     "#*####*#\n"
                     "########\n"},
};

static void check_unmodelled_tile(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->verdict != VERDICT_UNDECIDED) return;

    if (judgement->leaves_model)
        check_report(
            check, judgement->unmodelled,
            "no way to the goal was found without this tile, which hoplint does not model");
    else if (judgement->unprovable)
        check_report(
            check, doubtful_cell(check),
            "no way on from here was found without the parts of this level that hoplint does "
            "not model");
    check_advise(check, "the level is undecided; play it to be sure");
}

const Rule RULE_UNMODELLED_TILE = {
    .runs = RUNS_ON_VALID,
    .check = check_unmodelled_tile,
    .info =
        {.id = "unmodelled-tile",
         .severity = SEVERITY_NOTE,
         .summary = "The level is undecided because it may need a tile that is not modelled.",
         .explanation =
             "Ladders, springs and moving platforms go under `unmodelled` in the legend, and are "
             "air "
             "to the engine. Where the player can come within two cells of one, nothing is called "
             "impossible or a trap. The example has `H` under `unmodelled`.",
         .bad = "......HG.\n"
                "......H##\n"
                "......H##\n"
                "......H##\n"
                ".P..C.H##\n"
                "#########\n",
         .good = "......HG.\n"
                 "......H##\n"
                 ".P..C.H##\n"
                 "#########\n"},
};
