// Paints one-way floors, once the solids are painted.
#pragma once

#include "level/map/canvas.h"

void one_way_paint(Canvas *canvas);
