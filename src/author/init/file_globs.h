// Names a set of files with few globs.
#pragma once

#include "base/text.h"

// Globs that match all of `wanted`, and no other of `all`. Paths are from the settings' folder.
Strings file_globs_choose(Arena *arena, const Strings *wanted, const Strings *all);
