#include "analysis/traps/surface_order.h"

#include "terrain/stations.h"

// The flood takes in a rim of one cell, since the player can go round by an open edge.
enum { UNSEEN, SEEN };

typedef struct {
    Arena *arena; // of `order`
    Arena scratch;
    const World *world;
    int32_t *marks; // by cell: UNSEEN, SEEN, or an unseen cell's surface as -1 - its index
    Cells queue;
    int32_t next; // in the queue
    Indexes order;
} Flood;

static int32_t *mark_of(const Flood *flood, Cell cell) {
    return &flood->marks[(cell.row + 1) * (flood->world->grid->width + 2) + cell.column + 1];
}

static void visit(Flood *flood, Cell cell) {
    const Grid *grid = flood->world->grid;
    if (cell.column < -1 || cell.column > grid->width || cell.row < -1 || cell.row > grid->height)
        return;

    int32_t *mark = mark_of(flood, cell);
    if (*mark == SEEN || (world_at(flood->world, cell) & TILE_SOLID)) return;
    if (*mark < 0) PUSH(flood->arena, &flood->order, -1 - *mark);
    *mark = SEEN;
    PUSH(&flood->scratch, &flood->queue, cell);
}

static void spread(Flood *flood) {
    for (; flood->next < flood->queue.count; flood->next++)
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            visit(flood, cell_beside(flood->queue.items[flood->next], side));
}

static Cell middle_of(const Terrain *terrain, int32_t index) {
    const Place *place = terrain_place(terrain, index);
    return (Cell){(place->first + place->last) / 2, place->row - 1};
}

// Returns the surfaces that have no open cell to themselves: the harmless rims of hazards can put
// two in one, and a solid bottom edge runs on past an open side.
static Indexes mark_surfaces(Flood *flood, const Terrain *terrain) {
    Indexes unmarked = {0};
    for (int32_t surface = 0; surface < terrain->surface_count; surface++) {
        const Cell middle = middle_of(terrain, surface);
        int32_t *mark = mark_of(flood, middle);
        if (*mark == UNSEEN && !(world_at(flood->world, middle) & TILE_SOLID))
            *mark = -1 - surface;
        else
            PUSH(&flood->scratch, &unmarked, surface);
    }
    return unmarked;
}

Indexes surface_order_outward(Arena *arena, const Terrain *terrain, const Indexes *starts) {
    const Grid *grid = terrain->world.grid;
    Flood flood = {.arena = arena, .world = &terrain->world};
    flood.marks = NEW_ARRAY(&flood.scratch, int32_t, (grid->width + 2) * (grid->height + 2));
    const Indexes unmarked = mark_surfaces(&flood, terrain);

    FOR_EACH (const int32_t, start, starts)
        visit(&flood, middle_of(terrain, *start));
    spread(&flood);

    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if (terrain_place(terrain, place)->kind & TILE_PORTAL)
            visit(&flood, middle_of(terrain, stations_beyond(terrain, place)));
    spread(&flood);

    FOR_EACH (const int32_t, surface, &unmarked)
        PUSH(arena, &flood.order, *surface);
    arena_free(&flood.scratch);
    return flood.order;
}
