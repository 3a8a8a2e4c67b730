// `route --format svg`: the level as a picture, with the true path of the player, and the findings
// numbered in place and listed below.
#include <assert.h>
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "output/route.h"
#include "output/xml.h"

// In pixels of the picture.
enum {
    TILE = 16, // a tile's width
    MARGIN = 16,
    TITLE = 34, // the height of the band above the level
    LINE = 18,  // from one line of text to the next
    LEAST_WIDTH = 640,
    CHARACTER_WIDTH = 7, // an estimate, since the viewer picks the font
    TITLE_CHARACTER_WIDTH = 9,
};

enum { LONGEST_TITLE = 200 }; // in characters; a longer one does not widen the picture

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
static const char *const SEVERITY_COLORS[SEVERITY_COUNT] = {
    [SEVERITY_OFF] = "",
    [SEVERITY_NOTE] = "#0e7490",
    [SEVERITY_WARNING] = "#a16207",
    [SEVERITY_ERROR] = RED,
};

// Later ones are drawn on top.
static const struct {
    Tiles kind;
    const char *color, *letter, *name;
} MARKERS[] = {
    {.kind = TILE_ENCOUNTER, .color = PINK, .letter = "E", .name = "encounter"},
    {.kind = TILE_PICKUP, .color = "#eab308", .name = "pickup"},
    {.kind = TILE_GOAL, .color = "#16a34a", .letter = "G", .name = "goal"},
    {.kind = TILE_CHECKPOINT, .color = "#0d9488", .letter = "C", .name = "checkpoint"},
    {.kind = TILE_SPAWN, .color = BLUE, .letter = "P", .name = "spawn"},
};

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
static void draw_blocks(const Picture *picture, Tiles kind, const char *color) {
    const Grid *grid = &picture->chart->level->grid;
    const int32_t area = grid->width * grid->height;
    const double height = kind == TILE_ONE_WAY ? picture->tile_height / 4 : picture->tile_height;

    buffer_printf(picture->out, "<path fill=\"%s\" shape-rendering=\"crispEdges\" d=\"", color);
    int32_t at = grid_next(grid, 0, area, kind);
    while (at < area) {
        const Cell cell = grid_cell(grid, at);
        int32_t length = 1;
        while (cell.column + length < grid->width && (grid->tiles[at + length] & kind))
            length++;

        buffer_printf(picture->out, "M%g %gh%dv%gh%dz", x_of(cell.column), y_of(picture, cell.row),
                      length * TILE, height, -length * TILE);
        at = grid_next(grid, at + length, area, kind);
    }
    buffer_puts(picture->out, "\"/>\n");
}

// Each is a spike, which points down if it hangs from a ceiling.
static void draw_hazards(const Picture *picture, const char *color) {
    const Grid *grid = &picture->chart->level->grid;
    const int32_t area = grid->width * grid->height;
    const double height = picture->tile_height;

    buffer_printf(picture->out, "<path fill=\"%s\" d=\"", color);
    int32_t at = grid_next(grid, 0, area, TILE_HAZARD);
    while (at < area) {
        const Cell cell = grid_cell(grid, at);
        const bool solid_above = grid_at(grid, (Cell){cell.column, cell.row - 1}) & TILE_SOLID;
        const bool solid_below = grid_at(grid, (Cell){cell.column, cell.row + 1}) & TILE_SOLID;
        const bool hangs = solid_above && !solid_below;

        const double top = y_of(picture, cell.row);
        const double base = hangs ? top : top + height;
        const double to_tip = hangs ? height : -height;
        buffer_printf(picture->out, "M%g %gh%dl%d %gz", x_of(cell.column), base, TILE, -TILE / 2,
                      to_tip);
        at = grid_next(grid, at + 1, area, TILE_HAZARD);
    }
    buffer_puts(picture->out, "\"/>\n");
}

static void draw_tiles(const Picture *picture) {
    const Level *level = picture->chart->level;
    draw_blocks(picture, TILE_SOLID, "#475569");
    draw_blocks(picture, TILE_ONE_WAY, "#94a3b8");
    draw_blocks(picture, TILE_UNMODELLED, "#c4b5fd");
    draw_hazards(picture, "#f97316");

    for (int32_t i = 0; i < COUNT_OF(MARKERS); i++) {
        const Cells cells = grid_find(picture->out->arena, &level->grid, MARKERS[i].kind);
        FOR_EACH (const Cell, cell, &cells)
            draw_badge(picture, x_of(cell->column + 0.5), y_of(picture, cell->row + 0.5),
                       MARKERS[i].color, MARKERS[i].letter);
    }

    // A tile that is not in the legend is shown as it was written.
    FOR_EACH (const UnknownRun, run, &level->unknown_runs) {
        const char *token =
            xml_text(picture->out->arena, slice_copy(picture->out->arena, run->token));
        const double y = y_of(picture, run->cell.row + 0.75);
        for (int32_t i = 0; i < run->length; i++)
            buffer_printf(picture->out, "<text class=\"label\" x=\"%g\" y=\"%g\">%s</text>\n",
                          x_of(run->cell.column + i + 0.5), y, token);
    }
}

