// What a format must do to be linted. Which legend applies can depend on a level's number or name,
// so there are two steps: a reader splits a file into entries, and later reads one into a grid.
#pragma once

#include "level/level.h"

// How a file comes to be taken for a level when no one named it, from the weakest up.
typedef enum { CLAIM_NONE, CLAIM_IF_IT_LOOKS_SO, CLAIM_CERTAIN } Claim;

// A file that is about to be split. Its text is valid UTF-8.
typedef struct {
    const Source *source;
    const char *absolute_path;
    const char *project;      // absolute: the folder of its settings file, or else the working one
    const Settings *settings; // for the file as a whole
} LevelFile;

// A level that is found, but not yet read.
typedef struct {
    const char *name;   // may be NULL
    Problems problems;  // with any, it is never read
    const void *layout; // the reader's own data

    bool has_extent;
    Range extent;                  // from its first cell to the last offset that belongs to it
    int32_t first_line, last_line; // on which rows of text start; else 0

    YamlNodes own_settings; // applied in order
    const Yaml *keys;       // may hold `encounters`, and the keys that place markers; or NULL
} LevelEntry;

typedef VEC(LevelEntry) LevelEntries;

enum { MAX_LEVELS = 100000 }; // in one file

// What a file holds.
typedef struct {
    LevelEntries levels;
    int32_t stray_grid; // the line of a grid that is in no level; or 0
    Failures failures;  // of the settings
    Strings named;      // absolute: the other files that it asks for, such as tilesets
    const char *doubt;  // why it is most likely no level, such as a player's scene; or NULL
} FileContents;

// Where a level's own settings can be written.
typedef struct {
    const char *comment_sign; // in a comment above the line of `offset`; or if this is NULL,
    size_t offset;
    const Yaml *mapping; // under `hoplint` in this node
} SettingsPlace;

// To offer this is to promise `text_rows` in which a cell can be changed by changing its text.
typedef struct {
    SettingsPlace (*settings_place)(const LevelFile *file, const LevelEntry *entry);
} LevelEditing;

typedef struct {
    // By name alone, when the settings have no `include`. May be NULL.
    Claim (*claim)(const char *path);
    // Whether a file that is to be linted has this format.
    bool (*takes)(const LevelFile *file);
    FileContents (*split)(Arena *arena, const LevelFile *file);
    // Fills in `grid` from the level's `layout` and `settings`, or adds to its `problems`.
    // `widths` may be left out if all rows are whole.
    void (*read_grid)(Arena *arena, Level *level);
    CellLocator locator;
    const LevelEditing *editing; // NULL if hoplint must not write this format
} LevelReader;

// Reads the grid, and does what is the same for every format: applies the level's own settings and
// places the markers. `reader` may be NULL if the entry has problems.
Level *level_reader_read(Arena *arena, const LevelReader *reader, const Source *source,
                         const LevelEntry *entry, const Settings *settings);
