#include "rules/in_game.h"

#include <inttypes.h>
#include <math.h>

#include "base/real.h"
#include "game/footing.h"
#include "rules/incomplete.h"
#include "rules/rules.h"

static bool is_proved_impossible(const Judgement *judgement) {
    return judgement->verdict == VERDICT_UNREACHABLE_GOAL ||
           judgement->verdict == VERDICT_SP_EXHAUSTED;
}

// NULL if the game's player starts in the level. It may walk in from just outside.
static const char *doubt_about_units(const Check *check) {
    enum { MARGIN = 4 };
    const Sighting *start = &check->played->take.start;
    const Grid *grid = check->grid;
    const bool near_spawn =
        real_hypot(start->x - grid->spawn.column, start->y - grid->spawn.row) <= MARGIN;
    if (near_spawn || (start->x >= -MARGIN && start->x <= grid->width + MARGIN &&
                       start->y >= -MARGIN && start->y <= grid->height + MARGIN))
        return NULL;
    return text_format(check->arena,
                       "the game's player starts at (%g, %g), outside the level; `x` and `y` are "
                       "in tiles from its top left, with y downward",
                       start->x, start->y);
}

static const char *advice_for_no_way(const Check *check) {
    const Take *take = &check->played->take;
    const char *doubt = doubt_about_units(check);
    if (doubt) return doubt;
    if (take->start.status == STATUS_DEAD)
        return "the game says that the player is dead as soon as the level is loaded";
    if (grid_at(check->grid, footing_tile(check->grid, take_end(take))) & TILE_GOAL)
        return "the player got to the goal's tile, but the game did not answer with the status "
               "\"goal\"";
    if (check->played->stored_run_lost)
        return "the stored run no longer wins; play the level to see why, or search for longer "
               "with --game-ticks";

    return text_format(check->arena, "%s; if there is a way, search for longer with --game-ticks%s",
                       is_proved_impossible(check->judgement)
                           ? "hoplint's own engine has no way either, and says why without --game"
                           : "`hoplint route --game` shows how far it got",
                       take_end(take)->tag
                           ? ""
                           : ", or have the game tell of its keys, switches and dashes in a `tag`");
}

void in_game_check_goal(Check *check) {
    const Take *take = &check->played->take;
    if (take_wins(take)) {
        const bool has_other_goals = check->grid->goal == GOAL_ALL &&
                                     grid_groups(check->arena, check->grid, TILE_GOAL, 0).count > 1;
        if (has_other_goals) check_omit(check, check->grid->spawn, OMISSION_OTHER_GOALS);
        return;
    }

    check_report(check, footing_tile(check->grid, take_end(take)),
                 "no way to the goal was found in %" PRId64
                 " ticks of the game; the player got nearest here",
                 check->played->budget);
    check_advise(check, "%s", advice_for_no_way(check));

    const Script script = take_script(check->arena, take);
    if (script.count > 0) check_give_inputs(check, script_format(check->arena, &script));
}

static bool parts_at_what_is_not_modelled(const Check *check) {
    const Cell tile = footing_tile(check->grid, &check->parting.game);
    const Box near = grid_box_grown(grid_box_of(tile), UNMODELLED_REACH + 1);
    return grid_kinds_in(check->grid, near) & (TILE_MOVING | TILE_UNMODELLED);
}

static const char *how_they_part(const Check *check) {
    const Parting *parting = &check->parting;
    if (is_proved_impossible(check->judgement))
        return "the game wins this level, which is impossible in hoplint's engine";
    if (parting->engine.status == STATUS_DEAD)
        return text_format(
            check->arena,
            "the inputs that win in the game are death in hoplint's engine, by tick %d",
            parting->tick);

    const double apart =
        real_hypot(parting->engine.x - parting->game.x, parting->engine.y - parting->game.y);
    return text_format(
        check->arena,
        "by tick %d of the winning inputs, the game's player is %.1f tiles from hoplint's",
        parting->tick, apart);
}

// The finding is at the spawn, so that an `ignore` holds whichever way is found.
static void check_physics_mismatch(Check *check) {
    const bool parts = check->parting.tick != NONE;
    const char *cure = doubt_about_units(check);
    if (!is_proved_impossible(check->judgement) &&
        (!parts || parts_at_what_is_not_modelled(check))) {
        check_report(check, check->grid->spawn, "the game wins this level, %s",
                     parts ? "by way of something that hoplint's engine does not model"
                           : "but hoplint's engine has no route through it");
    } else {
        check_report(check, check->grid->spawn, "the physics disagree: %s", how_they_part(check));
        if (!cure)
            cure = "`hoplint calibrate --game` fits the physics, unless the game has moves that "
                   "the engine lacks";
    }

    const char *rules = incomplete_take_over(check, OMISSION_MISMATCH);
    if (rules || cure)
        check_advise(check, "%s%s%s%s", rules ? rules : "", rules ? " did not run" : "",
                     rules && cure ? "; " : "", cure ? cure : "");
    if (parts)
        check_relate(check, footing_tile(check->grid, &check->parting.game), "where the two part");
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
