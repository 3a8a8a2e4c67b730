// What a rule is given, and how it reports. Rules collect findings and never print.
#pragma once

#include "analysis/exits.h"
#include "analysis/traps/traps.h"
#include "game/mirror.h"
#include "game/playthrough.h"
#include "level/level.h"
#include "rules/district.h"

typedef struct {
    const char *message; // a constant
    const char *path;    // NULL: the finding's own file
    Range range;
    Position start, end;
    Cell cell;                // unless it has a `path`
    const EditorPlace *place; // of the cell; NULL unless the level is a map
} Related;

typedef struct {
    const RuleInfo *rule;
    Severity severity;
    const char *message;
    const char *help;   // may be NULL
    const char *inputs; // a play from the spawn that shows the fault; may be NULL
    Range range;
    Position start, end;
    bool has_cell;
    Cell cell;
    const EditorPlace *place; // of the cell; NULL unless the level is a map
    VEC(Related) related;
    int32_t stands_for;   // findings: 1, or more if this one sums up a flood
    uint64_t fingerprint; // stays the same when the level moves within its file
} Finding;

typedef VEC(Finding) Findings;

// One rule gives this many findings on a level, and then one that counts the rest.
enum { MAX_FINDINGS_PER_RULE = 100 };

typedef enum {
    OMISSION_BUDGET,       // at one place
    OMISSION_LEVEL_BUDGET, // for the whole level
    OMISSION_MOVE,
    OMISSION_UNMODELLED,
    OMISSION_NOT_WON,
    OMISSION_MISMATCH, // between the engine and the game
    OMISSION_OTHER_GOALS,
} OmissionCause;

// Something that a rule left unchecked.
typedef struct {
    const RuleInfo *rule;
    Severity severity; // at which the rule is on
    Cell cell;
    OmissionCause cause;
} Omission;

typedef struct Pacing Pacing;

typedef struct {
    Arena *arena;
    const Level *level;
    const Grid *grid;     // in the editor's tiles, as every report is
    Judgement *judgement; // in the cells that were played; NULL before the level is played
    Exits missed_exits;
    const Playthrough *played; // NULL unless the level was played in the user's game
    Parting parting;           // of the engine from a game that won
    bool mismatched;           // the game won in a way that the engine does not
    const RuleSetting *rule;   // the one at work

    Findings findings;
    Failures failures;
    VEC(Omission) omissions;
    int32_t reported; // by this rule
    bool kept;        // whether its last report became a finding
    int32_t silenced;
    bool *ignores_used; // by index in the settings
    Table explained;    // cells; see check_explain()

    // Worked out on first use, and shared between rules.
    Pacing *pacing;      // see pacing_of()
    Traps *traps;        // see check_traps()
    Platforms platforms; // see layout_platforms_of()
} Check;

// How far a level must have come for a rule to run on it.
typedef enum {
    RUNS_ALWAYS,
    RUNS_ON_GRID,  // the file gave a grid
    RUNS_ON_VALID, // and no fatal rule fired
    RUNS_ON_COMPLETABLE,
    RUNS_ON_EXPLORABLE, // completable, or with no goal
    RUNS_ELSEWHERE,     // it needs more than one level, or the other rules' results
} Runs;

// What a rule goes by before the level has a route, which decides its place beside a user's game.
typedef enum {
    BASIS_GRID,
    BASIS_PHYSICS, // it does not run where the game shows them to be wrong
    BASIS_VERDICT, // the engine's, for which the game's stands in
} Basis;

typedef struct {
    RuleInfo info;
    Runs runs;
    Basis basis;
    void (*check)(Check *check);
} Rule;

// Reports at a cell, or at a range of the file.
void check_report(Check *check, Cell cell, const char *format, ...) PRINTF_LIKE(3, 4);
void check_report_range(Check *check, Range range, const char *format, ...) PRINTF_LIKE(3, 4);
// These add to the last report.
void check_advise(Check *check, const char *format, ...) PRINTF_LIKE(2, 3);
void check_widen(Check *check, int32_t cells);
void check_relate(Check *check, Cell cell, const char *message);
void check_lower(Check *check, Severity most);
void check_give_inputs(Check *check, const char *inputs); // which must last as long as the arena
// Whether an `ignore` silences a finding, of which only the rule and the cell are read.
bool check_is_ignored(Check *check, const Finding *finding);
// Says that the rule at work did not finish at a cell, for `incomplete` to report.
void check_omit(Check *check, Cell cell, OmissionCause cause);
// Whether a fault that rests on the engine may be reported at a cell. If not, that is an omission.
bool check_is_provable(Check *check, Cell cell);
// Sums up the flood, if the rule at work has caused one.
void check_end_rule(Check *check);

// A fault is reported once. A rule marks the cell that it has accounted for, and later ones ask.
void check_explain(Check *check, Cell cell);
bool check_is_explained(const Check *check, Cell cell);

// Worked out on first use.
const Traps *check_traps(Check *check);

// The grid that was played, and the tile that one of its cells lies in.
const Grid *check_played(const Check *check);
Cell check_tile(const Check *check, Cell cell);
// The cell of it at which the marker in a tile stands; in a tile with none, the lowest in the
// middle.
Cell check_foot(const Check *check, Cell tile);

// Where a finding about a hop points: its take-off tile, or a spawn in the air.
Cell check_takeoff_cell(const Check *check, const Hop *hop);
// Whether goal tiles that touch are one goal, as those of a map's object are.
bool check_joins_goals(const Check *check);
