// The files that the editor has open, with their unsaved text and what is known of it.
#pragma once

#include "lsp/memos.h"
#include "lsp/snapshot.h"

typedef enum {
    FILE_EDITED, // and more edits may be on their way
    FILE_DUE,
    FILE_BEING_LINTED,
    FILE_LINTED,
} FileStage;

// How far memos have been made before anyone asks. A zeroed one is at the start.
typedef struct {
    int32_t level, memo; // counted outward from the focus, and within that level
    size_t weight;
} Lead;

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

    FileStage stage;
    Snapshot *snapshot; // of the present text and settings; NULL until their lint begins
    uint64_t settings_stamp;
    size_t focus;     // the offset at which the user was last at work
    uint64_t visited; // and when, by the count of visits
    Lead lead;

    // From the last lint that ended:
    bool is_level;
    Arena failure_arena;
    Failures failures; // in its settings, with absolute paths

    bool unpublished;
    uint64_t shown; // a hash of the errors shown in it for others
    struct OpenFile *next;
} OpenFile;

// Set `forced` and zero the rest.
typedef struct {
    const char *forced; // a preset or file of settings for everything; may be NULL
    OpenFile *first;    // of a list, in the order that they were added
    Memos memos;
    uint64_t snapshots, visits; // how many there have been
} OpenFiles;

// NULL if there is none.
OpenFile *open_files_find(const OpenFiles *open_files, const char *uri);
// Adds an entry, not yet open, unless there is one.
OpenFile *open_files_add(OpenFiles *open_files, const char *uri);
void open_files_remove(OpenFiles *open_files, OpenFile *file);
void open_files_free(OpenFiles *open_files);
void open_files_set_text(OpenFile *file, Slice bytes);
// False if no open file has this path.
bool open_files_unsaved(const OpenFiles *open_files, const char *path, Slice *text);

// Notes where the user is at work, so that memos are made there first.
void open_files_visit(OpenFiles *open_files, OpenFile *file, size_t offset);
// Forgets what was known of the file's text.
void open_files_outdate(OpenFiles *open_files, OpenFile *file);
// Makes due the files that were edited, and those whose settings or parts have changed.
void open_files_look(OpenFiles *open_files);
bool open_files_are_linted(const OpenFiles *open_files);

// Gives a file that is due its snapshot.
void open_files_begin_lint(OpenFiles *open_files, OpenFile *file);
void open_files_end_lint(OpenFile *file);
// The file whose present snapshot this is, or NULL if it is outdated.
OpenFile *open_files_owner(const OpenFiles *open_files, const Snapshot *snapshot);
