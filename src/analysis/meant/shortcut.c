// It is A* over the same hops as the route's, guided by the distance to a goal through open cells.
// On most levels that distance alone shows that there is nothing to look for.
#include "analysis/meant/shortcut.h"

#include <math.h>

#include "analysis/budget.h"
#include "search/cheapest_first.h"

// Where a way ends, or may go on from anywhere.
enum { ENDS = TILE_GOAL | TILE_PORTAL };
// A hop counts the straight line between its tiles, which may cut a corner that a flood goes round.
enum { SLACK = 2 };

// As the crow flies, where a step may be diagonal.
static int32_t distance_in_air(const Terrain *terrain) {
    const Cell spawn = terrain->world.grid->spawn;
    int32_t least = INT32_MAX;
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        if (place->kind & ENDS)
            least = min_int(
                least, max_int(abs(place->first - spawn.column), abs(place->row - 1 - spawn.row)));
    }
    return least;
}

// By cell, 1 + the steps from the nearest end; 0 beyond `farthest`. There is one more row, above
// the grid, and the cells count from that.
static int32_t *flood_from_ends(Arena *arena, const Terrain *terrain, int32_t farthest) {
    const Grid *grid = terrain->world.grid;
    int32_t *steps = NEW_ARRAY(arena, int32_t, grid->width * (grid->height + 1));
    const int32_t top = terrain->world.physics.edges[SIDE_TOP] == EDGE_WALL ? 0 : -1;

    Cells queue = {0};
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Cell cell = terrain_marker_cell(terrain_place(terrain, index));
        if (!(terrain_place(terrain, index)->kind & ENDS)) continue;
        steps[grid_index(grid, cell) + grid->width] = 1;
        PUSH(arena, &queue, cell);
    }

    for (int32_t i = 0; i < queue.count; i++) {
        const Cell from = queue.items[i];
        const int32_t next = steps[grid_index(grid, from) + grid->width] + 1;
        if (next > farthest + 1) break;

        for (int32_t row = max_int(from.row - 1, top);
             row <= min_int(from.row + 1, grid->height - 1); row++)
            for (Cell cell = {max_int(from.column - 1, 0), row};
                 cell.column <= min_int(from.column + 1, grid->width - 1); cell.column++) {
                int32_t *known = &steps[grid_index(grid, cell) + grid->width];
                if (*known != 0 || (grid_at(grid, cell) & TILE_SOLID)) continue;
                *known = next;
                PUSH(arena, &queue, cell);
            }
    }
    return steps;
}

// By place. One that the flood has not come to is farther than `farthest`.
static int32_t *distances_of(Arena *arena, const Terrain *terrain, int32_t farthest) {
    const Grid *grid = terrain->world.grid;
    const int32_t *steps = flood_from_ends(arena, terrain, farthest + SLACK);
    int32_t *distances = NEW_ARRAY(arena, int32_t, terrain->places.count);

    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const int32_t top = terrain_is_surface(terrain, index) ? place->row - 1 : place->top;
        distances[index] = farthest + 1;
        for (Cell cell = {.row = max_int(top, -1)}; cell.row < place->row; cell.row++)
            for (cell.column = max_int(place->first, 0);
                 cell.column <= min_int(place->last, grid->width - 1); cell.column++) {
                const int32_t known = steps[grid_index(grid, cell) + grid->width];
                if (known > 0)
                    distances[index] = min_int(distances[index], max_int(known - 1 - SLACK, 0));
            }
    }
    return distances;
}

Shortcut shortcut_find(Arena *arena, const Judgement *judgement, double share) {
    assert(judgement->verdict == VERDICT_COMPLETABLE);
    const Terrain *terrain = &judgement->terrain;
    const Cuts cuts = grid_cuts(terrain->world.grid);
    const double limit = share * (judgement->route.length - 1);
    const int32_t longest = (int32_t)ceil(limit * max_int(cuts.across, cuts.down));
    if (terrain_prize(terrain) == TILE_PICKUP || distance_in_air(terrain) > longest)
        return (Shortcut){0};

    Arena scratch = {0};
    Shortcut shortcut = {0};
    const Haste haste = {.distances = distances_of(&scratch, terrain, longest), .longest = longest};
    if (haste.distances[terrain->spawn] <= longest) {
        Budget budget = budget_for(terrain);
        Search *search = search_copy(&scratch, judgement->search, &budget.spent);
        const Effort effort = {.tries = FEW_TRIES, .max_steps = budget_steps(&budget, STAGES - 1)};
        const Journey journey = {.to = {.place = NONE}, .effort = effort, .haste = &haste};
        const int32_t node = cheapest_first_plan(search, &journey).node;
        shortcut.gave_up = node == NONE && budget.spent >= effort.max_steps;

        if (node != NONE) {
            Script script = {0};
            play_tree_script(arena, search_tree(search), node, &script);
            shortcut.route = route_of(arena, terrain, &terrain->world, script);
            shortcut.found =
                shortcut.route.status == STATUS_GOAL && shortcut.route.length - 1 < limit;
        }
    }
    arena_free(&scratch);
    return shortcut;
}
