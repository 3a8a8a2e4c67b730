// `route --format json`: the document of `check`, with the route added to its one level.
#include "output/json_report.h"
#include "output/route.h"

static json_t *place_json(const Chart *chart, Cell cell) {
    const Position position = chart_position(chart, cell);
    json_t *json = json_pack("{s:i, s:i}", "line", position.line, "column", position.column);

    const EditorPlace place = level_place(chart->level, cell);
    if (place.known) json_report_add_place(json, &place);
    return json;
}

// `pacing` is NULL for a level without a route, here and below.
static json_t *rests_json(const Pacing *pacing) {
    json_t *rests = json_array();
    if (!pacing) return rests;

    FOR_EACH (const int32_t, rest, &pacing->rests)
        json_array_append_new(rests, json_integer(*rest));
    return rests;
}

static json_t *encounters_json(const Pacing *pacing) {
    json_t *encounters = json_array();
    if (!pacing) return encounters;

    FOR_EACH (const Encounter, encounter, &pacing->encounters) {
        if (encounter->pace == PACE_DUPLICATE) continue;
        json_t *entry = json_pack("{s:i, s:b}",                    //
                                  "position", encounter->position, //
                                  "accepted", encounter->pace == PACE_ACCEPTED);
        json_array_append_new(encounters, entry);
    }
    return encounters;
}

static json_t *means_json(const RouteHop *leg) {
    json_t *means = json_array();
    for (int32_t bit = 0; bit < MEANS_COUNT; bit++)
        if (leg->means & (1 << bit))
            json_array_append_new(means, json_string(route_means_name(bit)));
    return means;
}

static json_t *takes_json(HopWindow window) {
    json_t *takes = json_array();
    for (int32_t bit = 0; bit < TAKES_COUNT; bit++)
        if (window.takes & (1 << bit))
            json_array_append_new(takes, json_string(window_takes_name(bit)));
    return takes;
}

// A hop with no press to time has a window of null.
static void add_window(json_t *entry, const Physics *physics, const RouteHop *leg) {
    const HopWindow window = leg->window;
    const bool timed = window.ticks > 0;
    const int32_t milliseconds = window_milliseconds(physics, window.ticks);
    json_object_set_new(entry, "window", timed ? json_integer(window.ticks) : json_null());
    json_object_set_new(entry, "window_ms", timed ? json_integer(milliseconds) : json_null());
    json_object_set_new(entry, "takes", takes_json(window));

    if (window.dashes <= leg->dashes) return;
    json_object_set_new(entry, "spare_dashes", json_integer(window.dashes - leg->dashes));
    json_object_set_new(entry, "window_without", json_integer(window.frugal_ticks));
}

static json_t *hops_json(const Chart *chart) {
    json_t *hops = json_array();
    FOR_EACH (const RouteHop, leg, &chart->hops) {
        json_t *entry = json_pack("{s:o, s:o, s:i, s:i, s:i, s:i}",            //
                                  "from", place_json(chart, leg->hop.takeoff), //
                                  "to", place_json(chart, leg->hop.landing),   //
                                  "gap", leg->hop.gap,                         //
                                  "rise", leg->hop.rise,                       //
                                  "dashes", leg->dashes,                       //
                                  "sp", leg->sp);
        if (leg->means) json_object_set_new(entry, "by", means_json(leg));
        if (chart->has_windows) add_window(entry, &chart->level->settings->physics, leg);
        json_array_append_new(hops, entry);
    }
    return hops;
}

static json_t *destination_json(const Chart *chart) {
    const Destination *destination = chart->destination;
    json_t *json = place_json(chart, destination->tile);
    json_object_set_new(json, "floor", json_boolean(destination->is_floor));
    json_object_set_new(json, "answer", json_string(destination_answer_name(destination->answer)));
    return json;
}

void route_json_write(Buffer *out, const Chart *chart, Style style) {
    (void)style;

    json_t *level = json_report_level(&chart->file, chart_report(chart));
    json_t *length = chart->pacing ? json_integer(chart->route.length) : json_null();
    json_object_set_new(level, "length", length);
    json_object_set_new(level, "rests", rests_json(chart->pacing));
    json_object_set_new(level, "encounters", encounters_json(chart->pacing));
    json_object_set_new(level, "hops", hops_json(chart));
    if (chart->destination) json_object_set_new(level, "to", destination_json(chart));

    json_report_begin(out);
    json_emit(out, level, 0);
    json_report_end(out, &(Report){0});
}
