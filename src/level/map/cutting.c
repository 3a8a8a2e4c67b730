// Each upright or level side rules out the cuts that it does not fall on. Floors and walls decide
// whether a jump can be made, so they get the cuts that they need. Hazards get no more than four.
#include "level/map/cutting.h"

#include <math.h>

#include "base/number.h"

static const int32_t CHOICES[] = {1, 2, 3, 4, 6, 8};

enum { USUAL_CUTS = 4, FINEST_CUTS = 8 };

// What some shapes ask of one axis. Bit N is set if N cuts leave a side inexact.
typedef uint32_t Misfits;

typedef struct {
    Misfits across, down;
    bool has_slopes;
} Needs;

typedef struct {
    Placer *placer;
    Needs needs;
} Gauge;

static Misfits misfits_of(double place, int32_t extent) {
    if (place <= 0 || place >= extent) return 0;
    const double part = place - (int32_t)place;
    if (part == 0) return 0;

    Misfits misfits = 0;
    for (int32_t i = 0; i < COUNT_OF(CHOICES); i++) {
        const double cells = part * CHOICES[i];
        if (fabs(cells - (int32_t)(cells + 0.5)) >= TILING_SLACK * CHOICES[i])
            misfits |= 1U << CHOICES[i];
    }
    return misfits;
}

static bool is_outside(const Tiling *tiling, Segment side) {
    return max_real(side.from.x, side.to.x) <= 0 || max_real(side.from.y, side.to.y) < 0 ||
           min_real(side.from.x, side.to.x) >= tiling->width ||
           min_real(side.from.y, side.to.y) >= tiling->height;
}

static void gauge_side(void *context, Segment side) {
    Gauge *gauge = context;
    const Tiling *tiling = gauge->placer->tiling;
    if (is_outside(tiling, side)) return;

    Needs *needs = &gauge->needs;
    if (side.from.x == side.to.x)
        needs->across |= misfits_of(side.from.x, tiling->width);
    else if (side.from.y == side.to.y)
        needs->down |= misfits_of(side.from.y, tiling->height);
    else
        needs->has_slopes = true;
}

// A one-way floor has no upright sides, but it stops at its ends.
static void gauge_top(void *context, Segment top) {
    Gauge *gauge = context;
    const Tiling *tiling = gauge->placer->tiling;
    gauge_side(gauge, top);
    if (top.from.y == top.to.y && !is_outside(tiling, top))
        gauge->needs.across |=
            misfits_of(top.from.x, tiling->width) | misfits_of(top.to.x, tiling->width);
}

static void gauge_tops(void *context, Figure figure) {
    placing_visit_tops(figure, gauge_top, context);
}

static void gauge_sides(void *context, Figure figure) {
    Gauge *gauge = context;
    for (int32_t i = 0; i < figure_sides(figure); i++)
        gauge_side(gauge, figure_side(figure, i));

    // A line is thinner than any cell, so it is best served as a slope is.
    if (!figure.closed && figure.count > 1) {
        for (int32_t i = 0; i < figure_sides(figure); i++)
            gauge->needs.has_slopes |= !is_outside(gauge->placer->tiling, figure_side(figure, i));
    }
}

static void gauge_piece(void *context, const Piece *piece) {
    Gauge *gauge = context;
    placing_visit(gauge->placer, piece, piece->kind == TILE_ONE_WAY ? gauge_tops : gauge_sides,
                  gauge);
}

static bool has_inset(const Placer *placer) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (placer->inset[side] > 0) return true;
    return false;
}

static Needs needs_of(const Picks *picks, Placer *placer, Tiles kinds) {
    Gauge gauge = {.placer = placer};
    const Visitor visitor = {.kinds = kinds, .visit = gauge_piece, .context = &gauge};
    const bool whole_tiles_fit = kinds != TILE_HAZARD || !has_inset(placer);

    FOR_EACH (const PickedPatch, picked, &picks->patches) {
        const bool is_plain = !picked->has_shapes && tiling_fits(placer->tiling, picked->patch);
        if (!is_plain || !whole_tiles_fit) picks_walk_patch(picked, visitor);
    }
    FOR_EACH (PickedObject, picked, &picks->objects)
        picks_walk_object(picked, visitor);
    return gauge.needs;
}

