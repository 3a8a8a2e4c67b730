// `route --format svg`: the level as a picture, with the true path of the player, and the findings
// numbered in place and listed below.
#include <math.h>

#include "base/number.h"
#include "base/unicode.h"
#include "output/route.h"
#include "output/xml.h"

enum { TILE = 16, MARGIN = 16, TITLE = 34, LINE = 18, LEAST_WIDTH = 560, CHARACTER_WIDTH = 7 };

static const char STYLES[] =
    "<style>\n"
    "text{font:12px sans-serif;fill:#1f2937}\n"
    ".title{font-size:15px;font-weight:bold}\n"
    ".badge{font-size:10px;font-weight:bold;fill:#fff;text-anchor:middle}\n"
    ".label{font-size:10px;font-weight:bold;text-anchor:middle}\n"
    ".path{fill:none;stroke-width:1.6;stroke-linejoin:round;stroke-linecap:round}\n"
    "</style>\n";

static const char BLUE[] = "#2563eb", PURPLE[] = "#9333ea", RED[] = "#dc2626";
static const char *const SEVERITY_COLORS[SEVERITY_COUNT] = {"", "#0e7490", "#a16207", RED};

typedef struct {
    Buffer *out;
    const Chart *chart;
    double tile_height;
    int32_t top, bottom; // the rows shown, the last excluded
} Picture;

static double x_of(double column) {
    return MARGIN + column * TILE;
}
static double y_of(const Picture *picture, double row) {
    return TITLE + (row - picture->top) * picture->tile_height;
}

static void draw_badge(const Picture *picture, double x, double y, const char *color,
                       const char *text) {
    buffer_printf(picture->out,
                  "<circle cx=\"%g\" cy=\"%g\" r=\"7\" fill=\"%s\"/><text class=\"badge\" x=\"%g\" "
                  "y=\"%g\">%s</text>\n",
                  x, y, color, x, y + 3.5, text);
}

// All tiles of a kind are one path, in runs along each row.
static void draw_runs(const Picture *picture, Tiles kind, const char *color) {
    const Grid *grid = &picture->chart->level->grid;
    const double height = picture->tile_height;
    buffer_printf(picture->out, "<path fill=\"%s\"%s d=\"", color,
                  kind == TILE_HAZARD ? "" : " shape-rendering=\"crispEdges\"");
    for (int32_t at = 0, area = grid->width * grid->height;
         (at = grid_next(grid, at, area, kind)) < area;) {
        const Cell cell = grid_cell(grid, at);
        int32_t length = 1;
        while (kind != TILE_HAZARD && cell.column + length < grid->width &&
               (grid->tiles[at + length] & kind))
            length++;
        const double x = x_of(cell.column), y = y_of(picture, cell.row);
        const bool hangs = (grid_at(grid, (Cell){cell.column, cell.row - 1}) & TILE_SOLID) &&
                           !(grid_at(grid, (Cell){cell.column, cell.row + 1}) & TILE_SOLID);
        if (kind == TILE_HAZARD)
            buffer_printf(picture->out, "M%g %gh%dl%d %gz", x, hangs ? y : y + height, TILE,
                          -TILE / 2, hangs ? height : -height);
        else
            buffer_printf(picture->out, "M%g %gh%dv%gh%dz", x, y, length * TILE,
                          kind == TILE_ONE_WAY ? height / 4 : height, -length * TILE);
        at += length;
    }
    buffer_puts(picture->out, "\"/>\n");
}

