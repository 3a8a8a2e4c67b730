// Paints the kinds that cover an area. Solids come first, since the others look at them.
#pragma once

#include "level/map/canvas.h"

void areas_paint_solids(Canvas *canvas);
void areas_paint_hazards(Canvas *canvas);
void areas_paint_goals(Canvas *canvas);
// Doors and portals are wherever they overlap a cell that is not solid.
void areas_paint_linked(Canvas *canvas);
// Any other kind is wherever it overlaps a cell.
void areas_paint_kind(Canvas *canvas, Tiles kind);

// Painting the objects of all these kinds takes at least this many steps.
int64_t areas_least_steps(Canvas *canvas);
