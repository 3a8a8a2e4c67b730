// A column is split into upright slabs wherever a side ends or two sides cross. Within a slab the
// sides lie one above another, so a walk down it finds the stretches that are inside any figure:
//
//      |  /|      Each stretch is a trapezium, whose top is an exposed floor. A cell is wholly
//      |/##|      covered if it is inside a stretch in every slab of its column. That is exact
//      |###|      for figures that overlap or abut, such as two triangles that make a square.
//      |---|
#include "level/map/sweep.h"

#include <math.h>

#include "base/number.h"

// In cells: less than this is an error of arithmetic.
static const double NOISE = 1e-7;

// A side within one slab: its heights at the slab's left and right.
typedef struct {
    double left, right;
    const CoverSide *side;
} Rung;

// How many stretches start at a row, less those that ended above it.
typedef struct {
    int32_t some, whole, centre, midline;
} RowChange;

// Rows from `first` to before `end`, counted from the top of the window.
typedef struct {
    int32_t first, end;
} Rows;

typedef struct {
    Cover *cover;
    int32_t column;
    VEC(const CoverSide *) active; // those that meet the column, much as they were last sorted
    VEC(double) breaks;
    VEC(Rung) rungs;
    bool *inside;       // by figure, during a walk down a slab
    RowChange *changes; // by row of the window, and one more
    Rows changed;       // the changes of this column are at most one row outside these
    int32_t slabs;      // of this column, so far
    double left, right; // of this slab
} Sweep;

static Rows rows_between(const Sweep *sweep, double first, double end) {
    const Window window = sweep->cover->window;
    const double low = clamp_real(first, window.top, window.bottom);
    return (Rows){.first = (int32_t)low - window.top,
                  .end = (int32_t)clamp_real(end, low, window.bottom) - window.top};
}

static Rows rows_touched(const Sweep *sweep, double top, double bottom) {
    return rows_between(sweep, floor(top + NOISE), ceil(bottom - NOISE));
}

static Rows rows_centred(const Sweep *sweep, double top, double bottom) {
    return rows_between(sweep, ceil(top - NOISE - 0.5), floor(bottom + NOISE + 0.5));
}

static void flag_rows(Sweep *sweep, Rows rows, CoverFlag flag) {
    Cover *cover = sweep->cover;
    cover_spend(cover, rows.end - rows.first);
    for (int32_t row = rows.first; row < rows.end; row++)
        *cover_cell(cover, sweep->column, cover->window.top + row) |= (Covered)flag;
}

static void mark_centres(Sweep *sweep, Rung top, Rung bottom) {
    const double centre = sweep->column + 0.5;
    if (centre < sweep->left - NOISE || centre > sweep->right + NOISE) return;

    const double share = clamp_real((centre - sweep->left) / (sweep->right - sweep->left), 0, 1);
    const double high = top.left + (top.right - top.left) * share;
    const double low = bottom.left + (bottom.right - bottom.left) * share;
    const Rows rows = rows_centred(sweep, high, low);
    sweep->changes[rows.first].centre++;
    sweep->changes[rows.end].centre--;

    const double middle = floor((high + low) / 2);
    if (rows.first == rows.end && low - high > NOISE)
        flag_rows(sweep, rows_between(sweep, middle, middle + 1), COVER_SLIVER);
}

static bool is_gap(Rung upper, Rung lower) {
    return lower.left - upper.left > NOISE || lower.right - upper.right > NOISE;
}

static void mark_stretch(Sweep *sweep, Rung top, Rung bottom) {
    if (!is_gap(top, bottom)) return;
    const double highest = min_real(top.left, top.right);
    const double lowest = max_real(bottom.left, bottom.right);
    const double full_top = max_real(top.left, top.right);
    const double full_bottom = min_real(bottom.left, bottom.right);

    RowChange *changes = sweep->changes;
    const Rows some = rows_touched(sweep, highest, lowest);
    changes[some.first].some++;
    changes[some.end].some--;
    sweep->changed = (Rows){.first = min_int(sweep->changed.first, some.first),
                            .end = max_int(sweep->changed.end, some.end)};

    const Rows whole = rows_between(sweep, ceil(full_top - NOISE), floor(full_bottom + NOISE));
    changes[whole.first].whole++;
    changes[whole.end].whole--;

    const Rows midline = rows_centred(sweep, highest + 2 * NOISE, lowest - 2 * NOISE);
    changes[midline.first].midline++;
    changes[midline.end].midline--;

    mark_centres(sweep, top, bottom);

    // A floor that lies along a cell's top belongs to that cell.
    const double first = floor(highest + NOISE);
    const double end = max_real(ceil(full_top - NOISE), first + 1);
    flag_rows(sweep, rows_between(sweep, first, end), COVER_FLOOR);
}