// Whether a point lies on the straight line between its neighbours, because all three are one walk.
static bool is_mid_walk(const Point *point) {
    const Point *before = point - 1, *after = point + 1;
    const bool keeps_direction = (point->x > before->x) == (after->x > point->x);
    return before->grounded && point->grounded && after->grounded && keeps_direction;
}

// `extra` is more attributes, or empty.
static void draw_line(const Picture *picture, const Point *first, const Point *last,
                      const char *color, const char *extra) {
    assert(first <= last);
    buffer_printf(picture->out, "<polyline class=\"path\" stroke=\"%s\"%s points=\"", color, extra);
    for (const Point *point = first; point <= last; point++) {
        if (point > first && point < last && is_mid_walk(point)) continue;

        // A fall out of the level stops at the picture's edge.
        const double row = min_real(point->y, picture->bottom);
        if (point > first) buffer_puts(picture->out, " ");
        buffer_printf(picture->out, "%.1f,%.1f", x_of(point->x), y_of(picture, row));
    }
    buffer_puts(picture->out, "\"/>\n");
}

// Each dash is drawn from the point before it to the point after it.
static void draw_dashes(const Picture *picture, const Path *path, const char *color) {
    for (int32_t i = 1; i < path->count; i++) {
        if (!path->items[i].dashing) continue;

        const Point *before = &path->items[i - 1];
        while (i + 1 < path->count && path->items[i].dashing)
            i++;
        draw_line(picture, before, &path->items[i], color, THICK);
    }
}

// The run-up of a failed attempt is as good as any other walk, and is drawn like one.
static void draw_path(const Picture *picture, const Path *path, bool failed) {
    if (path->count == 0) return;
    const Point *first = path->items, *last = &LAST(path);

    if (failed) {
        const Point *takeoff = first;
        while (takeoff < last && takeoff[1].grounded)
            takeoff++;
        draw_line(picture, first, takeoff, BLUE, "");
        draw_line(picture, takeoff, last, RED, DOTTED);
    } else {
        draw_line(picture, first, last, BLUE, "");
    }
    draw_dashes(picture, path, failed ? RED : PURPLE);
}

// Writes above a hop how many dashes it needs.
static void label_hop(const Picture *picture, const RouteHop *leg) {
    const Path *path = &picture->chart->path;
    assert(leg->first_tick <= leg->last_tick && leg->last_tick < path->count);
    const Point *first = &path->items[leg->first_tick];
    const Point *last = &path->items[leg->last_tick];
    const Point *apex = first;
    for (const Point *point = first; point <= last; point++)
        if (point->y < apex->y) apex = point;

    const char *text = "0";
    const char *color = BLUE;
    double column = apex->x;
    if (leg->dashes > 0) {
        text =
            text_format(picture->out->arena, "%d dash%s", leg->dashes, leg->dashes > 1 ? "es" : "");
        color = PURPLE;
        column = (first->x + last->x) / 2;
    }
    if (leg->sp < 0) color = RED;

    buffer_printf(picture->out,
                  "<text class=\"label\" style=\"fill:%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n",
                  color, x_of(column), y_of(picture, apex->y) - 6, text);
}

// Encounters that are listed by position have no tile. They go where the route is at that position,
// or at its nearer end, and above any marker that is there.
static Cell listed_cell(const Chart *chart, const Encounter *encounter) {
    assert(chart->route.cells.count > 0);

    // A binary search: positions only grow along the route.
    const RouteCell *low = chart->route.cells.items;
    const RouteCell *high = &LAST(&chart->route.cells);
    while (low < high) {
        const RouteCell *middle = low + (high - low) / 2;
        if (middle->position < encounter->position)
            low = middle + 1;
        else
            high = middle;
    }

    Cell cell = low->cell;
    if (grid_at(&chart->level->grid, cell) != 0) cell.row--;
    return cell;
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
    if (finding->has_cell) return true;
    if (!chart->pacing) return false;

    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        if (encounter->drawn || encounter->range.start != finding->range.start) continue;
        *cell = listed_cell(chart, encounter);
        return true;
    }
    return false;
}

