// A rectangle of whole cells is filled at once. Every other figure leaves its sides for the sweep.
#include "level/map/cover.h"

#include "base/number.h"
#include "level/map/sweep.h"

// In cells: a hundred times what the sweep takes for an error of arithmetic.
static const double LINE_WIDTH = 1e-5;

Cover cover_begin(Arena *arena, Window window, int64_t *steps) {
    assert(window.left < window.right && window.top < window.bottom);
    const int32_t count = window_area(window);
    *steps += count;
    return (Cover){.arena = arena,
                   .window = window,
                   .cells = NEW_ARRAY(arena, Covered, count),
                   .steps = steps};
}

static bool is_whole(double value) {
    return value == (double)(int64_t)value;
}

static bool is_box_of_cells(Figure figure) {
    if (figure.count != 4) return false;
    for (int32_t i = 0; i < figure.count; i++) {
        const Segment side = figure_side(figure, i);
        if (side.from.x != side.to.x && side.from.y != side.to.y) return false;
        if (!is_whole(side.from.x) || !is_whole(side.from.y)) return false;
    }
    return true;
}

// The cells of a box that are in the window. Its sides must lie along those of cells.
static Window cells_in(Window window, Rectangle box) {
    return (Window){.left = (int32_t)clamp_real(box.left, window.left, window.right),
                    .top = (int32_t)clamp_real(box.top, window.top, window.bottom),
                    .right = (int32_t)clamp_real(box.right, window.left, window.right),
                    .bottom = (int32_t)clamp_real(box.bottom, window.top, window.bottom)};
}

static void fill(Cover *cover, Window cells) {
    if (!cover_spend(cover, window_area(cells))) return;

    for (int32_t row = cells.top; row < cells.bottom; row++)
        memset(cover_cell(cover, cells.left, row),
               COVER_SOME | COVER_WHOLE | COVER_CENTRE | COVER_MIDLINE,
               (size_t)(cells.right - cells.left));
}

int64_t cover_steps_to_fill(Window window, Figure figure) {
    if (!figure.closed || !is_box_of_cells(figure)) return 0;
    return window_area(cells_in(window, placing_bounds(figure)));
}

static void add_polygon(Cover *cover, Figure figure) {
    const Window window = cover->window;
    const Rectangle box = placing_bounds(figure);
    if (box.right <= window.left || box.left >= window.right || box.bottom <= window.top ||
        box.top >= window.bottom)
        return;
    if (is_box_of_cells(figure)) {
        fill(cover, cells_in(window, box));
        return;
    }

    if (cover->sides.count + figure.count > MAX_COVER_SIDES) cover_spend(cover, MAX_MAP_STEPS);
    if (!cover_spend(cover, (int64_t)figure.count * STEPS_A_SIDE)) return;
    for (int32_t i = 0; i < figure.count; i++) {
        Segment side = figure_side(figure, i);
        if (side.from.x > side.to.x) side = (Segment){.from = side.to, .to = side.from};
        if (side.from.x < side.to.x && side.to.x > window.left && side.from.x < window.right)
            PUSH(cover->arena, &cover->sides,
                 (CoverSide){.segment = side, .figure = cover->figures});
    }
    cover->figures++;
}

static void add_line(Cover *cover, Segment line) {
    Point offset = {.y = LINE_WIDTH};
    if (line.from.x == line.to.x) offset = (Point){.x = LINE_WIDTH};
    if (line.from.x == line.to.x && line.from.y == line.to.y) line.to.y += LINE_WIDTH;

    const Point corners[] = {line.from,
                             line.to,
                             {line.to.x + offset.x, line.to.y + offset.y},
                             {line.from.x + offset.x, line.from.y + offset.y}};
    add_polygon(cover, (Figure){.points = corners, .count = COUNT_OF(corners), .closed = true});
}

void cover_add(void *cover, Figure figure) {
    if (figure.closed) {
        add_polygon(cover, figure);
        return;
    }

    if (figure.count == 1) add_line(cover, (Segment){figure.points[0], figure.points[0]});
    for (int32_t i = 0; i < figure_sides(figure); i++)
        add_line(cover, figure_side(figure, i));
}

void cover_finish(Cover *cover) {
    if (cover->sides.count > 0) sweep_sides(cover);
}

int32_t cover_next(const Cover *cover, int32_t from) {
    const int32_t end = window_area(cover->window);

    // Most cells are bare, so look at several at a time.
    for (uint64_t eight = 0; from + (int32_t)sizeof eight <= end; from += (int32_t)sizeof eight) {
        memcpy(&eight, cover->cells + from, sizeof eight);
        if (eight) break;
    }

    while (from < end && !cover->cells[from])
        from++;
    return from;
}
