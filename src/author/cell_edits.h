// The edits that make a level's changes in its file, where they touch nothing but the cells.
#pragma once

#include "author/edit.h"
#include "author/editable_level.h"

// In the order of the rows, and then any change to the width of a flat list.
Edits cell_edits_of(Arena *arena, const EditableLevel *editable);
