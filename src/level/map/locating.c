// Only the few cells that have findings are ever asked for, so nothing is kept for each cell: the
// picked patches and objects are searched. Where several meet in a tile, a marker comes first, then
// a hazard, then a floor. Air belongs to the ground's layer.
#include "level/map/locating.h"

#include <math.h>

#include "base/number.h"
#include "level/map/painting.h"

// A cell of a patch or an object; with neither, air.
typedef struct {
    const Patch *patch;
    Cell within; // the patch
    const MapObject *object;
    int32_t rank;
    int64_t area; // of an object, in tiles
} Origin;

static int32_t rank_of(Tiles kinds) {
    if (kinds & TILE_SPAWN) return 6;
    if (kinds & (POINT_KINDS | TILE_GOAL)) return 5;
    if (kinds & (TILE_HAZARD | TILE_DOOR | TILE_PORTAL)) return 4;
    if (kinds & (TILE_FLOOR | TILE_LADDER | TILE_SPRING)) return 3;
    return kinds ? 2 : 0;
}

// A little less than the tile, so that it does not touch its neighbours' cells.
static Rectangle inside_of(const Tiling *tiling, Cell cell) {
    const Point corner = tiling->corner;
    return (Rectangle){.left = corner.x + (cell.column + TILING_SLACK) * tiling->tile.width,
                       .top = corner.y + (cell.row + TILING_SLACK) * tiling->tile.height,
                       .right = corner.x + (cell.column + 1 - TILING_SLACK) * tiling->tile.width,
                       .bottom = corner.y + (cell.row + 1 - TILING_SLACK) * tiling->tile.height};
}

// NaN, from a patch that was never picked and so never checked, gives 0.
static int32_t clamped(double value, int32_t high) {
    return value > 0 ? (int32_t)min_real(value, high) : 0;
}

static Window cells_under(const Patch *patch, Rectangle pixels) {
    const Point corner = patch->corner;
    return (Window){
        .left = clamped((pixels.left - corner.x) / patch->cell_width, patch->width),
        .top = clamped((pixels.top - corner.y) / patch->cell_height, patch->height),
        .right = clamped(ceil((pixels.right - corner.x) / patch->cell_width), patch->width),
        .bottom = clamped(ceil((pixels.bottom - corner.y) / patch->cell_height), patch->height)};
}

static void search_patch(const PickedPatch *picked, Rectangle pixels, Tiles kinds, bool is_ground,
                         Origin *best) {
    enum { RANK_OF_AIR = 1 };
    const Patch *patch = picked->patch;
    const Window cells = cells_under(patch, pixels);

    for (int32_t row = cells.top; row < cells.bottom; row++)
        for (int32_t column = cells.left; column < cells.right; column++) {
            const Role role = picked->roles[patch->cells[row * patch->width + column]].role;
            const int32_t rank =
                max_int(rank_of(role_kinds(role) & kinds), is_ground * RANK_OF_AIR);
            if (rank > best->rank)
                *best = (Origin){.patch = patch, .within = {column, row}, .rank = rank};
        }
}

// An object is known only by the rectangle around it, so of several the smallest is likeliest.
static void try_object(const PickedObject *picked, Cell cell, Tiles kinds, Origin *best) {
    const int32_t rank = rank_of(role_kinds(picked->role) & kinds);
    if (rank == 0 || rank < best->rank) return;

    const Window tiles = picked->around;
    // A one-way floor may be rounded into the row below it.
    const int32_t bottom = tiles.bottom + ((role_kinds(picked->role) & TILE_ONE_WAY) != 0);
    if (cell.column < tiles.left || cell.column >= tiles.right || cell.row < tiles.top ||
        cell.row >= bottom)
        return;

    const int64_t area = (int64_t)(tiles.right - tiles.left) * (bottom - tiles.top);
    if (rank > best->rank || area < best->area)
        *best = (Origin){.object = picked->object, .rank = rank, .area = area};
}

