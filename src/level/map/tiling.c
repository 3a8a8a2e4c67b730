// The tiles line up with the cells of the ground's layer. The grid takes in the map's own bounds
// and every picked tile. A map with no bounds is as big as what is drawn and picked in it.
#include "level/map/tiling.h"

#include <math.h>

#include "base/number.h"

// Of layers that differ, one with the map's own size of tile is most likely the same in every map.
static const Patch *ground_of(const Picks *picks) {
    static const Tiles BEST_FIRST[] = {TILE_SOLID, TILE_ONE_WAY, (Tiles)~0U};
    for (int32_t i = 0; i < COUNT_OF(BEST_FIRST); i++) {
        const Patch *first = NULL;
        FOR_EACH (const PickedPatch, picked, &picks->patches) {
            if (!(picked->kinds & BEST_FIRST[i])) continue;

            const Patch *patch = picked->patch;
            if (patch->cell_width == picks->map->tile_width &&
                patch->cell_height == picks->map->tile_height)
                return patch;
            if (!first) first = patch;
        }
        if (first) return first;
    }
    return NULL;
}

// The grid's extent while it is being found, in tiles from the corner of the ground.
typedef struct {
    const Tiling *tiling;
    Rectangle extent;
    bool bounded;
    bool sky_is_open;
    const Range *too_far; // the first thing that cannot be placed, or NULL
} Survey;

// It is not if either number is NaN.
static bool is_near(const Tiling *tiling, Point pixels) {
    return fabs(pixels.x / tiling->tile.width) <= MAX_TILE_DISTANCE &&
           fabs(pixels.y / tiling->tile.height) <= MAX_TILE_DISTANCE;
}

static bool check_point(Survey *survey, Point pixels, const Range *range) {
    if (!survey->too_far && !is_near(survey->tiling, pixels)) survey->too_far = range;
    return !survey->too_far;
}

static bool check_rectangle(Survey *survey, Rectangle pixels, const Range *range) {
    return check_point(survey, (Point){pixels.left, pixels.top}, range) &&
           check_point(survey, (Point){pixels.right, pixels.bottom}, range);
}

static void take_in(Survey *survey, Window tiles) {
    const Rectangle more = {
        .left = tiles.left, .top = tiles.top, .right = tiles.right, .bottom = tiles.bottom};
    survey->extent = rectangle_join(survey->extent, more);
}

// A layer that is nudged by a few pixels must not open a gap between the floor and the edge.
static Window nearest_tiles(const Tiling *tiling, Rectangle pixels) {
    const Point low = tiling_point(tiling, (Point){pixels.left, pixels.top});
    const Point high = tiling_point(tiling, (Point){pixels.right, pixels.bottom});
    return (Window){.left = (int32_t)floor(low.x + 0.5),
                    .top = (int32_t)floor(low.y + 0.5),
                    .right = (int32_t)ceil(high.x - 0.5),
                    .bottom = (int32_t)ceil(high.y - 0.5)};
}

static void survey_bounds(Survey *survey, const Map *map) {
    if (!check_rectangle(survey, map->bounds, &map->range)) return;

    const Rectangle bounds = map->bounds;
    const Size tile = survey->tiling->tile;
    Window tiles = nearest_tiles(survey->tiling, bounds);
    tiles.right =
        tiles.left + (int32_t)ceil((bounds.right - bounds.left) / tile.width - TILING_SLACK);
    tiles.bottom =
        tiles.top + (int32_t)ceil((bounds.bottom - bounds.top) / tile.height - TILING_SLACK);
    take_in(survey, tiles);
}

// A half plane is endless, but the grid must reach the line that bounds it.
static void survey_half_plane(Survey *survey, Rectangle ends) {
    const Window tiles = tiling_window(survey->tiling, ends);
    Rectangle *extent = &survey->extent;
    if (ends.left != ends.right) {
        extent->top = min_real(extent->top, tiles.top - 1);
        extent->bottom = max_real(extent->bottom, tiles.bottom + 1);
    }
    if (ends.top != ends.bottom) {
        extent->left = min_real(extent->left, tiles.left - 1);
        extent->right = max_real(extent->right, tiles.right + 1);
    }
}

static void survey_outline(Survey *survey, const Outline *outline, Point shift,
                           const Range *range) {
    Rectangle bounds = RECTANGLE_NONE;
    FOR_EACH (const Point, point, &outline->points) {
        const Point moved = {.x = point->x + shift.x, .y = point->y + shift.y};
        if (!check_point(survey, moved, range)) return;
        bounds = rectangle_with(bounds, moved);
    }

    if (survey->bounded || outline->points.count == 0) return;
    if (outline->kind == OUTLINE_BEYOND)
        survey_half_plane(survey, bounds);
    else
        take_in(survey, tiling_window(survey->tiling, bounds));
}

