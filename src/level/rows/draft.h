// What the formats that write a level as rows of text share while they split a file: the draft of
// one level, and the list of those found so far.
#pragma once

#include "level/level_reader.h"

typedef struct {
    const char *name; // may be NULL
    Passages rows;
    Range match;       // in source code, what the `level` pattern matches
    const Yaml *keys;  // the level's mapping, in YAML
    Range width_range; // see Level
    YamlNodes own_settings;
    Problems problems; // with any, the rows are not to be trusted
    bool listed_cells; // each row is a YAML list, joined here with the separator
} Draft;

// A file being split into drafts.
typedef struct {
    Arena *arena;
    const Source *source;
    const Settings *settings;
    VEC(Draft) drafts;
    Failures failures; // of the settings' patterns
} Drafter;

Drafter drafter_make(Arena *arena, const LevelFile *file);
// False, with a level that says so, if a line ends in CR alone.
bool drafter_check_line_ends(Drafter *drafter);
// Adds a level. False, with a level that says so, once there are too many.
bool drafter_add(Drafter *drafter, Draft draft);
// Adds a level that is only a problem.
void drafter_fail(Drafter *drafter, Problem problem);
// Makes an entry of each draft, with the draft as its layout.
FileContents drafter_finish(const Drafter *drafter);

// Adds each line of a passage as a row, less the blank ones at either end.
void draft_add_lines(Arena *arena, Draft *draft, Passage lines);
// Adds a row, unless the draft is already past the limit.
void draft_add_row(Arena *arena, Draft *draft, Passage row);
// Drops the blank rows at either end.
void draft_trim(Draft *draft);
// If the comment's text is `hoplint: ...`, takes that as the level's own settings.
void draft_read_comment(const Drafter *drafter, Draft *draft, Slice comment);
