// `route` in the terminal: the level in bands with the path over it, the hops, the pacing and the
// inputs. Tiles are drawn in the default characters, which are all one column wide.
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "output/route.h"

// Rows drawn above the grid, for jumps that leave it.
enum { SKY = 4, GUTTER = 6 };

typedef struct {
    const Chart *chart;
    int32_t width, height;
    char *marks; // by cell, from row -SKY; 0 where the path does not go
} Canvas;

static void draw_path(const Canvas *canvas, const Path *path, bool failed) {
    FOR_EACH (const Point, point, path) {
        const Cell cell = {(int32_t)floor(point->x), (int32_t)floor(point->y) + SKY};
        if (cell.column < 0 || cell.column >= canvas->width || cell.row < 0 ||
            cell.row >= canvas->height)
            continue;
        char *mark = &canvas->marks[cell.row * canvas->width + cell.column];
        if (point->grounded)
            *mark = (char)(point->dashing ? '=' : '_');
        else if (failed)
            *mark = 'x';
        else if (*mark != '_' && *mark != '=')
            *mark = (char)(point->dashing ? '=' : 'o');
    }
}

// Floor is all alike, so a finding on it gets a mark; any other tile shows where it is by itself.
static bool draw_findings(const Canvas *canvas) {
    bool any = false;
    FOR_EACH (const Finding, finding, &canvas->chart->file.levels.items[0].findings) {
        if (!finding->has_cell ||
            !(grid_at(&canvas->chart->level->grid, finding->cell) & TILE_FLOOR))
            continue;
        canvas->marks[(finding->cell.row + SKY) * canvas->width + finding->cell.column] = '!';
        any = true;
    }
    return any;
}

static char character_at(const Canvas *canvas, Cell cell, Ink *ink) {
    const char mark = canvas->marks[(cell.row + SKY) * canvas->width + cell.column];
    const Tiles tiles = mark == '!' ? 0 : grid_at(&canvas->chart->level->grid, cell);
    if (tiles & TILE_HAZARD)
        *ink = INK_YELLOW;
    else if (tiles)
        *ink = tiles & TILE_FLOOR ? INK_PLAIN : INK_GREEN;
    else if (mark)
        *ink = mark == 'x' || mark == '!' ? INK_RED : INK_CYAN;
    else
        *ink = INK_FAINT;
    if (tiles || mark) return (char)(tiles ? legend_default_character(tiles) : mark);
    return cell.row < 0 ? ' ' : '.';
}

static bool is_blank(const Canvas *canvas, int32_t row, int32_t left, int32_t end) {
    for (int32_t column = left; column < end; column++) {
        Ink ink;
        character_at(canvas, (Cell){column, row}, &ink);
        if (ink != INK_FAINT) return false;
    }
    return true;
}

static void write_row(Buffer *out, const Canvas *canvas, int32_t row, int32_t left, int32_t end,
                      Style style) {
    const int32_t line = row < 0 ? 0
                                 : source_position(canvas->chart->level->source,
                                                   level_row_start(canvas->chart->level, row))
                                       .line;
    terminal_paint(out, style, INK_BLUE,
                   row < 0 ? "      " : text_format(out->arena, "%*d ", GUTTER - 1, line));
    Buffer run = {.arena = out->arena};
    Ink run_ink = INK_FAINT;
    for (int32_t column = left; column < end; column++) {
        Ink ink;
        const char character = character_at(canvas, (Cell){column, row}, &ink);
        if (ink != run_ink) {
            terminal_paint(out, style, run_ink, buffer_text(&run));
            run.length = 0;
        }
        run_ink = ink;
        buffer_repeat(&run, character, 1);
    }
    if (row >= 0 || run_ink != INK_FAINT) terminal_paint(out, style, run_ink, buffer_text(&run));
    buffer_puts(out, "\n");
}

// The ruler gives columns of the file, as findings and the table of hops do.
static void write_band(Buffer *out, const Canvas *canvas, int32_t left, int32_t end, Style style) {
    enum { RULER_STEP = 10 };
    int32_t top = -SKY, bottom = canvas->height - SKY - 1;
    while (top < bottom && is_blank(canvas, top, left, end))
        top++;
    while (top < bottom && is_blank(canvas, bottom, left, end))
        bottom--;
    Buffer ruler = {.arena = out->arena};
    for (int32_t column = left; column == left || column + GUTTER <= end; column += RULER_STEP) {
        buffer_repeat(&ruler, ' ', GUTTER + column - left - (int32_t)ruler.length);
        buffer_printf(&ruler, "%d",
                      chart_position(canvas->chart, (Cell){column, bottom}).column +
                          max_int(column - canvas->chart->level->widths[max_int(bottom, 0)], 0));
    }
    terminal_paint(out, style, INK_BLUE, buffer_text(&ruler));
    buffer_puts(out, "\n");
    for (int32_t row = top; row <= bottom; row++)
        write_row(out, canvas, row, left, end, style);
    buffer_puts(out, "\n");
}