static void draw_tiles(const Picture *picture) {
    static const struct {
        Tiles kind;
        const char *color;
    } MARKERS[] = {{TILE_ENCOUNTER, "#be185d"},
                   {TILE_PICKUP, "#ca8a04"},
                   {TILE_CHECKPOINT, "#0d9488"},
                   {TILE_GOAL, "#16a34a"},
                   {TILE_SPAWN, BLUE}};
    const Level *level = picture->chart->level;
    draw_runs(picture, TILE_SOLID, "#475569");
    draw_runs(picture, TILE_ONE_WAY, "#94a3b8");
    draw_runs(picture, TILE_UNMODELLED, "#c4b5fd");
    draw_runs(picture, TILE_HAZARD, "#f97316");
    for (int32_t i = 0; i < COUNT_OF(MARKERS); i++) {
        const Cells cells = grid_find(picture->out->arena, &level->grid, MARKERS[i].kind);
        FOR_EACH (const Cell, cell, &cells)
            draw_badge(picture, x_of(cell->column + 0.5), y_of(picture, cell->row + 0.5),
                       MARKERS[i].color, (char[]){tile_character(MARKERS[i].kind), 0});
    }
    FOR_EACH (const Stranger, stranger, &level->strangers)
        for (int32_t i = 0; i < stranger->length; i++)
            buffer_printf(
                picture->out, "<text class=\"label\" x=\"%g\" y=\"%g\">%s</text>\n",
                x_of(stranger->cell.column + i + 0.5), y_of(picture, stranger->cell.row + 0.75),
                xml_text(picture->out->arena, slice_copy(picture->out->arena, stranger->token)));
}

static void draw_line(const Picture *picture, const Point *first, const Point *last,
                      const char *color, const char *extra) {
    buffer_printf(picture->out, "<polyline class=\"path\" stroke=\"%s\"%s points=\"", color, extra);
    for (const Point *point = first; point <= last; point++) {
        const bool mid_walk = point > first && point < last && point[-1].grounded &&
                              point->grounded && point[1].grounded &&
                              (point->x > point[-1].x) == (point[1].x > point->x);
        if (!mid_walk)
            buffer_printf(picture->out, "%s%.1f,%.1f", point > first ? " " : "", x_of(point->x),
                          y_of(picture, min_real(point->y, picture->bottom)));
    }
    buffer_puts(picture->out, "\"/>\n");
}

static void draw_path(const Picture *picture, const Path *path, const char *color,
                      const char *extra) {
    if (path->count == 0) return;
    draw_line(picture, path->items, &LAST(path), color, extra);
    for (int32_t first = 1, last = 1; first < path->count; first = ++last) {
        if (!path->items[first].dashing) continue;
        while (last + 1 < path->count && path->items[last].dashing)
            last++;
        draw_line(picture, &path->items[first - 1], &path->items[last],
                  color == BLUE ? PURPLE : color, " style=\"stroke-width:3.5\"");
    }
}

static void draw_budgets(const Picture *picture) {
    const Chart *chart = picture->chart;
    FOR_EACH (const RouteHop, leg, &chart->route.hops) {
        const Point *first = &chart->path.items[leg->first_tick],
                    *last = &chart->path.items[leg->last_tick], *apex = first;
        for (const Point *point = first; point <= last; point++)
            if (point->y < apex->y) apex = point;
        const char *text = leg->dashes == 0 ? "0"
                                            : text_format(picture->out->arena, "%d dash%s",
                                                          leg->dashes, leg->dashes > 1 ? "es" : "");
        const char *color = leg->dashes == 0 ? BLUE : PURPLE;
        buffer_printf(picture->out,
                      "<text class=\"label\" style=\"fill:%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n",
                      leg->sp < 0 ? RED : color,
                      x_of(leg->dashes > 0 ? (first->x + last->x) / 2 : apex->x),
                      y_of(picture, apex->y) - 6, text);
    }
}

// Encounters that are listed by position have no tile, and go where the route is at that position.
static void draw_listed_encounters(const Picture *picture) {
    const Chart *chart = picture->chart;
    const RouteCell *step = chart->route.cells.items;
    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        while (step < &LAST(&chart->route.cells) && step->position < encounter->position)
            step++;
        if (!encounter->drawn && step->position == encounter->position)
            draw_badge(picture, x_of(step->cell.column + 0.5), y_of(picture, step->cell.row + 0.5),
                       encounter->pace == PACE_ACCEPTED ? "#be185d" : "#9ca3af", "E");
    }
}

