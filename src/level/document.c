// Holds the table of readers, and picks from it.
#include "level/document.h"

#include <assert.h>

#include "base/path.h"
#include "level/code/embedded_levels.h"
#include "level/map/map_formats.h"
#include "level/map/map_levels.h"
#include "level/rows/row.h"
#include "level/text/text_levels.h"
#include "level/yaml/yaml_levels.h"

// The first that takes a file reads it. Plain text takes anything, so it stays last.
static const LevelReader *const READERS[] = {
    &EMBEDDED_LEVELS_READER,
    &MAP_LEVELS_READER,
    &YAML_LEVELS_READER,
    &TEXT_LEVELS_READER,
};

Claim document_claim(const Settings *settings, const char *absolute_path) {
    const bool is_settings = strcmp(path_name(absolute_path), SETTINGS_FILE) == 0;
    if (is_settings || glob_match_any(&settings->exclude, absolute_path)) return CLAIM_NONE;

    if (embedded_levels_are_in(settings, absolute_path)) return CLAIM_CERTAIN;
    if (settings->include.count > 0)
        return glob_match_any(&settings->include, absolute_path) ? CLAIM_CERTAIN : CLAIM_NONE;

    if (map_formats_are_listed(settings, absolute_path)) return CLAIM_CERTAIN;

    // Without selectors, the maps in a folder are none of hoplint's business.
    Claim strongest = CLAIM_NONE;
    if (legend_has_selectors(settings->legend)) strongest = map_formats_claim(absolute_path);

    for (int32_t i = 0; i < COUNT_OF(READERS); i++) {
        if (!READERS[i]->claim) continue;
        const Claim claim = READERS[i]->claim(absolute_path);
        if (claim > strongest) strongest = claim;
    }
    return strongest;
}

// The excerpts in a text report, and the rules' examples in SARIF, are made of tiles.
static bool is_report(Slice text) {
    enum { BYTES_SEARCHED = 4096 };
    if (text.length > BYTES_SEARCHED) text.length = BYTES_SEARCHED;
    if (slice_contains(text, "/sarif-schema-")) return true;

    Slice line = slice_of("");
    slice_next_line(&text, &line);
    const bool has_severity = slice_contains(line, ": error[") ||
                              slice_contains(line, ": warning[") || slice_contains(line, ": note[");
    return has_severity && slice_contains(line, "]: ");
}

const char *document_doubt(Arena *arena, const Settings *settings, const Source *source) {
    Problem problem = {0};
    if (!source_check(arena, source, &problem)) return problem.message;

    const LevelFile file = {.source = source,
                            .absolute_path = path_absolute(arena, source->path),
                            .settings = settings};
    if (legend_has_selectors(settings->legend) && map_formats_find(&file)) return NULL;

    if (!row_text_looks_like_level(settings, source->text) || is_report(source->text))
        return DOCUMENT_NO_TILES;
    return NULL;
}

const char *document_project(Arena *arena, const Config *config) {
    if (config->files.count == 0) return path_absolute(arena, ".");
    return path_folder(arena, config->files.items[0]);
}

static LevelFile file_of(const Document *document) {
    return (LevelFile){
        .project = document->project,
        .source = document->source,
        .absolute_path = document->absolute_path,
        .settings = document->settings,
    };
}

static const LevelReader *choose_reader(const LevelFile *file) {
    int32_t index = 0;
    while (!READERS[index]->takes(file)) {
        index++;
        assert(index < COUNT_OF(READERS));
    }
    return READERS[index];
}

Document document_split_with(Arena *arena, const Config *config, const Source *source,
                             const char *absolute_path, const LevelReader *reader) {
    Document document = {.source = source,
                         .absolute_path = absolute_path,
                         .config = config,
                         .project = document_project(arena, config)};
    const LevelId whole_file = {.absolute_path = absolute_path};
    document.settings = config_resolve(arena, config, whole_file, &document.failures);
    if (!document.settings) return document;

    Problem problem = {0};
    if (!source_check(arena, source, &problem)) {
        const char *binary = map_formats_why_binary(absolute_path);
        if (binary) {
            problem.message = binary;
            problem.help = "save it in the editor's text format";
        }

        LevelEntry broken = {0};
        PUSH(arena, &broken.problems, problem);
        PUSH(arena, &document.levels, broken);
        return document;
    }

    const LevelFile file = file_of(&document);
    document.reader = reader ? reader : choose_reader(&file);
    const FileContents contents = document.reader->split(arena, &file);

    document.stray_grid = contents.stray_grid;
    document.named = contents.named;
    document.doubt = contents.doubt;
    document.failures = contents.failures;
    if (contents.failures.count == 0) document.levels = contents.levels;
    return document;
}

Document document_split(Arena *arena, const Config *config, const Source *source,
                        const char *absolute_path) {
    return document_split_with(arena, config, source, absolute_path, NULL);
}

Level *document_level(Arena *arena, const Document *document, int32_t index, Failures *failures) {
    if (document->abandoned && atomic_load(document->abandoned)) {
        PUSH(arena, failures, (Failure){.message = "the work on this file was abandoned"});
        return NULL;
    }

    const LevelEntry *entry = &ITEM(&document->levels, index);
    const LevelId id = {
        .absolute_path = document->absolute_path, .number = index + 1, .name = entry->name};

    const Settings *settings = config_resolve(arena, document->config, id, failures);
    if (!settings) return NULL;

    Level *level = level_reader_read(arena, document->reader, document->source, entry, settings);
    level->grid.abandoned = document->abandoned;
    if (level->cut_grid) level->cut_grid->abandoned = document->abandoned;
    return level;
}

// With its line break.
static Range line_around(const Source *source, size_t offset) {
    const Indexes *starts = &source->line_starts;
    const int32_t line = source_position(source, offset).line;
    return (Range){.start = (size_t)starts->items[line - 1],
                   .end = line < starts->count ? (size_t)starts->items[line] : SIZE_MAX};
}

static bool holds(Range range, size_t offset) {
    return offset >= range.start && offset < range.end;
}

// What stands between two grids belongs to the second, unless it is on the first one's last line.
int32_t document_level_at(const Document *document, size_t offset) {
    const Range line = line_around(document->source, offset);
    int32_t found = document->levels.count - 1;

    for (int32_t i = found - 1; i >= 0; i--) {
        const LevelEntry *entry = &document->levels.items[i];
        const LevelEntry *next = &document->levels.items[found];
        if (!entry->has_extent) continue;

        const bool ends_on_line = holds(line, entry->extent.end);
        const bool next_on_line = next->has_extent && holds(line, next->extent.start);
        if (offset <= entry->extent.end || (ends_on_line && !next_on_line)) found = i;
    }
    return found;
}

bool document_settings_place(const Document *document, int32_t index, SettingsPlace *place) {
    const LevelEntry *entry = &ITEM(&document->levels, index);
    if (!entry->has_extent || !document->reader->editing) return false;

    const LevelFile file = file_of(document);
    *place = document->reader->editing->settings_place(&file, entry);
    return true;
}
