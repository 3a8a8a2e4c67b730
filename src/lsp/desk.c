#include "lsp/desk.h"

#include "base/path.h"
#include "base/uri.h"

Tab *desk_find(const Desk *desk, const char *uri) {
    Arena scratch = {0};
    const char *path = uri_path(&scratch, uri);
    Tab *tab = desk->tabs;
    // One file has many spellings, as editors differ in what they escape.
    while (tab && strcmp(tab->uri, uri) != 0 &&
           !(path && tab->on_disk && strcmp(tab->path, path) == 0))
        tab = tab->next;
    arena_free(&scratch);
    return tab;
}

Tab *desk_add(Desk *desk, const char *uri) {
    Tab *tab = desk_find(desk, uri), **last = &desk->tabs;
    if (tab) return tab;
    Arena arena = {0};
    tab = NEW(&arena, Tab);
    tab->uri = slice_copy(&arena, slice_of(uri));
    tab->path = uri_path(&arena, uri);
    tab->on_disk = tab->path;
    if (!tab->on_disk) tab->path = path_absolute(&arena, path_name(uri));
    tab->arena = arena;
    tab_set_text(tab, slice_of(""));
    while (*last)
        last = &(*last)->next;
    return *last = tab;
}

void desk_remove(Desk *desk, Tab *tab) {
    Tab **link = &desk->tabs;
    while (*link != tab)
        link = &(*link)->next;
    *link = tab->next;
    json_decref(tab->diagnostics);
    arena_free(&tab->text_arena);
    arena_free(&tab->failure_arena);
    Arena own = tab->arena;
    arena_free(&own);
}

void desk_free(Desk *desk) {
    while (desk->tabs)
        desk_remove(desk, desk->tabs);
    workspace_free(&desk->workspace);
}

void tab_set_text(Tab *tab, Slice bytes) {
    Arena arena = {0};
    tab->bytes = (Slice){slice_copy(&arena, bytes), bytes.length};
    tab->source = source_make(&arena, tab->path, tab->bytes);
    arena_free(&tab->text_arena);
    tab->text_arena = arena;
}

static bool find_unsaved(void *desk, const char *path, Slice *text) {
    for (const Tab *tab = ((const Desk *)desk)->tabs; tab; tab = tab->next) {
        if (!tab->open || !tab->on_disk || strcmp(tab->path, path) != 0) continue;
        *text = tab->bytes;
        return true;
    }
    return false;
}

Finder desk_finder(Desk *desk, Arena *arena) {
    return (Finder){.arena = arena,
                    .catalog = rule_catalog(),
                    .forced = desk->forced,
                    .unsaved = {find_unsaved, desk}};
}

const Config *tab_config(const Tab *tab, Finder *finder) {
    return finder_config(finder, path_folder(finder->arena, tab->path));
}

bool tab_document(const Tab *tab, Finder *finder, Document *document, Failures *failures) {
    const Config *config = tab_config(tab, finder);
    FileReport file = {.failures = config->failures};
    bool opened = false;
    if (config->failures.count == 0) {
        const Claim claim = claim_of(config, tab->path, NULL);
        const Job job = {.path = tab->path,
                         .absolute_path = tab->path,
                         .config = config,
                         .claim =
                             claim == CLAIM_NONE && !tab->on_disk ? CLAIM_IF_IT_LOOKS_SO : claim};
        opened =
            job.claim != CLAIM_NONE && job_split(finder->arena, &job, tab->bytes, document, &file);
    }
    *failures = file.failures;
    return opened;
}

// What stands between two grids belongs to the second, unless it is on the first one's last line.
int32_t level_at(const Document *document, size_t offset) {
    const int32_t line = source_position(document->source, offset).line;
    int32_t found = document->drafts.count - 1;
    for (int32_t i = found; i >= 0; i--) {
        const Draft *draft = &document->drafts.items[i];
        if (draft->rows.count == 0) continue;
        const size_t end = draft->keys && draft->keys->kind == YAML_MAP
                               ? draft->keys->range.end - 1
                               : passage_range(LAST(&draft->rows)).end;
        const bool shares_line =
            i < found && document->drafts.items[found].rows.count > 0 &&
            source_position(document->source,
                            passage_offset(document->drafts.items[found].rows.items[0], 0))
                    .line == line;
        if (offset <= end || (source_position(document->source, end).line == line && !shares_line))
            found = i;
    }
    return found;
}
