// Paints the kinds that stand in one cell, once the floors are painted.
#pragma once

#include "level/map/canvas.h"

// Sets the `tile` of each picked object that it paints.
void markers_paint(Canvas *canvas);
