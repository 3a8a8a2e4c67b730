// A pack: the levels of a run in the order that they are played, each with its profile.
#pragma once

#include "lint/batch.h"
#include "lint/curve.h"

typedef struct PackLevel {
    const FileReport *file;
    const LevelReport *report;
    const char *absolute_path;
    Profile profile;
    const char *sketch; // NULL unless the survey had a sketcher
    Bend bend;
    const struct PackLevel *bends_from; // with a bend: the measured level before it
} PackLevel;

typedef VEC(PackLevel) PackLevels;

typedef struct {
    Report report;
    PackLevels levels;
} Pack;

// Turns a chart into text, while its memory is still there. It is called on any thread.
typedef const char *Sketcher(Arena *arena, const Chart *chart);

typedef struct {
    const Discovery *discovery;
    Sketcher *sketcher; // may be NULL
} PackSurvey;

// Has the batch measure each level as it lints it. What is kept goes to the batch's workspaces.
PackSurvey *pack_survey(Arena *arena, Batch *batch, Sketcher *sketcher);
// Once the batch has given its report.
Pack pack_make(Arena *arena, const PackSurvey *survey, Report report);
// The path, with the level's name, or its number if it shares the file. It is safe to print.
const char *pack_label(Arena *arena, const PackLevel *level);
// How many findings of this severity it has.
int32_t pack_count_findings(const PackLevel *level, Severity severity);
