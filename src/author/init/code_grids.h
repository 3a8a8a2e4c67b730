// Finds the grids that source code spells out.
#pragma once

#include "author/init/sighting.h"

bool code_grids_is_code(const char *path);
// A pattern for a comment in the file's language.
const char *code_grids_comment_pattern(const char *path);
// Every literal that may be a level. The text must be valid UTF-8.
SightedGrids code_grids_find(Arena *arena, const Source *source);
