#include "output/svg_labels.h"

#include <math.h>

#include "output/spots.h"

// In pixels of the picture. A letter's width is an estimate, since the viewer picks the font.
enum { PLATE_HEIGHT = 14, DIGIT = 7, LETTER = 6, PADDING = 7 };

typedef struct {
    const char *color, *number;
    const char *words; // may be NULL
    double x, y;       // of its middle
} Plate;

typedef VEC(Plate) Plates;

static double number_width(const Plate *plate) {
    return (double)strlen(plate->number) * DIGIT + PADDING;
}

static double plate_width(const Plate *plate) {
    return number_width(plate) +
           (plate->words ? (double)strlen(plate->words) * LETTER + PADDING : 0);
}

static void draw_text(const SvgScene *scene, const Plate *plate, double x, const char *text) {
    buffer_printf(scene->out,
                  "<text class=\"label\" style=\"fill:%s\" x=\"%.1f\" y=\"%.1f\">%s</text>\n",
                  plate->color, x, plate->y + 3.5, text);
}

static void draw_plate(const SvgScene *scene, const Plate *plate) {
    const double width = plate_width(plate), top = plate->y - PLATE_HEIGHT / 2.0;
    const double left = max_real(plate->x - width / 2, 1), divide = left + number_width(plate);

    buffer_printf(scene->out,
                  "<rect x=\"%.1f\" y=\"%.1f\" width=\"%g\" height=\"%d\" rx=\"3\" fill=\"#fff\" "
                  "stroke=\"%s\"/>\n",
                  left, top, width, PLATE_HEIGHT, plate->color);
    draw_text(scene, plate, (left + divide) / 2, plate->number);
    if (!plate->words) return;

    buffer_printf(scene->out, "<path stroke=\"%s\" d=\"M%.1f %.1fv%d\"/>\n", plate->color, divide,
                  top, PLATE_HEIGHT);
    draw_text(scene, plate, (divide + left + width) / 2, plate->words);
}

void svg_labels_draw_sample(const SvgScene *scene, double x, double y) {
    draw_plate(scene, &(Plate){.color = SVG_BLUE, .number = "1", .x = x, .y = y});
}

static bool covers_any(const Plate *plate, const Plates *others) {
    FOR_EACH (const Plate, other, others)
        if (fabs(plate->y - other->y) < PLATE_HEIGHT &&
            fabs(plate->x - other->x) < (plate_width(plate) + plate_width(other)) / 2)
            return true;
    return false;
}

void svg_labels_draw_hops(const SvgScene *scene) {
    enum { ABOVE_PATH = 11, MOST_SHIFTS = 3 };
    Arena *arena = scene->out->arena;
    Plates plates = {0};
    FOR_EACH (const RouteHop, leg, &scene->chart->hops) {
        const Point over = spots_over_hop(scene->chart, leg);
        Plate plate = {.color = leg->dashes > 0 ? SVG_PURPLE : SVG_BLUE,
                       .number = text_format(arena, "%d", plates.count + 1),
                       .x = svg_scene_x(over.x),
                       .y = svg_scene_y(scene, over.y) - ABOVE_PATH};
        if (leg->sp < 0) plate.color = SVG_RED;
        if (leg->dashes > 0)
            plate.words = text_format(arena, "%d dash%s", leg->dashes, plural_es(leg->dashes));

        // A route that comes back the way it went has two hops in one place.
        for (int32_t i = 0; i < MOST_SHIFTS && covers_any(&plate, &plates); i++)
            plate.y += PLATE_HEIGHT + 1;
        draw_plate(scene, &plate);
        PUSH(arena, &plates, plate);
    }
}

void svg_labels_draw_rulers(const SvgScene *scene) {
    enum { COLUMN_STEP = 5, LINE_HEIGHT = 12 };
    const Indexes columns = spots_columns(scene->out->arena, scene->chart);
    for (int32_t column = 0; column < columns.count; column++) {
        if ((columns.items[0] + column) % COLUMN_STEP != 0) continue;
        const double x = svg_scene_x(column + 0.5);
        buffer_printf(scene->out,
                      "<path stroke=\"#9ca3af\" d=\"M%.8g %dv-4\"/><text class=\"ruler\" "
                      "text-anchor=\"middle\" x=\"%.8g\" y=\"%d\">%d</text>\n",
                      x, SVG_TITLE, x, SVG_TITLE - 6, columns.items[column]);
    }

    const Indexes rows = spots_rows(scene->out->arena, scene->chart);
    const int32_t row_step = (int32_t)ceil(LINE_HEIGHT / scene->tile_height);
    for (int32_t row = max_int(scene->top, 0); row < rows.count; row += row_step)
        buffer_printf(scene->out, "<text class=\"ruler\" x=\"%.8g\" y=\"%.8g\">%d</text>\n",
                      svg_scene_x(columns.count) + 5, svg_scene_y(scene, row + 0.5) + 3,
                      rows.items[row]);
}
