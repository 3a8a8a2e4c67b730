#include "terrain/terrain.h"

#include <math.h>

#include "base/number.h"

enum { TILE_MARKER = TILE_SPAWN | TILE_CHECKPOINT | TILE_GOAL | TILE_PICKUP };

static void find_limits(Terrain *terrain) {
    const World *world = &terrain->world;
    const Edge left = world->physics.edges[SIDE_LEFT], right = world->physics.edges[SIDE_RIGHT];
    const Axis *axis = &world->across;
    const int32_t width = world->grid->width;
    const Span inside = axis_overlap_span(axis, 0, width - 1);

    terrain->x = (Span){inside.low - axis->tile, inside.high + axis->tile};
    if (left == EDGE_WALL) terrain->x.low = next_up(axis_overlap_span(axis, -1, -1).high);
    if (right == EDGE_WALL) terrain->x.high = next_down(axis_overlap_span(axis, width, width).low);

    terrain->x_alive = (Span){-INFINITY, INFINITY};
    if (left == EDGE_KILL) terrain->x_alive.low = inside.low;
    if (right == EDGE_KILL) terrain->x_alive.high = inside.high;
}

// The positions at which the hitbox meets one of `kinds` in a row.
static Spans scan_row(Arena *arena, const World *world, int32_t row, Tiles kinds) {
    const Grid *grid = world->grid;
    const int32_t start = row * grid->width, end = start + grid->width;
    Spans spans = {0};
    for (int32_t at = start; (at = grid_next(grid, at, end, kinds)) < end; at++) {
        const int32_t first = at - start;
        if (kinds == TILE_HAZARD) {
            // One at a time, since each has a harmless rim of its own.
            spans_add(arena, &spans, axis_harm_span(&world->across, first));
            continue;
        }

        while (at + 1 < end && (grid->tiles[at + 1] & kinds))
            at++;
        spans_add(arena, &spans, axis_overlap_span(&world->across, first, at - start));
    }
    return spans;
}

static void sort_out_doubts(Arena *arena, const World *world, int32_t row, TerrainRow *made) {
    const Grid *grid = world->grid;
    made->sure = (Barriers){0};

    for (Cell cell = {.row = row}; cell.column < grid->width; cell.column++) {
        const Tiles tiles = grid_at(grid, cell);
        const Doubts doubts = grid_doubts_at(grid, cell);
        if (!tiles && !doubts) continue;
        made->doubts |= doubts;

        const Span x = axis_overlap_span(&world->across, cell.column, cell.column);
        const Tiles sure = grid_sure_at(grid, cell);
        if (sure & TILE_SOLID) spans_add(arena, &made->sure.solid, x);
        if (sure & TILE_FLOOR) spans_add(arena, &made->sure.floor, x);
        if ((tiles & TILE_HAZARD) && !(doubts & DOUBT_HAZARD))
            spans_add(arena, &made->sure.hazard, axis_harm_span(&world->across, cell.column));

        // What is rounded outward is a floor to the engine, even if no floor runs through it.
        const bool bare = !(grid_at(grid, (Cell){cell.column, row - 1}) & TILE_SOLID);
        const bool rounded = (tiles & TILE_FLOOR) && !(sure & TILE_FLOOR) && bare;
        if ((doubts & DOUBT_FLOOR) || rounded) spans_add(arena, &made->loose_floor, x);
        if (doubts & DOUBT_SOLID) spans_add(arena, &made->loose_solid, x);
        if (doubts & DOUBT_GOAL) spans_add(arena, &made->marker, x);
    }
}

