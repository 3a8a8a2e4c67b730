// The files that the editor has open, with their unsaved text.
#pragma once

#include "base/json.h"
#include "lint/batch.h"

typedef struct OpenFile {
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
    Arena failure_arena; // of `parts` too
    Strings parts;       // absolute: the other files that a map uses
    uint64_t parts_stamp;
    Failures failures; // in its settings, with absolute paths
    uint64_t shown;    // a hash of the errors shown in it for others
    struct OpenFile *next;
} OpenFile;

// Set `forced` and zero the rest.
typedef struct {
    const char *forced; // a preset or file of settings for everything; may be NULL
    OpenFile *first;    // of a list, in the order that they were added
    Workspace workspace;
} OpenFiles;

// NULL if there is none.
OpenFile *open_files_find(const OpenFiles *open_files, const char *uri);
// Adds an entry, not yet open, unless there is one.
OpenFile *open_files_add(OpenFiles *open_files, const char *uri);
void open_files_remove(OpenFiles *open_files, OpenFile *file);
void open_files_free(OpenFiles *open_files);
void open_files_set_text(OpenFile *file, Slice bytes);

// Finds settings, with unsaved text in place of their files.
Finder open_files_finder(OpenFiles *open_files, Arena *arena);
const Config *open_files_config(const OpenFile *file, Finder *finder);
// False if the file holds no level, or if `failures` keep it from being read.
bool open_files_document(const OpenFile *file, Finder *finder, Document *document,
                         Failures *failures);
