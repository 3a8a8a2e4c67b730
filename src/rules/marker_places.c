// Rules about what stands around a spawn, checkpoint or goal.
#include "rules/phrases.h"
#include "rules/rules.h"

enum {
    STANDING_MARKERS = TILE_SPAWN | TILE_CHECKPOINT | TILE_GOAL,
    SUPPORTS = TILE_SOLID | TILE_DOOR | TILE_LADDER | TILE_MOVING,
};

// Of a goal that is several tiles in one piece, only the first of its lowest row stands anywhere.
// An edge does not stand at all.
static Cells standing_markers(const Check *check) {
    const Grid *grid = check->grid;
    if (grid_goal_is_edge(grid)) return grid_find(check->arena, grid, TILE_REFILL);
    if (!check_joins_goals(check)) return grid_find(check->arena, grid, STANDING_MARKERS);

    Cells markers = grid_find(check->arena, grid, TILE_REFILL);
    const CellGroups goals = grid_groups(check->arena, grid, TILE_GOAL, 0);
    FOR_EACH (const Cells, goal, &goals) {
        Cell lowest = goal->items[0];
        FOR_EACH (const Cell, cell, goal)
            if (cell->row > lowest.row) lowest = *cell;
        PUSH(check->arena, &markers, lowest);
    }
    return markers;
}

// What a marker in this tile stands on.
static Tiles tiles_under(const Check *check, Cell tile) {
    const Cell foot = check_foot(check, tile);
    return world_at(&check->judgement->terrain.world, (Cell){foot.column, foot.row + 1});
}

static void report_blocked(Check *check, Cell tile, const char *noun) {
    const Physics *physics = &check->level->settings->physics;
    check_report(check, tile, "the player does not fit at %s", noun);
    check_advise(check,
                 "the hitbox is %.3g by %.3g tiles, centred on this column with its feet on the "
                 "bottom of this cell; clear the solid tiles in its way",
                 physics->hitbox.width / physics->tile.width,
                 physics->hitbox.height / physics->tile.height);
    check_explain(check, tile);
}

// A door beside an exit may be open by the time that the player comes out.
static void check_exits_blocked(Check *check) {
    const World *world = &check->judgement->terrain.world;
    const Grid *played = world->grid;
    if (played->links.count == 0) return;

    Table seen = {0};
    const Cells portals = grid_find(check->arena, played, TILE_PORTAL);
    FOR_EACH (const Cell, portal, &portals) {
        const Cell exit = grid_link_at(played, *portal)->exit;
        if (!table_add(check->arena, &seen, (uint64_t)grid_index(played, exit))) continue;

        const bool is_marker = grid_at(played, exit) & TILE_REFILL;
        if (!is_marker && step_appear_with(world, exit, ~(Keys)0).wedged)
            report_blocked(check, check_tile(check, exit), "this portal's exit");
    }
}

static void check_marker_blocked(Check *check) {
    const World *world = &check->judgement->terrain.world;
    const Cells markers = grid_find(check->arena, check->grid, TILE_REFILL);
    FOR_EACH (const Cell, cell, &markers)
        if (step_appear_at(world, check_foot(check, *cell)).wedged)
            report_blocked(check, *cell, phrases_marker_noun(grid_at(check->grid, *cell)));

    check_exits_blocked(check);
}

