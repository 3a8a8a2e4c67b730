// Fills what lies between the rooms of a world, so that it behaves as the nearest edge of a room.
#pragma once

#include "level/map/canvas.h"

void voids_paint(Canvas *canvas, const Physics *physics);
