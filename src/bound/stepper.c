// Works out each View once. A flight's keys are those that its players may hold, so a door that
// they open may yet be shut to some of them.
#include "bound/stepper.h"

// The kinds of tile for which a row needs a View.
static Tiles varying_kinds(const Stepper *stepper, const Flight *flight) {
    return TILE_DOOR | (flight->motion.climbing ? TILE_LADDER : TILE_EMPTY) |
           (stepper->world->physics.drop_through ? TILE_ONE_WAY : TILE_EMPTY);
}

static void add_all(Arena *arena, Spans *spans, const Spans *more) {
    FOR_EACH (const Span, span, more)
        spans_add(arena, spans, *span);
}

static Spans without(Arena *arena, const Spans *spans, const Spans *removed) {
    Spans rest = {0};
    FOR_EACH (const Span, span, spans)
        spans_subtract(arena, *span, removed, &rest);
    return rest;
}

static View view_of(const Stepper *stepper, const Motion *motion, const TerrainRow *row) {
    Arena *arena = stepper->arena;
    View view = {.sure = {.hazard = row->sure.hazard}};
    Spans ladders = {0};

    add_all(arena, &view.sure.solid, &row->sure.solid);
    FOR_EACH (const Fitting, fitting, &row->fittings) {
        if (fitting->kind == TILE_LADDER && motion->climbing)
            spans_add(arena, &ladders, fitting->x);
        if (fitting->kind != TILE_DOOR) continue;
        const bool opens = fitting->link->locks & motion->keys;
        spans_add(arena, opens ? &view.maybe_solid : &view.sure.solid, fitting->x);
    }

    if (!stepper->world->physics.drop_through)
        view.sure.floor = without(arena, &row->sure.floor, &ladders);
    add_all(arena, &view.sure.floor, &view.sure.solid);
    view.maybe_floor = without(arena, &row->floor, &view.sure.floor);
    return view;
}

const View *stepper_view(Stepper *stepper, const Flight *flight, int32_t at) {
    const TerrainRow *row = terrain_row(stepper->terrain, at);
    if (!(row->kinds & varying_kinds(stepper, flight))) return NULL;

    const Motion *motion = &flight->motion;
    const Keys keys = row->kinds & TILE_DOOR ? motion->keys : 0;
    int32_t *slot = table_slot(stepper->arena, &stepper->view_by_key,
                               pair_key((int32_t)keys, 2 * at + motion->climbing));
    if (*slot == NONE) {
        View *view = NEW(stepper->arena, View);
        *view = view_of(stepper, motion, row);
        *slot = stepper->views.count;
        PUSH(stepper->arena, &stepper->views, view);
        stepper->extra_work += 1 + row->floor.count + row->fittings.count;
    }
    return ITEM(&stepper->views, *slot);
}
