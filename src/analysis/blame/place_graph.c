#include "analysis/blame/place_graph.h"

// Its cells are a row lower than the level's, so that it takes in the air over an open top.
typedef struct {
    const World *world;
    Grid frame;     // only its size
    int32_t *owner; // by cell: 1 + the nearest place
    int32_t *steps;
    int32_t *queue;
    int32_t queued;
} Flood;

static void claim(Flood *flood, Cell cell, int32_t owner, int32_t steps) {
    if (!grid_holds(&flood->frame, cell) || flood->owner[grid_index(&flood->frame, cell)]) return;
    if (world_at(flood->world, (Cell){cell.column, cell.row - 1}) & TILE_SOLID) return;

    const int32_t index = flood->queue[flood->queued++] = grid_index(&flood->frame, cell);
    flood->owner[index] = owner;
    flood->steps[index] = steps;
}

static void join(Arena *arena, PlaceGraph *graph, int32_t a, int32_t b, int32_t steps) {
    int32_t *known = table_slot(arena, &graph->steps, pair_key(a, b));
    if (*known == NONE) PUSH(arena, &graph->neighbours[a], (Neighbour){.to = b});
    if (*known == NONE || steps < *known) *known = steps;
}

// A portal joins the places that are nearest to its two ends.
static void join_by_portals(Arena *arena, PlaceGraph *graph, const Terrain *terrain,
                            const Flood *flood) {
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *portal = terrain_place(terrain, index);
        if (!(portal->kind & TILE_PORTAL)) continue;

        const Place *exit = terrain_place(terrain, portal->exit);
        const int32_t from =
            flood->owner[grid_index(&flood->frame, (Cell){portal->first, portal->row})] - 1;
        const int32_t to =
            flood->owner[grid_index(&flood->frame, (Cell){exit->first, exit->row})] - 1;
        if (from == NONE || to == NONE) continue;
        PUSH(arena, &graph->exits[from], to);
        PUSH(arena, &graph->entrances[to], from);
    }
}

static void start_at_places(Flood *flood, const Terrain *terrain) {
    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const bool in_air = place->surface == NONE && (place->kind & (TILE_GOAL | TILE_SPAWN));
        if (!terrain_is_station(terrain, index) && !in_air) continue;

        for (int32_t column = place->first; column <= place->last; column++)
            claim(flood, (Cell){column, place->row}, index + 1, 0);
        for (int32_t row = place->top + 1; (place->kind & TILE_LADDER) && row < place->row; row++)
            claim(flood, (Cell){place->first, row}, index + 1, 0);
    }
}

// Where two floods meet, their places are neighbours.
static void spread(Arena *arena, PlaceGraph *graph, Flood *flood) {
    for (int32_t next = 0; next < flood->queued; next++) {
        const int32_t at = flood->queue[next];
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const Cell cell = cell_beside(grid_cell(&flood->frame, at), side);
            if (!grid_holds(&flood->frame, cell)) continue;
            claim(flood, cell, flood->owner[at], flood->steps[at] + 1);

            const int32_t other = grid_index(&flood->frame, cell);
            if (flood->owner[other] && flood->owner[other] != flood->owner[at])
                join(arena, graph, flood->owner[at] - 1, flood->owner[other] - 1,
                     flood->steps[at] + flood->steps[other] + 1);
        }
    }
}

PlaceGraph place_graph_make(Arena *arena, const Terrain *terrain) {
    const int32_t count = terrain->places.count;
    PlaceGraph graph = {.neighbours = NEW_ARRAY(arena, Neighbours, count),
                        .exits = NEW_ARRAY(arena, Indexes, count),
                        .entrances = NEW_ARRAY(arena, Indexes, count)};

    const Grid frame = {.width = terrain->world.grid->width,
                        .height = terrain->world.grid->height + 1};
    const int32_t area = frame.width * frame.height;
    Arena scratch = {0};
    Flood flood = {.world = &terrain->world,
                   .frame = frame,
                   .owner = NEW_ARRAY(&scratch, int32_t, area),
                   .steps = NEW_ARRAY(&scratch, int32_t, area),
                   .queue = NEW_ARRAY(&scratch, int32_t, area)};
    start_at_places(&flood, terrain);
    spread(arena, &graph, &flood);
    join_by_portals(arena, &graph, terrain, &flood);
    arena_free(&scratch);

    for (int32_t place = 0; place < count; place++)
        FOR_EACH (Neighbour, neighbour, &graph.neighbours[place])
            neighbour->steps = place_graph_steps(&graph, place, neighbour->to);
    return graph;
}
