// `route --format svg`: the level as a picture, with the true path of the player, and the findings
// numbered in place and listed below.
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "output/route.h"
#include "output/xml.h"

enum { TILE = 16, MARGIN = 16, TITLE = 34, LINE = 18, LEAST_WIDTH = 640, CHARACTER_WIDTH = 7 };

static const char STYLES[] =
    "<style>\n"
    "text{font:12px sans-serif;fill:#1f2937}\n"
    ".title{font-size:15px;font-weight:bold}\n"
    ".aside{fill:#6b7280}\n"
    ".badge{font-size:10px;font-weight:bold;fill:#fff;text-anchor:middle}\n"
    ".label{font-size:10px;font-weight:bold;text-anchor:middle}\n"
    ".path{fill:none;stroke-width:1.6;stroke-linejoin:round;stroke-linecap:round}\n"
    "</style>\n";

static const char BLUE[] = "#2563eb", PURPLE[] = "#9333ea", RED[] = "#dc2626";
static const char PINK[] = "#be185d";
static const char DOTTED[] = " stroke-dasharray=\"4 3\"", THICK[] = " style=\"stroke-width:3.5\"";
static const char *const SEVERITY_COLORS[SEVERITY_COUNT] = {"", "#0e7490", "#a16207", RED};

// Later ones are drawn on top.
static const struct {
    Tiles kind;
    const char *color, *letter, *name;
} MARKERS[] = {{TILE_ENCOUNTER, PINK, "E", "encounter"},
               {TILE_PICKUP, "#eab308", NULL, "pickup"},
               {TILE_GOAL, "#16a34a", "G", "goal"},
               {TILE_CHECKPOINT, "#0d9488", "C", "checkpoint"},
               {TILE_SPAWN, BLUE, "P", "spawn"}};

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

