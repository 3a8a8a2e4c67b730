// Paths as URIs, and back.
#pragma once

#include "base/text.h"

// Percent-encodes all but letters, digits, `-._~` and the slashes.
const char *uri_escape(Arena *arena, const char *path);
// The `file:` URI of an absolute path.
const char *uri_of_file(Arena *arena, const char *path);
// The absolute path of a `file:` URI; NULL for any other.
const char *uri_path(Arena *arena, const char *uri);
