// Paints one-way floors, once the solids are painted.
#pragma once

#include "level/map/canvas.h"

void one_way_paint(Canvas *canvas);
// Painting the objects among them takes at least this many steps.
int64_t one_way_least_steps(Canvas *canvas);
