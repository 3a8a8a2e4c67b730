#include "level/document.h"

#include "base/file.h"
#include "level/code_lines.h"
#include "level/embedded_levels.h"
#include "level/row.h"
#include "level/text_levels.h"
#include "level/yaml_levels.h"

bool document_has_yaml_name(const char *path) {
    return text_has_suffix(path, ".yaml") || text_has_suffix(path, ".yml") ||
           text_has_suffix(path, ".json");
}

static bool is_embedded(const Settings *settings, const char *absolute_path) {
    FOR_EACH (const Embedding, embedding, &settings->embeddings)
        if (glob_match_any(&embedding->files, absolute_path)) return true;
    return false;
}

Claim document_claim(const Settings *settings, const char *absolute_path) {
    if (strcmp(path_name(absolute_path), SETTINGS_FILE) == 0 ||
        glob_match_any(&settings->exclude, absolute_path))
        return CLAIM_NONE;
    if (is_embedded(settings, absolute_path)) return CLAIM_CERTAIN;
    if (settings->include.count > 0)
        return glob_match_any(&settings->include, absolute_path) ? CLAIM_CERTAIN : CLAIM_NONE;
    if (text_has_suffix(absolute_path, ".lvl") || text_has_suffix(absolute_path, ".level"))
        return CLAIM_CERTAIN;
    return text_has_suffix(absolute_path, ".txt") || document_has_yaml_name(absolute_path)
               ? CLAIM_IF_IT_LOOKS_SO
               : CLAIM_NONE;
}

// The excerpts in a text report, and the rules' examples in SARIF, are made of tiles.
static bool is_report(Slice text) {
    enum { REACH = 4096 };
    Slice line = slice_of("");
    text.length = text.length < REACH ? text.length : REACH;
    if (slice_contains(text, "/sarif-schema-")) return true;
    slice_next_line(&text, &line);
    return slice_contains(line, "]: ") &&
           (slice_contains(line, ": error[") || slice_contains(line, ": warning[") ||
            slice_contains(line, ": note["));
}

const char *document_doubt(Arena *arena, const Settings *settings, const Source *source) {
    Problem problem = {0};
    if (!source_check(arena, source, &problem)) return problem.message;
    return row_text_looks_like_level(settings, source->text) && !is_report(source->text) ? NULL
                                                                                         : NO_TILES;
}

// Standard input and `.lvl` files have no name to go by. YAML has a grid's key at a line's start.
// In a `.txt` file that could be a header, so only the `|` of a block counts.
static bool reads_as_yaml(const Settings *settings, const Source *source) {
    if (document_has_yaml_name(source->path)) return true;
    const bool named_text = text_has_suffix(source->path, ".txt");
    const bool brace_is_tile = legend_find(settings->legend, slice_of("{")) != NOT_A_TILE;
    for (Slice rest = source->text, line; slice_next_line(&rest, &line);) {
        if (slice_starts_with(line, "{") && !brace_is_tile && !named_text) return true;
        const size_t colon = slice_find(line, 0, slice_of(":"));
        const Slice key = slice_between(line, 0, colon);
        if (colon == line.length || !(is_usual_grid_key(key) || slice_is(key, "levels") ||
                                      (settings->grid_key && slice_is(key, settings->grid_key))))
            continue;
        const Slice value = slice_trim(slice_from(line, colon + 1));
        if (named_text && !slice_starts_with(value, "|")) continue;
        if (value.length > 0 ? strchr("|>[", value.bytes[0]) != NULL
                             : rest.length > 0 && strchr(" -", rest.bytes[0]))
            return true;
    }
    return false;
}

// False, with the cause, if a line ends in CR alone: the lines after it would be read as one.
static bool check_line_ends(Slice text, Problem *problem) {
    for (size_t at = 0; (at = slice_find(text, at, slice_of("\r"))) + 1 < text.length; at++) {
        if (text.bytes[at + 1] == '\n') continue;
        *problem = (Problem){{at, at + 1},
                             "this line ends in a bare carriage return (CR)",
                             "save the file with LF or CRLF line ends"};
        return false;
    }
    return true;
}

Document document_split(Arena *arena, const Config *config, const Source *source,
                        const char *absolute_path) {
    Document document = {.source = source, .absolute_path = absolute_path, .config = config};
    document.settings =
        config_resolve(arena, config, (LevelId){absolute_path, 0, NULL}, &document.failures);
    if (!document.settings) return document;
    Splitter splitter = {arena, source, document.settings, {0}, {0}};
    Problem problem = {0};
    const bool embedded = is_embedded(document.settings, absolute_path);
    if (!source_check(arena, source, &problem) ||
        (!embedded && !check_line_ends(source->text, &problem))) {
        splitter_fail(&splitter, problem);
    } else if (embedded) {
        document.form = FORM_EMBEDDED;
        FOR_EACH (const Embedding, embedding, &document.settings->embeddings)
            if (glob_match_any(&embedding->files, absolute_path))
                split_embedded(&splitter, embedding);
        document.stray_grid = code_check_rest(&splitter);
    } else if (reads_as_yaml(document.settings, source)) {
        document.form = FORM_YAML;
        split_yaml(&splitter);
    } else {
        split_text(&splitter);
    }
    document.failures = splitter.failures;
    if (splitter.failures.count == 0) document.drafts = splitter.drafts;
    return document;
}

Level *document_level(Arena *arena, const Document *document, int32_t index, Failures *failures) {
    const Draft *draft = &document->drafts.items[index];
    const Settings *settings =
        config_resolve(arena, document->config,
                       (LevelId){document->absolute_path, index + 1, draft->name}, failures);
    return settings ? level_read(arena, document->source, draft, settings) : NULL;
}
