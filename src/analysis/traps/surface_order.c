#include "analysis/traps/surface_order.h"

// The flood takes in a rim of one cell, since the player can go round by an open edge.
enum { UNSEEN, SEEN };

typedef struct {
    Arena scratch;
    const World *world;
    int32_t *marks; // by cell: UNSEEN, SEEN, or an unseen cell's surface as -1 - its index
    Cells queue;
} Flood;

static int32_t *mark_of(const Flood *flood, Cell cell) {
    return &flood->marks[(cell.row + 1) * (flood->world->grid->width + 2) + cell.column + 1];
}

static void visit(Flood *flood, Cell cell, Arena *arena, Indexes *order) {
    const Grid *grid = flood->world->grid;
    if (cell.column < -1 || cell.column > grid->width || cell.row < -1 || cell.row > grid->height)
        return;

    int32_t *mark = mark_of(flood, cell);
    if (*mark == SEEN || (world_at(flood->world, cell) & TILE_SOLID)) return;
    if (*mark < 0) PUSH(arena, order, -1 - *mark);
    *mark = SEEN;
    PUSH(&flood->scratch, &flood->queue, cell);
}

static Cell middle_of(const Place *place) {
    return (Cell){(place->first + place->last) / 2, place->row - 1};
}

Indexes surface_order_outward(Arena *arena, const Terrain *terrain, const Indexes *starts) {
    const Grid *grid = terrain->world.grid;
    Flood flood = {.world = &terrain->world};
    flood.marks = NEW_ARRAY(&flood.scratch, int32_t, (grid->width + 2) * (grid->height + 2));

    Indexes order = {0}, crowded = {0};
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        int32_t *mark = mark_of(&flood, middle_of(terrain_place(terrain, surface)));
        if (*mark == UNSEEN)
            *mark = -1 - surface;
        else
            PUSH(&flood.scratch, &crowded, surface);
    }

    FOR_EACH (const int32_t, start, starts)
        visit(&flood, middle_of(terrain_place(terrain, *start)), arena, &order);
    for (int32_t i = 0; i < flood.queue.count; i++)
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            visit(&flood, cell_beside(flood.queue.items[i], side), arena, &order);

    // The harmless rims of hazards can put two surfaces in one cell.
    FOR_EACH (const int32_t, surface, &crowded)
        PUSH(arena, &order, *surface);
    arena_free(&flood.scratch);
    return order;
}
