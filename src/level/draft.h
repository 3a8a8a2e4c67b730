// A level as found in a file: rows of text, not yet read as tiles. Which legend applies can depend
// on the level's number or name, so finding levels and reading them are two steps.
#pragma once

#include "config/settings.h"

typedef struct {
    const char *name; // may be NULL
    Passages rows;
    Range match;      // in source code, what the `level` pattern matches
    const Yaml *keys; // the level's mapping, in YAML
    YamlNodes own_settings;
    Problems problems; // with any, the rows are not to be trusted
    bool listed_cells; // each row is a YAML list, joined here with the separator
} Draft;

typedef VEC(Draft) Drafts;

typedef enum { FORM_TEXT, FORM_YAML, FORM_EMBEDDED } Form;

// A file being split into levels.
typedef struct {
    Arena *arena;
    const Source *source;
    const Settings *settings;
    Drafts drafts;
    Failures failures; // of the settings' patterns
} Splitter;

enum { MAX_LEVELS = 100000 };

// Adds a level. False, with a level that says so, once there are too many.
bool splitter_add(Splitter *splitter, Draft draft);
// Adds a level that is only a problem.
void splitter_fail(Splitter *splitter, Problem problem);
// Adds each line of a passage as a row, less the blank ones at either end.
void draft_add_lines(Arena *arena, Draft *draft, Passage lines);
// Adds a row, unless the draft is already past the limit.
void draft_add_row(Arena *arena, Draft *draft, Passage row);
// Drops the blank rows at either end.
void draft_trim(Draft *draft);
// If the comment's text is `hoplint: ...`, takes that as the level's own settings.
void draft_read_comment(const Splitter *splitter, Draft *draft, Slice comment);
