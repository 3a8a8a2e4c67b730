// Runs whole processes in the test's folder, and says what they cost.
#pragma once

#include "base/vec.h"
#include "engine/grid.h"

#define THIS_BUILD BINARY_DIR "/hoplint"
// What a JSON report has once for each of these.
#define REPORTED_TRAP "\"rule\": \"soft-lock\", \"severity\""
#define REPORTED_UNDECIDED "\"verdict\": \"undecided\""

typedef struct {
    double seconds; // on the clock, unless it says otherwise
    double cpu_seconds;
    double megabytes;
} Cost;

typedef VEC(Cost) Costs;

const char *timing_folder(void);
// Sorts them, and takes each measure's median.
Cost timing_median(Costs *costs);
// The median of several runs. `words[0]` is the program. Its output is left in the file `report`.
Cost timing_command(char *const *words, int repeats);
Cost timing_check(const char *program, const char *path, const char *jobs, int repeats);
// How often this stands in the last report.
int timing_count(const char *text);

// A child's peak memory starts from its parent's, so levels are drawn in a process of their own.
// They go to NAME/N.txt, and the result is that folder.
const char *timing_draw(const char *name, Grid *(*draw)(int), int first, int count);
// The same, but all go to the one file NAME.
const char *timing_draw_pack(const char *name, Grid *(*draw)(int), int count);
