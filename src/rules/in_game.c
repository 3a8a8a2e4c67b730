#include "rules/in_game.h"

#include <inttypes.h>
#include <math.h>

#include "game/guide.h"
#include "rules/incomplete.h"
#include "rules/rules.h"

static bool is_proved_impossible(const Judgement *judgement) {
    return judgement->verdict == VERDICT_UNREACHABLE_GOAL ||
           judgement->verdict == VERDICT_SP_EXHAUSTED;
}

static const char *advice_for_no_way(const Check *check) {
    if (check->played->take.start.status == STATUS_DEAD)
        return "the game says that the player is dead as soon as the level is loaded";
    if (check->played->stored_run_lost)
        return "the stored run no longer wins; play the level to see why, or search for longer "
               "with --game-ticks";
    if (is_proved_impossible(check->judgement))
        return "hoplint's own engine has no way either, and says why without --game; if there is "
               "one, search for longer with --game-ticks";
    return "`hoplint route --game` shows how far it got; if there is a way, search for longer with "
           "--game-ticks";
}

void in_game_check_goal(Check *check) {
    const Take *take = &check->played->take;
    if (take_wins(take)) {
        const bool has_other_goals = check->grid->goal == GOAL_ALL &&
                                     grid_groups(check->arena, check->grid, TILE_GOAL, 0).count > 1;
        if (has_other_goals) check_omit(check, check->grid->spawn, OMISSION_OTHER_GOALS);
        return;
    }

    check_report(check, guide_tile(check->grid, take_end(take)),
                 "no way to the goal was found in %" PRId64
                 " ticks of the game; the player got nearest here",
                 check->played->budget);
    check_advise(check, "%s", advice_for_no_way(check));

    const Script script = take_script(check->arena, take);
    if (script.count > 0) check_give_inputs(check, script_format(check->arena, &script));
}

static const char *how_they_part(const Check *check) {
    const Parting *parting = &check->parting;
    if (parting->engine.status == STATUS_DEAD)
        return text_format(check->arena,
                           "by tick %d of the winning inputs, the engine's player is dead",
                           parting->tick);

    const double apart =
        hypot(parting->engine.x - parting->game.x, parting->engine.y - parting->game.y);
    return text_format(
        check->arena,
        "at tick %d of the winning inputs, the engine's player is %.1f tiles from here",
        parting->tick, apart);
}

static void check_physics_mismatch(Check *check) {
    const bool parts = check->parting.tick != NONE;
    const Cell cell =
        guide_tile(check->grid, parts ? &check->parting.game : take_end(&check->played->take));
    if (is_proved_impossible(check->judgement))
        check_report(check, cell,
                     "the physics disagree: the game wins this level, which is impossible in "
                     "hoplint's engine");
    else if (parts)
        check_report(check, cell, "the physics disagree with the game: %s", how_they_part(check));
    else
        check_report(check, cell,
                     "the game wins this level, but hoplint's engine has no route through it");

    const char *rules = incomplete_take_over(check, OMISSION_MISMATCH);
    check_advise(check,
                 "%s%s`hoplint calibrate --game` fits the physics, unless the game has moves that "
                 "the engine lacks",
                 rules ? rules : "", rules ? " did not run; " : "");
}

const Rule RULE_PHYSICS_MISMATCH = {
    .runs = RUNS_ELSEWHERE,
    .check = check_physics_mismatch,
    .info =
        {.id = "physics-mismatch",
         .severity = SEVERITY_NOTE,
         .summary = "The game wins the level in a way that hoplint's engine does not.",
         .explanation =
             "Only with `--game`. The inputs that won in the game are played in the engine too. "
             "If the two players part by over half a tile, or the engine has no route, then what "
             "the engine finds says nothing about the game. The rules that rest on it do not run, "
             "and the finding names them. The example is for a game with a higher jump than "
             "its settings have.",
         .bad = "........G.\n"
                ".......###\n"
                ".......###\n"
                ".......###\n"
                ".P..C..###\n"
                "##########\n",
         .good = ".P..C...G.\n"
                 "##########\n"},
};
