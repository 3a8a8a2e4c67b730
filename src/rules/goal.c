// Rules that put the verdict into words, at the place that it turns on.
#include "base/number.h"
#include "rules/rules.h"
#include "search/hop_candidates.h"

static void relate_target(Check *check, const Hop *hop) {
    const bool surface = terrain_is_surface(&check->judgement->terrain, hop->to);
    check_relate(check, (Cell){hop->landing.column, hop->landing.row - !surface},
                 surface ? "where the hop would land" : "the goal");
}

static const char *with_dashes(const Check *check) {
    const int32_t dashes = check->judgement->envelope->max_dashes;
    return dashes > 0 ? text_format(check->arena, "with %s ", check_dashes(check, dashes)) : "";
}

// A ledge takes the feet to get there, but the head is enough to touch a goal in the air.
static const char *reach(const Check *check, const Hop *hop) {
    const Envelope *envelope = check->judgement->envelope;
    const World *world = &check->judgement->terrain.world;
    const char *feet = text_format(check->arena, "the %s %.3g",
                                   envelope->physics.air_jumps > 0 ? "jumps rise" : "jump rises",
                                   envelope->ceiling / world->down.tile);
    if (terrain_is_surface(&check->judgement->terrain, hop->to)) return feet;
    return text_format(check->arena, "%s, and the player's head reaches %.3g", feet,
                       (envelope->ceiling + world->down.size) / world->down.tile);
}

static void report_block(Check *check, const Hop *hop) {
    const Judgement *judgement = check->judgement;
    const Envelope *envelope = judgement->envelope;
    const Cell cell = check_takeoff_cell(check, hop);
    const int32_t rise = links_rise(&judgement->terrain, hop->from, hop->to),
                  widest = envelope_gap(envelope, rise, envelope->max_dashes);
    const char *target =
        terrain_is_surface(&judgement->terrain, hop->to) ? "this ledge" : "the goal";
    if (rise > envelope->max_rise) {
        const int32_t excess = rise - envelope->max_rise,
                      farthest = envelope_gap(envelope, envelope->max_rise, envelope->max_dashes);
        check_report(check, cell, "%s is %d tile%s up; %s", target, hop->rise, plural(hop->rise),
                     reach(check, hop));
        check_advise(check, "lower it by %d row%s%s, or add a step on the way", excess,
                     plural(excess),
                     hop->gap > farthest ? text_format(check->arena, " and narrow the gap by %d",
                                                       hop->gap - farthest)
                                         : "");
    } else if (hop->gap > widest) {
        check_report(check, cell, "no jump crosses this gap of %d tile%s", hop->gap,
                     plural(hop->gap));
        check_advise(check, "%sthe player crosses %d tile%s at this height; narrow the gap by %d",
                     with_dashes(check), widest, plural(widest), hop->gap - widest);
    } else {
        if (hop->gap > 0)
            check_report(check, cell,
                         "no jump gets across this gap of %d tile%s: something is in the way",
                         hop->gap, plural(hop->gap));
        else
            check_report(check, cell,
                         "the player cannot get from here to %s: something is in the way", target);
        check_advise(
            check,
            "in open air it could be done; look for a low ceiling, a hazard, a wall, or an "
            "opening too small for the hitbox%s",
            envelope->max_dashes > 0 && envelope_gap(envelope, rise, 0) < hop->gap
                ? ", or for too little SP on arrival"
                : "");
    }
    relate_target(check, hop);
}

static void report_wedged(Check *check) {
    FOR_EACH (const Finding, finding, &check->findings)
        if (finding->rule == &RULE_MARKER_BLOCKED.info &&
            finding->severity >= check->rule->severity &&
            cell_equals(finding->cell, check->grid->spawn))
            return;
    check_report(check, check->grid->spawn,
                 "the player starts inside a solid tile, and cannot move");
    check_advise(check, "clear the tiles around the spawn, so that the hitbox fits");
}

