#include "lsp/open_files.h"

#include "base/path.h"
#include "base/uri.h"

OpenFile *open_files_find(const OpenFiles *desk, const char *uri) {
    Arena scratch = {0};
    const char *path = uri_path(&scratch, uri);
    OpenFile *tab = desk->tabs;
    // One file has many spellings, as editors differ in what they escape.
    while (tab && strcmp(tab->uri, uri) != 0 &&
           !(path && tab->on_disk && strcmp(tab->path, path) == 0))
        tab = tab->next;
    arena_free(&scratch);
    return tab;
}

OpenFile *open_files_add(OpenFiles *desk, const char *uri) {
    OpenFile *tab = open_files_find(desk, uri), **last = &desk->tabs;
    if (tab) return tab;
    Arena arena = {0};
    tab = NEW(&arena, OpenFile);
    tab->uri = slice_copy(&arena, slice_of(uri));
    tab->path = uri_path(&arena, uri);
    tab->on_disk = tab->path;
    if (!tab->on_disk) tab->path = path_absolute(&arena, path_name(uri));
    tab->arena = arena;
    open_files_set_text(tab, slice_of(""));
    while (*last)
        last = &(*last)->next;
    return *last = tab;
}

void open_files_remove(OpenFiles *desk, OpenFile *tab) {
    OpenFile **link = &desk->tabs;
    while (*link != tab)
        link = &(*link)->next;
    *link = tab->next;
    json_decref(tab->diagnostics);
    arena_free(&tab->text_arena);
    arena_free(&tab->failure_arena);
    Arena own = tab->arena;
    arena_free(&own);
}

void open_files_free(OpenFiles *desk) {
    while (desk->tabs)
        open_files_remove(desk, desk->tabs);
    batch_free_workspace(&desk->workspace);
}

void open_files_set_text(OpenFile *tab, Slice bytes) {
    Arena arena = {0};
    tab->bytes = (Slice){slice_copy(&arena, bytes), bytes.length};
    tab->source = source_make(&arena, tab->path, tab->bytes);
    arena_free(&tab->text_arena);
    tab->text_arena = arena;
}

static bool find_unsaved(void *desk, const char *path, Slice *text) {
    for (const OpenFile *tab = ((const OpenFiles *)desk)->tabs; tab; tab = tab->next) {
        if (!tab->open || !tab->on_disk || strcmp(tab->path, path) != 0) continue;
        *text = tab->bytes;
        return true;
    }
    return false;
}

Finder open_files_finder(OpenFiles *desk, Arena *arena) {
    return (Finder){.arena = arena,
                    .catalog = rule_catalog(),
                    .forced = desk->forced,
                    .unsaved = {find_unsaved, desk}};
}

const Config *open_files_config(const OpenFile *tab, Finder *finder) {
    return finder_config(finder, path_folder(finder->arena, tab->path));
}

bool open_files_document(const OpenFile *tab, Finder *finder, Document *document,
                         Failures *failures) {
    const Config *config = open_files_config(tab, finder);
    FileReport file = {.failures = config->failures};
    bool opened = false;
    if (config->failures.count == 0) {
        const Claim claim = discover_claim(config, tab->path, NULL);
        const Job job = {.path = tab->path,
                         .absolute_path = tab->path,
                         .config = config,
                         .claim =
                             claim == CLAIM_NONE && !tab->on_disk ? CLAIM_IF_IT_LOOKS_SO : claim};
        opened = job.claim != CLAIM_NONE &&
                 batch_split_job(finder->arena, &job, tab->bytes, document, &file);
    }
    *failures = file.failures;
    return opened;
}