// A disc with text on it, or a gem if there is none.
static void draw_badge(const Picture *picture, double x, double y, const char *color,
                       const char *text) {
    if (!text) {
        buffer_printf(picture->out, "<path fill=\"%s\" d=\"M%g %gl5 6l-5 6l-5 -6z\"/>\n", color, x,
                      y - 6);
        return;
    }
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
    const Level *level = picture->chart->level;
    draw_runs(picture, TILE_SOLID, "#475569");
    draw_runs(picture, TILE_ONE_WAY, "#94a3b8");
    draw_runs(picture, TILE_UNMODELLED, "#c4b5fd");
    draw_runs(picture, TILE_HAZARD, "#f97316");
    for (int32_t i = 0; i < COUNT_OF(MARKERS); i++) {
        const Cells cells = grid_find(picture->out->arena, &level->grid, MARKERS[i].kind);
        FOR_EACH (const Cell, cell, &cells)
            draw_badge(picture, x_of(cell->column + 0.5), y_of(picture, cell->row + 0.5),
                       MARKERS[i].color, MARKERS[i].letter);
    }
    FOR_EACH (const UnknownRun, stranger, &level->unknown_runs)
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

// The run-up of a failed attempt is as good as any other walk, and is drawn like one.
static void draw_path(const Picture *picture, const Path *path, bool failed) {
    if (path->count == 0) return;
    const Point *takeoff = path->items;
    while (takeoff < &LAST(path) && (!failed || takeoff[1].grounded))
        takeoff++;
    draw_line(picture, path->items, takeoff, BLUE, "");
    if (failed) draw_line(picture, takeoff, &LAST(path), RED, DOTTED);
    for (int32_t first = 1, last = 1; first < path->count; first = ++last) {
        if (!path->items[first].dashing) continue;
        while (last + 1 < path->count && path->items[last].dashing)
            last++;
        draw_line(picture, &path->items[first - 1], &path->items[last], failed ? RED : PURPLE,
                  THICK);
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

// Encounters that are listed by position have no tile. They go where the route is at that position,
// or at its nearer end, and above any marker that is there.
static Cell listed_cell(const Chart *chart, const Encounter *encounter) {
    const RouteCell *low = chart->route.cells.items, *high = &LAST(&chart->route.cells);
    while (low < high) {
        const RouteCell *middle = low + (high - low) / 2;
        if (middle->position < encounter->position)
            low = middle + 1;
        else
            high = middle;
    }
    return (Cell){low->cell.column, low->cell.row - (grid_at(&chart->level->grid, low->cell) != 0)};
}

static void draw_listed_encounters(const Picture *picture) {
    FOR_EACH (const Encounter, encounter, &picture->chart->pacing->encounters) {
        if (encounter->drawn) continue;
        const Cell cell = listed_cell(picture->chart, encounter);
        draw_badge(picture, x_of(cell.column + 0.5), y_of(picture, cell.row + 0.5), PINK, "E");
    }
}

// False for a finding that is about no place in the level.
static bool place_finding(const Chart *chart, const Finding *finding, Cell *cell) {
    *cell = finding->cell;
    if (finding->has_cell || !chart->pacing) return finding->has_cell;
    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        if (encounter->drawn || encounter->range.start != finding->range.start) continue;
        *cell = listed_cell(chart, encounter);
        return true;
    }
    return false;
}

// The number covers a floor tile, but stands above anything that has to stay in sight.
static int32_t number_row(const Chart *chart, Cell cell) {
    return cell.row - !(grid_at(&chart->level->grid, cell) & TILE_SOLID);
}

static void mark_finding(const Picture *picture, Cell cell, const char *color, const char *number) {
    buffer_printf(picture->out,
                  "<rect x=\"%g\" y=\"%g\" width=\"%d\" height=\"%g\" rx=\"3\" "
                  "fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n",
                  x_of(cell.column) - 1, y_of(picture, cell.row) - 1, TILE + 2,
                  picture->tile_height + 2, color);
    draw_badge(picture, x_of(cell.column + 0.5),
               y_of(picture, number_row(picture->chart, cell) + 0.5), color, number);
}

// Where the next text below the level goes: `y` is the baseline of the last line.
typedef struct {
    double x, y;
    int32_t width;
} Pen;

// Writes the name of an entry of the key, and returns the x of the middle of its sample.
static double name_entry(const Picture *picture, Pen *pen, const char *name) {
    const double width = 34 + (double)strlen(name) * (CHARACTER_WIDTH - 0.5);
    if (pen->x + width > pen->width) *pen = (Pen){MARGIN, pen->y + LINE, pen->width};
    buffer_printf(picture->out, "<text class=\"aside\" x=\"%g\" y=\"%g\">%s</text>\n", pen->x + 20,
                  pen->y, name);
    pen->x += width;
    return pen->x - width + 7;
}

static void draw_line_entry(const Picture *picture, Pen *pen, const char *name, const char *color,
                            const char *extra) {
    const double x = name_entry(picture, pen, name);
    buffer_printf(picture->out, "<path class=\"path\" stroke=\"%s\"%s d=\"M%g %gh14\"/>\n", color,
                  extra, x - 7, pen->y - 4);
}

static void draw_key(const Picture *picture, Pen *pen) {
    const Chart *chart = picture->chart;
    const Grid *grid = &chart->level->grid;
    const int32_t area = grid->width * grid->height;
    const bool dashes = chart->level->settings->physics.dash.pool > 0;
    pen->y += LINE;
    for (int32_t i = COUNT_OF(MARKERS) - 1; i >= 0; i--) {
        const bool listed = MARKERS[i].kind == TILE_ENCOUNTER && chart->pacing &&
                            chart->pacing->encounters.count > 0;
        if (!listed && grid_next(grid, 0, area, MARKERS[i].kind) == area) continue;
        const double x = name_entry(picture, pen, MARKERS[i].name);
        draw_badge(picture, x, pen->y - 4, MARKERS[i].color, MARKERS[i].letter);
    }
    draw_line_entry(picture, pen, "route", BLUE, "");
    if (dashes) draw_line_entry(picture, pen, "dash", PURPLE, THICK);
    if (chart->attempt.count > 0) draw_line_entry(picture, pen, "best attempt", RED, DOTTED);
    if (dashes && chart->route.hops.count > 0) {
        const double x = name_entry(picture, pen, "needs no dash");
        buffer_printf(picture->out,
                      "<text class=\"label\" style=\"fill:%s\" x=\"%g\" y=\"%g\">0</text>\n", BLUE,
                      x + 4, pen->y);
    }
    pen->y += LINE / 3.0;
}

static void draw_paragraph(const Picture *picture, Pen *pen, const char *extra, const char *text) {
    Arena *arena = picture->out->arena;
    Buffer lines = {.arena = arena};
    terminal_write_wrapped(&lines, (Style){.width = (pen->width - 2 * MARGIN) / CHARACTER_WIDTH}, 0,
                           text);
    for (Slice rest = buffer_slice(&lines), line; slice_next_line(&rest, &line);) {
        pen->y += LINE;
        buffer_printf(picture->out, "<text%s x=\"%d\" y=\"%g\">%s</text>\n", extra, MARGIN + 20,
                      pen->y, xml_text(arena, slice_copy(arena, line)));
    }
}

static void draw_findings(const Picture *picture, Pen *pen) {
    Arena *arena = picture->out->arena;
    const Findings *findings = &picture->chart->file.levels.items[0].findings;
    for (int32_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const char *color = SEVERITY_COLORS[finding->severity],
                   *number = text_format(arena, "%d", i + 1);
        Cell cell;
        if (place_finding(picture->chart, finding, &cell))
            mark_finding(picture, cell, color, number);
        draw_badge(picture, MARGIN + 7, pen->y + LINE - 4, color, number);
        draw_paragraph(picture, pen, "",
                       text_format(arena, "%d:%d %s: %s", finding->start.line,
                                   finding->start.column, finding->rule->id, finding->message));
        const bool said = i > 0 && finding->help && finding[-1].help &&
                          strcmp(finding->help, finding[-1].help) == 0;
        if (finding->help && !said) draw_paragraph(picture, pen, " class=\"aside\"", finding->help);
    }
}

// Shows the rows that hold anything, and the sky that the player jumps through.
static Picture frame(Buffer *out, const Chart *chart) {
    const Grid *grid = &chart->level->grid;
    const Size tile = chart->level->settings->physics.tile;
    const int32_t area = grid->width * grid->height;
    double top = area > 0 && chart->level->unknown_run_count == 0
                     ? max_int(grid_cell(grid, grid_next(grid, 0, area, UINT16_MAX)).row - 1, 0)
                     : 0;
    FOR_EACH (const Point, point, &chart->path)
        top = min_real(top, point->y - 1.2);
    FOR_EACH (const Point, point, &chart->attempt)
        top = min_real(top, point->y - 0.5);
    FOR_EACH (const Finding, finding, &chart->file.levels.items[0].findings) {
        Cell cell;
        if (place_finding(chart, finding, &cell)) top = min_real(top, number_row(chart, cell));
    }
    return (Picture){out, chart, round(clamp_real(TILE * tile.height / tile.width, 4, 64)),
                     (int32_t)floor(top), grid->height};
}

static const char *title_of(Arena *arena, const Chart *chart) {
    const LevelReport *level = &chart->file.levels.items[0];
    const int32_t count = level->verdict == VERDICT_COMPLETABLE ? level->findings.count : 0;
    return text_format(arena, "%s: %s%s", level->name ? level->name : chart->file.path,
                       verdict_name(level->verdict),
                       count > 0 ? text_format(arena, ", with %d finding%s", count, plural(count))
                                 : "");
}

void route_svg_write(Buffer *out, const Chart *chart, Style style) {
    (void)style;
    enum { TITLE_CHARACTER_WIDTH = 9, LONGEST_TITLE = 200 };
    const Grid *grid = &chart->level->grid;
    const char *words = title_of(out->arena, chart), *title = xml_text(out->arena, words);
    const int32_t title_width =
        min_int(utf8_width(slice_of(words)), LONGEST_TITLE) * TITLE_CHARACTER_WIDTH;
    const int32_t width =
        max_int(max_int(grid->width * TILE, title_width) + 2 * MARGIN, LEAST_WIDTH);
    Buffer body = {.arena = out->arena};
    const Picture picture = frame(&body, chart);
    buffer_printf(&body, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%g\" fill=\"#eef4fb\"/>\n",
                  MARGIN, TITLE, grid->width * TILE, y_of(&picture, picture.bottom) - TITLE);
    draw_path(&picture, &chart->path, false);
    draw_path(&picture, &chart->attempt, true);
    draw_tiles(&picture);
    if (chart->level->settings->physics.dash.pool > 0) draw_budgets(&picture);
    if (chart->pacing) draw_listed_encounters(&picture);
    Pen pen = {MARGIN, y_of(&picture, picture.bottom) + 4, width};
    if (chart->terrain) draw_key(&picture, &pen);
    draw_findings(&picture, &pen);
    const double height = pen.y + MARGIN / 2.0;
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