static bool is_exact(Misfits misfits, int32_t cuts) {
    return !(misfits & 1U << cuts);
}

// 0 if none is.
static int32_t least_exact(Misfits misfits) {
    for (int32_t i = 0; i < COUNT_OF(CHOICES); i++)
        if (is_exact(misfits, CHOICES[i])) return CHOICES[i];
    return 0;
}

static int32_t choose(Misfits floors, bool floors_slope, Misfits hazards, bool hazards_slope) {
    const int32_t for_floors = least_exact(floors);
    if (floors_slope || for_floors == 0) {
        const bool needs_finest = !is_exact(floors, USUAL_CUTS) && is_exact(floors, FINEST_CUTS);
        return needs_finest ? FINEST_CUTS : USUAL_CUTS;
    }

    const int32_t for_both = hazards_slope ? 0 : least_exact(floors | hazards);
    if (for_both > 0 && (for_both <= USUAL_CUTS || for_floors > 1)) return for_both;
    return is_exact(floors, USUAL_CUTS) ? USUAL_CUTS : for_floors;
}

// The next fewer cuts, and if it can be, one at which the floors are still exact.
static int32_t fewer(int32_t cuts, Misfits floors) {
    const int32_t exact = least_exact(floors);
    int32_t next = 1;
    for (int32_t i = 0; i < COUNT_OF(CHOICES) && CHOICES[i] < cuts; i++) {
        const bool may_be_exact = exact > 0 && exact < cuts;
        const bool halves_fall_on_it = CHOICES[i] % 3 != 0;
        if (may_be_exact ? is_exact(floors, CHOICES[i]) : halves_fall_on_it) next = CHOICES[i];
    }
    return next;
}

// Heights matter more to a jump than widths do, so columns go first.
static Cuts within_limits(const Tiling *tiling, Cuts cuts, Needs floors) {
    while (tiling->width * cuts.across > MAX_COLUMNS)
        cuts.across = fewer(cuts.across, floors.across);
    while (tiling->height * cuts.down > MAX_ROWS)
        cuts.down = fewer(cuts.down, floors.down);

    while ((int64_t)tiling->width * tiling->height * cuts.across * cuts.down > MAX_CELLS) {
        if (cuts.across >= cuts.down)
            cuts.across = fewer(cuts.across, floors.across);
        else
            cuts.down = fewer(cuts.down, floors.down);
    }
    return cuts;
}

static bool is_on_tiles(Needs needs) {
    return !needs.has_slopes && is_exact(needs.across | needs.down, 1);
}

Cuts cutting_choose(const Picks *picks, Placer *placer) {
    assert(placer->cuts.across == 1 && placer->cuts.down == 1);
    const Needs floors = needs_of(picks, placer, TILE_FLOOR | TILE_DOOR);

    // The engine can take the rim off whole tiles itself, so a rim is no reason to cut them.
    Placer rimless = {.arena = placer->arena, .tiling = placer->tiling, .cuts = placer->cuts};
    Needs hazards = needs_of(picks, &rimless, TILE_HAZARD);
    if (is_on_tiles(floors) && is_on_tiles(hazards)) return placer->cuts;
    if (has_inset(placer)) hazards = needs_of(picks, placer, TILE_HAZARD);

    const Cuts cuts = {
        .across = choose(floors.across, floors.has_slopes, hazards.across, hazards.has_slopes),
        .down = choose(floors.down, floors.has_slopes, hazards.down, hazards.has_slopes)};
    return within_limits(placer->tiling, cuts, floors);
}
