#include "lsp/open_files.h"

#include <assert.h>

#include "base/path.h"
#include "base/uri.h"

// One file has many URIs, as editors differ in what they escape. `path` may be NULL.
static bool is_named(const OpenFile *file, const char *uri, const char *path) {
    if (strcmp(file->uri, uri) == 0) return true;
    return path && file->on_disk && strcmp(file->path, path) == 0;
}

OpenFile *open_files_find(const OpenFiles *open_files, const char *uri) {
    Arena scratch = {0};
    const char *path = uri_path(&scratch, uri);
    OpenFile *file = open_files->first;
    while (file && !is_named(file, uri, path))
        file = file->next;
    arena_free(&scratch);
    return file;
}

OpenFile *open_files_add(OpenFiles *open_files, const char *uri) {
    OpenFile *file = open_files_find(open_files, uri);
    if (file) return file;

    // The entry lives in its own arena, which it takes over once that has stopped growing.
    Arena arena = {0};
    file = NEW(&arena, OpenFile);
    file->uri = slice_copy(&arena, slice_of(uri));
    file->path = uri_path(&arena, uri);
    file->on_disk = file->path;
    if (!file->on_disk) file->path = path_absolute(&arena, path_name(uri));
    file->arena = arena;
    open_files_set_text(file, slice_of(""));

    OpenFile **last = &open_files->first;
    while (*last)
        last = &(*last)->next;
    *last = file;
    return file;
}

void open_files_remove(OpenFiles *open_files, OpenFile *file) {
    OpenFile **link = &open_files->first;
    while (*link != file) {
        assert(*link);
        link = &(*link)->next;
    }
    *link = file->next;

    json_decref(file->diagnostics);
    arena_free(&file->text_arena);
    arena_free(&file->failure_arena);

    // This arena holds the entry, and so itself: it is freed through a copy.
    Arena own = file->arena;
    arena_free(&own);
}

void open_files_free(OpenFiles *open_files) {
    while (open_files->first)
        open_files_remove(open_files, open_files->first);
    workspace_free(&open_files->workspace);
}

void open_files_set_text(OpenFile *file, Slice bytes) {
    // `bytes` may lie in the old text, which is therefore freed last.
    Arena arena = {0};
    file->bytes = (Slice){.bytes = slice_copy(&arena, bytes), .length = bytes.length};
    file->source = source_make(&arena, file->path, file->bytes);
    arena_free(&file->text_arena);
    file->text_arena = arena;
}

static bool find_unsaved(void *context, const char *path, Slice *text) {
    const OpenFiles *open_files = context;
    for (const OpenFile *file = open_files->first; file; file = file->next) {
        if (!file->open || !file->on_disk || strcmp(file->path, path) != 0) continue;
        *text = file->bytes;
        return true;
    }
    return false;
}

Finder open_files_finder(OpenFiles *open_files, Arena *arena) {
    return (Finder){.arena = arena,
                    .catalog = rules_catalog(),
                    .forced = open_files->forced,
                    .unsaved = {find_unsaved, open_files}};
}

const Config *open_files_config(const OpenFile *file, Finder *finder) {
    return finder_config(finder, path_folder(finder->arena, file->path));
}

bool open_files_document(const OpenFile *file, Finder *finder, Document *document,
                         Failures *failures) {
    const Config *config = open_files_config(file, finder);
    *failures = config->failures;
    if (failures->count > 0) return false;

    // A buffer that was never saved has no name for a glob to match, so its text decides.
    Claim claim = discover_claim(config, file->path, NULL);
    if (claim == CLAIM_NONE && !file->on_disk) claim = CLAIM_IF_IT_LOOKS_SO;
    if (claim == CLAIM_NONE) return false;

    const Job job = {
        .path = file->path, .absolute_path = file->path, .config = config, .claim = claim};
    FileReport result = {0};
    const bool opened = job_split(finder->arena, &job, file->bytes, document, &result);
    *failures = result.failures;
    return opened;
}
