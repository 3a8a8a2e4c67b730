// Asks git about the repository that holds the working folder.
#pragma once

#include "base/text.h"

// The untracked files and folders under `folder` that git ignores, as absolute paths. There are
// none without git, or outside the repository.
Strings git_ignored(Arena *arena, const char *folder);
