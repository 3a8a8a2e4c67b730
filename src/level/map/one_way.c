// Every one-way cell is a floor at its top, so a shape paints only the cells whose tops are nearest
// the sides of it that face upward. A cell is exact if such sides, alone or together, run along the
// whole of its top, and none passes through it.
#include "level/map/one_way.h"

#include <math.h>

#include "level/map/cover.h"

typedef struct {
    Canvas *canvas;
    Cover along_tops; // a strip, one cell deep, under each side that runs along cells' tops
} Brush;

// A side gets the columns whose centres it spans, or if there are none, the one at its middle.
static bool takes_column(Segment top, int32_t column) {
    const bool spans_centre = ceil(top.from.x - 0.5) <= top.to.x - 0.5;
    if (spans_centre) return top.from.x <= column + 0.5 && column + 0.5 <= top.to.x;
    return floor((top.from.x + top.to.x) / 2) == column;
}

static void doubt_rows_crossed(Canvas *canvas, Segment top, int32_t column) {
    const double left = segment_height(top, column);
    const double right = segment_height(top, column + 1);
    const double height = canvas->grid->height;
    const Window cells = {.left = column,
                          .right = column + 1,
                          .top = (int32_t)clamp_real(min_real(left, right), 0, height),
                          .bottom = (int32_t)ceil(clamp_real(max_real(left, right), 0, height))};
    canvas->steps += cells.bottom - cells.top;
    canvas_fill(canvas, cells, TILE_EMPTY, DOUBT_FLOOR);
}

static void paint_top(void *context, Segment top) {
    Brush *brush = context;
    Canvas *canvas = brush->canvas;
    Grid *grid = canvas->grid;
    const int32_t first = (int32_t)clamp_real(top.from.x, 0, grid->width);
    const int32_t end = (int32_t)ceil(clamp_real(top.to.x, 0, grid->width));
    const bool runs_along = top.from.y == top.to.y && top.from.y == floor(top.from.y);

    for (int32_t column = first; column < end && canvas->steps <= MAX_MAP_STEPS; column++) {
        canvas->steps += 4;
        if (!runs_along) doubt_rows_crossed(canvas, top, column);

        // A floor within the last row has no cell under it to be rounded to.
        const double height = segment_height(top, column + 0.5);
        if (!takes_column(top, column) || height < -0.5 || height >= grid->height) continue;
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