static void walk_down(Sweep *sweep) {
    const Rung *rungs = sweep->rungs.items;
    int32_t depth = 0;
    int32_t top = 0;
    for (int32_t i = 0; i < sweep->rungs.count; i++) {
        bool *inside = &sweep->inside[rungs[i].side->figure];
        *inside = !*inside;
        depth += *inside ? 1 : -1;

        // Where one figure ends and the next starts at once, the stretch goes on.
        const bool is_last = i + 1 == sweep->rungs.count;
        if (depth > 0 || (!is_last && !is_gap(rungs[i], rungs[i + 1]))) continue;
        mark_stretch(sweep, rungs[top], rungs[i]);
        top = i + 1;
    }
    assert(depth == 0);
    sweep->slabs++;
}

static inline int compare_rungs(const void *left, const void *right) {
    const Rung *a = left, *b = right;
    const double middles[] = {a->left + a->right, b->left + b->right};
    if (middles[0] != middles[1]) return compare_reals(&middles[0], &middles[1]);
    if (a->left != b->left) return compare_reals(&a->left, &b->left);
    return compare_int(a->side->figure, b->side->figure);
}

// Few sides change places from one slab to the next, so to insert each is far quicker than to sort
// them anew. False, with the rungs in any order, if too many do.
static bool sort_by_insertion(Rung *rungs, int32_t count) {
    enum { MOST_MOVES_A_RUNG = 8 };
    int64_t moves_left = (int64_t)count * MOST_MOVES_A_RUNG;

    for (int32_t i = 1; i < count; i++) {
        const Rung rung = rungs[i];
        int32_t place = i;
        for (; place > 0 && compare_rungs(&rung, &rungs[place - 1]) < 0; place--)
            rungs[place] = rungs[place - 1];
        rungs[place] = rung;

        moves_left -= i - place;
        if (moves_left < 0) return false;
    }
    return true;
}

static void sort_rungs(Sweep *sweep) {
    const double middle = (sweep->left + sweep->right) / 2;
    const CoverSide **active = sweep->active.items;
    int32_t others = 0;

    sweep->rungs.count = 0;
    for (int32_t i = 0; i < sweep->active.count; i++) {
        const CoverSide *side = active[i];
        if (side->segment.from.x > middle || side->segment.to.x <= middle) {
            active[others++] = side;
            continue;
        }
        PUSH(sweep->cover->arena, &sweep->rungs,
             (Rung){.left = segment_height(side->segment, sweep->left),
                    .right = segment_height(side->segment, sweep->right),
                    .side = side});
    }

    if (!sort_by_insertion(sweep->rungs.items, sweep->rungs.count))
        SORT(&sweep->rungs, compare_rungs);
    for (int32_t i = 0; i < sweep->rungs.count; i++)
        active[others + i] = sweep->rungs.items[i].side;
    cover_spend(sweep->cover, sweep->active.count + (int64_t)sweep->rungs.count * STEPS_A_SIDE);
}

// If any two sides cross in the slab, then two that are neighbours at its middle do.
static double first_crossing(const Sweep *sweep) {
    double first = sweep->right;
    for (int32_t i = 1; i < sweep->rungs.count; i++) {
        const double at_left = sweep->rungs.items[i].left - sweep->rungs.items[i - 1].left;
        const double at_right = sweep->rungs.items[i].right - sweep->rungs.items[i - 1].right;
        if (at_left >= -NOISE && at_right >= -NOISE) continue;

        const double x =
            sweep->left + (sweep->right - sweep->left) * at_left / (at_left - at_right);
        if (x > sweep->left + NOISE && x < sweep->right - NOISE) first = min_real(first, x);
    }
    return first;
}

