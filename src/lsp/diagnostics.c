// An error in the settings is shown in the settings file, open or not, for as long as some open
// file depends on it. Settings are loaded afresh each time, and known to have changed by their
// stamp.
#include "lsp/diagnostics.h"

#include "base/file.h"
#include "base/random.h"
#include "base/uri.h"
#include "base/utf8.h"
#include "lint/twins.h"
#include "lsp/frame.h"
#include "lsp/position.h"

static json_t *diagnostic(json_t *range, Severity severity, const char *code, const char *message) {
    return json_pack("{s:o, s:i, s:s, s:s, s:o}", "range", range, "severity",
                     1 + SEVERITY_ERROR - (int)severity, "source", "hoplint", "code", code,
                     "message", json_text(message));
}

json_t *diagnostic_of(const OpenFile *tab, const Finding *finding) {
    Arena scratch = {0};
    json_t *made = diagnostic(position_span(&tab->source, finding->start, finding->end),
                              finding->severity, finding->rule->id,
                              report_finding_text(&scratch, finding, "\n")),
           *related = json_array();
    FOR_EACH (const Related, other, &finding->related)
        json_array_append_new(related,
                              json_pack("{s:{s:s, s:o}, s:s}", "location", "uri", tab->uri, "range",
                                        position_span(&tab->source, other->start, other->end),
                                        "message", other->message));
    json_object_set_new(made, "relatedInformation", related);
    arena_free(&scratch);
    return made;
}

static void keep_failures(OpenFile *tab, const Failures *failures) {
    report_add_failures(&tab->failure_arena, &tab->failures, failures);
    FOR_EACH (Failure, failure, &tab->failures)
        failure->path =
            failure->path ? path_absolute(&tab->failure_arena, failure->path) : tab->path;
}

// With broken settings there is no telling what a level is, so the default ones are asked.
static bool seems_a_level(const OpenFile *tab, Finder *finder) {
    Finder plain = {.arena = finder->arena, .catalog = finder->catalog, .forced = "skyline"};
    Document document;
    return tab->is_level || open_files_document(tab, &plain, &document, &(Failures){0});
}

static void lint_tab(OpenFiles *desk, OpenFile *tab, Finder *finder) {
    Document document;
    FileReport file = {.path = tab->path};
    Report report = {.files = {&file, 1, 1}};
    const bool opened = open_files_document(tab, finder, &document, &file.failures);
    if (opened) batch_lint_document(&desk->workspace, &document, &(Selection){0}, &file);
    twins_report(finder->arena, &report);
    for (FindingWalk walk = {.report = &report}; report_walk_next(&walk);)
        json_array_append_new(tab->diagnostics, diagnostic_of(tab, walk.finding));
    keep_failures(tab, &file.failures);
    tab->is_level = opened || (file.failures.count > 0 && seems_a_level(tab, finder));
    if (tab->is_level && tab->failures.count > 0)
        json_array_append_new(
            tab->diagnostics,
            diagnostic(
                position_range(&tab->source, (Range){0, 0}), SEVERITY_ERROR, "settings",
                text_format(finder->arena, "not checked, for an error in %s",
                            utf8_printable(finder->arena,
                                           slice_of(path_shorten(finder->arena,
                                                                 tab->failures.items[0].path))))));
    arena_reset(&desk->workspace.kept);
}

static void refresh(OpenFiles *desk, OpenFile *tab, Finder *finder) {
    const uint64_t stamp = tab->open ? open_files_config(tab, finder)->stamp : 0;
    tab->stale |= stamp != tab->settings_stamp;
    tab->settings_stamp = stamp;
    if (!tab->stale) return;
    json_decref(tab->diagnostics);
    tab->diagnostics = json_array();
    tab->failures = (Failures){0};
    arena_free(&tab->failure_arena);
    if (tab->open) lint_tab(desk, tab, finder);
}

// Adds the failures that lie in this tab's file, and returns a hash of them.
static uint64_t add_failures(Arena *arena, OpenFile *tab, const Failures *failures, json_t *list) {
    uint64_t hash = 0;
    FOR_EACH (const Failure, failure, failures) {
        if (strcmp(failure->path, tab->path) != 0) continue;
        Slice bytes = {0};
        if (!tab->open && hash == 0 && !file_read(arena, tab->path, &bytes))
            open_files_set_text(tab, bytes);
        const char *text = failure->help
                               ? text_format(arena, "%s\n%s", failure->message, failure->help)
                               : failure->message;
        json_array_append_new(list,
                              diagnostic(position_span(&tab->source, failure->start, failure->end),
                                         SEVERITY_ERROR, "settings", text));
        hash = hash_bytes(hash_add(hash, pair_key(failure->start.line, failure->start.column)),
                          text, strlen(text));
    }
    return hash;
}

static void publish(Arena *arena, OpenFile *tab, const Failures *failures, Buffer *out) {
    json_t *list = tab->diagnostics ? json_copy(tab->diagnostics) : json_array();
    const uint64_t shown = add_failures(arena, tab, failures, list);
    if (tab->stale || shown != tab->shown) {
        json_t *params = json_pack("{s:s, s:O}", "uri", tab->uri, "diagnostics", list);
        if (tab->open) json_object_set_new(params, "version", json_integer(tab->version));
        frame_put(out, json_pack("{s:s, s:o}", "method", "textDocument/publishDiagnostics",
                                 "params", params));
    }
    json_decref(list);
    tab->shown = shown;
    tab->stale = false;
}

void publish_diagnostics(OpenFiles *desk, Buffer *out) {
    Arena scratch = {0};
    Finder finder = open_files_finder(desk, &scratch);
    Failures failures = {0};
    for (OpenFile *tab = desk->tabs; tab; tab = tab->next) {
        refresh(desk, tab, &finder);
        report_add_failures(&scratch, &failures, &tab->failures);
    }
    FOR_EACH (const Failure, failure, &failures)
        open_files_add(desk,
                       text_format(&scratch, "file://%s", uri_escape(&scratch, failure->path)));
    for (OpenFile *tab = desk->tabs, *next = NULL; tab; tab = next) {
        publish(&scratch, tab, &failures, out);
        next = tab->next;
        if (!tab->open && !tab->shown) open_files_remove(desk, tab);
    }
    arena_free(&scratch);
}