static void check_unreachable_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->verdict != VERDICT_UNREACHABLE_GOAL) return;
    if (judgement->wedged) report_wedged(check);
    FOR_EACH (const Hop, hop, &judgement->blocks)
        report_block(check, hop);
    FOR_EACH (const Cell, cell, &judgement->missed) {
        if (check->grid->collect_all)
            check_report(check, *cell,
                         "no play touches this pickup, and it takes all of them to win");
        else if (judgement->walled_in)
            check_report(check, *cell,
                         "the goal is walled in: no path of open cells joins it to the spawn");
        else
            check_report(check, *cell, "no play gets to the goal");
        check_advise(
            check,
            judgement->walled_in
                ? "open a way through; the player cannot slip between tiles that meet at a corner"
                : "move it within reach, or add a platform near it");
    }
}

const Rule RULE_UNREACHABLE_GOAL = {
    {.id = "unreachable-goal",
     .severity = SEVERITY_ERROR,
     .summary = "No play reaches the goal.",
     .explanation = "This is proved, for every sequence of buttons. The finding points at the "
                    "take-off tile of each hop that blocks the way, judged as if the ones before "
                    "were crossed, or at the goal if it is walled in. That place is advice. "
                    "`hoplint envelope` shows how far the player can jump.",
     .bad = "............G.\n.........#####\n.........#####\n.........#####\n.P..C....#####\n######"
            "########\n",
     .good = "............G.\n.........#####\n.........#####\n.P..C....#####\n##############\n"},
    RUNS_ON_VALID,
    check_unreachable_goal};

// The hops with dashes since the last refill, up to and with this one.
static const char *ledger(const Check *check, const RouteHop *last) {
    const Judgement *judgement = check->judgement;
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
        const Position at =
            source_position(check->level->source,
                            level_range(check->level, check_takeoff_cell(check, &leg->hop)).start);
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
    check_report(check, check_takeoff_cell(check, &leg->hop),
                 "this hop needs %s, but the player arrives with %d SP",
                 check_dashes(check, leg->dashes), max_int(leg->sp + leg->dashes, 0));
    check_advise(check, "%s; add a checkpoint before this hop, or narrow a gap",
                 ledger(check, leg));
    relate_target(check, &leg->hop);
}

const Rule RULE_SP_EXHAUSTED = {
    {.id = "sp-exhausted",
     .severity = SEVERITY_ERROR,
     .summary = "Each hop can be made, but together they take more dashes than the pool holds.",
     .explanation = "It is proved that no play wins, yet one was found that would if every floor "
                    "refilled SP. The finding points at the hop that overdraws, and its help gives "
                    "the ledger since the last refill.",
     .bad = ".P..C.........................G.\n######..........###..........###\n",
     .good = ".P...............C............G.\n######..........###..........###\n"},
    RUNS_ON_VALID,
    check_sp_exhausted};

static Cell doubtful_cell(const Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->blocks.count > 0) return check_takeoff_cell(check, &judgement->blocks.items[0]);
    return judgement->missed.count > 0 ? judgement->missed.items[0] : check->grid->spawn;
}

static void check_unproven_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->verdict != VERDICT_UNDECIDED || judgement->leaves_model || judgement->unprovable)
        return;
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
    {.id = "unproven-goal",
     .severity = SEVERITY_ERROR,
     .summary = "No way to the goal was found, and none was ruled out.",
     .explanation = "The verdict is `undecided`. The level is at the very limit of the physics, or "
                    "too tangled for the search's budget. hoplint says so instead of guessing. The "
                    "example is for `source: {goal: pickups}`: each pickup can be touched, but no "
                    "one life was found that takes both.",
     .bad = "...PC...\n#.####.#\n#.####.#\n#.####.#\n#.####.#\n#*####*#\n########\n",
     .good = "...PC...\n#.####.#\n#*####*#\n########\n"},
    RUNS_ON_VALID,
    check_unproven_goal};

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
    {.id = "unmodelled-tile",
     .severity = SEVERITY_NOTE,
     .summary = "The level is undecided because it may need a tile that is not modelled.",
     .explanation =
         "Ladders, springs and moving platforms go under `unmodelled` in the legend, and are air "
         "to the engine. Where the player can come within two cells of one, nothing is called "
         "impossible or a trap. The example has `H` under `unmodelled`.",
     .bad = "......HG.\n......H##\n......H##\n......H##\n.P..C.H##\n#########\n",
     .good = "......HG.\n......H##\n.P..C.H##\n#########\n"},
    RUNS_ON_VALID,
    check_unmodelled_tile};
