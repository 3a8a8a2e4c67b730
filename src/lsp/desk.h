// The files that the editor has open, with their unsaved text.
#pragma once

#include "base/json.h"
#include "lint/batch.h"

typedef struct Tab {
    Arena arena; // of the names
    const char *uri;
    const char *path; // absolute; made up, for a scheme other than `file:`
    bool on_disk;
    bool open; // else it is kept only while errors are shown in it
    Arena text_arena;
    Source source;
    Slice bytes;
    int64_t version;
    // What was found when it was last linted:
    bool stale;
    bool is_level;
    uint64_t settings_stamp;
    json_t *diagnostics; // may be NULL
    Arena failure_arena;
    Failures failures; // in its settings, with absolute paths
    uint64_t shown;    // a hash of the errors shown in it for others
    struct Tab *next;
} Tab;

// Set `forced` and zero the rest.
typedef struct {
    const char *forced; // a preset or file of settings for everything; may be NULL
    Tab *tabs;
    Workspace workspace;
} Desk;

// NULL if there is none.
Tab *desk_find(const Desk *desk, const char *uri);
// Adds a tab, not yet open, unless there is one.
Tab *desk_add(Desk *desk, const char *uri);
void desk_remove(Desk *desk, Tab *tab);
void desk_free(Desk *desk);
void tab_set_text(Tab *tab, Slice bytes);

// Finds settings, with unsaved text in place of their files.
Finder desk_finder(Desk *desk, Arena *arena);
const Config *tab_config(const Tab *tab, Finder *finder);
// False if the tab holds no level, or if `failures` keep it from being read.
bool tab_document(const Tab *tab, Finder *finder, Document *document, Failures *failures);
// The index of the level that an offset belongs to.
int32_t level_at(const Document *document, size_t offset);
