// `route` in the terminal: the level in bands with the path over it, the hops, the pacing and the
// inputs. Tiles are drawn in the default characters, which are all one column wide.
#include <assert.h>
#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "lint/places.h"
#include "output/route.h"

enum {
    SKY = 4,    // rows drawn above the grid, for jumps that leave it
    GUTTER = 6, // columns for a line number
    RULER_STEP = 10,
};

enum { MARK_WALK = '_', MARK_JUMP = 'o', MARK_DASH = '=', MARK_FAILED = 'x', MARK_FINDING = '!' };
enum { MARK_DESTINATION = '@' };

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
    FOR_EACH (const Finding, finding, &chart->file.levels.items[0].findings) {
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
    if (places_is_map(level))
        return text_format(arena, "%*d ", GUTTER - 1, places_origin(level).row + row);

    const size_t offset = level_row_start(level, row);
    return text_format(arena, "%*d ", GUTTER - 1, source_position(level->source, offset).line);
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
            run.length = 0;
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

static void write_map(Buffer *out, const Chart *chart, Style style) {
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

static void write_sp_columns(Buffer *out, const Chart *chart, const RouteHop *leg, Style style) {
    buffer_printf(out, "%8d", leg->dashes);
    if (chart->level->settings->physics.dash.free) return;
    terminal_paint(out, style, leg->sp < 0 ? INK_RED : INK_PLAIN,
                   text_format(out->arena, "%9d", leg->sp));
}

static void write_window_columns(Buffer *out, const Chart *chart, const RouteHop *leg,
                                 Style style) {
    const Settings *settings = chart->level->settings;
    const HopWindow window = leg->window;
    if (window.ticks == 0) {
        buffer_printf(out, "%8s%6s", "any", "-");
        return;
    }

    const double least_ms = settings_rule(settings, RULE_HARD_HOP.info.id)->options[0];
    const bool hard = window.ticks < window_ticks_for(&settings->physics, least_ms);
    const char *more = window_is_widest(&settings->physics, window) ? "+" : "";
    const char *ticks = text_format(out->arena, "%d%s", window.ticks, more);
    const char *milliseconds = text_format(
        out->arena, "%d%s", window_milliseconds(&settings->physics, window.ticks), more);
    terminal_paint(out, style, hard ? INK_YELLOW : INK_PLAIN,
                   text_format(out->arena, "%8s%6s", ticks, milliseconds));
}

static void write_remarks(Buffer *out, const Chart *chart, const RouteHop *leg, Style style) {
    const Dash *dash = &chart->level->settings->physics.dash;
    const char *takes = window_takes_text(out->arena, leg->window, leg->dashes);
    if (leg->means) buffer_printf(out, "  by %s", route_means_text(out->arena, leg));
    if (*takes) buffer_printf(out, "  with %s", takes);

    if (dash->pool == 0 || dash->free) return;
    if (leg->sp < 0) terminal_paint(out, style, INK_RED, "  overdrawn");
    if (terrain_refills(chart->terrain, leg->hop.to))
        terminal_paint(out, style, INK_GREEN,
                       text_format(out->arena, "  refills to %d", dash->pool));
}

static void write_hops(Buffer *out, const Chart *chart, Style style) {
    if (chart->hops.count == 0) return;

    const Dash *dash = &chart->level->settings->physics.dash;
    const bool has_dash = dash->pool > 0;
    const char *places =
        places_is_map(chart->level) ? "from x,y   to x,y    " : "from       to        ";
    const char *sp_heading = dash->free ? "  dashes" : has_dash ? "  dashes  SP left" : "";
    terminal_paint(out, style, INK_BOLD,
                   text_format(out->arena, "hop  %s gap  rise%s%s", places, sp_heading,
                               chart->has_windows ? "  window    ms" : ""));

    for (int32_t i = 0; i < chart->hops.count; i++) {
        const RouteHop *leg = &chart->hops.items[i];
        const char *from = chart_place_text(out->arena, chart, leg->hop.takeoff);
        const char *to = chart_place_text(out->arena, chart, leg->hop.landing);
        buffer_printf(out, "\n%3d  %-10s %-10s %3d", i + 1, from, to, leg->hop.gap);
        buffer_printf(out, leg->hop.rise != 0 ? "%+6d" : "%6d", leg->hop.rise);
        if (has_dash) write_sp_columns(out, chart, leg, style);
        if (chart->has_windows) write_window_columns(out, chart, leg, style);
        write_remarks(out, chart, leg, style);
    }
    if (chart_caveat(chart)) buffer_printf(out, "\n(%s)", chart_caveat(chart));
    buffer_puts(out, "\n\n");
}

static void write_field(Buffer *out, Style style, const char *label, const char *text) {
    enum { LABEL_WIDTH = 12 };
    terminal_paint(out, style, INK_BOLD, text_format(out->arena, "%-*s", LABEL_WIDTH, label));
    terminal_write_wrapped(out, style, LABEL_WIDTH, *text ? text : "none");
}

static void write_pacing(Buffer *out, const Chart *chart, Style style) {
    Buffer rests = {.arena = out->arena};
    FOR_EACH (const int32_t, rest, &chart->pacing->rests) {
        if (rests.length > 0) buffer_puts(&rests, ", ");
        buffer_printf(&rests, "%d", *rest);
    }

    Buffer encounters = {.arena = out->arena};
    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        if (encounter->pace == PACE_DUPLICATE) continue;
        if (encounters.length > 0) buffer_puts(&encounters, ", ");
        buffer_printf(&encounters, "%d", encounter->position);
        if (encounter->pace != PACE_ACCEPTED) buffer_puts(&encounters, " (rejected)");
    }

    write_field(out, style, "length", text_format(out->arena, "%d", chart->route.length));
    write_field(out, style, "rests", buffer_text(&rests));
    write_field(out, style, "encounters", buffer_text(&encounters));
}

static void write_answer(Buffer *out, const Chart *chart, Style style) {
    const Destination *destination = chart->destination;
    const bool reached = destination->answer == DESTINATION_REACHED;
    terminal_paint(out, style, reached ? INK_GREEN : INK_RED,
                   destination_answer_name(destination->answer));

    const char *deed =
        text_format(out->arena, "%s %s", destination->is_floor ? "stands on" : "touches",
                    chart_place_text(out->arena, chart, destination->tile));
    if (reached)
        buffer_printf(out, "; this play %s\n\n", deed);
    else if (destination->answer == DESTINATION_UNREACHABLE)
        buffer_printf(out, "; no play %s\n\n", deed);
    else
        buffer_printf(out, "; no play that %s was found, and none was ruled out\n\n", deed);
}

static void write_title(Buffer *out, const Chart *chart, Style style) {
    const LevelReport *level = &chart->file.levels.items[0];
    terminal_paint(out, style, INK_BOLD, utf8_printable(out->arena, slice_of(chart->file.path)));
    if (level->name) buffer_printf(out, " (%s)", utf8_printable(out->arena, slice_of(level->name)));
    buffer_puts(out, ": ");
    if (chart->destination) {
        write_answer(out, chart, style);
        return;
    }

    const bool completable = level->verdict == VERDICT_COMPLETABLE;
    const int32_t findings = level->findings.count;
    const bool is_fine = completable || level->verdict == VERDICT_OPEN;
    terminal_paint(out, style, is_fine ? INK_GREEN : INK_RED, verdict_name(level->verdict));
    if (level->in_game)
        buffer_puts(out, completable ? " in the game"
                                     : " in the game; the path is the one that got nearest");
    if (completable && findings > 0)
        buffer_printf(out, ", with %d finding%s", findings, plural(findings));
    if (chart->route.floors_refill)
        buffer_puts(out, "; the route shown needs every floor to refill SP");
    buffer_puts(out, "\n\n");
}

void route_text_write(Buffer *out, const Chart *chart, Style style) {
    assert(chart->file.levels.count == 1);
    const LevelReport *level = &chart->file.levels.items[0];

    write_title(out, chart, style);
    if (chart->terrain) {
        write_map(out, chart, style);
        write_hops(out, chart, style);
    }

    FileReport file = chart->file;
    const Report report = {.files = {.items = &file, .count = 1, .capacity = 1}};
    text_report_write_short(out, &report, style);

    if (chart->pacing) {
        if (level->findings.count > 0) buffer_puts(out, "\n");
        write_pacing(out, chart, style);
    }

    // On one line, so that it can be copied into `hoplint replay`.
    const Style unwrapped = {.color = style.color, .width = INT32_MAX};
    if (level->inputs) write_field(out, unwrapped, "inputs", level->inputs);
}
