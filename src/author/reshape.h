// The two ways to make a hop easier: to lower its target, and to narrow its gap.
#pragma once

#include "author/editable_level.h"

typedef struct {
    EditableLevel *editable;
    Cell takeoff, landing; // floor tiles; under a goal in the air, there is no floor
    int32_t first, last;   // the columns of the target that are lowered
    int32_t pinned;        // no column up to this one may be deleted
} Reshape;

// The last column that the settings name a cell in, or NONE. Deleting one before it would shift it.
int32_t reshape_pinned_column(const EditableLevel *editable);
// Lowers first, and then narrows. False if it could not all be done; part of it may have been.
bool reshape_apply(Reshape *reshape, int32_t rows, int32_t columns);
