// The lines in an SVG: the route, and the best attempt that fails.
#pragma once

#include "output/svg_scene.h"

typedef enum { SVG_LINE_ROUTE, SVG_LINE_PORTAL, SVG_LINE_DASH, SVG_LINE_ATTEMPT } SvgLine;

void svg_paths_draw(const SvgScene *scene);
// A short line with its middle here, for the key.
void svg_paths_draw_sample(const SvgScene *scene, SvgLine line, double x, double y);
