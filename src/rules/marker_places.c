// Rules about what stands around a spawn, checkpoint or goal.
#include "rules/rules.h"

enum { STANDING_MARKERS = TILE_SPAWN | TILE_CHECKPOINT | TILE_GOAL };

static void check_marker_blocked(Check *check) {
    const World *world = &check->judgement->terrain.world;
    const Cells markers = grid_find(check->arena, check->grid, TILE_REFILL);
    FOR_EACH (const Cell, cell, &markers) {
        if (!state_at(world, *cell).wedged) continue;
        check_report(check, *cell, "the player does not fit at %s",
                     check_marker_noun(grid_at(check->grid, *cell)));
        check_advise(
            check,
            "the hitbox is %.3g by %.3g tiles, centred on this column with its feet on the "
            "bottom of this cell; clear the solid tiles in its way",
            world->across.size / world->across.tile, world->down.size / world->down.tile);
        check_explain(check, *cell);
    }
}

const Rule RULE_MARKER_BLOCKED = {
    .runs = RUNS_ON_VALID,
    .check = check_marker_blocked,
    .info = {.id = "marker-blocked",
             .severity = SEVERITY_ERROR,
             .summary = "The hitbox does not fit at the spawn or a checkpoint.",
             .explanation =
                 "A player who appears overlapping a solid tile cannot move. This takes a "
                 "hitbox larger than a tile, or a spawn that the settings place; the example is "
                 "for `physics: {hitbox: [12, 20]}`.",
             .bad = "....#....\n"
                    ".P..C..G.\n"
                    "#########\n",
             .good = ".........\n"
                     ".P..C..G.\n"
                     "#########\n"},
};

static void check_marker_support(Check *check) {
    const World *world = &check->judgement->terrain.world;
    const Cells markers = grid_find(check->arena, check->grid, STANDING_MARKERS);
    FOR_EACH (const Cell, cell, &markers) {
        const char *noun = check_marker_noun(grid_at(check->grid, *cell));
        Cell below = {cell->column, cell->row + 1};
        const Tiles under = world_at(world, below);
        if (under & TILE_SOLID) continue;
        if (under & (TILE_ONE_WAY | TILE_HAZARD))
            check_report(check, *cell, "%s stands on a %s, not a solid tile", noun,
                         under & TILE_HAZARD ? "hazard" : "one-way floor");
        else
            check_report(check, *cell, "%s floats: the tile under it is not solid", noun);
        while (check->kept && below.row < check->grid->height &&
               !(grid_at(check->grid, below) & (TILE_FLOOR | TILE_HAZARD)))
            below.row++;
        const int32_t drop = below.row - cell->row - 1;
        const bool floored = world_at(world, below) & TILE_SOLID;
        if (floored)
            check_advise(check, "move it down %d row%s, or put a solid tile under it", drop,
                         plural(drop));
        else
            check_advise(check, "put a solid tile under it");
        if (floored && below.row < check->grid->height)
            check_relate(check, below, "the floor below");
        check_explain(check, *cell);
    }
}

const Rule RULE_MARKER_SUPPORT = {
    .runs = RUNS_ON_VALID,
    .check = check_marker_support,
    .info = {.id = "marker-support",
             .severity = SEVERITY_ERROR,
             .summary = "The tile under the spawn, a checkpoint or the goal is not solid.",
             .explanation =
                 "A checkpoint refills SP only for a player who stands at it, and a player who "
                 "comes back at a floating one starts by falling.",
             .bad = ".....C.....\n"
                    ".P.......G.\n"
                    "###########\n",
             .good = "...........\n"
                     ".P...C...G.\n"
                     "###########\n"},
};

static void check_marker_hazard(Check *check) {
    const Cells markers = grid_find(check->arena, check->grid, STANDING_MARKERS);
    FOR_EACH (const Cell, cell, &markers) {
        bool reported = false;
        for (int32_t i = 0; i < 9; i++) {
            const Cell near = {cell->column + i % 3 - 1, cell->row + i / 3 - 1};
            if (!(grid_at(check->grid, near) & TILE_HAZARD)) continue;
            if (!reported)
                check_report(check, *cell, "a hazard is right beside %s",
                             check_marker_noun(grid_at(check->grid, *cell)));
            reported = true;
            check_relate(check, near, "the hazard");
            check_explain(check, near);
        }
        if (reported)
            check_advise(check,
                         "keep the 3 by 3 cells around it clear: move one of the two a tile away");
    }
}

const Rule RULE_MARKER_HAZARD = {
    .runs = RUNS_ON_VALID,
    .check = check_marker_hazard,
    .info = {.id = "marker-hazard",
             .severity = SEVERITY_ERROR,
             .summary =
                 "A hazard is in the 3 by 3 cells around the spawn, a checkpoint or the goal.",
             .explanation = "Players arrive at these with a button still held, and need a moment "
                            "before they can die.",
             .bad = ".P...C.....G.\n"
                    "######^######\n",
             .good = ".P..C......G.\n"
                     "######^######\n"},
};