// Each room of a world has a layer of its own by the ground's name.
static bool is_ground(const Tiling *tiling, const MapLayer *layer) {
    if (!tiling->ground) return false;
    const MapLayer *ground = tiling->ground->layer;
    return layer == ground ||
           (layer->name && ground->name && strcmp(layer->name, ground->name) == 0);
}

static Origin origin_of(const Level *level, Cell cell) {
    const Painting *painting = level->layout;
    const Rectangle pixels = inside_of(&painting->tiling, cell);
    const Tiles kinds = grid_at(&level->grid, cell);

    Origin best = {0};
    FOR_EACH (const PickedPatch, picked, &painting->picks.patches) {
        const bool ground = is_ground(&painting->tiling, picked->patch->layer);
        if (ground || (picked->kinds & kinds)) search_patch(picked, pixels, kinds, ground, &best);
    }
    if (!kinds) return best;

    FOR_EACH (const PickedObject, picked, &painting->picks.objects)
        try_object(picked, cell, kinds, &best);
    return best;
}

Range locating_range(const Level *level, Cell cell) {
    const Painting *painting = level->layout;
    const Origin origin = origin_of(level, cell);
    if (origin.object) return origin.object->range;

    const Patch *patch = origin.patch;
    if (patch && patch->cell_range)
        return patch->cell_range(patch, level->source,
                                 origin.within.row * patch->width + origin.within.column);
    if (!patch) patch = painting->tiling.ground;
    return patch ? patch->layer->range : painting->picks.map->range;
}

static const Room *room_at(const Map *map, Point point) {
    FOR_EACH (const Room, room, &map->rooms) {
        const Rectangle bounds = room->bounds;
        if (point.x >= bounds.left && point.x < bounds.right && point.y >= bounds.top &&
            point.y < bounds.bottom)
            return room;
    }
    return NULL;
}

static int32_t saturated(double value) {
    return (int32_t)clamp_real(floor(value), INT32_MIN, INT32_MAX);
}

// How the editor counts a tile that no patch holds.
static Cell editor_tile(const Painting *painting, const Room *room, Point point) {
    const Tiling *tiling = &painting->tiling;
    const bool is_world = painting->picks.map->rooms.count > 0;

    Point zero = {0};
    Cell first = {0};
    if (room) {
        zero = (Point){.x = room->bounds.left, .y = room->bounds.top};
    } else if (tiling->ground && !is_world) {
        zero = tiling->ground->corner;
        first = tiling->ground->first;
    }
    return (Cell){.column = saturated(first.column + (point.x - zero.x) / tiling->tile.width),
                  .row = saturated(first.row + (point.y - zero.y) / tiling->tile.height)};
}

EditorPlace locating_place(const Level *level, Cell cell) {
    const Painting *painting = level->layout;
    const Origin origin = origin_of(level, cell);
    const Rectangle pixels = inside_of(&painting->tiling, cell);
    const Point centre = {.x = (pixels.left + pixels.right) / 2,
                          .y = (pixels.top + pixels.bottom) / 2};
    const Room *room = room_at(painting->picks.map, centre);

    EditorPlace place = {.known = true,
                         .room = room ? room->name : NULL,
                         .tile = editor_tile(painting, room, centre)};
    const MapLayer *layer = painting->tiling.ground ? painting->tiling.ground->layer : NULL;
    if (origin.patch) {
        const Cell first = origin.patch->first;
        layer = origin.patch->layer;
        place.tile = (Cell){.column = saturated((double)first.column + origin.within.column),
                            .row = saturated((double)first.row + origin.within.row)};
    }
    place.x = place.tile.column;
    place.y = place.tile.row;

    if (origin.object) {
        const Point position = origin.object->position;
        layer = origin.object->layer;
        place.is_object = isfinite(position.x) && isfinite(position.y);
        if (place.is_object) place.x = position.x;
        if (place.is_object) place.y = position.y;
    }
    if (layer && !layer->foreign) place.layer = layer->name;
    return place;
}
