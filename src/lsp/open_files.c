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

    open_files_outdate(open_files, file);
    arena_free(&file->text_arena);
    arena_free(&file->failure_arena);

    // This arena holds the entry, and so itself: it is freed through a copy.
    Arena own = file->arena;
    arena_free(&own);
}

void open_files_free(OpenFiles *open_files) {
    while (open_files->first)
        open_files_remove(open_files, open_files->first);
}

void open_files_set_text(OpenFile *file, Slice bytes) {
    // `bytes` may lie in the old text, which is therefore freed last.
    Arena arena = {0};
    file->bytes = (Slice){.bytes = slice_copy(&arena, bytes), .length = bytes.length};
    file->source = source_make(&arena, file->path, file->bytes);
    arena_free(&file->text_arena);
    file->text_arena = arena;
}

bool open_files_unsaved(const OpenFiles *open_files, const char *path, Slice *text) {
    for (const OpenFile *file = open_files->first; file; file = file->next) {
        if (!file->open || !file->on_disk || strcmp(file->path, path) != 0) continue;
        *text = file->bytes;
        return true;
    }
    return false;
}

void open_files_visit(OpenFiles *open_files, OpenFile *file, size_t offset) {
    file->focus = offset;
    file->visited = ++open_files->visits;
    file->lead = (Lead){0};
}

static void forget_failures(OpenFile *file) {
    file->failures = (Failures){0};
    arena_free(&file->failure_arena);
}

void open_files_outdate(OpenFiles *open_files, OpenFile *file) {
    if (file->snapshot) {
        memos_forget(&open_files->memos, file->snapshot->serial);
        snapshot_release(file->snapshot);
    }
    file->snapshot = NULL;
    file->stage = FILE_EDITED;
    file->lead = (Lead){0};
    file->unpublished = true;
    if (!file->open) forget_failures(file);
}

static bool find_unsaved(void *context, const char *path, Slice *text) {
    return open_files_unsaved(context, path, text);
}

// Settings are loaded afresh each time, and known to have changed by their stamp. So are a map's
// tilesets and scenes, which are read as they are saved.
void open_files_look(OpenFiles *open_files) {
    Arena scratch = {0};
    Finder finder = {.arena = &scratch,
                     .catalog = rules_catalog(),
                     .forced = open_files->forced,
                     .unsaved = {.find = find_unsaved, .context = open_files}};

    for (OpenFile *file = open_files->first; file; file = file->next) {
        if (!file->open) continue;

        const uint64_t stamp = finder_config(&finder, path_folder(&scratch, file->path))->stamp;
        const bool parts_changed =
            file->stage == FILE_LINTED &&
            snapshot_stamp_parts(file->snapshot) != file->snapshot->parts_stamp;
        if (stamp != file->settings_stamp || parts_changed) open_files_outdate(open_files, file);
        file->settings_stamp = stamp;
        if (file->stage == FILE_EDITED) file->stage = FILE_DUE;
    }
    arena_free(&scratch);
}

bool open_files_are_linted(const OpenFiles *open_files) {
    for (const OpenFile *file = open_files->first; file; file = file->next)
        if (file->open && file->stage != FILE_LINTED) return false;
    return true;
}

void open_files_begin_lint(OpenFiles *open_files, OpenFile *file) {
    assert(file->stage == FILE_DUE && !file->snapshot);
    file->stage = FILE_BEING_LINTED;
    file->snapshot = snapshot_new(&(Snapshot){.serial = ++open_files->snapshots,
                                              .uri = file->uri,
                                              .path = file->path,
                                              .on_disk = file->on_disk,
                                              .bytes = file->bytes,
                                              .is_level = file->is_level});
}

void open_files_end_lint(OpenFile *file) {
    assert(file->stage == FILE_BEING_LINTED);
    file->stage = FILE_LINTED;
    file->is_level = file->snapshot->is_level;
    file->settings_stamp = file->snapshot->settings_stamp;

    forget_failures(file);
    report_add_failures(&file->failure_arena, &file->failures, &file->snapshot->report.failures);
}

OpenFile *open_files_owner(const OpenFiles *open_files, const Snapshot *snapshot) {
    OpenFile *file = open_files->first;
    while (file && file->snapshot != snapshot)
        file = file->next;
    return file;
}
