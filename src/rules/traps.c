// Rules about where the player can get stuck. The analysis finds and proves the traps; these rules
// put them into words, the gravest kind first.
#include <assert.h>

#include "rules/phrases.h"
#include "rules/rules.h"

// A marker's own cell, or a surface's first tile.
static Cell cell_of(const Check *check, int32_t index) {
    const Terrain *terrain = &check->judgement->terrain;
    const Place *place = terrain_place(terrain, index);
    return check_tile(check, terrain_is_surface(terrain, index) ? (Cell){place->first, place->row}
                                                                : terrain_marker_cell(place));
}

static void omit_unsettled(Check *check, Plight plight) {
    const Traps *traps = check_traps(check);
    if (traps->unsupported) check_omit(check, check->grid->spawn, OMISSION_MOVE);
    if (traps->keys_untried) check_omit(check, check->grid->spawn, OMISSION_LEVEL_BUDGET);
    FOR_EACH (const Suspect, suspect, &traps->unsettled)
        if (suspect->plight == plight)
            check_omit(check, cell_of(check, suspect->place), OMISSION_BUDGET);
}

// One trap is one finding: that of the first rule in the table that fits it. NULL if this is not
// it.
static const Mishap *claim(Check *check, const Trap *trap, Plight plight) {
    const Mishap *mishap = &trap->mishaps[plight];
    // A column off the grid keeps this mark apart from those of real cells.
    const Cell mark = {.column = NONE - 1, .row = (int32_t)(trap - check->traps->found.items)};
    if (mishap->place == NONE || check_is_explained(check, mark)) return NULL;

    check_explain(check, mark);
    return check_is_provable(check, cell_of(check, mishap->place)) ? mishap : NULL;
}

// Shows the way in.
static void relate_mishap(Check *check, const Mishap *mishap) {
    if (!check->kept) return;
    check_give_inputs(check, script_format(check->arena, &mishap->inputs));
    if (mishap->falls_in)
        check_relate(check, check_tile(check, mishap->entrance), "where the player falls in from");
    if (mishap->lost_pickup != NONE)
        check_relate(check, cell_of(check, mishap->lost_pickup), "the pickup that is then lost");
    if (mishap->missing_key != NONE)
        check_relate(check, cell_of(check, mishap->missing_key), "the key left behind");
}

static const char *the_win(const Check *check) {
    if (check->grid->goal == GOAL_OPEN) return "get back to the spawn";
    return check->grid->goal == GOAL_PICKUPS ? "take every pickup" : "reach the goal";
}

static const char *lacking(const Mishap *mishap) {
    return mishap->missing_key != NONE ? " without the key" : "";
}

static void advise_a_way_out(Check *check, const Mishap *mishap, const char *other_cure) {
    if (mishap->missing_key != NONE) other_cure = "put the key where it cannot be passed by";
    const Envelope *envelope = check->judgement->envelope;
    check_advise(check, "add a way out (the player climbs %s at a time), or %s",
                 phrases_rows(check, envelope->max_rise, "row"), other_cure);
}

// The top tile of the wall at one end of a surface. Its row is NONE if there is no wall, or if a
// roof comes first.
static Cell wall_top(const Grid *grid, const Place *surface, int32_t direction) {
    assert(direction == -1 || direction == 1);
    const int32_t inside = direction < 0 ? surface->first : surface->last;
    const int32_t wall = inside + direction;
    const Cell no_top = {.column = wall, .row = NONE};

    int32_t row = surface->row;
    while (row > 0 && (grid_at(grid, (Cell){wall, row - 1}) & TILE_SOLID)) {
        row--;
        const bool roofed = grid_at(grid, (Cell){inside, row}) & TILE_SOLID;
        if (roofed) return no_top;
    }

    // A wall that runs to the top of the level has no rim to show.
    if (row == surface->row || row == 0) return no_top;
    return (Cell){.column = wall, .row = row};
}

// Shows how deep a pit is, by the lower of its walls, if that is too high to climb.
static void relate_rim(Check *check, const Mishap *mishap) {
    const Place *floor = terrain_place(&check->judgement->terrain, mishap->place);
    const Cell left = wall_top(check_played(check), floor, -1);
    const Cell right = wall_top(check_played(check), floor, 1);
    const Cell rim = left.row > right.row ? left : right;

    const bool shown = mishap->falls_in && mishap->entrance.row == rim.row;
    if (rim.row != NONE && !shown && floor->row - rim.row > check->judgement->envelope->max_rise)
        check_relate(check, check_tile(check, rim), "the rim of the pit");
}

static const char *what_is_lost(const Check *check) {
    if (check->grid->goal == GOAL_OPEN) return "the spawn";
    return check->grid->goal == GOAL_PICKUPS ? "a pickup left behind" : "the goal";
}

