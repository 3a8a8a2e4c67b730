// A flood from the route gives each open tile its depth, and the position that it is nearest to.
// Behind one doorway all tiles have nearly the same position. Along a lane beside the route the
// positions move on, and on a loop two far-apart ones meet.
#include "analysis/meant/side_rooms.h"

// A room is looked at from this much less deep than the tile, and its positions may differ by so
// much.
enum { SHALLOWER = 4, DOORWAY = 3 };
// The mark of a tile that is known to be in a side room.
enum { SIDE_ROOM = -1 };

typedef struct {
    int32_t depth; // from 1; 0 if the flood did not get there
    int32_t position;
    int32_t mark; // SIDE_ROOM, or the last look that came here
} Tile;

struct SideRooms {
    const Grid *grid;
    Tile *tiles;
    int32_t *queue;
    int32_t looks;
};

// Returns how many there are.
static int32_t neighbours_of(const Grid *grid, int32_t index, int32_t neighbours[SIDE_COUNT]) {
    const int32_t column = index % grid->width;
    int32_t count = 0;
    if (column > 0) neighbours[count++] = index - 1;
    if (column + 1 < grid->width) neighbours[count++] = index + 1;
    if (index >= grid->width) neighbours[count++] = index - grid->width;
    if (index + grid->width < grid->width * grid->height) neighbours[count++] = index + grid->width;
    return count;
}

SideRooms *side_rooms_new(Arena *arena, const Grid *tiles, const Route *route) {
    const int32_t area = tiles->width * tiles->height;
    SideRooms *rooms = NEW(arena, SideRooms);
    *rooms = (SideRooms){.grid = tiles,
                         .tiles = NEW_ARRAY(arena, Tile, area),
                         .queue = NEW_ARRAY(arena, int32_t, area)};

    int32_t count = 0;
    FOR_EACH (const RouteCell, step, &route->cells) {
        if (!grid_holds(tiles, step->cell)) continue;
        const int32_t index = grid_index(tiles, step->cell);
        if (rooms->tiles[index].depth > 0) continue;
        rooms->tiles[index] = (Tile){.depth = 1, .position = step->position};
        rooms->queue[count++] = index;
    }

    for (int32_t i = 0; i < count; i++) {
        const Tile from = rooms->tiles[rooms->queue[i]];
        int32_t next[SIDE_COUNT];
        for (int32_t k = neighbours_of(tiles, rooms->queue[i], next) - 1; k >= 0; k--) {
            if ((tiles->tiles[next[k]] & TILE_SOLID) || rooms->tiles[next[k]].depth > 0) continue;
            rooms->tiles[next[k]] = (Tile){.depth = from.depth + 1, .position = from.position};
            rooms->queue[count++] = next[k];
        }
    }
    return rooms;
}

bool side_rooms_hold(SideRooms *rooms, Cell tile) {
    const Grid *grid = rooms->grid;
    const Tile start = rooms->tiles[grid_index(grid, tile)];
    if (start.depth == 0 || start.mark == SIDE_ROOM) return start.mark == SIDE_ROOM;

    const int32_t look = ++rooms->looks, least_depth = max_int(start.depth - SHALLOWER, 1);
    int32_t count = 1;
    rooms->queue[0] = grid_index(grid, tile);
    rooms->tiles[rooms->queue[0]].mark = look;

    for (int32_t i = 0; i < count; i++) {
        // The sky may lead anywhere.
        const int32_t index = rooms->queue[i];
        if (index < grid->width || abs(rooms->tiles[index].position - start.position) > DOORWAY)
            return false;

        int32_t next[SIDE_COUNT];
        for (int32_t k = neighbours_of(grid, index, next) - 1; k >= 0; k--) {
            Tile *other = &rooms->tiles[next[k]];
            if (other->depth < least_depth || other->mark == look || other->mark == SIDE_ROOM)
                continue;
            other->mark = look;
            rooms->queue[count++] = next[k];
        }
    }

    for (int32_t i = 0; i < count; i++)
        rooms->tiles[rooms->queue[i]].mark = SIDE_ROOM;
    return true;
}
