#include "output/svg_paths.h"

#include <assert.h>

#include "base/number.h"

typedef struct {
    const char *color;
    const char *pattern; // more attributes, or empty
} Stroke;

static const Stroke STROKES[] = {
    [SVG_LINE_ROUTE] = {.color = SVG_BLUE, .pattern = ""},
    [SVG_LINE_PORTAL] = {.color = SVG_BLUE, .pattern = " stroke-dasharray=\"0.5 5\""},
    [SVG_LINE_DASH] = {.color = SVG_PURPLE, .pattern = " style=\"stroke-width:3.5\""},
    [SVG_LINE_ATTEMPT] = {.color = SVG_RED, .pattern = " stroke-dasharray=\"4 3\""},
};

static Stroke in_color(SvgLine line, const char *color) {
    return (Stroke){.color = color, .pattern = STROKES[line].pattern};
}

// Whether a point lies on the straight line between its neighbours, because all three are one walk.
static bool is_mid_walk(const Point *point) {
    const Point *before = point - 1, *after = point + 1;
    const bool keeps_direction = (point->x > before->x) == (after->x > point->x);
    return before->grounded && point->grounded && after->grounded && keeps_direction;
}

static void draw_line(const SvgScene *scene, const Point *first, const Point *last, Stroke stroke) {
    assert(first <= last);
    buffer_printf(scene->out, "<polyline class=\"path\" stroke=\"%s\"%s points=\"", stroke.color,
                  stroke.pattern);
    for (const Point *point = first; point <= last; point++) {
        if (point > first && point < last && is_mid_walk(point)) continue;

        // A fall out of the level stops at the picture's edge.
        const double row = min_real(point->y, scene->bottom);
        if (point > first) buffer_puts(scene->out, " ");
        buffer_printf(scene->out, "%.1f,%.1f", svg_scene_x(point->x), svg_scene_y(scene, row));
    }
    buffer_puts(scene->out, "\"/>\n");
}

// Each dash is drawn from the point before it to the point after it.
static void draw_dashes(const SvgScene *scene, const Path *path, Stroke stroke) {
    for (int32_t i = 1; i < path->count; i++) {
        if (!path->items[i].dashing) continue;

        const Point *before = &path->items[i - 1];
        while (i + 1 < path->count && path->items[i].dashing)
            i++;
        draw_line(scene, before, &path->items[i], stroke);
    }
}

// The way through a portal is dotted.
static void draw_legs(const SvgScene *scene, const Point *first, const Point *last, Stroke stroke) {
    const Point *start = first;
    for (const Point *point = first + 1; point <= last; point++) {
        if (!point->warped) continue;
        draw_line(scene, start, point - 1, stroke);
        draw_line(scene, point - 1, point, in_color(SVG_LINE_PORTAL, stroke.color));
        start = point;
    }
    draw_line(scene, start, last, stroke);
}

// The run-up of a failed attempt is as good as any other walk, and is drawn like one.
static void draw_attempt(const SvgScene *scene, const Path *attempt) {
    const Point *first = attempt->items, *last = &LAST(attempt);
    const Point *takeoff = first;
    while (takeoff < last && takeoff[1].grounded)
        takeoff++;

    draw_legs(scene, first, takeoff, STROKES[SVG_LINE_ROUTE]);
    draw_legs(scene, takeoff, last, STROKES[SVG_LINE_ATTEMPT]);
    draw_dashes(scene, attempt, in_color(SVG_LINE_DASH, SVG_RED));
}

void svg_paths_draw(const SvgScene *scene) {
    const Path *route = &scene->chart->path, *attempt = &scene->chart->attempt;
    if (route->count > 0) {
        draw_legs(scene, route->items, &LAST(route), STROKES[SVG_LINE_ROUTE]);
        draw_dashes(scene, route, STROKES[SVG_LINE_DASH]);
    }
    if (attempt->count > 0) draw_attempt(scene, attempt);
}

void svg_paths_draw_sample(const SvgScene *scene, SvgLine line, double x, double y) {
    buffer_printf(scene->out, "<path class=\"path\" stroke=\"%s\"%s d=\"M%g %gh14\"/>\n",
                  STROKES[line].color, STROKES[line].pattern, x - 7, y);
}