static void write_map(Buffer *out, const Chart *chart, Style style) {
    const Grid *grid = &chart->level->grid;
    const Canvas canvas = {chart, grid->width, grid->height + SKY,
                           NEW_ARRAY(out->arena, char, grid->width *(grid->height + SKY))};
    draw_path(&canvas, &chart->path, false);
    draw_path(&canvas, &chart->attempt, true);
    const bool marked = draw_findings(&canvas);
    const int32_t room = max_int(style.width - GUTTER, 10),
                  band = grid->width <= room ? room : room / 10 * 10;
    for (int32_t left = 0; left < grid->width; left += band)
        write_band(out, &canvas, left, min_int(left + band, grid->width), style);
    terminal_paint(out, style, INK_FAINT,
                   text_format(out->arena, "_ walk   o jump%s%s%s",
                               chart->level->settings->physics.dash.pool > 0 ? "   = dash" : "",
                               chart->attempt.count > 0 ? "   x the best attempt that fails" : "",
                               marked ? "   ! finding" : ""));
    buffer_puts(out, "\n\n");
}

static const char *place_text(Arena *arena, const Chart *chart, Cell cell) {
    const Position position = chart_position(chart, cell);
    return text_format(arena, "%d:%d", position.line, position.column);
}

static void write_hops(Buffer *out, const Chart *chart, Style style) {
    const Route *route = &chart->route;
    const int32_t pool = chart->level->settings->physics.dash.pool;
    if (route->hops.count == 0) return;
    terminal_paint(out, style, INK_BOLD,
                   pool > 0 ? "hop  from       to         gap  rise  dashes  SP left"
                            : "hop  from       to         gap  rise");
    for (int32_t i = 0; i < route->hops.count; i++) {
        const RouteHop *leg = &route->hops.items[i];
        buffer_printf(out, "\n%3d  %-10s %-10s %3d", i + 1,
                      place_text(out->arena, chart, leg->hop.takeoff),
                      place_text(out->arena, chart, leg->hop.landing), leg->hop.gap);
        buffer_printf(out, leg->hop.rise ? "%+6d" : "%6d", leg->hop.rise);
        if (pool == 0) continue;
        buffer_printf(out, "%8d", leg->dashes);
        terminal_paint(out, style, leg->sp < 0 ? INK_RED : INK_PLAIN,
                       text_format(out->arena, "%9d%s", leg->sp, leg->sp < 0 ? "  overdrawn" : ""));
        if (terrain_place(chart->terrain, leg->hop.to)->bears & TILE_REFILL)
            terminal_paint(out, style, INK_GREEN, text_format(out->arena, "  refills to %d", pool));
    }
    buffer_puts(out, "\n\n");
}

static void write_field(Buffer *out, Style style, const char *label, const char *text) {
    enum { LABEL_WIDTH = 12 };
    terminal_paint(out, style, INK_BOLD, text_format(out->arena, "%-*s", LABEL_WIDTH, label));
    terminal_write_wrapped(out, style, LABEL_WIDTH, *text ? text : "none");
}

static void write_pacing(Buffer *out, const Chart *chart, Style style) {
    Buffer rests = {.arena = out->arena}, encounters = {.arena = out->arena};
    FOR_EACH (const int32_t, rest, &chart->pacing->rests)
        buffer_printf(&rests, rests.length ? ", %d" : "%d", *rest);
    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters)
        if (encounter->pace != PACE_DUPLICATE)
            buffer_printf(&encounters, encounters.length ? ", %d%s" : "%d%s", encounter->position,
                          encounter->pace == PACE_ACCEPTED ? "" : " (rejected)");
    write_field(out, style, "length", text_format(out->arena, "%d", chart->route.length));
    write_field(out, style, "rests", buffer_text(&rests));
    write_field(out, style, "encounters", buffer_text(&encounters));
}

void route_text_write(Buffer *out, const Chart *chart, Style style) {
    const LevelReport *level = &chart->file.levels.items[0];
    terminal_paint(out, style, INK_BOLD, utf8_printable(out->arena, slice_of(chart->file.path)));
    if (level->name) buffer_printf(out, " (%s)", utf8_printable(out->arena, slice_of(level->name)));
    buffer_puts(out, ": ");
    terminal_paint(out, style, level->verdict == VERDICT_COMPLETABLE ? INK_GREEN : INK_RED,
                   verdict_name(level->verdict));
    if (level->verdict == VERDICT_COMPLETABLE && level->findings.count > 0)
        buffer_printf(out, ", with %d finding%s", level->findings.count,
                      plural(level->findings.count));
    buffer_puts(out, chart->route.floors_refill
                         ? "; the route shown needs every floor to refill SP\n\n"
                         : "\n\n");
    if (chart->terrain) {
        write_map(out, chart, style);
        write_hops(out, chart, style);
    }
    FileReport file = chart->file;
    text_report_write_short(out, &(Report){.files = {&file, 1, 1}}, style);
    if (level->findings.count > 0 && chart->pacing) buffer_puts(out, "\n");
    if (chart->pacing) write_pacing(out, chart, style);
    // On one line, so that it can be copied into `hoplint replay`.
    if (level->inputs) write_field(out, (Style){style.color, INT32_MAX}, "inputs", level->inputs);
}
