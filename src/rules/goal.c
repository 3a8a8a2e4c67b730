// The rules for a level that is proved impossible, or is undecided.
#include "rules/blocked_way.h"
#include "rules/each_goal.h"
#include "rules/in_game.h"
#include "rules/rules.h"

static void check_unreachable_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (each_goal_report(check, VERDICT_UNREACHABLE_GOAL, false)) return;
    if (judgement->verdict != VERDICT_UNREACHABLE_GOAL) return;
    blocked_way_report(check);
}

const Rule RULE_UNREACHABLE_GOAL = {
    .basis = BASIS_VERDICT,
    .runs = RUNS_ON_VALID,
    .check = check_unreachable_goal,
    .info = {.id = "unreachable-goal",
             .severity = SEVERITY_ERROR,
             .summary = "No play reaches the goal.",
             .explanation =
                 "This is proved, for every sequence of buttons. The finding points at the "
                 "take-off tile of each hop that blocks the way, judged as if the ones before "
                 "were crossed, or at the goal if it is walled in. That place is advice. "
                 "The numbers in its help leave room for the rules about difficulty. "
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

// Where to point when the verdict is undecided: the first thing that the search did not get past.
static Cell doubtful_cell(const Check *check) {
    const Judgement *judgement = check->judgement;
    if (judgement->blocks.count > 0) return check_takeoff_cell(check, &judgement->blocks.items[0]);
    return judgement->missed.count > 0 ? check_tile(check, judgement->missed.items[0])
                                       : check->grid->spawn;
}

static void check_unproven_goal(Check *check) {
    const Judgement *judgement = check->judgement;
    if (check->played) {
        in_game_check_goal(check);
        return;
    }
    if (each_goal_report(check, VERDICT_UNDECIDED, false)) return;
    if (judgement->verdict != VERDICT_UNDECIDED) return;
    // These two causes are unmodelled-tile's to report.
    if (judgement->leaves_model || judgement->unprovable) return;

    if (judgement->too_big) {
        check_report(check, check->grid->spawn,
                     "the level was not played: it has over 250,000 platforms and markers");
        check_advise(check, "split it into smaller levels");
        return;
    }

    if (check->grid->goal == GOAL_PICKUPS) {
        check_report(
            check, doubtful_cell(check),
            "no play was found that takes this pickup and all the others in one life, and none "
            "was ruled out");
        check_advise(check,
                     "look for two pickups that each lie past a drop with no way back, or one "
                     "that costs a life");
        return;
    }

    const bool rounded = judgement->terrain.doubts & (DOUBT_SOLID | DOUBT_FLOOR);
    check_report(check, doubtful_cell(check),
                 "no way on from here was found, and none was ruled out%s",
                 rounded ? " for every rounding of the map's shapes" : "");
    if (rounded && check->level->settings->physics.step_up == 0) {
        check_advise(check, "if the player walks up slopes, set `step_up` under `physics`; "
                            "`hoplint show --cells` draws the shapes as they were played");
        return;
    }
    check_advise(check,
                 "it is at the limit of the physics, or too tangled for the search; make "
                 "this part easier, or prove a way with `hoplint replay` and ignore this finding");
    if (judgement->blocks.count > 0) blocked_way_advise_on_doubt(check);
}

const Rule RULE_UNPROVEN_GOAL = {
    .runs = RUNS_ON_VALID,
    .check = check_unproven_goal,
    .info = {.id = "unproven-goal",
             .severity = SEVERITY_ERROR,
             .summary = "No way to the goal was found, and none was ruled out.",
             .explanation =
                 "The verdict is `undecided`. The level is at the very limit of the physics, or "
                 "too tangled for the search's budget. hoplint says so instead of guessing. With "
                 "`--game`, it points at where the player got nearest. The "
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
    if (each_goal_report(check, VERDICT_UNDECIDED, true)) return;
    if (judgement->verdict != VERDICT_UNDECIDED) return;

    const bool moves = judgement->leaves_model &&
                       (grid_at(check_played(check), judgement->unmodelled) & TILE_MOVING);
    if (moves)
        check_report(
            check, check_tile(check, judgement->unmodelled),
            "no way to the goal was found without what moves here, which hoplint does not play");
    else if (judgement->leaves_model)
        check_report(
            check, check_tile(check, judgement->unmodelled),
            "no way to the goal was found without this tile, which hoplint does not model");
    else if (judgement->unprovable)
        check_report(
            check, doubtful_cell(check),
            "no way on from here was found without the parts of this level that hoplint does "
            "not model");
    check_advise(check, "the level is undecided; play it to be sure");
}

const Rule RULE_UNMODELLED_TILE = {
    .basis = BASIS_VERDICT,
    .runs = RUNS_ON_VALID,
    .check = check_unmodelled_tile,
    .info =
        {.id = "unmodelled-tile",
         .severity = SEVERITY_NOTE,
         .summary = "The level is undecided because it may need a tile that is not modelled.",
         .explanation =
             "Tiles under `moving` and `unmodelled` in the legend are air to the engine. A moving "
             "area may carry the player anywhere within it, so a fault that no ride gets round is "
             "still proved; mark the whole path of a lift. Where the player can come within two "
             "cells of an unmodelled tile, nothing is called impossible or a trap. The example has "
             "`H` under `unmodelled`.",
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
