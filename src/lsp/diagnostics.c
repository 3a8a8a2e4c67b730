// An error in the settings is shown in the settings file, open or not, for as long as some open
// file depends on it. Settings are loaded afresh each time, and known to have changed by their
// stamp. So are a map's tilesets and scenes, which are read as they are saved.
#include "lsp/diagnostics.h"

#include "base/file.h"
#include "base/random.h"
#include "base/uri.h"
#include "base/utf8.h"
#include "lint/duplicates.h"
#include "lint/idle_selectors.h"
#include "lint/places.h"
#include "lsp/frame.h"
#include "lsp/position.h"

static json_t *diagnostic(json_t *range, Severity severity, const char *code, const char *message) {
    // The protocol counts from 1 for an error down to 3 for a note.
    const int rank = 1 + SEVERITY_ERROR - (int)severity;
    return json_pack("{s:o, s:i, s:s, s:s, s:o}", "range", range, "severity", rank, "source",
                     "hoplint", "code", code, "message", json_text(message));
}

json_t *diagnostics_of_finding(const OpenFile *file, const Finding *finding) {
    Arena scratch = {0};
    json_t *range = position_span(&file->source, finding->start, finding->end);
    const char *message = report_finding_text(&scratch, finding, "\n");
    json_t *made = diagnostic(range, finding->severity, finding->rule->id, message);

    json_t *related = json_array();
    FOR_EACH (const Related, other, &finding->related) {
        json_t *span = position_span(&file->source, other->start, other->end);
        json_t *location = json_pack("{s:s, s:o}", "uri", file->uri, "range", span);
        json_t *text = json_text(places_after(&scratch, other->message, other->place));
        json_array_append_new(related,
                              json_pack("{s:o, s:o}", "location", location, "message", text));
    }
    json_object_set_new(made, "relatedInformation", related);
    arena_free(&scratch);
    return made;
}

static void keep_failures(OpenFile *file, const Failures *failures) {
    report_add_failures(&file->failure_arena, &file->failures, failures);
    FOR_EACH (Failure, failure, &file->failures)
        failure->path =
            failure->path ? path_absolute(&file->failure_arena, failure->path) : file->path;
}

// With broken settings there is no telling what a level is, so the default ones are asked.
static bool seems_a_level(const OpenFile *file, Finder *finder) {
    Finder plain = {.arena = finder->arena, .catalog = finder->catalog, .forced = "skyline"};
    Document document;
    return file->is_level || open_files_document(file, &plain, &document, &(Failures){0});
}

// The error itself is shown in the settings, but the level must not look clean meanwhile.
static void add_not_checked(Arena *arena, OpenFile *file) {
    const char *path = path_shorten(arena, ITEM(&file->failures, 0).path);
    const char *message = text_format(arena, "not checked, for an error in %s",
                                      utf8_printable(arena, slice_of(path)));
    json_t *start = position_range(&file->source, (Range){0});
    json_array_append_new(file->diagnostics,
                          diagnostic(start, SEVERITY_ERROR, "settings", message));
}

static uint64_t stamp_parts(const OpenFile *file) {
    uint64_t stamp = 0;
    FOR_EACH (const char *const, path, &file->parts)
        stamp = hash_add(stamp, file_stamp(*path));
    return stamp;
}

static void keep_parts(OpenFile *file, const Document *document) {
    FOR_EACH (const char *const, path, &document->named)
        PUSH(&file->failure_arena, &file->parts, slice_copy(&file->failure_arena, slice_of(*path)));
    file->parts_stamp = stamp_parts(file);
}

// The file's unsaved text takes the place of standard input.
static void check_selectors(OpenFile *file, Finder *finder, Report *report) {
    Job job = {.path = file->path,
               .absolute_path = file->path,
               .config = open_files_config(file, finder),
               .claim = CLAIM_CERTAIN,
               .from_stdin = true};
    const Discovery discovery = {.finder = finder, .jobs = {.items = &job, .count = 1}};
    idle_selectors_report(finder->arena, &discovery, file->bytes, report);
    report_add_failures(finder->arena, &report->files.items[0].failures, &report->failures);
}