static TerrainRow make_row(Arena *arena, const World *world, int32_t row) {
    const Grid *grid = world->grid;
    TerrainRow made = {
        .overlap = axis_overlap_span(&world->down, row, row),
        .harm = axis_harm_span(&world->down, row),
        .rest = axis_rest_span(&world->down, row),
    };

    if (row < 0 || row >= grid->height) {
        if (world_at(world, (Cell){0, row}) & TILE_SOLID)
            PUSH(arena, &made.solid, (Span){-INFINITY, INFINITY});
        if (row > 0) made.floor = made.solid;
        made.sure = (Barriers){.solid = made.solid, .floor = made.floor};
        return made;
    }

    Tiles present = TILE_EMPTY;
    const Tiles *tiles = grid->tiles + grid_index(grid, (Cell){0, row});
    for (int32_t column = 0; column < grid->width; column++)
        present |= tiles[column];
    made.kinds = present;

    if (present & TILE_SOLID) made.solid = scan_row(arena, world, row, TILE_SOLID);
    made.floor = present & TILE_ONE_WAY ? scan_row(arena, world, row, TILE_FLOOR) : made.solid;
    if (present & TILE_HAZARD) made.hazard = scan_row(arena, world, row, TILE_HAZARD);
    if (present & TILE_MARKER) made.marker = scan_row(arena, world, row, TILE_MARKER);

    made.sure = (Barriers){.solid = made.solid, .floor = made.floor, .hazard = made.hazard};
    if (grid->doubts) sort_out_doubts(arena, world, row, &made);
    return made;
}

// Whether a designer would count this cell as part of a floor that is walked on.
static bool is_open_floor(const World *world, Cell cell) {
    return (world_at(world, cell) & TILE_FLOOR) &&
           !(world_at(world, (Cell){cell.column, cell.row - 1}) & (TILE_SOLID | TILE_HAZARD));
}

static Place make_surface(const World *world, int32_t row, Span x) {
    const int32_t rightmost = world->grid->width - 1;
    Place surface = {.x = x, .row = row, .surface = NONE};
    surface.first = clamp_int(axis_first(&world->across, x.low), 0, rightmost);
    surface.last = clamp_int(axis_last(&world->across, x.high), surface.first, rightmost);

    // The hitbox overhangs each end, by columns that a designer would not count.
    while (surface.first < surface.last && !is_open_floor(world, (Cell){surface.first, row}))
        surface.first++;
    while (surface.first < surface.last && !is_open_floor(world, (Cell){surface.last, row}))
        surface.last--;
    return surface;
}

static void remove_all(Arena *arena, Spans *spans, const Spans *removed, Spans *spare) {
    spare->count = 0;
    FOR_EACH (const Span, span, spans)
        spans_subtract(arena, *span, removed, spare);
    const Spans swapped = *spans;
    *spans = *spare;
    *spare = swapped;
}

// Where the player can stand on a row: its floor, less where the hitbox would meet a solid or a
// hazard. `spare` is room to work in.
static void find_standing_room(Arena *arena, const Terrain *terrain, int32_t floor, Spans *standing,
                               Spans *spare) {
    const World *world = &terrain->world;
    const TerrainRow *row = terrain_row(terrain, floor);
    standing->count = 0;
    if (floor == 0 && world->physics.edges[SIDE_TOP] == EDGE_KILL) return;

    const Span allowed = span_common(terrain->x, terrain->x_alive);
    FOR_EACH (const Span, span, &row->floor) {
        const Span kept = span_common(*span, allowed);
        if (kept.low <= kept.high) PUSH(arena, standing, kept);
    }

    const int32_t head = max_int(axis_first(&world->down, row->rest.high), -TERRAIN_MARGIN);
    for (int32_t body = head; body < floor; body++) {
        const TerrainRow *above = terrain_row(terrain, body);
        remove_all(arena, standing, &above->solid, spare);
        if (span_within(row->rest, above->harm)) remove_all(arena, standing, &above->hazard, spare);
    }
}

static void find_surfaces(Arena *arena, Terrain *terrain) {
    Spans standing = {0}, spare = {0};
    for (int32_t floor = 0; floor <= terrain->world.grid->height; floor++) {
        find_standing_room(arena, terrain, floor, &standing, &spare);

        TerrainRow *row = &terrain->rows[floor + TERRAIN_MARGIN];
        row->first_surface = terrain->places.count;
        FOR_EACH (const Span, span, &standing)
            PUSH(arena, &terrain->places, make_surface(&terrain->world, floor, *span));
        row->end_surface = terrain->places.count;
    }
    terrain->surface_count = terrain->places.count;
}

