// What `init` has learnt of a project.
#pragma once

#include "author/init/code_patterns.h"
#include "author/init/map_census.h"
#include "config/config.h"

// The keys under `source` that a file needs.
typedef struct {
    const char *separator; // "" if each character is a cell
    const char *grid_key;  // NULL if it is a usual one
    const char *width_key; // NULL unless the grid is a flat list
} Storage;

// A file whose levels are rows of characters or tokens.
typedef struct {
    const char *path;
    bool is_sure; // if not, it is a level only if the files beside it are
    Storage storage;
    PatternList patterns; // none unless its levels are embedded
    TokenTally tally;     // of its levels, as they were read
} RowFile;

typedef VEC(RowFile) RowFiles;

// A file that an editor saved.
typedef struct {
    const char *path;
    const char *absolute_path;
    Strings named; // absolute: the other files that it asks for
    MapCensus census;
} SavedMap;

typedef struct {
    Arena *arena;
    Catalog catalog;
    Strings paths; // of every file, from the working folder
    RowFiles row_files;
    VEC(SavedMap) maps;
    Strings layers;   // the patterns for `source.layers`
    Failures remarks; // on what was seen and left out, or was not read well
} Survey;

// Lists the user's files under the working folder.
Survey survey_begin(Arena *arena, Catalog catalog);
// Line 0 is the whole file.
void survey_remark(Survey *survey, const char *path, int32_t line, const char *format, ...)
    PRINTF_LIKE(4, 5);
// The settings that `text` would be, in the working folder.
const Config *survey_settings(Arena *arena, const Survey *survey, const char *text);
// NULL, with the cause, unless the file can be read and is text.
const Source *survey_read(Arena *arena, const char *path, const char **error);
