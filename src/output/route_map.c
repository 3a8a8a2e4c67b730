// Tiles are drawn in the default characters, which are all one column wide.
#include "output/route_map.h"

#include <assert.h>
#include <math.h>

#include "base/number.h"
#include "output/spots.h"

enum {
    SKY = 4,    // rows drawn above the grid, for jumps that leave it
    GUTTER = 6, // columns for a line number
    RULER_STEP = 10,
};

enum {
    MARK_WALK = '_',
    MARK_JUMP = 'o',
    MARK_DASH = '=',
    MARK_FAILED = 'x',
    MARK_FINDING = '!',
    MARK_DESTINATION = '@',
};

typedef struct {
    const Chart *chart;
    int32_t width, height; // of the grid, without the sky
    char *marks;           // by cell, from row -SKY; 0 where the path does not go
} Canvas;

typedef struct {
    char character;
    Ink ink; // INK_FAINT where there is nothing to see
} Glyph;

static bool is_on_canvas(const Canvas *canvas, Cell cell) {
    return cell.column >= 0 && cell.column < canvas->width && cell.row >= -SKY &&
           cell.row < canvas->height;
}

static char *mark_at(const Canvas *canvas, Cell cell) {
    assert(is_on_canvas(canvas, cell));
    return &canvas->marks[(cell.row + SKY) * canvas->width + cell.column];
}

static void draw_path(const Canvas *canvas, const Path *path, bool failed) {
    FOR_EACH (const Point, point, path) {
        const Cell cell = {.column = (int32_t)floor(point->x), .row = (int32_t)floor(point->y)};
        if (!is_on_canvas(canvas, cell)) continue;

        // A jump starts in a cell that was walked, and does not draw over the walk.
        char *mark = mark_at(canvas, cell);
        if (point->grounded)
            *mark = point->dashing ? MARK_DASH : MARK_WALK;
        else if (failed)
            *mark = MARK_FAILED;
        else if (*mark != MARK_WALK && *mark != MARK_DASH)
            *mark = point->dashing ? MARK_DASH : MARK_JUMP;
    }
}

// Floor is all alike, so a finding on it gets a mark; any other tile shows where it is by itself.
static bool draw_findings(const Canvas *canvas) {
    const Chart *chart = canvas->chart;
    bool any = false;
    FOR_EACH (const Finding, finding, &chart_report(chart)->findings) {
        if (!finding->has_cell || !(grid_at(&chart->level->grid, finding->cell) & TILE_FLOOR))
            continue;
        *mark_at(canvas, finding->cell) = MARK_FINDING;
        any = true;
    }
    return any;
}

static Ink tile_ink(Tiles tiles) {
    if (tiles & TILE_HAZARD) return INK_YELLOW;
    return tiles & TILE_FLOOR ? INK_PLAIN : INK_GREEN;
}

// A finding hides a tile, and a tile hides the path.
static Glyph glyph_at(const Canvas *canvas, Cell cell) {
    const Destination *destination = canvas->chart->destination;
    if (destination && cell_equals(cell, destination->tile))
        return (Glyph){.character = MARK_DESTINATION, .ink = INK_BOLD};

    const char mark = *mark_at(canvas, cell);
    if (mark == MARK_FINDING) return (Glyph){.character = mark, .ink = INK_RED};

    const Tiles tiles = grid_at(&canvas->chart->level->grid, cell);
    if (tiles) return (Glyph){.character = legend_default_character(tiles), .ink = tile_ink(tiles)};

    if (mark) return (Glyph){.character = mark, .ink = mark == MARK_FAILED ? INK_RED : INK_CYAN};
    return (Glyph){.character = cell.row < 0 ? ' ' : '.', .ink = INK_FAINT};
}

static bool is_blank(const Canvas *canvas, int32_t row, int32_t left, int32_t end) {
    for (int32_t column = left; column < end; column++)
        if (glyph_at(canvas, (Cell){column, row}).ink != INK_FAINT) return false;
    return true;
}