// Returns the y below the list.
static double draw_findings(const Picture *picture, int32_t width) {
    Arena *arena = picture->out->arena;
    const Findings *findings = &picture->chart->file.levels.items[0].findings;
    double y = y_of(picture, picture->bottom) + MARGIN / 2.0;
    for (int32_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const char *color = SEVERITY_COLORS[finding->severity],
                   *number = text_format(arena, "%d", i + 1);
        if (finding->has_cell) {
            const double left = x_of(finding->cell.column), top = y_of(picture, finding->cell.row);
            buffer_printf(picture->out,
                          "<rect x=\"%g\" y=\"%g\" width=\"%d\" height=\"%g\" rx=\"3\" "
                          "fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\"/>\n",
                          left - 1, top - 1, TILE + 2, picture->tile_height + 2, color);
            draw_badge(picture, left - 5, top + picture->tile_height + 3, color, number);
        }
        draw_badge(picture, MARGIN + 7, y + LINE - 4, color, number);
        Buffer lines = {.arena = arena};
        write_wrapped(&lines, (Style){.width = (width - 3 * MARGIN) / CHARACTER_WIDTH}, 0,
                      text_format(arena, "%d:%d %s: %s", finding->start.line, finding->start.column,
                                  finding->rule->id, finding->message));
        for (Slice rest = buffer_slice(&lines), line; slice_next_line(&rest, &line);)
            buffer_printf(picture->out, "<text x=\"%d\" y=\"%g\">%s</text>\n", MARGIN + 20,
                          y += LINE, xml_text(arena, slice_copy(arena, line)));
    }
    return y + MARGIN / 2.0;
}

// Shows the rows that hold anything, and the sky that the player jumps through.
static Picture frame(Buffer *out, const Chart *chart) {
    const Grid *grid = &chart->level->grid;
    const Size tile = chart->level->settings->physics.tile;
    const int32_t area = grid->width * grid->height;
    double top = area > 0 && chart->level->stranger_count == 0
                     ? grid_cell(grid, grid_next(grid, 0, area, UINT16_MAX)).row - 1
                     : 0;
    FOR_EACH (const Point, point, &chart->path)
        top = min_real(top, point->y - 1.2);
    FOR_EACH (const Point, point, &chart->attempt)
        top = min_real(top, point->y - 0.5);
    return (Picture){out, chart, round(clamp_real(TILE * tile.height / tile.width, 4, 64)),
                     (int32_t)floor(top), grid->height};
}

void write_route_svg(Buffer *out, const Chart *chart, Style style) {
    (void)style;
    const LevelReport *level = &chart->file.levels.items[0];
    const Grid *grid = &chart->level->grid;
    const int32_t width = max_int(grid->width * TILE + 2 * MARGIN, LEAST_WIDTH);
    Buffer body = {.arena = out->arena};
    const Picture picture = frame(&body, chart);
    buffer_printf(&body, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%g\" fill=\"#eef4fb\"/>\n",
                  MARGIN, TITLE, grid->width * TILE, y_of(&picture, picture.bottom) - TITLE);
    draw_path(&picture, &chart->path, BLUE, "");
    draw_path(&picture, &chart->attempt, RED, " stroke-dasharray=\"4 3\"");
    draw_tiles(&picture);
    if (chart->level->settings->physics.dash.pool > 0) draw_budgets(&picture);
    if (chart->pacing) draw_listed_encounters(&picture);
    const double height = draw_findings(&picture, width);
    const char *title = xml_text(
        out->arena, text_format(out->arena, "%s: %s", level->name ? level->name : chart->file.path,
                                verdict_name(level->verdict)));
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%g\" "
                  "viewBox=\"0 0 %d %g\">\n<title>%s</title>\n%s",
                  width, height, width, height, title, STYLES);
    buffer_printf(out,
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<text class=\"title\" "
                  "x=\"%d\" y=\"22\">%s</text>\n",
                  MARGIN, title);
    buffer_add(out, buffer_slice(&body));
    buffer_puts(out, "</svg>\n");
}
