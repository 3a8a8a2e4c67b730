#include "level/map/rooms.h"

#include <assert.h>

#include "level/map/outline.h"

static void add_bounds(Arena *arena, Map *world, const Map *room, Point shift) {
    const Rectangle bounds = {.left = room->bounds.left + shift.x,
                              .top = room->bounds.top + shift.y,
                              .right = room->bounds.right + shift.x,
                              .bottom = room->bounds.bottom + shift.y};
    if (world->rooms.count == 0) {
        world->tile_width = room->tile_width;
        world->tile_height = room->tile_height;
        world->bounded = true;
        world->bounds = bounds;
    }

    world->bounds = rectangle_join(world->bounds, bounds);
    PUSH(arena, &world->rooms, (Room){.name = room->name, .bounds = bounds});
}

void rooms_add(Arena *arena, Map *world, const Map *room, Point shift) {
    assert(room->bounded);
    add_bounds(arena, world, room, shift);
    FOR_EACH (const Problem, problem, &room->problems)
        PUSH(arena, &world->problems, *problem);
    FOR_EACH (const MapLayer *const, layer, &room->layers)
        PUSH(arena, &world->layers, *layer);

    const Transform move = outline_shift(shift);
    FOR_EACH (const Patch, patch, &room->patches) {
        PUSH(arena, &world->patches, *patch);
        LAST(&world->patches).corner = outline_move_point(move, patch->corner);
    }

    FOR_EACH (const MapObject, object, &room->objects) {
        MapObject moved = *object;
        moved.foot = outline_move_point(move, object->foot);
        moved.shape = moved.collision = (Outlines){0};
        outline_add_moved(arena, &moved.shape, &object->shape, move);
        outline_add_moved(arena, &moved.collision, &object->collision, move);
        PUSH(arena, &world->objects, moved);
    }
}