// Tells the surfaces of one row that reach a marker, which is about to be added, that they bear it.
static void lay_marker_on(Arena *arena, Terrain *terrain, int32_t floor, Place *marker) {
    const int32_t end = terrain_row(terrain, floor)->end_surface;
    for (int32_t at = terrain_seek(terrain, floor, marker->x.low); at < end; at++) {
        Place *surface = &ITEM(&terrain->places, at);
        if (surface->x.low > marker->x.high) break;

        PUSH(arena, &surface->markers, terrain->places.count);
        surface->bears |= marker->kind;

        const bool right_under = floor == marker->row && surface->first <= marker->first &&
                                 marker->first <= surface->last;
        if (marker->surface == NONE || right_under) marker->surface = at;
    }
}

static Tiles marker_kinds_at(const Grid *grid, Cell cell) {
    const Tiles perhaps = grid_doubts_at(grid, cell) & DOUBT_GOAL ? TILE_GOAL : TILE_EMPTY;
    return (grid_at(grid, cell) & TILE_MARKER) | perhaps;
}

// The marker cells of one tile are one marker. It stands at the lowest of them, near the middle.
static Place gather_marker(const World *world, Box tile) {
    const int32_t middle = (tile.left + tile.right + 1) / 2;
    Box all = {.left = tile.right, .right = tile.left, .top = tile.bottom, .bottom = tile.top};
    Place marker = {.surface = NONE};

    for (Cell cell = {.row = tile.top}; cell.row <= tile.bottom; cell.row++)
        for (cell.column = tile.left; cell.column <= tile.right; cell.column++) {
            const Tiles kinds = marker_kinds_at(world->grid, cell);
            if (!kinds) continue;
            marker.kind |= kinds;
            all = grid_box_around(all, (Box){cell.column, cell.column, cell.row, cell.row});

            const bool lower = cell.row >= marker.row;
            if (lower || cell.column <= middle) marker.first = marker.last = cell.column;
            marker.row = cell.row + 1;
        }

    marker.x = axis_overlap_span(&world->across, all.left, all.right);
    marker.top = all.top;
    return marker;
}

// To overlap the outermost column is not yet to reach the edge, so plays must aim beyond it.
static void aim_past_edge(const World *world, Place *marker) {
    const Span finish = world->finish.x;
    const double depth = 4 * max_real(world->across.tile, world->across.size);
    if (world->grid->goal == GOAL_RIGHT) marker->x = (Span){finish.low, finish.low + depth};
    if (world->grid->goal == GOAL_LEFT) marker->x = (Span){finish.high - depth, finish.high};
}

static void add_marker(Arena *arena, Terrain *terrain, Cell cell) {
    const World *world = &terrain->world;
    const Grid *grid = world->grid;
    int32_t *index =
        table_slot(arena, &terrain->marker_by_tile, (uint64_t)grid_tile_key(grid, cell));
    if (*index != NONE) return;
    *index = terrain->places.count;

    Place marker = gather_marker(world, grid_cells_of(grid, grid_tile_of(grid, cell)));
    if (marker.kind == TILE_GOAL) aim_past_edge(world, &marker);
    if ((marker.kind & TILE_GOAL) && grid_goal_is_edge(grid)) terrain->edge_goal = *index;

    // A tall player's head touches it from floors farther down too.
    for (int32_t floor = marker.top + 1; floor <= grid->height; floor++) {
        if (axis_first(&world->down, terrain_row(terrain, floor)->rest.high) >= marker.row) break;
        lay_marker_on(arena, terrain, floor, &marker);
    }
    PUSH(arena, &terrain->places, marker);
}

static void add_markers(Arena *arena, Terrain *terrain) {
    const Grid *grid = terrain->world.grid;
    const Cells cells = grid_find(arena, grid, TILE_MARKER);
    FOR_EACH (const Cell, cell, &cells)
        add_marker(arena, terrain, *cell);

    if (!(terrain->doubts & DOUBT_GOAL)) return;
    for (int32_t at = 0; at < grid->width * grid->height; at++)
        if (grid->doubts[at] & DOUBT_GOAL) add_marker(arena, terrain, grid_cell(grid, at));
}