static void lint_file(OpenFiles *open_files, OpenFile *file, Finder *finder) {
    Document document = {0};
    FileReport result = {.path = file->path};
    const bool opened = open_files_document(file, finder, &document, &result.failures);
    keep_parts(file, &document);
    for (int32_t i = 0; opened && i < document.levels.count && result.failures.count == 0; i++)
        workspace_lint_level(&open_files->workspace, &document, i, &(Selection){0}, &result);

    Report report = {.files = {.items = &result, .count = 1, .capacity = 1}};
    duplicates_report(finder->arena, &report);
    if (result.failures.count == 0) check_selectors(file, finder, &report);

    FindingWalk walk = {.report = &report};
    while (report_walk_next(&walk))
        json_array_append_new(file->diagnostics, diagnostics_of_finding(file, walk.finding));

    keep_failures(file, &result.failures);
    file->is_level = opened || (result.failures.count > 0 && seems_a_level(file, finder));
    if (file->is_level && file->failures.count > 0) add_not_checked(finder->arena, file);
    arena_reset(&open_files->workspace.kept);
}

// Lints the file again, if its text, its settings or its parts have changed.
static void refresh(OpenFiles *open_files, OpenFile *file, Finder *finder) {
    const uint64_t stamp = file->open ? open_files_config(file, finder)->stamp : 0;
    file->stale |= stamp != file->settings_stamp || stamp_parts(file) != file->parts_stamp;
    file->settings_stamp = stamp;
    if (!file->stale) return;

    json_decref(file->diagnostics);
    file->diagnostics = json_array();
    file->failures = (Failures){0};
    file->parts = (Strings){0};
    file->parts_stamp = 0;
    arena_free(&file->failure_arena);
    if (file->open) lint_file(open_files, file, finder);
}

// Adds the failures that lie in this file, and returns a hash of them.
static uint64_t add_failures(Arena *arena, OpenFile *file, const Failures *failures, json_t *list) {
    uint64_t hash = 0;
    FOR_EACH (const Failure, failure, failures) {
        if (strcmp(failure->path, file->path) != 0) continue;

        // Positions need the text, which for a file that is not open is read at its first failure.
        Slice bytes = {0};
        if (!file->open && hash == 0 && !file_read(arena, file->path, &bytes))
            open_files_set_text(file, bytes);

        const char *text = failure->help
                               ? text_format(arena, "%s\n%s", failure->message, failure->help)
                               : failure->message;
        json_t *range = position_span(&file->source, failure->start, failure->end);
        json_array_append_new(list, diagnostic(range, SEVERITY_ERROR, "settings", text));

        hash = hash_add(hash, pair_key(failure->start.line, failure->start.column));
        hash = hash_bytes(hash, text, strlen(text));
    }
    return hash;
}

static void publish(Arena *arena, OpenFile *file, const Failures *failures, Buffer *out) {
    json_t *list = file->diagnostics ? json_copy(file->diagnostics) : json_array();
    const uint64_t shown = add_failures(arena, file, failures, list);

    if (file->stale || shown != file->shown) {
        json_t *params = json_pack("{s:s, s:O}", "uri", file->uri, "diagnostics", list);
        if (file->open) json_object_set_new(params, "version", json_integer(file->version));
        frame_put(out, json_pack("{s:s, s:o}", "method", "textDocument/publishDiagnostics",
                                 "params", params));
    }

    json_decref(list);
    file->shown = shown;
    file->stale = false;
}

void diagnostics_publish(OpenFiles *open_files, Buffer *out) {
    Arena scratch = {0};
    Finder finder = open_files_finder(open_files, &scratch);

    Failures failures = {0};
    for (OpenFile *file = open_files->first; file; file = file->next) {
        refresh(open_files, file, &finder);
        report_add_failures(&scratch, &failures, &file->failures);
    }

    // A file of settings with an error needs an entry to show it in, even if it is not open.
    FOR_EACH (const Failure, failure, &failures) {
        const char *uri = text_format(&scratch, "file://%s", uri_escape(&scratch, failure->path));
        open_files_add(open_files, uri);
    }

    // A closed file is forgotten only once the editor has been told that it is clear.
    OpenFile *file = open_files->first;
    while (file) {
        OpenFile *next = file->next;
        publish(&scratch, file, &failures, out);
        if (!file->open && !file->shown) open_files_remove(open_files, file);
        file = next;
    }
    arena_free(&scratch);
}
