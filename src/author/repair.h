// The repairs, one for each kind of finding that has one.
#pragma once

#include "author/editable_level.h"
#include "rules/rules.h"

enum { REPAIR_PASSES = 10, REPAIR_NARROWEST_GAP = 2 };

// A level under repair, with what the linter last made of it.
typedef struct {
    EditableLevel *editable;
    const Check *check;
    const char *dead_end; // set when a repair was begun and cannot be finished
    Cell added;           // set to the cell of the original that got a new marker
} RepairJob;

// Returns what was done, in the past tense; NULL if nothing was changed.
typedef const char *Repair(RepairJob *job, const Finding *finding);

Repair repair_short_row, repair_floating_marker, repair_hop, repair_long_stretch,
    repair_missing_checkpoint;

typedef struct {
    const Rule *rule;
    Repair *repair;
    bool local;
    const char *obstacle; // why the repair may find nothing to do
} RepairKind;

extern const RepairKind REPAIR_KINDS[];
extern const int32_t REPAIR_KIND_COUNT;

bool repair_exists_for(const RuleInfo *rule);
// NULL if the rule has no repair.
const char *repair_obstacle_for(const RuleInfo *rule);
