// Each kind rounds in its own way: a solid to the nearest cells, a hazard outward and a goal
// inward. Wherever that changes anything, the cell is marked as doubtful.
#include "level/map/areas.h"

#include "level/map/cover.h"

typedef struct {
    Canvas *canvas;
    Cover cover;
} Brush;

static bool is_point(const Piece *piece) {
    return piece->outlines && piece->outlines->count == 0;
}

// An object with no shape takes the tile that it stands in. Of a hazard, that is only a guess.
static Window cells_of_point(const Canvas *canvas, const Piece *piece) {
    const Cell tile = tiling_over_foot(canvas->placer.tiling, piece->object->object->foot);
    return canvas_cells(canvas, window_of_cell(tile));
}

static void paint_point(Canvas *canvas, const Piece *piece) {
    canvas_fill(canvas, cells_of_point(canvas, piece), piece->kind,
                piece->kind == TILE_HAZARD ? DOUBT_HAZARD : 0);
}

static void add_piece(void *context, const Piece *piece) {
    Brush *brush = context;
    if (canvas_is_spent(brush->canvas)) return;

    if (is_point(piece))
        paint_point(brush->canvas, piece);
    else
        placing_visit(&brush->canvas->placer, piece, cover_add, &brush->cover);
}

// The cover is as big as the grid, and lives in `scratch`.
static Cover cover_of(Canvas *canvas, Arena *scratch, Tiles kind) {
    Brush brush = {.canvas = canvas,
                   .cover = cover_begin(scratch, canvas_window(canvas), &canvas->steps)};
    picks_walk(canvas->picks, (Visitor){.kinds = kind, .visit = add_piece, .context = &brush});
    cover_finish(&brush.cover);
    return brush.cover;
}

static bool has_centre(const Cover *cover, int32_t column, int32_t row) {
    return cover_at(cover, column, row) & COVER_CENTRE;
}

// A thin wall or bridge, as against the fringe of a thick one.
static bool is_thin(const Cover *cover, Cell cell) {
    const int32_t column = cell.column;
    const int32_t row = cell.row;
    const Covered covered = cover_at(cover, column, row);
    const bool beside = has_centre(cover, column - 1, row) || has_centre(cover, column + 1, row);
    const bool stacked = has_centre(cover, column, row - 1) || has_centre(cover, column, row + 1);
    return ((covered & COVER_MIDLINE) && !beside) || ((covered & COVER_SLIVER) && !stacked);
}

static bool has_solid_around(const Grid *grid, Cell cell) {
    for (int32_t row = cell.row - 1; row <= cell.row + 1; row++)
        for (int32_t column = cell.column - 1; column <= cell.column + 1; column++)
            if (grid_at(grid, (Cell){column, row}) & TILE_SOLID) return true;
    return false;
}

void areas_paint_solids(Canvas *canvas) {
    Arena scratch = {0};
    const Cover cover = cover_of(canvas, &scratch, TILE_SOLID);
    Grid *grid = canvas->grid;
    const int32_t count = grid->width * grid->height;

    for (int32_t i = 0; (i = cover_next(&cover, i)) < count; i++) {
        const Covered covered = cover.cells[i];
        if (covered & (COVER_CENTRE | COVER_WHOLE)) grid->tiles[i] |= TILE_SOLID;
        if (covered & COVER_WHOLE) continue;

        canvas_doubt(canvas, i, DOUBT_SOLID);
        if (covered & COVER_FLOOR) canvas_doubt(canvas, i, DOUBT_FLOOR);
        if (is_thin(&cover, grid_cell(grid, i))) grid->tiles[i] |= TILE_SOLID;
    }

    // A speck in the corner of a cell meets neither of its middle lines.
    for (int32_t i = 0; grid->doubts && (i = cover_next(&cover, i)) < count; i++)
        if (!(grid->tiles[i] & TILE_SOLID) && !has_solid_around(grid, grid_cell(grid, i)))
            grid->tiles[i] |= TILE_SOLID;
    arena_free(&scratch);
}

static void paint_overlap(Canvas *canvas, Tiles kind, Doubts doubt) {
    Arena scratch = {0};
    const Cover cover = cover_of(canvas, &scratch, kind);
    Grid *grid = canvas->grid;

    for (int32_t i = 0; (i = cover_next(&cover, i)) < grid->width * grid->height; i++) {
        grid->tiles[i] |= kind;
        if (!(cover.cells[i] & COVER_WHOLE)) {
            if (doubt) canvas_doubt(canvas, i, doubt);
        } else if (grid->doubts) {
            grid->doubts[i] &= (Doubts)~doubt;
        }
    }
    arena_free(&scratch);
}

void areas_paint_hazards(Canvas *canvas) {
    paint_overlap(canvas, TILE_HAZARD, DOUBT_HAZARD);
}

void areas_paint_kind(Canvas *canvas, Tiles kind) {
    paint_overlap(canvas, kind, 0);
}

static void widen(void *context, Figure figure) {
    Rectangle *box = context;
    *box = rectangle_join(*box, placing_bounds(figure));
}

