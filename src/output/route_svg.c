// `route --format svg`: the level as a picture, with the true path of the player, and the findings
// numbered in place and listed below.
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "output/route.h"
#include "output/spots.h"
#include "output/svg_labels.h"
#include "output/svg_paths.h"
#include "output/xml.h"

// In pixels of the picture.
enum {
    LINE = 18, // from one line of text to the next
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
    ".ruler{font-size:9px;fill:#6b7280}\n"
    ".path{fill:none;stroke-width:1.6;stroke-linejoin:round;stroke-linecap:round}\n"
    "</style>\n";

static const char *const SEVERITY_COLORS[SEVERITY_COUNT] = {
    [SEVERITY_OFF] = "",
    [SEVERITY_NOTE] = "#0e7490",
    [SEVERITY_WARNING] = "#a16207",
    [SEVERITY_ERROR] = SVG_RED,
};

static void draw_listed_encounters(const SvgScene *scene) {
    FOR_EACH (const Encounter, encounter, &scene->chart->pacing->encounters) {
        if (encounter->drawn) continue;
        const Cell cell = spots_listed_cell(scene->chart, encounter);
        svg_scene_draw_badge(scene, svg_scene_x(cell.column + 0.5),
                             svg_scene_y(scene, cell.row + 0.5), SVG_PINK, "E");
    }
}

// The number covers a floor tile, but stands above anything that has to stay in sight.
static int32_t number_row(const Chart *chart, Cell cell) {
    const bool solid = grid_at(&chart->level->grid, cell) & TILE_SOLID;
    return solid ? cell.row : cell.row - 1;
}

static void mark_finding(const SvgScene *scene, Cell cell, const char *color, const char *number) {
    buffer_printf(scene->out,
                  "<rect x=\"%g\" y=\"%g\" width=\"%d\" height=\"%g\" rx=\"3\" "
                  "fill=\"none\" stroke=\"%s\" stroke-width=\"2\"/>\n",
                  svg_scene_x(cell.column) - 1, svg_scene_y(scene, cell.row) - 1, SVG_TILE + 2,
                  scene->tile_height + 2, color);
    svg_scene_draw_badge(scene, svg_scene_x(cell.column + 0.5),
                         svg_scene_y(scene, number_row(scene->chart, cell) + 0.5), color, number);
}

// Where the next text below the level goes: `y` is the baseline of the last line.
typedef struct {
    double x, y;
    int32_t width;
} Pen;

// Writes the name of an entry of the key, and returns the x of the middle of its sample.
static double name_entry(const SvgScene *scene, Pen *pen, const char *name) {
    const double width = 34 + (double)strlen(name) * (CHARACTER_WIDTH - 0.5);
    if (pen->x + width > pen->width) {
        pen->x = SVG_MARGIN;
        pen->y += LINE;
    }

    buffer_printf(scene->out, "<text class=\"aside\" x=\"%g\" y=\"%g\">%s</text>\n", pen->x + 20,
                  pen->y, name);
    pen->x += width;
    return pen->x - width + 7;
}

static void draw_line_entry(const SvgScene *scene, Pen *pen, const char *name, SvgLine line) {
    const double x = name_entry(scene, pen, name);
    svg_paths_draw_sample(scene, line, x, pen->y - 4);
}

// The key lists only what the picture has.
static void draw_key(const SvgScene *scene, Pen *pen) {
    const Chart *chart = scene->chart;
    const Grid *grid = &chart->level->grid;

    pen->y += LINE;
    for (int32_t i = SVG_MARKER_COUNT - 1; i >= 0; i--) {
        const bool listed = SVG_SCENE_MARKERS[i].kind == TILE_ENCOUNTER && chart->pacing &&
                            chart->pacing->encounters.count > 0;
        if (!listed && !grid_has(grid, SVG_SCENE_MARKERS[i].kind)) continue;
        const double x = name_entry(scene, pen, SVG_SCENE_MARKERS[i].name);
        svg_scene_draw_badge(scene, x, pen->y - 4, SVG_SCENE_MARKERS[i].color,
                             SVG_SCENE_MARKERS[i].letter);
    }

    for (const SvgMarker *each = SVG_SCENE_AREAS; each < SVG_SCENE_AREAS + SVG_AREA_COUNT; each++) {
        if (!grid_has(grid, each->kind)) continue;
        const double x = name_entry(scene, pen, each->name);
        buffer_printf(scene->out, "<path fill=\"%s\" d=\"M%g %gh12v12h-12z\"/>\n", each->color,
                      x - 6, pen->y - 10);
    }

    draw_line_entry(scene, pen, "route", SVG_LINE_ROUTE);
    if (grid_has(grid, TILE_PORTAL))
        draw_line_entry(scene, pen, "through a portal", SVG_LINE_PORTAL);
    if (chart_shows_dashes(chart)) draw_line_entry(scene, pen, "dash", SVG_LINE_DASH);
    if (chart->attempt.count > 0) draw_line_entry(scene, pen, "best attempt", SVG_LINE_ATTEMPT);
    if (chart->hops.count > 0) {
        const double x = name_entry(scene, pen, "hop");
        svg_labels_draw_sample(scene, x, pen->y - 4);
    }
    pen->y += LINE / 3.0;
}

static void draw_paragraph(const SvgScene *scene, Pen *pen, const char *extra, const char *text) {
    Arena *arena = scene->out->arena;
    Buffer lines = {.arena = arena};
    const Style style = {.width = (pen->width - 2 * SVG_MARGIN) / CHARACTER_WIDTH};
    terminal_write_wrapped(&lines, style, 0, text);

    Slice rest = buffer_slice(&lines);
    Slice line;
    while (slice_next_line(&rest, &line)) {
        pen->y += LINE;
        buffer_printf(scene->out, "<text%s x=\"%d\" y=\"%g\">%s</text>\n", extra, SVG_MARGIN + 20,
                      pen->y, xml_text(arena, slice_copy(arena, line)));
    }
}

static void draw_findings(const SvgScene *scene, Pen *pen) {
    Arena *arena = scene->out->arena;
    const Findings *findings = &chart_report(scene->chart)->findings;
    for (int32_t i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        const char *color = SEVERITY_COLORS[finding->severity];
        const char *number = text_format(arena, "%d", i + 1);

        Cell cell;
        if (spots_finding_cell(scene->chart, finding, &cell))
            mark_finding(scene, cell, color, number);

        svg_scene_draw_badge(scene, SVG_MARGIN + 7, pen->y + LINE - 4, color, number);
        draw_paragraph(scene, pen, "",
                       text_format(arena, "%d:%d %s: %s", finding->start.line,
                                   finding->start.column, finding->rule->id,
                                   report_finding_message(arena, finding)));

        // Help that was given just above is not repeated.
        const bool said = i > 0 && finding->help && finding[-1].help &&
                          strcmp(finding->help, finding[-1].help) == 0;
        if (finding->help && !said) draw_paragraph(scene, pen, " class=\"aside\"", finding->help);
    }
}

// Shows the rows that hold anything, and the sky that the player jumps through.
static SvgScene frame(Buffer *out, const Chart *chart) {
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
    FOR_EACH (const Finding, finding, &chart_report(chart)->findings) {
        Cell cell;
        if (spots_finding_cell(chart, finding, &cell)) top = min_real(top, number_row(chart, cell));
    }

    const Size tile = chart->level->settings->physics.tile;
    return (SvgScene){
        .out = out,
        .chart = chart,
        .tile_height = round(clamp_real(SVG_TILE * tile.height / tile.width, 4, 64)),
        .top = (int32_t)floor(top),
        .bottom = grid->height,
    };
}

static const char *title_of(Arena *arena, const Chart *chart) {
    const LevelReport *level = chart_report(chart);
    const char *name = level->name ? level->name : chart->file.path;
    const int32_t findings = level->findings.count;

    Buffer title = {.arena = arena};
    buffer_printf(&title, "%s: %s", name, verdict_name(level->verdict));
    if (level->verdict == VERDICT_COMPLETABLE && findings > 0)
        buffer_printf(&title, ", with %d finding%s", findings, plural(findings));
    return buffer_text(&title);
}

// From back to front.
static void draw_level(const SvgScene *scene) {
    const Chart *chart = scene->chart;
    buffer_printf(scene->out,
                  "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%g\" fill=\"#eef4fb\"/>\n",
                  SVG_MARGIN, SVG_TITLE, chart->level->grid.width * SVG_TILE,
                  svg_scene_y(scene, scene->bottom) - SVG_TITLE);
    svg_paths_draw(scene);
    svg_scene_draw_tiles(scene);

    if (chart->pacing) draw_listed_encounters(scene);
    svg_labels_draw_hops(scene);
    svg_labels_draw_rulers(scene);
}

void route_svg_write(Buffer *out, const Chart *chart, Style style) {
    (void)style;

    const Grid *grid = &chart->level->grid;
    const char *words = title_of(out->arena, chart);
    const char *title = xml_text(out->arena, words);
    const int32_t title_width =
        min_int(utf8_width(slice_of(words)), LONGEST_TITLE) * TITLE_CHARACTER_WIDTH;
    const int32_t width = max_int(
        max_int(grid->width * SVG_TILE, title_width) + SVG_MARGIN + SVG_GUTTER, LEAST_WIDTH);

    // The body is drawn aside, since the opening tag gives the height that it comes to.
    Buffer body = {.arena = out->arena};
    const SvgScene scene = frame(&body, chart);
    draw_level(&scene);
    Pen pen = {.x = SVG_MARGIN, .y = svg_scene_y(&scene, scene.bottom) + 4, .width = width};
    if (chart->terrain) draw_key(&scene, &pen);
    draw_findings(&scene, &pen);

    const double height = pen.y + SVG_MARGIN / 2.0;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%g\" "
                  "viewBox=\"0 0 %d %g\">\n<title>%s</title>\n%s",
                  width, height, width, height, title, STYLES);
    buffer_printf(out,
                  "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n<text class=\"title\" "
                  "x=\"%d\" y=\"22\">%s</text>\n",
                  SVG_MARGIN, title);
    buffer_add(out, buffer_slice(&body));
    buffer_puts(out, "</svg>\n");
}
