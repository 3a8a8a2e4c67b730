// The part of an SVG that shows the level itself, and how tiles map to its pixels.
#pragma once

#include "lint/chart.h"

// In pixels of the picture.
enum {
    SVG_TILE = 16, // a tile's width
    SVG_MARGIN = 16,
    SVG_TITLE = 46,  // the height of the band above the level, with the ruler of columns
    SVG_GUTTER = 36, // to the right of the level, for the ruler of rows
};

#define SVG_BLUE "#2563eb"
#define SVG_PURPLE "#9333ea"
#define SVG_RED "#dc2626"
#define SVG_PINK "#be185d"

typedef struct {
    Tiles kind;
    const char *color, *letter, *name;
} SvgMarker;

// Later ones are drawn on top.
enum { SVG_MARKER_COUNT = 9 };
extern const SvgMarker SVG_SCENE_MARKERS[SVG_MARKER_COUNT];

// Kinds that are drawn as the cells that they cover, besides floors and hazards.
enum { SVG_AREA_COUNT = 4 };
extern const SvgMarker SVG_SCENE_AREAS[SVG_AREA_COUNT];

typedef struct {
    Buffer *out;
    const Chart *chart;
    double tile_height;
    int32_t top, bottom; // the rows shown, the last excluded
} SvgScene;

static inline double svg_scene_x(double column) {
    return SVG_MARGIN + column * SVG_TILE;
}

static inline double svg_scene_y(const SvgScene *scene, double row) {
    return SVG_TITLE + (row - scene->top) * scene->tile_height;
}

// A disc with text on it, or a gem if there is none.
void svg_scene_draw_badge(const SvgScene *scene, double x, double y, const char *color,
                          const char *text);
void svg_scene_draw_tiles(const SvgScene *scene);
