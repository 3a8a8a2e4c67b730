// Every one-way cell is a floor at its top, so a shape paints only the cells whose tops are nearest
// the sides of it that face upward. A cell is exact if such sides, alone or together, run along the
// whole of its top, and none passes through it.
#include "level/map/one_way.h"

#include <math.h>

#include "level/map/cover.h"

enum { STEPS_A_COLUMN = 4 };

typedef struct {
    Canvas *canvas;
    Cover along_tops; // a strip, one cell deep, under each side that runs along cells' tops
} Brush;

// Columns from `first` to before `end`.
typedef struct {
    int32_t first, end;
} Columns;

static Columns columns_between(const Grid *grid, double first, double end) {
    return (Columns){.first = (int32_t)clamp_real(first, 0, grid->width),
                     .end = (int32_t)clamp_real(end, 0, grid->width)};
}

static Columns columns_met(const Grid *grid, Segment top) {
    return columns_between(grid, top.from.x, ceil(top.to.x));
}

// A side gets the columns whose centres it spans, or if there are none, the one at its middle.
static Columns columns_taken(const Grid *grid, Segment top) {
    const double first = ceil(top.from.x - 0.5);
    const double last = floor(top.to.x - 0.5);
    if (first <= last) return columns_between(grid, first, last + 1);

    const double middle = floor((top.from.x + top.to.x) / 2);
    return columns_between(grid, middle, middle + 1);
}

static double height_in_grid(const Grid *grid, Segment top, int32_t x) {
    return clamp_real(segment_height(top, x), 0, grid->height);
}

static void doubt_cells_crossed(Canvas *canvas, Segment top, Columns columns) {
    const Grid *grid = canvas->grid;
    double left = height_in_grid(grid, top, columns.first);

    for (int32_t column = columns.first; column < columns.end; column++) {
        const double right = height_in_grid(grid, top, column + 1);
        const double lowest = max_real(left, right);
        for (int32_t row = (int32_t)min_real(left, right); row < lowest; row++) {
            canvas_doubt(canvas, grid_index(grid, (Cell){column, row}), DOUBT_FLOOR);
            canvas->steps++;
        }
        left = right;
    }
}

static void paint_top(void *context, Segment top) {
    Brush *brush = context;
    Canvas *canvas = brush->canvas;
    Grid *grid = canvas->grid;
    const Columns met = columns_met(grid, top);
    canvas->steps += (int64_t)STEPS_A_COLUMN * (met.end - met.first);
    if (canvas_is_spent(canvas)) return;

    const bool runs_along = top.from.y == top.to.y && top.from.y == floor(top.from.y);
    if (!runs_along) doubt_cells_crossed(canvas, top, met);

    const Columns taken = columns_taken(grid, top);
    for (int32_t column = taken.first; column < taken.end; column++) {
        // A floor within the last row has no cell under it to be rounded to.
        const double height = segment_height(top, column + 0.5);
        if (height < -0.5 || height >= grid->height) continue;
        const int32_t row = min_int((int32_t)(height + 0.5), grid->height - 1);
        grid->tiles[grid_index(grid, (Cell){column, row})] |= TILE_ONE_WAY;
    }

    if (!runs_along) return;
    const double below = top.from.y + 1;
    const Point corners[] = {top.from, top.to, {top.to.x, below}, {top.from.x, below}};
    cover_add(&brush->along_tops,
              (Figure){.points = corners, .count = COUNT_OF(corners), .closed = true});
}

static void paint_figure(void *context, Figure figure) {
    placing_visit_tops(figure, paint_top, context);
}

static void paint_piece(void *context, const Piece *piece) {
    Brush *brush = context;
    placing_visit(&brush->canvas->placer, piece, paint_figure, brush);
}

void one_way_paint(Canvas *canvas) {
    Arena scratch = {0};
    Brush brush = {.canvas = canvas,
                   .along_tops = cover_begin(&scratch, canvas_window(canvas), &canvas->steps)};
    picks_walk(canvas->picks,
               (Visitor){.kinds = TILE_ONE_WAY, .visit = paint_piece, .context = &brush});
    cover_finish(&brush.along_tops);

    Grid *grid = canvas->grid;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const Covered along = brush.along_tops.cells[i];
        const bool is_rock =
            (grid->tiles[i] & TILE_SOLID) && !(canvas_doubts_at(canvas, i) & DOUBT_SOLID);

        if (is_rock) {
            grid->tiles[i] &= (Tiles)~TILE_ONE_WAY;
            if (grid->doubts) grid->doubts[i] &= (Doubts)~DOUBT_FLOOR;
        } else if (along & COVER_WHOLE) {
            grid->tiles[i] |= TILE_ONE_WAY;
        } else if (along || (grid->tiles[i] & TILE_ONE_WAY)) {
            canvas_doubt(canvas, i, DOUBT_FLOOR);
        }
    }
    arena_free(&scratch);
}

static void count_top(void *context, Segment top) {
    Forecast *forecast = context;
    const Grid *grid = forecast->canvas->grid;
    const Columns met = columns_met(grid, top);
    const double rise = height_in_grid(grid, top, met.end) - height_in_grid(grid, top, met.first);
    forecast->steps += (int64_t)STEPS_A_COLUMN * (met.end - met.first) + (int64_t)fabs(rise);
}

static void count_figure(void *context, Figure figure) {
    placing_visit_tops(figure, count_top, context);
}

static void count_piece(void *context, const Piece *piece) {
    Forecast *forecast = context;
    placing_visit(&forecast->canvas->placer, piece, count_figure, forecast);
}

int64_t one_way_least_steps(Canvas *canvas) {
    return canvas_forecast(canvas, TILE_ONE_WAY, count_piece);
}