// The number covers a floor tile, but stands above anything that has to stay in sight.
static int32_t number_row(const Chart *chart, Cell cell) {
    const bool solid = grid_at(&chart->level->grid, cell) & TILE_SOLID;
    return solid ? cell.row : cell.row - 1;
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
    if (pen->x + width > pen->width) {
        pen->x = MARGIN;
        pen->y += LINE;
    }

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

// The key lists only what the picture has.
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
    const Style style = {.width = (pen->width - 2 * MARGIN) / CHARACTER_WIDTH};
    terminal_write_wrapped(&lines, style, 0, text);

    Slice rest = buffer_slice(&lines);
    Slice line;
    while (slice_next_line(&rest, &line)) {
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
        const char *color = SEVERITY_COLORS[finding->severity];
        const char *number = text_format(arena, "%d", i + 1);

        Cell cell;
        if (place_finding(picture->chart, finding, &cell))
            mark_finding(picture, cell, color, number);

        draw_badge(picture, MARGIN + 7, pen->y + LINE - 4, color, number);
        draw_paragraph(picture, pen, "",
                       text_format(arena, "%d:%d %s: %s", finding->start.line,
                                   finding->start.column, finding->rule->id,
                                   report_finding_message(arena, finding)));

        // Help that was given just above is not repeated.
        const bool said = i > 0 && finding->help && finding[-1].help &&
                          strcmp(finding->help, finding[-1].help) == 0;
        if (finding->help && !said) draw_paragraph(picture, pen, " class=\"aside\"", finding->help);
    }
}

// Shows the rows that hold anything, and the sky that the player jumps through.
static Picture frame(Buffer *out, const Chart *chart) {
    const Grid *grid = &chart->level->grid;
    const int32_t area = grid->width * grid->height;

    // Unknown tiles are air in the grid, so a level with any is shown from its top.
    double top = 0;
    if (area > 0 && chart->level->unknown_run_count == 0) {
        const Cell first_tile = grid_cell(grid, grid_next(grid, 0, area, UINT16_MAX));
        top = max_int(first_tile.row - 1, 0);
    }

    // The route needs more room above it than an attempt, for the labels of its hops.
    FOR_EACH (const Point, point, &chart->path)
        top = min_real(top, point->y - 1.2);
    FOR_EACH (const Point, point, &chart->attempt)
        top = min_real(top, point->y - 0.5);
    FOR_EACH (const Finding, finding, &chart->file.levels.items[0].findings) {
        Cell cell;
        if (place_finding(chart, finding, &cell)) top = min_real(top, number_row(chart, cell));
    }

    const Size tile = chart->level->settings->physics.tile;
    return (Picture){
        .out = out,
        .chart = chart,
        .tile_height = round(clamp_real(TILE * tile.height / tile.width, 4, 64)),
        .top = (int32_t)floor(top),
        .bottom = grid->height,
    };
}

static const char *title_of(Arena *arena, const Chart *chart) {
    const LevelReport *level = &chart->file.levels.items[0];
    const char *name = level->name ? level->name : chart->file.path;
    const int32_t findings = level->findings.count;

    Buffer title = {.arena = arena};
    buffer_printf(&title, "%s: %s", name, verdict_name(level->verdict));
    if (level->verdict == VERDICT_COMPLETABLE && findings > 0)
        buffer_printf(&title, ", with %d finding%s", findings, plural(findings));
    return buffer_text(&title);
}

// From back to front.
static void draw_level(const Picture *picture) {
    const Chart *chart = picture->chart;
    buffer_printf(picture->out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%g\" fill=\"#eef4fb\"/>\n", MARGIN,
                  TITLE, chart->level->grid.width * TILE, y_of(picture, picture->bottom) - TITLE);
    draw_path(picture, &chart->path, false);
    draw_path(picture, &chart->attempt, true);
    draw_tiles(picture);

    if (chart->level->settings->physics.dash.pool > 0)
        FOR_EACH (const RouteHop, leg, &chart->route.hops)
            label_hop(picture, leg);
    if (chart->pacing) draw_listed_encounters(picture);
}

void route_svg_write(Buffer *out, const Chart *chart, Style style) {
    (void)style;
    assert(chart->file.levels.count == 1);

    const Grid *grid = &chart->level->grid;
    const char *words = title_of(out->arena, chart);
    const char *title = xml_text(out->arena, words);
    const int32_t title_width =
        min_int(utf8_width(slice_of(words)), LONGEST_TITLE) * TITLE_CHARACTER_WIDTH;
    const int32_t width =
        max_int(max_int(grid->width * TILE, title_width) + 2 * MARGIN, LEAST_WIDTH);

    // The body is drawn aside, since the opening tag gives the height that it comes to.
    Buffer body = {.arena = out->arena};
    const Picture picture = frame(&body, chart);
    draw_level(&picture);
    Pen pen = {.x = MARGIN, .y = y_of(&picture, picture.bottom) + 4, .width = width};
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
