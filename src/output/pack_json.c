// `report --format json`: the document of `check`, with each level's measures, and the changes.
#include "output/pack_json.h"

#include <math.h>

json_t *pack_json_leeway(Leeway leeway) {
    if (leeway.ticks == 0) return json_null();
    return json_pack("{s:i, s:i, s:b}",         //
                     "ticks", leeway.ticks,     //
                     "ms", leeway.milliseconds, //
                     "or_more", leeway.widest);
}

json_t *pack_json_measures(const Profile *profile) {
    if (!profile->measured) return json_null();

    json_t *window = pack_json_leeway(profile->window);
    if (profile->narrowest_hop > 0)
        json_object_set_new(window, "hop", json_integer(profile->narrowest_hop));
    return json_pack("{s:f, s:i, s:i, s:o, s:i, s:i}",                 //
                     "seconds", round(profile->seconds * 1000) / 1000, //
                     "hops", profile->hops.count,                      //
                     "dashes", profile->dashes,                        //
                     "window", window,                                 //
                     "stretch", profile->stretch,                      //
                     "encounters", profile->encounters);
}

static json_t *with_measures(json_t *json, const PackLevel *level) {
    json_object_set_new(json, "number", json_integer(level->report->number));
    json_object_set_new(json, "measures", pack_json_measures(&level->profile));
    json_object_set_new(json, "curve", json_text(curve_bend_name(level->bend)));
    return json;
}

// `level` may be NULL.
static json_t *side_json(const PackLevel *level) {
    if (!level) return json_null();
    json_t *json = with_measures(json_report_level(level->file, level->report), level);
    json_object_del(json, "inputs");
    return json;
}

static json_t *change_json(const Change *change) {
    json_t *what = json_array();
    if (change->moved) json_array_append_new(what, json_string("name"));
    if (change->verdict) json_array_append_new(what, json_string("verdict"));
    if (change->route) json_array_append_new(what, json_string("route"));
    if (change->windows.count > 0) json_array_append_new(what, json_string("windows"));
    if (change->findings) json_array_append_new(what, json_string("findings"));

    json_t *windows = json_array();
    FOR_EACH (const WindowChange, window, &change->windows)
        json_array_append_new(windows, json_pack("{s:i, s:o, s:o}",                          //
                                                 "hop", window->hop,                         //
                                                 "before", pack_json_leeway(window->before), //
                                                 "after", pack_json_leeway(window->after)));

    return json_pack("{s:s, s:o, s:o, s:o, s:o}",                  //
                     "status", comparison_kind_name(change->kind), //
                     "what", what,                                 //
                     "windows", windows,                           //
                     "before", side_json(change->before),          //
                     "after", side_json(change->after));
}

void pack_json_write(Buffer *out, const Pack *pack, const Comparison *comparison, Style style) {
    (void)style;
    json_report_begin(out);
    FOR_EACH (const PackLevel, level, &pack->levels) {
        if (level > pack->levels.items) buffer_puts(out, ",\n");
        json_emit(out, with_measures(json_report_level(level->file, level->report), level), 0);
    }

    // The document's end closes whichever list is open.
    if (comparison) {
        buffer_puts(out, "\n], \"changes\": [\n");
        FOR_EACH (const Change, change, &comparison->changes) {
            if (change > comparison->changes.items) buffer_puts(out, ",\n");
            json_emit(out, change_json(change), 0);
        }
    }
    json_report_end(out, &pack->report);
}
