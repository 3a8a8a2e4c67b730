// The void is flooded outward from the rooms, one ring of tiles at a time, and each tile keeps the
// side of the room that the flood left by. Where two sides are as near, a wall wins, as it does at
// the corner of a level.
#include "level/map/voids.h"

typedef struct {
    int32_t distance; // in tiles from a room: 0 within one, and NONE until the flood comes
    Side side;
} Reach;

typedef struct {
    const Physics *physics;
    Grid size; // only for its width and height, in tiles
    Reach *reaches;
    int32_t *queue;
    int32_t queued;
} Flood;

static int32_t strength_of(Edge edge) {
    static const int32_t STRENGTHS[] = {[EDGE_OPEN] = 0, [EDGE_KILL] = 1, [EDGE_WALL] = 2};
    return STRENGTHS[edge];
}

static void add_room(Flood *flood, Canvas *canvas, const Room *room) {
    const Window tiles = tiling_window(canvas->placer.tiling, room->bounds);
    const int32_t right = min_int(tiles.right, flood->size.width);
    const int32_t bottom = min_int(tiles.bottom, flood->size.height);

    for (int32_t row = max_int(tiles.top, 0); row < bottom; row++)
        for (int32_t column = max_int(tiles.left, 0); column < right; column++) {
            const int32_t index = grid_index(&flood->size, (Cell){column, row});
            canvas->steps++;
            if (flood->reaches[index].distance == 0) continue;
            flood->reaches[index].distance = 0;
            flood->queue[flood->queued++] = index;
        }
}

static void spread_from(Flood *flood, int32_t index) {
    const Reach from = flood->reaches[index];
    const Edge *edges = flood->physics->edges;

    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Cell next = cell_beside(grid_cell(&flood->size, index), (int32_t)side);
        if (!grid_holds(&flood->size, next)) continue;

        const Reach offer = {.distance = from.distance + 1,
                             .side = from.distance == 0 ? side : from.side};
        Reach *reach = &flood->reaches[grid_index(&flood->size, next)];
        if (reach->distance == NONE) {
            *reach = offer;
            flood->queue[flood->queued++] = grid_index(&flood->size, next);
        } else if (reach->distance == offer.distance &&
                   strength_of(edges[offer.side]) > strength_of(edges[reach->side])) {
            *reach = offer;
        }
    }
}

// An edge kills what is wholly past it, and a hazard what touches it. So the hazard starts one
// hitbox into the void.
static void paint_tile(Canvas *canvas, const Physics *physics, Cell tile, Reach reach) {
    const Window cells = canvas_cells(canvas, window_of_cell(tile));
    const Edge edge = physics->edges[reach.side];
    if (edge == EDGE_WALL) canvas_fill(canvas, cells, TILE_SOLID, 0);
    if (edge != EDGE_KILL) return;

    double depth = physics->hitbox.height / physics->tile.height;
    if (reach.side == SIDE_LEFT || reach.side == SIDE_RIGHT)
        depth = physics->hitbox.width / physics->tile.width;
    if (reach.distance > depth)
        canvas_fill(canvas, cells, TILE_HAZARD, reach.distance - 1 < depth ? DOUBT_HAZARD : 0);
}

void voids_paint(Canvas *canvas, const Physics *physics) {
    const Tiling *tiling = canvas->placer.tiling;
    const int32_t count = tiling->width * tiling->height;
    Arena scratch = {0};
    Flood flood = {.physics = physics,
                   .size = {.width = tiling->width, .height = tiling->height},
                   .reaches = NEW_ARRAY(&scratch, Reach, count),
                   .queue = NEW_ARRAY(&scratch, int32_t, count)};
    for (int32_t i = 0; i < count; i++)
        flood.reaches[i].distance = NONE;

    FOR_EACH (const Room, room, &canvas->picks->map->rooms)
        if (!canvas_is_spent(canvas)) add_room(&flood, canvas, room);
    for (int32_t i = 0; i < flood.queued; i++)
        spread_from(&flood, flood.queue[i]);

    for (int32_t i = 0; i < count; i++)
        if (flood.reaches[i].distance > 0)
            paint_tile(canvas, physics, grid_cell(&flood.size, i), flood.reaches[i]);
    arena_free(&scratch);
}
