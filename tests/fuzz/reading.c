#include "fuzz/reading.h"

#include "author/fix.h"
#include "author/ignore.h"
#include "base/path.h"
#include "base/utf8.h"
#include "output/route.h"

enum { LARGEST_PLAYED = 96 };

typedef struct {
    const char *path;
    Slice text;
} SettingsFile;

// The settings are the only file, and any other is empty.
static bool find_settings(void *context, const char *path, Slice *text) {
    const SettingsFile *file = context;
    *text = strcmp(path, file->path) == 0 ? file->text : slice_of("");
    return true;
}

const Config *reading_config_in(Arena *arena, const char *folder, Slice settings) {
    SettingsFile file = {.path = path_join(arena, folder, SETTINGS_FILE), .text = settings};
    return config_load(arena, rules_catalog(), file.path, (Unsaved){find_settings, &file});
}

const Config *reading_config(Arena *arena, Slice settings) {
    return reading_config_in(arena, "/game", settings);
}

static void write_formats(Arena *arena, FileReport *file) {
    Writer *const writers[] = {text_report_write, json_report_write, sarif_write,
                               github_write,      gitlab_write,      junit_write};
    for (int32_t i = 0; i < COUNT_OF(writers); i++) {
        Buffer out = {.arena = arena};
        writers[i](&out, &(Report){.files = {file, 1, 1}}, (Style){.width = 40});
        REQUIRE(utf8_first_invalid(buffer_slice(&out)) == out.length &&
                !strchr(buffer_text(&out), '\x1b'));
    }
}

static void play(Arena *arena, Envelopes *envelopes, const Document *document, const Level *level) {
    Chart chart = chart_make(arena, envelopes, level, 1);
    Buffer out = {.arena = arena};
    route_text_write(&out, &chart, (Style){.width = 40});
    route_svg_write(&out, &chart, (Style){0});
    route_json_write(&out, &chart, (Style){0});
    write_formats(arena, &chart.file);
    const Findings *findings = &chart.file.levels.items[0].findings;
    Edit edit;
    if (findings->count > 0) ignore_edit(arena, document, 0, &LAST(findings), &edit);
    const Fix fix = fix_document(arena, envelopes, document, 0, (FixScope){0});
    const Document fixed = edit_document(arena, document, fix.text);
    REQUIRE(fix.edits.count == 0 ||
            fix_document(arena, envelopes, &fixed, 0, (FixScope){0}).edits.count == 0);
}

void reading_check(Arena *arena, const Config *config, const char *path, Slice input,
                   bool playing) {
    const Source source = source_make(arena, path, input);
    document_doubt(arena, &config->settings, &source);
    const Document document = document_split(arena, config, &source, path);
    Envelopes envelopes = {0};
    for (int32_t i = 0; i < document.levels.count; i++) {
        const Level *level = document_level(arena, &document, i, &(Failures){0});
        const Findings findings = level ? lint_reading(arena, level) : (Findings){0};
        FOR_EACH (const Finding, finding, &findings)
            REQUIRE(finding->range.start <= finding->range.end &&
                    finding->range.end <= source.text.length);
        if (level && playing && i == 0 && level->grid.width * level->grid.height <= LARGEST_PLAYED)
            play(arena, &envelopes, &document, level);
    }
    arena_free(&envelopes.arena);
}
