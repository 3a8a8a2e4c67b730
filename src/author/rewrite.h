// Writes the repairs of a file's levels into its text.
#pragma once

#include "author/fix.h"

// Fills in the edits and text of `fix`, and drops the repairs that would not read back.
void rewrite_document(Arena *arena, Envelopes *envelopes, const Document *document, Fix *fix);
// A hash of all that the rules see of a level's grid, from its first row that is not all air.
uint64_t rewrite_level_shape(const Level *level);
// Drops a level's repairs.
void rewrite_leave_alone(LevelFix *fix);
