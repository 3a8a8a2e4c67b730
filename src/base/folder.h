// What is in a folder, and what a path leads to. Symbolic links are followed.
#pragma once

#include "base/text.h"

typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_PIPE, ENTRY_OTHER } EntryKind;

typedef struct {
    const char *error; // why nothing is known of it, or NULL
    bool link_loops;   // the error is a symbolic link that goes in a loop
    EntryKind kind;    // ENTRY_FILE after an error, so that an attempt to read it reports that
    uint64_t identity; // the same under each of its names
} EntryStatus;

typedef struct {
    const char *name;
    bool is_link;
    bool is_plain_file; // if false, it takes folder_entry_status() to tell
} FolderEntry;

typedef VEC(FolderEntry) FolderEntries;

EntryStatus folder_entry_status(Arena *arena, const char *path);
// In the order of their names' bytes, without `.` and `..`. Returns the cause of a failure, or
// NULL.
const char *folder_list(Arena *arena, const char *path, FolderEntries *entries);
