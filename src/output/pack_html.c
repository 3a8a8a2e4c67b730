// `report --format html`: page/page.html, where each {{name}} stands for the file of that name
// beside it, and {{data}} for the pack. Each level's details are in a block of their own, which the
// page parses only to show that level. The user's text is only ever in those blocks.
#include "base/utf8.h"
#include "output/pack_formats.h"
#include "output/pack_words.h"
#include "output/page_files.h"
#include "output/sketch.h"
#include "output/svg_scene.h"

static const char *page_file(Slice name) {
    int32_t index = 0;
    while (!slice_is(name, PAGE_FILES[index].name)) {
        index++;
        assert(index < PAGE_FILE_COUNT);
    }
    return PAGE_FILES[index].text;
}

// With no `<` in it, no text can end the block or start a comment.
static void write_block(Buffer *out, const char *id, int32_t number, const char *json) {
    buffer_printf(out, "<script type=\"application/json\" id=\"%s-%d\">", id, number);
    while (*json) {
        const size_t length = strcspn(json, "<");
        buffer_add(out, (Slice){.bytes = json, .length = length});
        json += length;
        if (!*json) break;
        buffer_puts(out, "\\u003c");
        json++;
    }
    buffer_puts(out, "</script>\n");
}

static void write_value(Buffer *out, const char *id, int32_t number, json_t *value) {
    Buffer json = buffer_on_heap(out->arena);
    json_emit(&json, value, JSON_COMPACT);
    write_block(out, id, number, buffer_text(&json));
    buffer_free(&json);
}

static json_t *strings_json(const char *const *strings, int32_t count) {
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++)
        json_array_append_new(list, json_text(strings[i]));
    return list;
}

static json_t *kinds_json(const SvgMarker *kinds, int32_t count) {
    json_t *list = json_array();
    for (const SvgMarker *each = kinds; each < kinds + count; each++)
        json_array_append_new(list,
                              json_pack("{s:i, s:s, s:s?, s:s}", "bit", each->kind, "color",
                                        each->color, "letter", each->letter, "name", each->name));
    return list;
}

// Null for NULL, and for a level that is not completable.
static json_t *measures_json(const PackLevel *level) {
    if (!level || !level->profile.measured) return json_null();
    const Profile *profile = &level->profile;
    return json_pack("{s:f, s:o, s:i}", "seconds", profile->seconds, "window",
                     sketch_window(profile->window), "hop", profile->narrowest_hop);
}

static json_t *levels_json(Arena *arena, const Pack *pack, const Comparison *comparison) {
    json_t *levels = json_array();
    for (int32_t i = 0; i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        const PackLevel *earlier = comparison ? comparison->earlier[i] : NULL;
        const PackRow row = pack_words_row(arena, level);
        const char *name = level->report->name;

        json_array_append_new(
            levels,
            json_pack("{s:o, s:s?, s:o, s:o, s:s?}",                               //
                      "row", strings_json(row.cells, COLUMN_COUNT),                //
                      "name", name ? utf8_printable(arena, slice_of(name)) : NULL, //
                      "measures", measures_json(level),                            //
                      "earlier", measures_json(earlier),                           //
                      "why", level->bends_from ? pack_words_bend(arena, level) : NULL));
    }
    return levels;
}

static json_t *comparison_json(Arena *arena, const Pack *pack, const Comparison *comparison) {
    if (!comparison) return json_null();

    json_t *changes = json_array();
    FOR_EACH (const Change, change, &comparison->changes) {
        Strings phrases = pack_words_change(arena, change);
        if (change->moved)
            PUSH(arena, &phrases, text_format(arena, "was %s", pack_label(arena, change->before)));

        const PackLevel *level = change->after ? change->after : change->before;
        const int32_t index = change->after ? (int32_t)(level - pack->levels.items) : NONE;
        json_array_append_new(changes,
                              json_pack("{s:s, s:s, s:i, s:o}",                       //
                                        "status", comparison_kind_name(change->kind), //
                                        "label", pack_label(arena, level),            //
                                        "index", index,                               //
                                        "phrases", strings_json(phrases.items, phrases.count)));
    }
    return json_pack("{s:s, s:s, s:o}",                                         //
                     "path", utf8_printable(arena, slice_of(comparison->path)), //
                     "summary", pack_words_changes(arena, comparison),          //
                     "changes", changes);
}

static json_t *pack_json(Arena *arena, const Pack *pack, const Comparison *comparison) {
    const Strings gaps = pack_words_gaps(arena, &pack->report);
    return json_pack("{s:s, s:o, s:o, s:o, s:o, s:o, s:o, s:i}",                        //
                     "summary", pack_words_summary(arena, pack),                        //
                     "gaps", strings_json(gaps.items, gaps.count),                      //
                     "headings", strings_json(PACK_WORDS_HEADINGS.cells, COLUMN_COUNT), //
                     "levels", levels_json(arena, pack, comparison),                    //
                     "against", comparison_json(arena, pack, comparison),               //
                     "markers", kinds_json(SVG_SCENE_MARKERS, SVG_MARKER_COUNT),        //
                     "areas", kinds_json(SVG_SCENE_AREAS, SVG_AREA_COUNT),              //
                     "widestMs", WIDEST_WINDOW_MS);
}

static json_t *findings_json(Arena *arena, const Findings *findings) {
    json_t *list = json_array();
    FOR_EACH (const Finding, finding, findings) {
        const char *message = report_finding_message(arena, finding);
        json_t *cell = finding->has_cell
                           ? json_pack("[i, i]", finding->cell.column, finding->cell.row)
                           : json_null();
        json_array_append_new(list,
                              json_pack("{s:s, s:s, s:s, s:o, s:i, s:i, s:o, s:b}",             //
                                        "rule", finding->rule->id,                              //
                                        "severity", SETTINGS_SEVERITY_NAMES[finding->severity], //
                                        "message", utf8_printable(arena, slice_of(message)),    //
                                        "help", json_text(finding->help),                       //
                                        "line", finding->start.line,                            //
                                        "column", finding->start.column,                        //
                                        "cell", cell,                                           //
                                        "hasPlay", finding->inputs != NULL));
    }
    return list;
}

static void write_data(Buffer *out, const Pack *pack, const Comparison *comparison) {
    write_value(out, "pack", 0, pack_json(out->arena, pack, comparison));
    for (int32_t i = 0; i < pack->levels.count; i++) {
        const PackLevel *level = &pack->levels.items[i];
        assert(level->sketch);
        write_block(out, "sketch", i, level->sketch);
        write_value(out, "findings", i, findings_json(out->arena, &level->report->findings));
    }
}

void pack_html_write(Buffer *out, const Pack *pack, const Comparison *comparison, Style style) {
    (void)style;
    Slice rest = slice_of(page_file(slice_of("page")));
    for (;;) {
        const size_t open = slice_find(rest, 0, slice_of("{{"));
        buffer_add(out, slice_between(rest, 0, open));
        if (open == rest.length) return;

        const size_t close = slice_find(rest, open, slice_of("}}"));
        const Slice name = slice_between(rest, open + 2, close);
        if (slice_is(name, "data"))
            write_data(out, pack, comparison);
        else
            buffer_puts(out, page_file(name));
        rest = slice_from(rest, close + 2);
    }
}