const Rule RULE_MARKER_BLOCKED = {
    .basis = BASIS_PHYSICS,
    .runs = RUNS_ON_VALID,
    .check = check_marker_blocked,
    .info = {.id = "marker-blocked",
             .severity = SEVERITY_ERROR,
             .summary = "The hitbox does not fit at the spawn, a checkpoint or a portal's exit.",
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

// The first floor or hazard under a cell; the cell past the last row if there is none.
static Cell first_obstacle_below(const Grid *grid, Cell cell) {
    Cell below = {.column = cell.column, .row = cell.row + 1};
    while (below.row < grid->height &&
           !(grid_at(grid, below) & (TILE_FLOOR | TILE_HAZARD | TILE_DOOR)))
        below.row++;
    return below;
}

static bool is_on_route(const Judgement *judgement, Cell floor) {
    const Box cells = grid_cells_of(judgement->terrain.world.grid, floor);
    const int32_t place = terrain_place_at(&judgement->terrain, (Cell){cells.left, cells.top});
    return route_has_place(&judgement->route, place);
}

// Whether a marker that is moved down onto this tile breaks no other rule there.
static bool can_come_down(const Check *check, Cell marker, Cell floor) {
    const Judgement *judgement = check->judgement;
    const World *world = &judgement->terrain.world;
    const Cell cell = {.column = floor.column, .row = floor.row - 1};
    if (!(tiles_under(check, cell) & TILE_SOLID) || grid_at(check->grid, cell) != TILE_EMPTY)
        return false;
    if (judgement->too_big || step_appear_at(world, check_foot(check, cell)).wedged) return false;

    if (grid_kinds_in(check->grid, grid_box_grown(grid_box_of(cell), 1)) & TILE_HAZARD)
        return false;

    // A long way down, and off the route, may be the bottom of a pit.
    return (cell.row - marker.row) * grid_cuts(world->grid).down < judgement->envelope->max_rise ||
           judgement->verdict != VERDICT_COMPLETABLE || is_on_route(judgement, floor);
}

static void advise_support(Check *check, Cell marker) {
    const Cell floor = first_obstacle_below(check->grid, marker);
    if (!can_come_down(check, marker, floor)) {
        check_advise(check, "put a solid tile under it");
        return;
    }

    const int32_t drop = floor.row - marker.row - 1;
    check_advise(check, "move it down %d row%s, or put a solid tile under it", drop, plural(drop));
    // The level's bottom edge may be solid, but has no place in the file.
    if (floor.row < check->grid->height) check_relate(check, floor, "the floor below");
}

static void check_marker_support(Check *check) {
    const Cells markers = standing_markers(check);
    FOR_EACH (const Cell, cell, &markers) {
        const Tiles under = tiles_under(check, *cell);
        if (under & SUPPORTS) continue;

        const char *noun = phrases_marker_noun(grid_at(check->grid, *cell));
        if (under & TILE_HAZARD)
            check_report(check, *cell, "%s stands on a hazard, not a solid tile", noun);
        else if (under & TILE_ONE_WAY)
            check_report(check, *cell, "%s stands on a one-way floor, not a solid tile", noun);
        else
            check_report(check, *cell, "%s floats: the tile under it is not solid", noun);

        // In a flood, looking down from every marker would take long, and go unread.
        if (check->kept) advise_support(check, *cell);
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
                 "A player who comes back at a floating checkpoint starts by falling. In a game "
                 "with a dash, it refills the pool only for a player who stands at it. A ladder's "
                 "top, a door or a `moving` area will do in place of a solid tile.",
             .bad = ".....C.....\n"
                    ".P.......G.\n"
                    "###########\n",
             .good = "...........\n"
                     ".P...C...G.\n"
                     "###########\n"},
};

// However many hazards there are around a marker, they make one finding.
static void check_hazards_around(Check *check, Cell marker) {
    const Box around = grid_box_grown(grid_box_of(marker), 1);
    if (!(grid_kinds_in(check->grid, around) & TILE_HAZARD)) return;

    check_report(check, marker, "a hazard is right beside %s",
                 phrases_marker_noun(grid_at(check->grid, marker)));
    check_advise(check, "keep the 3 by 3 cells around it clear: move one of the two a tile away");
    FOR_EACH_CELL (near, around) {
        if (!(grid_at(check->grid, near) & TILE_HAZARD)) continue;
        check_relate(check, near, "the hazard");
        check_explain(check, near);
    }
}

static void check_marker_hazard(Check *check) {
    const Cells markers = standing_markers(check);
    FOR_EACH (const Cell, cell, &markers)
        check_hazards_around(check, *cell);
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