// Over a map whose top is open there is only air, so more rows change nothing but make room.
static void survey_foot(Survey *survey, Point foot, const Range *range) {
    if (!check_point(survey, foot, range)) return;

    const Cell tile = tiling_over_foot(survey->tiling, foot);
    if (survey->bounded) {
        if (survey->sky_is_open) survey->extent.top = min_real(survey->extent.top, tile.row);
        return;
    }

    // A foot that is sunk into the highest floor is lifted into the row above it.
    Window tiles = window_of_cell(tile);
    tiles.top = (int32_t)ceil(tiling_point(survey->tiling, foot).y - 0.5) - 1;
    take_in(survey, tiles);
}

static void survey_piece(void *context, const Piece *piece) {
    Survey *survey = context;
    if (!piece->outlines) return;

    const MapObject *object = piece->object ? piece->object->object : NULL;
    const bool is_point = (piece->kind & POINT_KINDS) || piece->outlines->count == 0;
    if (object && (is_point || (survey->bounded && piece->kind == TILE_GOAL)))
        survey_foot(survey, object->foot, &object->range);
    if (is_point) return;

    const Range *range = object ? &object->range : &piece->layer->range;
    FOR_EACH (const Outline, outline, piece->outlines)
        if (piece_has(piece, outline)) survey_outline(survey, outline, piece->shift, range);
}

static void survey_patch(Survey *survey, const PickedPatch *picked) {
    const Window cells = survey->bounded ? picked->picked : picked->drawn;
    if (cells.right == 0) return;

    const Rectangle pixels = picks_rectangle(picked->patch, cells);
    if (!check_rectangle(survey, pixels, &picked->patch->layer->range)) return;
    if (survey->bounded)
        take_in(survey, nearest_tiles(survey->tiling, pixels));
    else
        take_in(survey, tiling_window(survey->tiling, pixels));
}

// Each outline of a tile is placed again for every cell, so that is counted before it is done.
static int64_t points_to_place(const PickedPatch *picked) {
    const Patch *patch = picked->patch;
    int64_t points = 0;
    for (int64_t i = 0; i < (int64_t)patch->width * patch->height && points <= MAX_TILE_POINTS;
         i++) {
        const Role role = picked->roles[patch->cells[i]].role;
        if (role_kinds(role) == role.whole) continue;
        FOR_EACH (const Outline, outline, &patch->palette->items[patch->cells[i] - 1].collision)
            points += 1 + outline->points.count;
    }
    return points;
}

static bool has_too_many_points(const Picks *picks) {
    int64_t points = 0;
    FOR_EACH (const PickedPatch, picked, &picks->patches)
        if (picked->has_shapes && points <= MAX_TILE_POINTS) points += points_to_place(picked);
    return points > MAX_TILE_POINTS;
}

static void survey_map(Survey *survey, const Picks *picks) {
    const Map *map = picks->map;
    if (!check_point(survey, survey->tiling->corner, &map->range)) return;
    if (map->bounded) survey_bounds(survey, map);
    FOR_EACH (const Room, room, &map->rooms)
        check_rectangle(survey, room->bounds, &map->range);

    const Visitor visitor = {.kinds = picks->kinds, .visit = survey_piece, .context = survey};
    FOR_EACH (const PickedPatch, picked, &picks->patches) {
        survey_patch(survey, picked);
        if (picked->has_shapes) picks_walk_patch(picked, visitor);
    }
    FOR_EACH (PickedObject, picked, &picks->objects)
        picks_walk_object(picked, visitor);
}

static bool is_usable(double length) {
    return length >= 1e-3 && length <= 1e9;
}

static Tiling lattice_of(const Picks *picks) {
    const Map *map = picks->map;
    const Patch *ground = ground_of(picks);
    if (ground)
        return (Tiling){.corner = ground->corner,
                        .tile = {.width = ground->cell_width, .height = ground->cell_height},
                        .ground = ground};

    Tiling tiling = {.tile = {.width = map->tile_width, .height = map->tile_height}};
    if (map->bounded) tiling.corner = (Point){.x = map->bounds.left, .y = map->bounds.top};
    return tiling;
}

