// The formats of `hoplint show`: a level's grid as it was read, in the default tile characters.
#pragma once

#include "base/json.h"
#include "output/terminal.h"

typedef struct {
    const Level *level;
    int32_t number; // in its file, from 1; 0 if it is the only one
    bool cells;     // tiles that are cut are drawn cell by cell
} Picture;

// The level must have a grid.
void picture_write_text(Buffer *out, const Picture *picture, Style style);
// A level without a grid has no rows.
json_t *picture_json(Arena *arena, const Picture *picture);
