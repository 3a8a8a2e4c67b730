// `report --format json`: the document of `check`, with each level's measures, and the changes.
#include <math.h>

#include "output/json_report.h"
#include "output/pack_formats.h"

// A window's numbers are null where there is no press to time, as they are from `route`.
static json_t *if_timed(Leeway window, int32_t number) {
    return window.ticks > 0 ? json_integer(number) : json_null();
}

static json_t *measures_json(const Profile *profile) {
    if (!profile->measured) return json_null();

    const Leeway window = profile->window;
    return json_pack("{s:f, s:i, s:i, s:o, s:o, s:o, s:i, s:i}",             //
                     "seconds", round(profile->seconds * 1000) / 1000,       //
                     "hops", profile->hops.count,                            //
                     "dashes", profile->dashes,                              //
                     "window", if_timed(window, window.ticks),               //
                     "window_ms", if_timed(window, window.milliseconds),     //
                     "window_hop", if_timed(window, profile->narrowest_hop), //
                     "stretch", profile->stretch,                            //
                     "encounters", profile->encounters);
}

static json_t *with_measures(json_t *json, const PackLevel *level) {
    json_object_set_new(json, "number", json_integer(level->report->number));
    json_object_set_new(json, "measures", measures_json(&level->profile));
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
        json_array_append_new(windows,
                              json_pack("{s:i, s:o, s:o}",                                        //
                                        "hop", window->hop,                                       //
                                        "before", if_timed(window->before, window->before.ticks), //
                                        "after", if_timed(window->after, window->after.ticks)));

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
