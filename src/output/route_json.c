// `route --format json`: the document of `check`, with the route added to its one level.
#include "output/json.h"
#include "output/route.h"

static json_t *json_place(const Chart *chart, Cell cell) {
    const Position position = chart_position(chart, cell);
    return json_pack("{s:i, s:i}", "line", position.line, "column", position.column);
}

void route_json_write(Buffer *out, const Chart *chart, Style style) {
    (void)style;
    static const Pacing NO_PACING;
    const Pacing *pacing = chart->pacing ? chart->pacing : &NO_PACING;
    json_t *rests = json_array(), *encounters = json_array(), *hops = json_array();
    FOR_EACH (const int32_t, rest, &pacing->rests)
        json_array_append_new(rests, json_integer(*rest));
    FOR_EACH (const Encounter, encounter, &pacing->encounters)
        if (encounter->pace != PACE_DUPLICATE)
            json_array_append_new(encounters,
                                  json_pack("{s:i, s:b}", "position", encounter->position,
                                            "accepted", encounter->pace == PACE_ACCEPTED));
    FOR_EACH (const RouteHop, leg, &chart->route.hops)
        json_array_append_new(hops, json_pack("{s:o, s:o, s:i, s:i, s:i, s:i}", "from",
                                              json_place(chart, leg->hop.takeoff), "to",
                                              json_place(chart, leg->hop.landing), "gap",
                                              leg->hop.gap, "rise", leg->hop.rise, "dashes",
                                              leg->dashes, "sp", leg->sp));
    json_t *level = json_level(&chart->file, &chart->file.levels.items[0]);
    json_object_update_new(
        level, json_pack("{s:o, s:o, s:o, s:o}", "length",
                         chart->pacing ? json_integer(chart->route.length) : json_null(), "rests",
                         rests, "encounters", encounters, "hops", hops));
    json_begin(out);
    json_emit(out, level, 0);
    json_end(out, &(Report){0});
}
