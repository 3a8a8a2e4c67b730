// Where things are in a map, as its editor counts.
#pragma once

#include "level/level.h"

// A cell's place, with its text copied into `arena`. NULL unless the level is a map.
const EditorPlace *places_find(Arena *arena, const Level *level, Cell cell);
// `place` may be NULL, here and below.
const EditorPlace *places_copy(Arena *arena, const EditorPlace *place);
// "room 'Cave', layer 'Ground', x 12, y 3". The place must not be NULL.
const char *places_text(Arena *arena, const EditorPlace *place);
// The text, followed by the place in brackets if there is one.
const char *places_after(Arena *arena, const char *text, const EditorPlace *place);

bool places_is_map(const Level *level);
// What a ruler over the whole level calls its top left cell.
Cell places_origin(const Level *level);
