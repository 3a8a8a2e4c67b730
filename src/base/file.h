// Files. A function that can fail returns the cause as text, or NULL.
#pragma once

#include "base/path.h"

// Reads a regular file. Of one past MAX_FILE_BYTES only the length is true: the bytes are zeros.
const char *file_read(Arena *arena, const char *path, Slice *bytes);
// Reads an open descriptor to its end, or to just past MAX_FILE_BYTES.
const char *file_read_stream(Arena *arena, int descriptor, Slice *bytes);
// Writes a new file. It fails if there is one already.
const char *file_create(Arena *arena, const char *path, Slice bytes);
// Writes beside the file and renames, so that a failure or a signal leaves one whole file. Follows
// symbolic links, and keeps who may use the file: where a new one could not, it writes in place.
// A device or a pipe is written directly, and a stream is added to.
const char *file_replace(Arena *arena, const char *path, Slice bytes);
// Replaces a regular file in the same way, but only if it still holds `before`.
const char *file_update(Arena *arena, const char *path, Slice before, Slice after);
// Whether the path names an open descriptor, as /dev/fd/3 does, or is the file that standard output
// or standard error goes to.
bool file_is_stream(Arena *arena, const char *path);
// Absolute, with symbolic links followed if the file is there.
const char *file_real_path(Arena *arena, const char *path);
// A number that changes when the file is written, replaced, made or removed.
uint64_t file_stamp(const char *path);
// Makes a folder, and those above it, unless they are there.
const char *file_create_folder(Arena *arena, const char *path);
// Whether anything has this name, even a broken symbolic link.
bool file_name_is_taken(const char *path);