// The row's line in the file, or its y in a map. The sky has none.
static const char *gutter_text(Arena *arena, const Level *level, int32_t row) {
    if (row < 0) return text_format(arena, "%*s", GUTTER, "");
    return text_format(arena, "%*d ", GUTTER - 1, spots_row_number(level, row));
}

static void write_row(Buffer *out, const Canvas *canvas, int32_t row, int32_t left, int32_t end,
                      Style style) {
    terminal_paint(out, style, INK_BLUE, gutter_text(out->arena, canvas->chart->level, row));

    // Neighbours of one ink are painted together, to save escape sequences.
    Buffer run = {.arena = out->arena};
    Ink run_ink = INK_FAINT;
    for (int32_t column = left; column < end; column++) {
        const Glyph glyph = glyph_at(canvas, (Cell){column, row});
        if (glyph.ink != run_ink) {
            terminal_paint(out, style, run_ink, buffer_text(&run));
            buffer_clear(&run);
            run_ink = glyph.ink;
        }
        buffer_repeat(&run, glyph.character, 1);
    }

    const bool trailing_spaces = row < 0 && run_ink == INK_FAINT;
    if (!trailing_spaces) terminal_paint(out, style, run_ink, buffer_text(&run));
    buffer_puts(out, "\n");
}

// The ruler gives columns of the file or a map's x, as findings and the table of hops do, measured
// on `row`.
static void write_ruler(Buffer *out, const Chart *chart, int32_t row, int32_t left, int32_t end,
                        Style style) {
    Buffer ruler = {.arena = out->arena};
    for (int32_t column = left; column < end; column += RULER_STEP) {
        const bool fits = column + GUTTER <= end;
        if (column > left && !fits) break;

        const int32_t file_column = chart_numbers(chart, (Cell){column, row}).column;
        buffer_repeat(&ruler, ' ', GUTTER + column - left - (int32_t)ruler.length);
        buffer_printf(&ruler, "%d", file_column);
    }

    terminal_paint(out, style, INK_BLUE, buffer_text(&ruler));
    buffer_puts(out, "\n");
}

// As many columns as fit the terminal, without the blank rows above and below them.
static void write_band(Buffer *out, const Canvas *canvas, int32_t left, int32_t end, Style style) {
    assert(left < end);
    int32_t top = -SKY;
    int32_t bottom = canvas->height - 1;
    while (top < bottom && is_blank(canvas, top, left, end))
        top++;
    while (top < bottom && is_blank(canvas, bottom, left, end))
        bottom--;

    write_ruler(out, canvas->chart, bottom, left, end, style);
    for (int32_t row = top; row <= bottom; row++)
        write_row(out, canvas, row, left, end, style);
    buffer_puts(out, "\n");
}

void route_map_write(Buffer *out, const Chart *chart, Style style) {
    const Grid *grid = &chart->level->grid;
    const int32_t area = grid->width * (grid->height + SKY);
    const Canvas canvas = {
        .chart = chart,
        .width = grid->width,
        .height = grid->height,
        .marks = NEW_ARRAY(out->arena, char, area),
    };
    draw_path(&canvas, &chart->path, false);
    draw_path(&canvas, &chart->attempt, true);
    const bool has_findings = draw_findings(&canvas);

    // Several bands are each a whole number of steps wide, so that their rulers line up.
    int32_t band = max_int(style.width - GUTTER, RULER_STEP);
    if (band < grid->width) band -= band % RULER_STEP;
    for (int32_t left = 0; left < grid->width; left += band)
        write_band(out, &canvas, left, min_int(left + band, grid->width), style);

    Buffer key = {.arena = out->arena};
    buffer_puts(&key, "_ walk   o jump");
    if (chart_shows_dashes(chart)) buffer_puts(&key, "   = dash");
    if (chart->attempt.count > 0) buffer_puts(&key, "   x the best attempt that fails");
    if (has_findings) buffer_puts(&key, "   ! finding");
    if (chart->destination) buffer_puts(&key, "   @ the tile");
    terminal_paint(out, style, INK_FAINT, buffer_text(&key));
    buffer_puts(out, "\n\n");
}
