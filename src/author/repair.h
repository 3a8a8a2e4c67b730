// The repairs, one for each kind of finding that has one.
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

// Deals with all the findings of the job's rule, so that the level need not be played between them.
typedef void Repair(RepairJob *job);

Repair repair_short_rows, repair_floating_markers, repair_hops, repair_overdrafts,
    repair_long_stretches, repair_missing_checkpoint;

typedef struct {
    const Rule *rule;
    Repair *repair;
    bool safe;     // the level plays as it did, so the repair may be made unasked
    bool blocking; // the finding means that no way to the goal is known
} RepairKind;

extern const RepairKind REPAIR_KINDS[];
extern const int32_t REPAIR_KIND_COUNT;

// The first that is tried; NULL if the rule has no repair.
const RepairKind *repair_kind_for(const RuleInfo *rule);
// How many findings have a repair.
int32_t repair_count_findings(const Check *check);
// Whether a finding of the job's rule at this cell would be silenced.
bool repair_is_ignored(const RepairJob *job, Cell cell);
// For these two, the cell is one of the original.
void repair_note_done(RepairJob *job, Cell cell, const char *text);
void repair_note_declined(RepairJob *job, Cell cell, const char *reason);
