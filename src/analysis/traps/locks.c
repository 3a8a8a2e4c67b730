// Floods the cells that are not solid from the spawn, through portals, and through each door once
// the flood has come to its key.
#include "analysis/traps/locks.h"

#include "terrain/stations.h"

typedef struct {
    Arena *arena;
    const World *world;
    Grid frame; // only its size: that of the grid with a rim of one
    bool *reached;
    Cells queue, shut;
    Keys held, withheld;
} Flood;

static bool *reached_at(const Flood *flood, Cell cell) {
    return &flood->reached[grid_index(&flood->frame, (Cell){cell.column + 1, cell.row + 1})];
}

static void enter(Flood *flood, Cell cell) {
    const Grid *grid = flood->world->grid;
    if (!grid_holds(&flood->frame, (Cell){cell.column + 1, cell.row + 1}) ||
        *reached_at(flood, cell))
        return;
    const Tiles tiles =
        grid_holds(grid, cell) ? grid_sure_at(grid, cell) : world_at(flood->world, cell);
    if (tiles & TILE_SOLID) return;

    if ((tiles & TILE_DOOR) && !(grid_link_at(grid, cell)->locks & flood->held)) {
        PUSH(flood->arena, &flood->shut, cell);
        return;
    }
    *reached_at(flood, cell) = true;
    PUSH(flood->arena, &flood->queue, cell);
}

static void take_key(Flood *flood, Keys locks) {
    if (keys_within(locks, flood->held) || (locks & flood->withheld)) return;
    flood->held |= locks;

    const Cells doors = flood->shut;
    flood->shut = (Cells){0};
    FOR_EACH (const Cell, door, &doors)
        enter(flood, *door);
}

// The flood starts with the keys `held`, and never takes those `withheld`.
static Flood flood_from_spawn(Arena *arena, const World *world, Keys held, Keys withheld) {
    const Grid *grid = world->grid;
    Flood flood = {.arena = arena,
                   .world = world,
                   .frame = {.width = grid->width + 2, .height = grid->height + 2},
                   .held = held,
                   .withheld = withheld};
    flood.reached = NEW_ARRAY(arena, bool, flood.frame.width *flood.frame.height);

    enter(&flood, grid->spawn);
    while (flood.queue.count > 0) {
        const Cell cell = flood.queue.items[--flood.queue.count];
        const Tiles tiles = grid_at(grid, cell);
        if (tiles & TILE_KEY) take_key(&flood, grid_link_at(grid, cell)->locks);
        if (tiles & TILE_PORTAL) enter(&flood, grid_link_at(grid, cell)->exit);
        for (int32_t side = 0; side < SIDE_COUNT; side++)
            enter(&flood, cell_beside(cell, side));
    }
    return flood;
}

static bool reaches(const Flood *flood, const Place *place) {
    for (int32_t column = place->first; column <= place->last; column++)
        if (*reached_at(flood, (Cell){column, place->row - 1})) return true;
    return false;
}

Keys *locks_needed(Arena *arena, const Terrain *terrain) {
    Keys *needed = NEW_ARRAY(arena, Keys, terrain->places.count);
    if (!(terrain->kinds & TILE_DOOR)) return needed;
    Arena kept = {0}, scratch = {0};
    const Flood open = flood_from_spawn(&kept, &terrain->world, ALL_KEYS, 0);

    for (Keys lock = 1; lock != 0; lock <<= 1) {
        if (!(lock & terrain->locks)) continue;
        const Flood without = flood_from_spawn(&scratch, &terrain->world, 0, lock);
        for (int32_t index = 0; index < terrain->places.count; index++) {
            const Place *place = terrain_place(terrain, index);
            if (reaches(&open, place) && !reaches(&without, place)) needed[index] |= lock;
        }
        arena_reset(&scratch);
    }
    arena_free(&scratch);
    arena_free(&kept);
    return needed;
}

int32_t locks_first_key(const Terrain *terrain, Keys locks) {
    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if (stations_keys_at(terrain, place) & locks) return place;
    return NONE;
}

static bool reaches_a_key(const Terrain *terrain, Keys held, Keys locks) {
    Arena scratch = {0};
    const Flood flood = flood_from_spawn(&scratch, &terrain->world, held, locks);
    bool found = false;
    for (int32_t place = terrain->surface_count; place < terrain->places.count && !found; place++)
        found = (stations_keys_at(terrain, place) & locks) &&
                reaches(&flood, terrain_place(terrain, place));
    arena_free(&scratch);
    return found;
}

bool locks_hide_their_keys(const Terrain *terrain, Keys locks) {
    return reaches_a_key(terrain, ALL_KEYS, locks) && !reaches_a_key(terrain, ~locks, locks);
}
