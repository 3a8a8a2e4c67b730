// What a repair is given, and how it says what it did.
#pragma once

#include "author/editable_level.h"
#include "rules/rules.h"

enum { REPAIR_NARROWEST_GAP = 2 };

// What was done about one finding, or why nothing was.
typedef struct {
    Cell cell;        // of the finding, in the original
    const char *text; // a deed is in the past tense
    Cell added;       // the cell of the original that got a new marker; else NONE
} RepairNote;

typedef VEC(RepairNote) RepairNotes;

// A level under repair, with what the linter last made of it.
typedef struct {
    EditableLevel *editable;
    Check *check;
    const RuleInfo *rule;  // whose findings are to be repaired
    int32_t earlier_turns; // in which they were repaired, only for more to be found
    RepairNotes done, declined;
} RepairJob;

// Whether a finding of the job's rule at this cell would be silenced.
bool repair_job_is_ignored(const RepairJob *job, Cell cell);
// The first option of a rule; `if_off` if that is off, and is not the job's own.
double repair_job_option(const RepairJob *job, const Rule *rule, double if_off);
// For these two, the cell is one of the original.
void repair_job_done(RepairJob *job, Cell cell, const char *text);
void repair_job_decline(RepairJob *job, Cell cell, const char *reason);