// The cells of the grid that a piece may touch, lines along their sides included.
static Window window_around(Canvas *canvas, const Piece *piece) {
    Rectangle box = RECTANGLE_NONE;
    placing_visit(&canvas->placer, piece, widen, &box);

    const Grid *grid = canvas->grid;
    return (Window){.left = (int32_t)clamp_real(box.left, 0, grid->width),
                    .top = (int32_t)clamp_real(box.top, 0, grid->height),
                    .right = (int32_t)clamp_real(box.right + 1, 0, grid->width),
                    .bottom = (int32_t)clamp_real(box.bottom + 1, 0, grid->height)};
}

static void count_fill(void *context, Figure figure) {
    Forecast *forecast = context;
    forecast->steps += cover_steps_to_fill(canvas_window(forecast->canvas), figure);
}

// A piece that has a cover of its own takes a step for each cell of that.
static void count_window(void *context, const Piece *piece) {
    Forecast *forecast = context;
    forecast->steps += window_area(window_around(forecast->canvas, piece));
}

static void count_fills(void *context, const Piece *piece) {
    Forecast *forecast = context;
    placing_visit(&forecast->canvas->placer, piece, count_fill, forecast);
}

typedef struct {
    Canvas *canvas;
    Arena scratch;
} PieceBrush;

// What one piece covers of a window that is not empty. It lasts until the next is asked for.
static Cover cover_of_piece(PieceBrush *brush, const Piece *piece, Window window) {
    arena_reset(&brush->scratch);
    Cover cover = cover_begin(&brush->scratch, window, &brush->canvas->steps);
    placing_visit(&brush->canvas->placer, piece, cover_add, &cover);
    cover_finish(&cover);
    return cover;
}

// A point has no cover, and takes its whole window.
static bool can_be_tied(const Grid *grid, const Cover *cover, Cell cell) {
    if (cover->cells && !*cover_cell(cover, cell.column, cell.row)) return false;
    return !(grid->tiles[grid_index(grid, cell)] & TILE_SOLID);
}

// Each piece has ties of its own, so they are painted one by one.
static void paint_linked(void *context, const Piece *piece) {
    PieceBrush *brush = context;
    Canvas *canvas = brush->canvas;
    if (canvas_is_spent(canvas)) return;
    const Window window =
        is_point(piece) ? cells_of_point(canvas, piece) : window_around(canvas, piece);
    if (window_area(window) == 0) return;

    const Cover cover = is_point(piece) ? (Cover){0} : cover_of_piece(brush, piece, window);
    for (int32_t row = window.top; row < window.bottom; row++)
        for (int32_t column = window.left; column < window.right; column++) {
            const Cell first = {column, row};
            while (column < window.right && can_be_tied(canvas->grid, &cover, (Cell){column, row}))
                column++;
            if (column > first.column)
                linking_tie_row(&canvas->linker, first, column - first.column, piece->kind,
                                piece->ties);
        }
}

void areas_paint_linked(Canvas *canvas) {
    PieceBrush brush = {.canvas = canvas};
    picks_walk(
        canvas->picks,
        (Visitor){.kinds = TILE_DOOR | TILE_PORTAL, .visit = paint_linked, .context = &brush});
    arena_free(&brush.scratch);
}

// A goal that covers no cell wholly would else be lost, so it gets all that it overlaps.
static void rescue_goal(void *context, const Piece *piece) {
    PieceBrush *brush = context;
    Canvas *canvas = brush->canvas;
    if (is_point(piece) || canvas_is_spent(canvas)) return;
    const Window window = window_around(canvas, piece);
    if (window_area(window) == 0) return;

    const Cover cover = cover_of_piece(brush, piece, window);
    const int32_t count = window_area(window);
    for (int32_t i = 0; (i = cover_next(&cover, i)) < count; i++)
        if (cover.cells[i] & COVER_WHOLE) return;

    const int32_t width = window.right - window.left;
    for (int32_t i = 0; (i = cover_next(&cover, i)) < count; i++) {
        const Cell cell = {.column = window.left + i % width, .row = window.top + i / width};
        canvas->grid->tiles[grid_index(canvas->grid, cell)] |= TILE_GOAL;
    }
}

void areas_paint_goals(Canvas *canvas) {
    PieceBrush brush = {.canvas = canvas};
    const Cover cover = cover_of(canvas, &brush.scratch, TILE_GOAL);
    Grid *grid = canvas->grid;

    // A cell that is a goal already is that of a point, and so is exact.
    bool is_exact = true;
    for (int32_t i = 0; (i = cover_next(&cover, i)) < grid->width * grid->height; i++) {
        if (cover.cells[i] & COVER_WHOLE) grid->tiles[i] |= TILE_GOAL;
        if (grid->tiles[i] & TILE_GOAL) continue;
        canvas_doubt(canvas, i, DOUBT_GOAL);
        is_exact = false;
    }

    if (!is_exact &&
        steps_suffice(&canvas->steps, canvas_forecast(canvas, TILE_GOAL, count_window)))
        picks_walk(canvas->picks,
                   (Visitor){.kinds = TILE_GOAL, .visit = rescue_goal, .context = &brush});
    arena_free(&brush.scratch);
}

int64_t areas_least_steps(Canvas *canvas) {
    const Tiles kinds = (Tiles) ~(POINT_KINDS | TILE_ONE_WAY);
    return canvas_forecast(canvas, kinds, count_fills) +
           canvas_forecast(canvas, TILE_DOOR | TILE_PORTAL, count_window);
}
