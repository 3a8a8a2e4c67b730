// Finds the files whose levels are rows of characters or tokens, and how to read each.
#pragma once

#include "author/init/survey.h"

// Whether a file of this name is worth a look.
bool row_files_may_be(Arena *arena, const char *path);
// Whether its name alone says that a file is a level in text.
bool row_files_is_named_level(Arena *arena, const char *path);
// Adds the file to the survey if it may hold levels. `scratch` holds the source.
void row_files_look_at(Survey *survey, Arena *scratch, const Source *source);
// Once all are seen, drops the doubtful files that no sure one vouches for.
void row_files_settle(Survey *survey);
