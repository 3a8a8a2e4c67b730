// The rule for a spawn or checkpoint that kills: the engine plays the first second from each, with
// no button held. It asks no other rule what they found, so its result is the same in any
// selection.
#include "base/number.h"
#include "rules/phrases.h"
#include "rules/rules.h"

typedef struct {
    bool dies;
    int32_t ticks;
    Box whole;     // the cells that the hitbox passed through
    Box last_tick; // and those of the last tick alone
} Wait;

static Wait wait_a_second(const World *world, State state) {
    Wait wait = {.whole = world_box(world, state.x, state.y)};
    while (state.status == STATUS_ALIVE && wait.ticks + 1 <= world->physics.tick_rate) {
        const double x = state.x, y = state.y;
        step_advance(world, &state, 0);
        wait.ticks++;
        wait.last_tick =
            grid_box_around(world_box(world, x, y), world_box(world, state.x, state.y));
        wait.whole = grid_box_around(wait.whole, wait.last_tick);

        const bool at_rest = state.motion.grounded && state.x == x && state.y == y;
        if (at_rest) break;
    }
    wait.dies = state.status == STATUS_DEAD;
    return wait;
}

// In the game, a rope or a moving platform may catch the player.
static bool is_near_unmodelled(const World *world, Box box) {
    const Box near = grid_box_grown(box, grid_unmodelled_reach(world->grid));
    return world_tiles(world, near) & (TILE_UNMODELLED | TILE_MOVING);
}

static bool find_hazard(const Grid *grid, Box box, Cell *hazard) {
    FOR_EACH_CELL (cell, box) {
        *hazard = cell;
        if (grid_at(grid, cell) & TILE_HAZARD) return true;
    }
    return false;
}

static void report_death(Check *check, Cell marker, const Wait *wait) {
    Cell hazard;
    const bool by_hazard = find_hazard(check_played(check), wait->last_tick, &hazard);
    const double seconds = wait->ticks / (double)check->judgement->terrain.world.physics.tick_rate;

    check_report(check, marker, "a player who appears at %s and holds nothing %s in %.2g s",
                 phrases_marker_noun(grid_at(check->grid, marker)),
                 by_hazard ? "dies" : "falls out of the level", seconds);
    check_advise(check, "move it to a safe floor%s",
                 wait->ticks > 1 ? ", or put one under it" : ", away from the hazard");
    if (by_hazard) check_relate(check, check_tile(check, hazard), "the hazard");
}

static void check_deadly_spawn(Check *check) {
    // A level that is too big is not played at all. One that is unmodelled as a whole may catch the
    // player anywhere.
    if (check->judgement->too_big) check_omit(check, check->grid->spawn, OMISSION_LEVEL_BUDGET);
    if (check->judgement->too_big || check->judgement->unprovable) return;

    const World *world = &check->judgement->terrain.world;
    const Cells markers = grid_find(check->arena, check->grid, TILE_REFILL);
    FOR_EACH (const Cell, marker, &markers) {
        // From the spawn, the fall may take the last pickup, and so win.
        const State start = cell_equals(*marker, check->grid->spawn)
                                ? step_spawn(check->arena, world)
                                : step_appear_at(world, check_foot(check, *marker));
        if (start.wedged) continue;

        const Wait wait = wait_a_second(world, start);
        if (wait.dies && !is_near_unmodelled(world, wait.whole))
            report_death(check, *marker, &wait);
    }
}

const Rule RULE_DEADLY_SPAWN = {
    .basis = BASIS_PHYSICS,
    .runs = RUNS_ON_VALID,
    .check = check_deadly_spawn,
    .info = {.id = "deadly-spawn",
             .severity = SEVERITY_NOTE,
             .summary = "A player who appears at the spawn or a checkpoint, and holds nothing, "
                        "dies within a second.",
             .explanation =
                 "Players need a moment to find themselves on the screen, and this death comes "
                 "again with every life. The rule is quiet where the player passes within two "
                 "cells of an unmodelled or moving tile, which may catch them.",
             .bad = "..P.........\n"
                    "............\n"
                    "......C...G.\n"
                    "#^^^########\n",
             .good = "..P.........\n"
                     "..#.........\n"
                     "......C...G.\n"
                     "#^^^########\n"},
};
