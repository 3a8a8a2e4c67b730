// An error in the settings is shown in the settings file, open or not, for as long as some open
// file depends on it.
#include "lsp/publish.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text_key.h"
#include "base/uri.h"
#include "lsp/diagnostics.h"
#include "lsp/frame.h"
#include "lsp/position.h"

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
        json_array_append_new(list, diagnostics_of_settings(range, text));

        hash = hash_add(hash, pair_key(failure->start.line, failure->start.column));
        hash = text_key_add(hash, text);
    }
    return hash;
}

static void publish(Arena *arena, OpenFile *file, const Failures *failures, Buffer *out) {
    json_t *errors = json_array();
    const uint64_t shown = add_failures(arena, file, failures, errors);

    if (file->unpublished || shown != file->shown) {
        json_t *list = file->open ? json_copy(file->snapshot->diagnostics) : json_array();
        json_array_extend(list, errors);
        json_t *params = json_pack("{s:s, s:o}", "uri", file->uri, "diagnostics", list);
        if (file->open) json_object_set_new(params, "version", json_integer(file->version));
        frame_put(out, json_pack("{s:s, s:o}", "method", "textDocument/publishDiagnostics",
                                 "params", params));
    }

    json_decref(errors);
    file->shown = shown;
    file->unpublished = false;
}

// A file that is no level may be settings, whose errors are not all known until every lint ends.
static bool is_ready(const OpenFile *file, bool all_linted) {
    if (file->open && file->stage != FILE_LINTED) return false;
    return file->is_level || all_linted;
}

void publish_diagnostics(OpenFiles *open_files, Buffer *out) {
    Arena scratch = {0};
    Failures failures = {0};
    for (const OpenFile *file = open_files->first; file; file = file->next)
        report_add_failures(&scratch, &failures, &file->failures);

    // A file of settings with an error needs an entry to show it in, even if it is not open.
    FOR_EACH (const Failure, failure, &failures) {
        const char *uri = uri_of_file(&scratch, failure->path);
        open_files_add(open_files, uri);
    }

    // A closed file is forgotten only once the editor has been told that it is clear.
    const bool all_linted = open_files_are_linted(open_files);
    for (OpenFile *file = open_files->first, *next = NULL; file; file = next) {
        next = file->next;
        if (!is_ready(file, all_linted)) continue;

        publish(&scratch, file, &failures, out);
        if (!file->open && !file->shown) open_files_remove(open_files, file);
    }
    arena_free(&scratch);
}
