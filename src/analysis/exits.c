#include "analysis/exits.h"

#include "analysis/blame/obstacle.h"

// Each judgement has a budget of its own, so only so many may be in vain.
enum { MOST_UNDECIDED = 8 };

Grid exits_with_one_goal(Arena *arena, const Grid *grid, const Cells *goal) {
    const int32_t area = grid->width * grid->height;
    Grid copy = *grid;
    copy.goal = GOAL_ANY;
    copy.tiles = COPY_ARRAY(arena, grid->tiles, area);
    if (grid->doubts) copy.doubts = COPY_ARRAY(arena, grid->doubts, area);

    for (int32_t at = 0; at < area; at++) {
        copy.tiles[at] &= (Tiles)~TILE_GOAL;
        if (copy.doubts) copy.doubts[at] &= (Doubts)~DOUBT_GOAL;
    }
    FOR_EACH (const Cell, cell, goal) {
        const int32_t at = grid_index(grid, *cell);
        copy.tiles[at] = grid->tiles[at];
        if (copy.doubts && grid->doubts) copy.doubts[at] = grid->doubts[at];
    }
    return copy;
}

static bool is_sealed(Arena *arena, const World *world, const Cells *goal) {
    const Obstacles *obstacles = obstacles_from_spawn(arena, world, ALL_KEYS);
    FOR_EACH (const Cell, cell, goal)
        if (obstacles_before(obstacles, *cell).kind != OBSTACLE_WALLS) return false;
    return true;
}

static Exit judge_alone(const Judgement *judgement, const Cells *goal) {
    Arena scratch = {0};
    const World *whole = &judgement->terrain.world;
    const Grid grid = exits_with_one_goal(&scratch, whole->grid, goal);
    const World world = world_make(&whole->physics, &grid);
    const Judgement *alone =
        verdict_judge(&scratch, judgement->envelopes, &world, judgement->unprovable);

    Exit exit = {.cell = goal->items[0],
                 .verdict = alone->verdict,
                 .unmodelled = alone->leaves_model || alone->unprovable,
                 .blocks = alone->blocks};
    UNSHARE(judgement->arena, &exit.blocks);
    if (exit.verdict == VERDICT_UNREACHABLE_GOAL) exit.sealed = is_sealed(&scratch, &world, goal);
    arena_free(&scratch);
    return exit;
}

Exits exits_missed(const Judgement *judgement) {
    const Grid *grid = judgement->terrain.world.grid;
    Exits missed = {0};
    if (grid->goal != GOAL_ALL || judgement->wedged || judgement->too_big) return missed;

    int32_t undecided = 0;
    const CellGroups goals = grid_groups(judgement->arena, grid, TILE_GOAL, DOUBT_GOAL);
    FOR_EACH (const Cells, goal, &goals) {
        Exit exit = {.cell = goal->items[0], .verdict = VERDICT_UNDECIDED};
        if (undecided < MOST_UNDECIDED) exit = judge_alone(judgement, goal);

        undecided += exit.verdict == VERDICT_UNDECIDED && !exit.unmodelled;
        if (exit.verdict != VERDICT_COMPLETABLE) PUSH(judgement->arena, &missed, exit);
    }
    return missed;
}

Verdict exits_verdict(const Judgement *judgement, const Exits *missed) {
    static const int32_t GRAVITY[VERDICT_COUNT] = {
        [VERDICT_UNDECIDED] = 1, [VERDICT_SP_EXHAUSTED] = 2, [VERDICT_UNREACHABLE_GOAL] = 3};

    Verdict gravest = judgement->verdict;
    FOR_EACH (const Exit, exit, missed)
        if (GRAVITY[exit->verdict] > GRAVITY[gravest]) gravest = exit->verdict;
    return gravest;
}
