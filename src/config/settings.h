// The settings in force for one level.
#pragma once

#include "config/glob.h"
#include "config/jump_shape.h"
#include "config/legend.h"
#include "config/regex.h"
#include "engine/physics.h"

typedef enum {
    SEVERITY_OFF,
    SEVERITY_NOTE,
    SEVERITY_WARNING,
    SEVERITY_ERROR,
    SEVERITY_COUNT
} Severity;

extern const char *const SETTINGS_SEVERITY_NAMES[SEVERITY_COUNT];

enum { MAX_OPTIONS = 3 };

typedef struct {
    NumberSpec spec; // with a NULL name if there is no such option
    double initial;
} RuleOption;

// What the settings and the outputs know of a rule. src/rules/ adds the check.
typedef struct {
    const char *id;
    Severity severity;
    bool starts_off; // `severity` is then what turning it on gives
    bool fatal;      // it makes a level invalid, and so cannot be silenced
    RuleOption options[MAX_OPTIONS];
    const char *summary; // one line
    const char *explanation;
    const char *bad, *good; // levels
} RuleInfo;

typedef struct {
    const RuleInfo *const *rules;
    int32_t count;
} Catalog;

typedef VEC(const Regex *) Regexes;

typedef struct {
    const RuleInfo *info;
    Severity severity;
    double options[MAX_OPTIONS];
    Regexes rows; // of a pattern rule
} RuleSetting;

typedef struct {
    const char *rule; // an id, perhaps with `*`
    bool has_cell;
    Cell cell;
    bool own; // written in the level, at `range`
    Range range;
} Ignore;

// Where a marker is, in games that do not draw it in the grid.
typedef struct {
    enum { PLACED_BY_TILE, PLACED_AT_CELL, PLACED_BY_KEY } kind;
    Cell cell; // a negative column or row counts from the far side
    const char *key;
    Goal goal; // what it takes to win; the spawn leaves it at zero
} Placement;

// How to find levels inside source code.
typedef struct {
    Globs files;
    const Regex *level, *row; // `row` may be NULL
} Embedding;

// `classic` has no game of its own, so its numbers only stand in for the user's.
typedef struct {
    bool in_use;
    uint32_t replaced; // a bit for each of the keys in config/stand_ins.c
} StandIns;

typedef struct {
    Physics physics;
    JumpShape jump; // what its `jump_speed` and `gravity` are solved from, if anything
    StandIns stand_ins;
    const Legend *legend;
    int32_t min_gap, rest_every;
    Cells via;              // that the route is to pass, in order
    VEC(RuleSetting) rules; // those of the catalog, in its order; then the patterns
    VEC(Ignore) ignores;
    Globs include, exclude;
    Slice separator;       // empty: each character is a cell
    const char *grid_key;  // may be NULL
    const char *width_key; // of a flat list; may be NULL
    bool world;            // rooms are joined into one level
    Strings layer_files;   // how their paths end; all have one `*`, or none has
    Placement spawn, goal;
    bool unmodelled;
    Selectors still;        // things in a scene that stay as they are saved
    uint32_t collides_with; // the player's mask of physics layers; 0 to take it from the spawn
    VEC(Embedding) embeddings;
} Settings;

RuleSetting settings_rule_at_default(const RuleInfo *info);
// Every rule at its default, and nothing else; the `skyline` preset supplies the rest.
Settings settings_initial(Arena *arena, Catalog catalog);
// A copy that can be changed without changing the original.
Settings settings_copy(Arena *arena, const Settings *settings);
// Whether an id, perhaps with `*`, names this rule.
bool settings_id_names_rule(const char *pattern, const RuleInfo *rule);
// The rule with this id, or NULL.
const RuleSetting *settings_rule(const Settings *settings, const char *id);
Strings settings_rule_ids(Arena *arena, const Settings *settings);
