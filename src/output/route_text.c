// `route` in the terminal: the map, the hops, the pacing and the inputs.
#include "base/utf8.h"
#include "lint/places.h"
#include "output/route.h"
#include "output/route_map.h"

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
    const char *sp_heading = has_dash ? "  dashes  SP left" : "";
    if (dash->free) sp_heading = "  dashes";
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
    const LevelReport *level = chart_report(chart);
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
    const LevelReport *level = chart_report(chart);

    write_title(out, chart, style);
    if (chart->terrain) {
        route_map_write(out, chart, style);
        write_hops(out, chart, style);
    }

    FileReport file = chart->file;
    const Report report = report_of_file(&file);
    text_report_write_short(out, &report, style);

    if (chart->pacing) {
        if (level->findings.count > 0) buffer_puts(out, "\n");
        write_pacing(out, chart, style);
    }

    // On one line, so that it can be copied into `hoplint replay`.
    const Style unwrapped = {.color = style.color, .width = INT32_MAX};
    if (level->inputs) write_field(out, unwrapped, "inputs", level->inputs);
}
