// The numbers in an SVG: those of the hops, and the rulers.
#pragma once

#include "output/svg_scene.h"

// Each hop's number and dashes, on a plate that can be read over anything.
void svg_labels_draw_hops(const SvgScene *scene);
// One such plate, for the key.
void svg_labels_draw_sample(const SvgScene *scene, double x, double y);
// Columns and lines of the file, or a map's x and y, as findings give them.
void svg_labels_draw_rulers(const SvgScene *scene);
