// Rules about where the player can get stuck, or can never get to. The analysis finds and proves
// the traps; these rules put them into words, the gravest kind first.
#include <assert.h>

#include "analysis/reachability.h"
#include "rules/rules.h"

static void check_unreachable_marker(Check *check) {
    const Judgement *judgement = check->judgement;
    const Terrain *terrain = &judgement->terrain;

    // Only the markers that no play has touched so far need a search of their own.
    Indexes markers = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *marker = terrain_place(terrain, index);
        if (!(marker->kind & (TILE_CHECKPOINT | TILE_PICKUP))) continue;

        const bool needed_to_win = check->grid->collect_all && (marker->kind & TILE_PICKUP);
        const bool touched =
            play_tree_has_seen(search_tree(judgement->search), index) || needed_to_win;
        if (!touched && !check_is_explained(check, terrain_marker_cell(marker)))
            PUSH(check->arena, &markers, index);
    }

    Budget budget = budget_for(terrain);
    const Access *access = reachability_of(judgement, &budget, &markers, true);
    for (int32_t i = 0; i < markers.count; i++) {
        const Place *marker = terrain_place(terrain, markers.items[i]);
        if (access[i] != ACCESS_NEVER) continue;
        check_report(check, terrain_marker_cell(marker), "no play touches %s",
                     check_marker_noun(marker->kind));
        check_advise(check, "move it within reach, or add a way to it; a jump rises %.3g tiles",
                     judgement->envelope->apex / terrain->world.down.tile);
    }
}

const Rule RULE_UNREACHABLE_MARKER = {
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_unreachable_marker,
    .info = {.id = "unreachable-marker",
             .severity = SEVERITY_WARNING,
             .summary = "No play touches this checkpoint or pickup.",
             .explanation =
                 "Players will see it, and try. The finding is proved; a marker that is merely "
                 "hard to get to is not reported.",
             .bad = ".....C.....\n"
                    "....###....\n"
                    "...........\n"
                    "...........\n"
                    "...........\n"
                    ".P.......G.\n"
                    "###########\n",
             .good = ".....C.....\n"
                     "....###....\n"
                     "...........\n"
                     ".P.......G.\n"
                     "###########\n"},
};

// Worked out on first use, and shared by the three rules about traps.
static Traps *traps_of(Check *check) {
    if (!check->traps) {
        check->traps = NEW(check->arena, Traps);
        *check->traps = traps_find(check->judgement);
    }
    return check->traps;
}

static Cell first_tile(const Check *check, int32_t surface) {
    const Place *place = terrain_place(&check->judgement->terrain, surface);
    return (Cell){place->first, place->row};
}

// One trap is one finding: that of the first rule in the table that fits it.
static bool claim(Check *check, const Trap *trap) {
    assert(trap->surfaces.count > 0);

    // A column off the grid keeps this mark apart from those of real cells.
    const Cell mark = {.column = NONE - 1, .row = trap->surfaces.items[0]};
    const bool unclaimed = !check_is_explained(check, mark);
    check_explain(check, mark);
    return unclaimed;
}

static void advise_a_way_out(Check *check, const char *other_cure) {
    const Envelope *envelope = check->judgement->envelope;
    check_advise(check, "add a way out (the player climbs %d row%s at a time), or %s",
                 envelope->max_rise, plural(envelope->max_rise), other_cure);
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
static void relate_rim(Check *check, int32_t surface) {
    const Place *floor = terrain_place(&check->judgement->terrain, surface);
    const Cell left = wall_top(check->grid, floor, -1);
    const Cell right = wall_top(check->grid, floor, 1);
    const Cell rim = left.row > right.row ? left : right;

    if (rim.row != NONE && floor->row - rim.row > check->judgement->envelope->max_rise)
        check_relate(check, rim, "the rim of the pit");
}

static void check_dead_end_checkpoint(Check *check) {
    FOR_EACH (const Trap, trap, traps_of(check)) {
        if (trap->checkpoint == NONE || !claim(check, trap)) continue;

        const Place *checkpoint = terrain_place(&check->judgement->terrain, trap->checkpoint);
        check_report(check, terrain_marker_cell(checkpoint),
                     "this checkpoint saves a lost game: the goal cannot be reached from it");
        advise_a_way_out(check, "move the checkpoint");
    }
}

const Rule RULE_DEAD_END_CHECKPOINT = {
    .runs = RUNS_ON_COMPLETABLE,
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
    FOR_EACH (const Trap, trap, traps_of(check)) {
        if (trap->soft_lock == NONE || !claim(check, trap)) continue;
        check_report(check, first_tile(check, trap->soft_lock),
                     "a player who gets here%s is stuck for good, and can neither win nor die",
                     trap->hopeless ? "" : " with no SP left");
        advise_a_way_out(check, trap->dead_end == NONE ? "a checkpoint that refills SP"
                                                       : "a hazard or a hole to die in");
        relate_rim(check, trap->soft_lock);
    }
}

const Rule RULE_SOFT_LOCK = {
    .runs = RUNS_ON_COMPLETABLE,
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
    FOR_EACH (const Trap, trap, traps_of(check)) {
        if (trap->dead_end == NONE || !claim(check, trap)) continue;
        check_report(
            check, first_tile(check, trap->dead_end),
            "a player who gets here cannot reach the goal, even with full SP, without dying first");
        advise_a_way_out(check, "make the fall itself fatal");
        relate_rim(check, trap->dead_end);
    }
}

const Rule RULE_DEAD_END = {
    .runs = RUNS_ON_COMPLETABLE,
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
