// In the Free and GridVania layouts each room has a position. In a linear one it has none, and the
// rooms stand edge to edge in their order.
//
// No room is ever painted over another. Rooms at different depths are met through doors, so each
// depth is a level of its own; rooms that overlap at one depth are an error.
#include "level/ldtk/ldtk_world.h"

#include "base/number.h"
#include "base/utf8.h"
#include "level/map/rooms.h"

enum { MAX_ROOMS = 4096 }; // every pair is compared

typedef enum { LAYOUT_FREE, LAYOUT_GRID, LAYOUT_ACROSS, LAYOUT_DOWN, LAYOUT_COUNT } Layout;

static Layout read_layout(LdtkJson json, const JsonNode *world) {
    static const char *const NAMES[LAYOUT_COUNT] = {[LAYOUT_FREE] = "Free",
                                                    [LAYOUT_GRID] = "GridVania",
                                                    [LAYOUT_ACROSS] = "LinearHorizontal",
                                                    [LAYOUT_DOWN] = "LinearVertical"};
    const JsonNode *name = ldtk_json_get(world, "worldLayout");
    if (!name) return LAYOUT_FREE;

    const int32_t found = names_find(name->value.text, NAMES, LAYOUT_COUNT);
    if (found != NONE) return (Layout)found;

    ldtk_json_fail(json, name, "`worldLayout` must be %s",
                   names_list(json.files->arena, NAMES, LAYOUT_COUNT));
    return LAYOUT_FREE;
}

static bool overlap(Rectangle a, Rectangle b) {
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static const char *shown_name(Arena *arena, const Room *room) {
    return room->name ? utf8_quote(arena, slice_of(room->name)) : "a room";
}

// Looks at the room that was added last, which is written at `range`.
static void refuse_overlap(Arena *arena, Map *world, Range range) {
    const Room *added = &LAST(&world->rooms);
    for (const Room *other = world->rooms.items; other != added; other++) {
        if (!overlap(added->bounds, other->bounds)) continue;

        Problem *problem = source_add_problem(
            arena, &world->problems, range, "%s overlaps %s, so they cannot be joined into a world",
            shown_name(arena, added), shown_name(arena, other));
        problem->help = "move one of them, or put it at another depth; without `source.world`, "
                        "each room is linted alone";
        return;
    }
}

static Map join_depth(Arena *arena, const LdtkRooms *rooms, Layout layout, int32_t depth) {
    Map world = {0};
    FOR_EACH (const LdtkRoom, room, rooms) {
        if (room->depth != depth) continue;

        Point position = room->position;
        if (layout == LAYOUT_ACROSS) position = (Point){.x = world.bounds.right};
        if (layout == LAYOUT_DOWN) position = (Point){.y = world.bounds.bottom};

        if (world.rooms.count == 0 || room->is_named_file) world.range = room->map.range;
        rooms_add(arena, &world, &room->map, position);
        if (room->map.problems.count == 0) refuse_overlap(arena, &world, room->map.range);
    }
    return world;
}

static int compare_depths(const void *a, const void *b) {
    return compare_int(*(const int32_t *)a, *(const int32_t *)b);
}

static Indexes depths_of(Arena *arena, const LdtkRooms *rooms, bool only_named) {
    Indexes depths = {0};
    Table seen = {0};
    FOR_EACH (const LdtkRoom, room, rooms) {
        if (only_named && !room->is_named_file) continue;
        if (table_add(arena, &seen, pair_key(room->depth, 0))) PUSH(arena, &depths, room->depth);
    }

    SORT(&depths, compare_depths);
    return depths;
}

Maps ldtk_world_join(LdtkJson json, const JsonNode *node, LdtkRooms rooms, bool only_named) {
    Arena *arena = json.files->arena;
    Maps maps = {0};
    if (rooms.count > MAX_ROOMS) {
        ldtk_json_fail(json, node, "the world is past the limit of 4,096 rooms");
        return maps;
    }

    const Layout layout = read_layout(json, node);
    const char *name = json.file->foreign ? NULL : ldtk_json_text(json, node, "identifier");
    if (!name) name = "World"; // as the editor calls the only one

    const Indexes depths = depths_of(arena, &rooms, only_named);
    FOR_EACH (const int32_t, depth, &depths) {
        Map world = join_depth(arena, &rooms, layout, *depth);
        world.name = *depth == 0 ? name : text_format(arena, "%s at depth %d", name, *depth);
        PUSH(arena, &maps, world);
    }
    return maps;
}
