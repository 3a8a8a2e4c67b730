// Paths. They need not lead to a file. They have `/` between their names on every system, and on
// Windows an absolute one starts with `C:/` or `//server/share/`.
#pragma once

#include "base/text.h"

// A path as a user or the system spells it. On Windows, backslashes become slashes and the drive
// gets a capital. path_join() does this to its `name`, and path_absolute() to its `path`.
const char *path_from_system(Arena *arena, const char *path);
// How much of it is a root, such as `/` or `C:/`; 0 if it is relative.
size_t path_root_length(const char *path);
bool path_is_absolute(const char *path);
// Whether there is no folder above it.
bool path_is_root(const char *path);
const char *path_join(Arena *arena, const char *folder, const char *name);
const char *path_folder(Arena *arena, const char *path);
const char *path_name(const char *path);
// Absolute, without `.` and `..`. Links are left as they are, so that settings follow the path as
// given; but `link/..` is the folder above where the link leads, as it is to the system.
const char *path_absolute(Arena *arena, const char *path);
// The same as mere text, in which `link/..` cancels out.
const char *path_as_spelt(Arena *arena, const char *path);
// What follows `folder` in `path`, or NULL if it is not inside. Both are absolute.
const char *path_within(const char *folder, const char *path);
// An absolute path from the working folder, if it lies inside that.
const char *path_shorten(Arena *arena, const char *path);
// The way from an absolute folder to an absolute path, with `..` where that is needed. To
// another drive, it is the absolute path.
const char *path_relative(Arena *arena, const char *folder, const char *path);
// The same from the working folder, to any path.
const char *path_from_here(Arena *arena, const char *path);