// No side starts or ends between `left` and `right`.
static void sweep_slabs(Sweep *sweep, double left, double right) {
    sweep->left = left;
    sweep->right = right;
    while (right - sweep->left > NOISE && cover_spend(sweep->cover, 1)) {
        sort_rungs(sweep);
        const double crossing = first_crossing(sweep);
        if (crossing < sweep->right) {
            sweep->right = crossing;
            continue;
        }

        walk_down(sweep);
        sweep->left = sweep->right;
        sweep->right = right;
    }
}

static void sum_up_column(Sweep *sweep) {
    Cover *cover = sweep->cover;
    const int32_t height = cover->window.bottom - cover->window.top;
    const int32_t first = max_int(sweep->changed.first - 1, 0);
    const int32_t last = min_int(sweep->changed.end + 1, height);

    RowChange sum = {0};
    for (int32_t row = first; row <= last; row++) {
        const RowChange change = sweep->changes[row];
        sweep->changes[row] = (RowChange){0};
        sum = (RowChange){.some = sum.some + change.some,
                          .whole = sum.whole + change.whole,
                          .centre = sum.centre + change.centre,
                          .midline = sum.midline + change.midline};
        if (sum.some == 0) continue;

        Covered *cell = cover_cell(cover, sweep->column, cover->window.top + row);
        *cell |= COVER_SOME;
        if (sum.whole == sweep->slabs) *cell |= COVER_WHOLE;
        if (sum.centre > 0) *cell |= COVER_CENTRE;
        if (sum.midline > 0) *cell |= COVER_MIDLINE;
    }
}

static void sweep_column(Sweep *sweep) {
    Arena *arena = sweep->cover->arena;
    const double left = sweep->column;
    const double right = left + 1;

    sweep->breaks.count = 0;
    PUSH(arena, &sweep->breaks, left);
    PUSH(arena, &sweep->breaks, right);
    FOR_EACH (const CoverSide *const, side, &sweep->active) {
        const Segment segment = (*side)->segment;
        if (segment.from.x > left) PUSH(arena, &sweep->breaks, segment.from.x);
        if (segment.to.x < right) PUSH(arena, &sweep->breaks, segment.to.x);
    }
    SORT(&sweep->breaks, compare_reals);

    sweep->slabs = 0;
    sweep->changed = (Rows){.first = INT32_MAX};
    for (int32_t i = 1; i < sweep->breaks.count; i++)
        sweep_slabs(sweep, sweep->breaks.items[i - 1], sweep->breaks.items[i]);
    sum_up_column(sweep);
}

// Sides that start together may come in any order, since each slab sorts them again.
static int compare_starts(const void *left, const void *right) {
    const CoverSide *a = left, *b = right;
    return compare_reals(&a->segment.from.x, &b->segment.from.x);
}

// A side is sorted at least once in each column that it crosses.
static int64_t least_steps(const Cover *cover) {
    int64_t crossings = 0;
    FOR_EACH (const CoverSide, side, &cover->sides) {
        const double first = ceil(max_real(side->segment.from.x, cover->window.left));
        const double end = floor(min_real(side->segment.to.x, cover->window.right));
        if (first < end) crossings += (int64_t)(end - first);
    }
    return crossings * STEPS_A_SIDE;
}

void sweep_sides(Cover *cover) {
    if (!steps_suffice(cover->steps, least_steps(cover))) return;
    SORT(&cover->sides, compare_starts);

    const Window window = cover->window;
    Sweep sweep = {.cover = cover,
                   .inside = NEW_ARRAY(cover->arena, bool, cover->figures),
                   .changes = NEW_ARRAY(cover->arena, RowChange, window.bottom - window.top + 1)};
    const CoverSide *next = cover->sides.items;
    const CoverSide *const end = next + cover->sides.count;

    for (sweep.column = window.left; sweep.column < window.right; sweep.column++) {
        int32_t kept = 0;
        FOR_EACH (const CoverSide *const, side, &sweep.active)
            if ((*side)->segment.to.x > sweep.column) sweep.active.items[kept++] = *side;
        sweep.active.count = kept;
        for (; next < end && next->segment.from.x < sweep.column + 1; next++)
            PUSH(cover->arena, &sweep.active, next);

        if (!cover_spend(cover, sweep.active.count)) return;
        if (sweep.active.count > 0) sweep_column(&sweep);
    }
}