static void check_dead_end_checkpoint(Check *check) {
    omit_unsettled(check, PLIGHT_CHECKPOINT);
    FOR_EACH (const Trap, trap, &check_traps(check)->found) {
        const Mishap *mishap = claim(check, trap, PLIGHT_CHECKPOINT);
        if (!mishap) continue;

        check_report(check, cell_of(check, mishap->place),
                     "this checkpoint saves a lost game: %s cannot be reached from it",
                     what_is_lost(check));

        const Terrain *terrain = &check->judgement->terrain;
        const Cell cell = terrain_marker_cell(terrain_place(terrain, mishap->place));
        if (step_appear_at(&terrain->world, cell).motion.grounded)
            advise_a_way_out(check, mishap, "move the checkpoint");
        else
            check_advise(check, "the player respawns here at rest, and falls; put a floor under "
                                "the checkpoint, or move it");
        relate_mishap(check, mishap);
    }
}

const Rule RULE_DEAD_END_CHECKPOINT = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_dead_end_checkpoint,
    .info =
        {.id = "dead-end-checkpoint",
         .severity = SEVERITY_ERROR,
         .summary = "The goal cannot be reached from a checkpoint that the player can get to.",
         .explanation =
             "Once it is touched, even dying does not help: the player comes back in the same "
             "trap. "
             "Both halves are proved, by a play that gets there and a bound that shows no way out.",
         .bad = ".P...........G.\n"
                "######....#####\n"
                "######....#####\n"
                "######....#####\n"
                "######C..^#####\n"
                "###############\n",
         .good = ".P...........G.\n"
                 "######....#####\n"
                 "######C..^#####\n"
                 "###############\n"},
};

static void check_soft_lock(Check *check) {
    omit_unsettled(check, PLIGHT_SOFT_LOCK);
    FOR_EACH (const Trap, trap, &check_traps(check)->found) {
        const Mishap *mishap = claim(check, trap, PLIGHT_SOFT_LOCK);
        if (!mishap) continue;

        check_report(check, cell_of(check, mishap->place),
                     "a player who gets here%s%s is stuck for good, and can neither %s nor die",
                     lacking(mishap), trap->hopeless ? "" : " with no SP left",
                     check->grid->goal == GOAL_OPEN ? "get back" : "win");
        const bool sp_would_do = !trap->hopeless && trap->mishaps[PLIGHT_DEAD_END].place == NONE;
        advise_a_way_out(check, mishap,
                         sp_would_do ? "a checkpoint that refills SP"
                                     : "a hazard or a hole to die in");
        relate_mishap(check, mishap);
        relate_rim(check, mishap);
    }
}

const Rule RULE_SOFT_LOCK = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_soft_lock,
    .info =
        {.id = "soft-lock",
         .severity = SEVERITY_ERROR,
         .summary = "The player can get to a place from which they can neither win nor die.",
         .explanation =
             "The only way on is to restart the game. A player can waste every dash, so a pit that "
             "takes a dash to leave is a soft lock too, unless it has a checkpoint. Both halves "
             "are "
             "proved, by a play that gets there and a bound that shows no way out.",
         .bad = ".P..C.......G.\n"
                "######...#####\n"
                "######...#####\n"
                "######...#####\n"
                "######...#####\n"
                "##############\n",
         .good = ".P..C.......G.\n"
                 "######...#####\n"
                 "######...#####\n"
                 "######...#####\n"
                 "##############\n"},
};

static void check_dead_end(Check *check) {
    const Dash *dash = &check->judgement->terrain.world.physics.dash;
    const bool has_dash = dash->pool > 0 && !dash->free;
    omit_unsettled(check, PLIGHT_DEAD_END);
    FOR_EACH (const Trap, trap, &check_traps(check)->found) {
        const Mishap *mishap = claim(check, trap, PLIGHT_DEAD_END);
        if (!mishap) continue;

        check_report(check, cell_of(check, mishap->place),
                     "a player who gets here%s cannot %s%s without dying first", lacking(mishap),
                     the_win(check), has_dash ? ", even with full SP," : "");
        advise_a_way_out(check, mishap, "make the fall itself fatal");
        relate_mishap(check, mishap);
        relate_rim(check, mishap);
    }
}

const Rule RULE_DEAD_END = {
    .runs = RUNS_ON_EXPLORABLE,
    .check = check_dead_end,
    .info = {.id = "dead-end",
             .severity = SEVERITY_WARNING,
             .summary = "The player can get to a place from which only death leads out.",
             .explanation = "Players will try to climb out for a while before they give up and "
                            "jump on the spikes.",
             .bad = ".P..C........G.\n"
                    "######....#####\n"
                    "######....#####\n"
                    "######....#####\n"
                    "######...^#####\n"
                    "###############\n",
             .good = ".P..C........G.\n"
                     "######....#####\n"
                     "######....#####\n"
                     "######....#####\n"
                     "######^^^^#####\n"
                     "###############\n"},
};
