// What a run found, in the form that every output format reads.
#pragma once

#include "lint/drawing.h"
#include "lint/lint.h"
#include "lint/term_uses.h"

typedef struct {
    const char *name; // may be NULL
    int32_t number;   // in its file, from 1
    Verdict verdict;
    const char *inputs; // may be NULL
    bool in_game;
    int32_t first_line, last_line; // of its grid; 0 if it has none
    Findings findings;
    DrawnRows drawing;      // of a map with findings
    Strings unknown_tokens; // see reading_unknown_tokens()
    Likeness likeness;
    const void *extra; // what a LevelVisitor keeps of it; else NULL
} LevelReport;

typedef struct {
    const char *path; // as it is shown
    Source source;    // kept only if there are findings to show in it
    VEC(LevelReport) levels;
    const char *skipped;  // why it, or a part of it, was passed over; or NULL
    bool skip_is_notable; // it may have been meant as a level
    int32_t silenced;
    Failures failures;
    Failures warnings;  // of what its maps hold but their grids do not
    TermUses term_uses; // by its maps
} FileReport;

typedef struct {
    VEC(FileReport) files; // in path order
    Failures failures;     // what kept the run from doing its whole job
    Failures warnings;     // such as about the settings; they do not fail the run
    int32_t baselined;
    Severity fail_on; // the least that fails the run; with SEVERITY_OFF, none does
} Report;

typedef struct {
    int32_t levels, skipped, silenced;
    int64_t findings[SEVERITY_COUNT];
} Totals;

// It borrows the file, and has no failures of its own.
static inline Report report_of_file(FileReport *file) {
    return (Report){.files = {.items = file, .count = 1, .capacity = 1}};
}

Totals report_totals(const Report *report);
bool report_fails_on(const Report *report, Severity severity);
// The message, and in a map its place, which the line and column do not tell.
const char *report_finding_message(Arena *arena, const Finding *finding);
// The same, and after `between` the help if there is any.
const char *report_finding_text(Arena *arena, const Finding *finding, const char *between);
// A fingerprint that no other finding of the run has. `key` stands for the finding and where it is,
// and `repeats` counts how often each has come before.
uint64_t report_unique_fingerprint(Arena *arena, Table *repeats, uint64_t key);
// Adds a level's result to a file's, copying all of it into `arena`.
void report_add_level(Arena *arena, FileReport *file, const Study *study, int32_t number);
void report_add_failures(Arena *arena, Failures *failures, const Failures *more);

// Walks the findings of a report. Start with only `report` set.
typedef struct {
    const Report *report;
    const FileReport *file;
    const LevelReport *level;
    const Finding *finding;
    int32_t file_at, level_at, finding_at;
} FindingWalk;

// Moves `file`, `level` and `finding` on to the next finding. False when none is left.
bool report_walk_next(FindingWalk *walk);
