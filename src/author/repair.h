// The repairs, one for each kind of finding that has one.
#pragma once

#include "author/repair_job.h"

// Deals with all the findings of the job's rule, so that the level need not be played between them.
typedef void Repair(RepairJob *job);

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