static bool set_extent(Arena *arena, Tiling *tiling, Rectangle extent, Range range,
                       Problems *problems) {
    // An empty map is one tile of air.
    if (extent.left > extent.right) extent.left = extent.right = 0;
    if (extent.top > extent.bottom) extent.top = extent.bottom = 0;
    const double width = max_real(extent.right - extent.left, 1);
    const double height = max_real(extent.bottom - extent.top, 1);

    if (width > MAX_COLUMNS || height > MAX_ROWS || width * height > MAX_CELLS) {
        source_add_problem(arena, problems, range,
                           "the map spans %.0f columns and %.0f rows, which is past the limit of "
                           "%d columns, %d rows and %d tiles",
                           width, height, MAX_COLUMNS, MAX_ROWS, MAX_CELLS);
        return false;
    }

    tiling->corner.x += extent.left * tiling->tile.width;
    tiling->corner.y += extent.top * tiling->tile.height;
    tiling->width = (int32_t)width;
    tiling->height = (int32_t)height;
    return true;
}

bool tiling_make(Arena *arena, const Picks *picks, const Physics *physics, Tiling *tiling,
                 Problems *problems) {
    const Map *map = picks->map;
    *tiling = lattice_of(picks);
    if (!is_usable(tiling->tile.width) || !is_usable(tiling->tile.height)) {
        const Range range = tiling->ground ? tiling->ground->layer->range : map->range;
        source_add_problem(arena, problems, range,
                           "a tile must be from 0.001 to 1e9 pixels wide and high");
        return false;
    }
    if (has_too_many_points(picks)) {
        source_add_problem(arena, problems, map->range,
                           "the tiles' collision shapes are past the limit of %d corners in all",
                           MAX_TILE_POINTS);
        return false;
    }

    Survey survey = {.tiling = tiling,
                     .extent = RECTANGLE_NONE,
                     .bounded = map->bounded,
                     .sky_is_open = physics->edges[SIDE_TOP] == EDGE_OPEN};
    survey_map(&survey, picks);
    if (survey.too_far) {
        source_add_problem(arena, problems, *survey.too_far,
                           "this lies over %d tiles from the map's origin, or its place is not a "
                           "number",
                           MAX_TILE_DISTANCE);
        return false;
    }
    return set_extent(arena, tiling, survey.extent, map->range, problems);
}

Window tiling_window(const Tiling *tiling, Rectangle pixels) {
    const Point low = tiling_point(tiling, (Point){pixels.left, pixels.top});
    const Point high = tiling_point(tiling, (Point){pixels.right, pixels.bottom});
    const int32_t left = (int32_t)floor(low.x + TILING_SLACK);
    const int32_t top = (int32_t)floor(low.y + TILING_SLACK);

    // What has no width or height lies in the tile that starts there.
    return (Window){.left = left,
                    .top = top,
                    .right = max_int((int32_t)ceil(high.x - TILING_SLACK), left + 1),
                    .bottom = max_int((int32_t)ceil(high.y - TILING_SLACK), top + 1)};
}

Cell tiling_over_foot(const Tiling *tiling, Point pixels) {
    const Point foot = tiling_point(tiling, pixels);
    return (Cell){.column = (int32_t)floor(foot.x + TILING_SLACK),
                  .row = (int32_t)ceil(foot.y - TILING_SLACK) - 1};
}

static void survey_object(void *context, const Piece *piece) {
    Survey *survey = context;
    const PickedObject *picked = piece->object;
    if ((piece->kind & POINT_KINDS) || piece->outlines->count == 0) {
        const Cell tile = piece->kind & POINT_KINDS
                              ? picked->tile
                              : tiling_over_foot(survey->tiling, picked->object->foot);
        take_in(survey, window_of_cell(tile));
        return;
    }

    FOR_EACH (const Outline, outline, piece->outlines) {
        if (!piece_has(piece, outline)) continue;
        if (outline->kind == OUTLINE_BEYOND)
            take_in(survey, (Window){.right = MAX_COLUMNS, .bottom = MAX_ROWS});
        else
            survey_outline(survey, outline, piece->shift, &picked->object->range);
    }
}

Window tiling_object(const Tiling *tiling, const PickedObject *picked) {
    Survey survey = {.tiling = tiling, .extent = RECTANGLE_NONE};
    PickedObject copy = *picked;
    picks_walk_object(
        &copy,
        (Visitor){.kinds = role_kinds(picked->role), .visit = survey_object, .context = &survey});

    const Rectangle extent = survey.extent;
    if (extent.left > extent.right) return (Window){0};
    return (Window){.left = (int32_t)extent.left,
                    .top = (int32_t)extent.top,
                    .right = (int32_t)extent.right,
                    .bottom = (int32_t)extent.bottom};
}

bool tiling_fits(const Tiling *tiling, const Patch *patch) {
    const Point corner = tiling_point(tiling, patch->corner);
    return patch->cell_width == tiling->tile.width && patch->cell_height == tiling->tile.height &&
           fabs(corner.x - round(corner.x)) < TILING_SLACK &&
           fabs(corner.y - round(corner.y)) < TILING_SLACK;
}
