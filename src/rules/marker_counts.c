// Rules about how many spawns, goals and checkpoints a level has.
#include <math.h>

#include "rules/phrases.h"
#include "rules/rules.h"

static bool is_selected_in_map(const Check *check, Tiles kind) {
    if (!level_place(check->level, (Cell){0, 0}).known) return false;
    FOR_EACH (const Selector, selector, &check->level->settings->legend->selectors)
        if (selector->tiles & kind) return true;
    return false;
}

static void report_missing(Check *check, Tiles kind, const char *noun, Placement placement) {
    // A marker in lower case, or in another game's character, has been reported already.
    if (check->level->unknown_run_count > 0) return;
    check_report(check, (Cell){0, 0}, "the level has no %s", noun);

    const char *token = phrases_token(check, kind);
    if (placement.kind == PLACED_BY_KEY)
        check_advise(check, "give it as `%s: {column: 2, row: 5}`", placement.key);
    else if (is_selected_in_map(check, kind))
        check_advise(check, "nothing here is what `legend` selects as a %s%s", noun,
                     check->level->settings->world
                         ? ""
                         : "; if this is one room of a level, set `source: {world: true}`");
    else if (*token)
        check_advise(check, "draw %s above a solid tile", token);
    else
        check_advise(check, "add `%s` to `legend`, or say where it is under `source`", noun);
}

static void check_spawn_count(Check *check) {
    const Cells spawns = grid_find(check->arena, check->grid, TILE_SPAWN);
    if (spawns.count == 0)
        report_missing(check, TILE_SPAWN, "spawn", check->level->settings->spawn);

    for (int32_t i = 1; i < spawns.count; i++) {
        check_report(check, spawns.items[i], "the level has %d spawns, and can have only one",
                     spawns.count);
        check_relate(check, spawns.items[0], "the first spawn");
        check_advise(
            check,
            "remove this one; if it starts another level, put a title line before that level");
    }
}

const Rule RULE_SPAWN_COUNT = {
    .runs = RUNS_ON_GRID,
    .check = check_spawn_count,
    .info = {.id = "spawn-count",
             .severity = SEVERITY_ERROR,
             .fatal = true,
             .summary = "There is not exactly one spawn.",
             .explanation = "Play starts at P. For a game that keeps the spawn outside the grid, "
                            "set `source.spawn`.",
             .bad = ".P..C..P..G.\n"
                    "############\n",
             .good = ".P..C.....G.\n"
                     "############\n"},
};

static Cells find_goals(const Check *check, Tiles kind) {
    if (kind != TILE_GOAL || !check_joins_goals(check))
        return grid_find(check->arena, check->grid, kind);

    Cells firsts = {0};
    const CellGroups goals = grid_groups(check->arena, check->grid, TILE_GOAL, 0);
    FOR_EACH (const Cells, goal, &goals)
        PUSH(check->arena, &firsts, goal->items[0]);
    return firsts;
}

static void check_edge_is_open(Check *check) {
    if (grid_has(level_played_grid(check->level), TILE_GOAL)) return;

    check_report(check, (Cell){0, 0}, "the edge that is the goal is all solid tiles and hazards");
    check_advise(check, "leave an opening in it, or name another `goal` under `source`");
}

static void check_goal_count(Check *check) {
    if (check->grid->goal == GOAL_OPEN) return;
    if (grid_goal_is_edge(check->grid)) {
        check_edge_is_open(check);
        return;
    }

    const bool pickups = check->grid->goal == GOAL_PICKUPS;
    const Tiles kind = pickups ? TILE_PICKUP : TILE_GOAL;
    const Cells goals = find_goals(check, kind);
    if (goals.count == 0)
        report_missing(check, kind, pickups ? "pickup" : "goal", check->level->settings->goal);

    const double most = check->grid->goal != GOAL_ANY ? INFINITY : check->rule->options[0];
    for (int32_t i = 0; i < goals.count; i++) {
        if (i < most) continue;
        check_report(check, goals.items[i], "the level has %d goals, and can have only %.0f",
                     goals.count, most);
        check_relate(check, goals.items[0], "the first goal");
        check_advise(check,
                     "remove this one, or allow more with `rules: {goal-count: {max: none}}`");
    }
}

const Rule RULE_GOAL_COUNT = {
    .runs = RUNS_ON_GRID,
    .check = check_goal_count,
    .info =
        {.id = "goal-count",
         .severity = SEVERITY_ERROR,
         .fatal = true,
         .options = {{.spec = {.name = "max",
                               .type = NUMBER_WHOLE,
                               .low = 1,
                               .high = 1e9,
                               .may_be_none = true,
                               .none = INFINITY,
                               .meaning = "the most goals a level may have, or `none`"},
                      .initial = 1}},
         .summary = "There is no goal, or there are too many.",
         .explanation =
             "Where several goals are allowed, any of them wins. With `source: {goal: "
             "pickups}` the level needs at least one pickup instead; with `goal: open`, or an edge "
             "for a goal, it needs none. On a map, goal tiles that touch are one goal.",
         .bad = ".P..C.......\n"
                "############\n",
         .good = ".P..C.....G.\n"
                 "############\n"},
};

static void check_missing_checkpoint(Check *check) {
    if (grid_has(check->grid, TILE_CHECKPOINT)) return;

    check_report(check, check->grid->spawn,
                 "the level has no checkpoint, so every death starts it over");

    const char *token = phrases_token(check, TILE_CHECKPOINT);
    if (*token)
        check_advise(check, "draw %s above a platform part of the way along", token);
    else
        check_advise(
            check,
            "if the game has none, use `extends: classic` or `rules: {missing-checkpoint: off}`");
}

const Rule RULE_MISSING_CHECKPOINT = {
    .runs = RUNS_ON_VALID,
    .check = check_missing_checkpoint,
    .info = {.id = "missing-checkpoint",
             .severity = SEVERITY_ERROR,
             .summary = "There is no checkpoint.",
             .explanation = "A checkpoint is where the player comes back after dying. In a game "
                            "with a dash, it refills SP too.",
             .bad = ".P........G.\n"
                    "#####..#####\n",
             .good = ".P......C.G.\n"
                     "#####..#####\n"},
};
