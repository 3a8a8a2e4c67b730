// A surface is a stretch of floor that a player can walk from end to end. So a floor is split where
// that depends on a door, or where a portal takes the player, and has no surface under a spring.
#include "terrain/parts.h"

// Where one surface ends and the next begins.
typedef struct {
    double x;
    int32_t column;
} Seam;

typedef VEC(Seam) Seams;

// Whether a designer would count this cell as part of a floor that is walked on.
static bool is_open_floor(const World *world, Cell cell) {
    const Tiles above = world_at(world, (Cell){cell.column, cell.row - 1});
    return (world_at(world, cell) & (TILE_FLOOR | TILE_DOOR)) &&
           !(above & (TILE_SOLID | TILE_HAZARD | TILE_SPRING));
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

static int32_t head_row(const Terrain *terrain, int32_t floor) {
    const double y = terrain_row(terrain, floor)->rest.high;
    return max_int(axis_first(&terrain->world.down, y), -TERRAIN_MARGIN);
}

static Spans springs_of(Arena *arena, const TerrainRow *row) {
    Spans springs = {0};
    FOR_EACH (const Fitting, fitting, &row->fittings)
        if (fitting->kind == TILE_SPRING) spans_add(arena, &springs, fitting->x);
    return springs;
}

// Where the player can stand on a row: its floor, less where the hitbox would meet a solid, a
// hazard or a spring. `spare` is room to work in.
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

    for (int32_t body = head_row(terrain, floor); body < floor; body++) {
        const TerrainRow *above = terrain_row(terrain, body);
        spans_remove(arena, standing, &above->solid, spare);
        if (span_within(row->rest, above->harm))
            spans_remove(arena, standing, &above->hazard, spare);

        const Spans springs = springs_of(arena, above);
        if (springs.count > 0) spans_remove(arena, standing, &springs, spare);
    }
}

// Adds the ends of a span, but for those that lie on `unbroken`.
static void add_seams(Arena *arena, const Axis *across, Span span, const Spans *unbroken,
                      Seams *seams) {
    const double after = next_up(span.high);
    if (!unbroken || !spans_meet(unbroken, span_at(span.low)))
        PUSH(arena, seams, (Seam){span.low, axis_last(across, span.low)});
    if (!unbroken || !spans_meet(unbroken, span_at(after)))
        PUSH(arena, seams, (Seam){after, axis_first(across, after)});
}

static int by_position(const void *left, const void *right) {
    const Seam *a = left, *b = right;
    return a->x != b->x ? compare_int(real_rank(a->x), real_rank(b->x))
                        : compare_int(a->column, b->column);
}

static void find_seams(Arena *arena, const Terrain *terrain, int32_t floor, Seams *seams) {
    const Axis *across = &terrain->world.across;
    seams->count = 0;
    for (int32_t body = head_row(terrain, floor); body < floor; body++)
        FOR_EACH (const Fitting, fitting, &terrain_row(terrain, body)->fittings)
            if (fitting->kind == TILE_DOOR ||
                (fitting->kind == TILE_PORTAL && !fitting->link->press))
                add_seams(arena, across, fitting->x, NULL, seams);

    const TerrainRow *row = terrain_row(terrain, floor);
    if (row->kinds & TILE_DOOR) {
        const Spans fixed = rows_scan(arena, &terrain->world, floor, TILE_FLOOR);
        FOR_EACH (const Span, span, &fixed)
            add_seams(arena, across, *span, NULL, seams);
        FOR_EACH (const Fitting, fitting, &row->fittings)
            if (fitting->kind == TILE_DOOR) add_seams(arena, across, fitting->x, &fixed, seams);
    }
    SORT(seams, by_position);
}

static void add_surface(Arena *arena, Terrain *terrain, Place surface) {
    for (int32_t body = head_row(terrain, surface.row); body < surface.row; body++)
        FOR_EACH_FITTING (fitting, terrain_row(terrain, body), surface.x)
            surface.bears |= fitting->kind & TILE_PORTAL;
    PUSH(arena, &terrain->places, surface);
}

// Takes from `*next` the seams up to the end of the stretch.
static void add_stretch(Arena *arena, Terrain *terrain, Place rest, const Seams *seams,
                        int32_t *next) {
    for (; *next < seams->count && seams->items[*next].x <= rest.x.high; ++*next) {
        const Seam seam = seams->items[*next];
        if (seam.x <= rest.x.low) continue;

        Place piece = rest;
        piece.x.high = next_down(seam.x);
        piece.last = clamp_int(seam.column - 1, rest.first, rest.last);
        add_surface(arena, terrain, piece);
        rest.x.low = seam.x;
        rest.first = clamp_int(seam.column, rest.first, rest.last);
    }
    add_surface(arena, terrain, rest);
}

void surfaces_add(Arena *arena, Terrain *terrain) {
    Spans standing = {0}, spare = {0};
    Seams seams = {0};
    for (int32_t floor = 0; floor <= terrain->world.grid->height; floor++) {
        find_standing_room(arena, terrain, floor, &standing, &spare);
        if (terrain->kinds & TILE_LINKED) find_seams(arena, terrain, floor, &seams);

        TerrainRow *row = &terrain->rows[floor + TERRAIN_MARGIN];
        row->first_surface = terrain->places.count;
        int32_t next_seam = 0;
        FOR_EACH (const Span, span, &standing)
            add_stretch(arena, terrain, make_surface(&terrain->world, floor, *span), &seams,
                        &next_seam);
        row->end_surface = terrain->places.count;
    }
    terrain->surface_count = terrain->places.count;
}