bool terrain_too_big(const Grid *grid) {
    enum { MOST_PLACES = 250000 };
    const int32_t area = grid->width * grid->height;
    if (area <= MOST_PLACES) return false;

    int32_t places = 0;
    bool on_floor = false;
    for (int32_t at = 0; at < area; at++) {
        const Tiles above = at >= grid->width ? grid->tiles[at - grid->width] : TILE_EMPTY;
        const bool floor = (grid->tiles[at] & TILE_FLOOR) && !(above & (TILE_SOLID | TILE_HAZARD));
        places += (floor && !on_floor) || (grid->tiles[at] & TILE_MARKER);
        on_floor = floor;
    }
    return places > MOST_PLACES;
}

Terrain terrain_make(Arena *arena, const World *world) {
    const Grid *grid = world->grid;
    Terrain terrain = {.world = *world,
                       .edge_goal = NONE,
                       .rows = NEW_ARRAY(arena, TerrainRow, grid->height + 2 * TERRAIN_MARGIN)};
    find_limits(&terrain);
    for (int32_t row = -TERRAIN_MARGIN; row < grid->height + TERRAIN_MARGIN; row++) {
        terrain.rows[row + TERRAIN_MARGIN] = make_row(arena, world, row);
        terrain.kinds |= terrain_row(&terrain, row)->kinds;
        terrain.doubts |= terrain_row(&terrain, row)->doubts;
    }

    find_surfaces(arena, &terrain);
    add_markers(arena, &terrain);
    terrain.spawn = terrain_marker_at(&terrain, grid->spawn);
    return terrain;
}

int32_t terrain_seek(const Terrain *terrain, int32_t row, double x) {
    int32_t low = terrain_row(terrain, row)->first_surface,
            high = terrain_row(terrain, row)->end_surface;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (terrain_place(terrain, middle)->x.high < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int32_t terrain_surface_under(const Terrain *terrain, const State *state) {
    if (!state->motion.grounded || state->wedged) return NONE;
    const int32_t row = axis_last(&terrain->world.down, state->y) + 1;
    if (row < 0 || row > terrain->world.grid->height) return NONE;

    const double x = clamp_real(state->x, terrain->x.low, terrain->x.high);
    const int32_t at = terrain_seek(terrain, row, x);
    if (at == terrain_row(terrain, row)->end_surface) return NONE;
    return terrain_place(terrain, at)->x.low <= x ? at : NONE;
}

int32_t terrain_marker_at(const Terrain *terrain, Cell cell) {
    const Grid *grid = terrain->world.grid;
    if (!marker_kinds_at(grid, cell)) return NONE;
    return table_get(&terrain->marker_by_tile, (uint64_t)grid_tile_key(grid, cell));
}

int32_t terrain_place_at(const Terrain *terrain, Cell floor) {
    const TerrainRow *row = terrain_row(terrain, floor.row);
    for (int32_t at = row->first_surface; at < row->end_surface; at++)
        if (terrain_place(terrain, at)->first <= floor.column &&
            floor.column <= terrain_place(terrain, at)->last)
            return at;
    return terrain_marker_at(terrain, (Cell){floor.column, floor.row - 1});
}

int32_t terrain_home(const Terrain *terrain, int32_t marker) {
    const int32_t surface = terrain_place(terrain, marker)->surface;
    return surface != NONE ? surface : marker;
}

Moves terrain_moves(const Terrain *terrain, const World *world) {
    return moves_in_use(&world->physics, terrain->kinds, terrain->doubts);
}

Tiles terrain_prize(const Terrain *terrain) {
    return terrain->world.grid->goal == GOAL_PICKUPS ? TILE_PICKUP : TILE_GOAL;
}

SurfaceEnd terrain_end(const Terrain *terrain, int32_t surface, int32_t direction) {
    const Place *place = terrain_place(terrain, surface);
    const double beyond = direction > 0 ? next_up(place->x.high) : next_down(place->x.low);
    if (beyond < terrain->x_alive.low || beyond > terrain->x_alive.high) return END_DEATH;

    const TerrainRow *row = terrain_row(terrain, place->row);
    const Box body = world_box(&terrain->world, beyond, row->rest.high);
    // A floor that runs on past an open edge is as good as walled: it leads nowhere.
    if (beyond < terrain->x.low || beyond > terrain->x.high ||
        (world_tiles(&terrain->world, body) & TILE_SOLID))
        return END_WALL;
    return spans_meet(&row->floor, (Span){beyond, beyond}) ? END_DEATH : END_DROP;
}
