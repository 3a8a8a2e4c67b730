// The rule for a win that rests on cells which only approximate a map's shapes. Hazards are rounded
// outward, so only floors, walls and the goal can flatter a play.
#include "engine/replay.h"
#include "rules/rules.h"

static bool find_doubt(const Grid *grid, Box box, Doubts doubts, Cell *found) {
    for (Cell cell = {.row = box.bottom}; cell.row >= box.top; cell.row--)
        for (cell.column = box.left; cell.column <= box.right; cell.column++)
            if (grid_doubts_at(grid, cell) & doubts) {
                *found = cell;
                return true;
            }
    return false;
}

static bool touches_sure_goal(const Grid *grid, Box box) {
    FOR_EACH_CELL (cell, box)
        if ((grid_at(grid, cell) & TILE_GOAL) && !(grid_doubts_at(grid, cell) & DOUBT_GOAL))
            return true;
    return false;
}

// The first doubtful cell that the winning play stands on, brushes or wins by.
static bool find_first_doubt(Check *check, Cell *found) {
    const World *world = &check->judgement->terrain.world;
    Replay replay = replay_start(check->arena, world, &check->judgement->route.script);
    Box box = world_box(world, replay.state.x, replay.state.y);

    while (replay_tick(&replay)) {
        const Box before = box;
        box = world_box(world, replay.state.x, replay.state.y);
        const Box swept = grid_box_grown(grid_box_around(before, box), 1);
        if (find_doubt(world->grid, swept, DOUBT_SOLID | DOUBT_FLOOR, found)) return true;
    }
    return !touches_sure_goal(world->grid, box) && find_doubt(world->grid, box, DOUBT_GOAL, found);
}

static void check_approximate_shape(Check *check) {
    const Grid *played = check_played(check);
    Cell cell = {0};
    if (!played->doubts || !find_first_doubt(check, &cell)) return;

    const Cuts cuts = grid_cuts(played);
    const int32_t coarser = min_int(cuts.across, cuts.down);
    const char *size = coarser > 1 ? text_format(check->arena, "1/%d of a", coarser) : "a";
    check_report(check, check_tile(check, cell),
                 "the way through rests on shapes that are rounded by up to %s tile, first here",
                 size);
    check_advise(check, "`hoplint show --cells` draws them as they were played");
}

const Rule RULE_APPROXIMATE_SHAPE = {
    .basis = BASIS_VERDICT,
    .runs = RUNS_ON_COMPLETABLE,
    .check = check_approximate_shape,
    .info = {.id = "approximate-shape",
             .severity = SEVERITY_NOTE,
             .summary = "The winning play touches a shape that cells only approximate.",
             .explanation =
                 "A slope, a curve or a rectangle that is off the grid is played as the nearest "
                 "cells, so the inputs may need adjusting in the game. A level that is called "
                 "impossible is so however the shapes are rounded. Only maps have such shapes."},
};
