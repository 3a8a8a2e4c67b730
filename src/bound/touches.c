// Most touches differ from an earlier one only in SP and in x, and are joined to it.
#include "bound/touches.h"

#include "base/random.h"

enum { TICKS_PER_TOUCH = 16 }; // so that the budget also limits memory

// All of a touch that bears on what follows it, but for x. It has no padding.
typedef struct {
    Motion motion;
    Span y, swept;
    double least_speed;
    int32_t marker;
    int8_t heading;
    bool sprung, bumped, perched;
} TouchKey;

static TouchKey key_of(const Touch *touch) {
    const Flight *flight = &touch->flight;
    assert(flight->phase == PHASE_SETTLE && !flight->taken);
    return (TouchKey){.motion = flight->motion,
                      .y = flight->y,
                      .swept = flight->swept,
                      .least_speed = flight->least_speed,
                      .marker = touch->marker,
                      .heading = flight->heading,
                      .sprung = flight->sprung,
                      .bumped = flight->bumped,
                      .perched = flight->perched};
}

static void keep(Stepper *stepper, const Flight *flight, int32_t marker, Cell cell) {
    const World *world = stepper->world;
    Touch touch = {.marker = marker, .flight = *flight};
    Flight *part = &touch.flight;
    part->x = span_common(part->x, axis_overlap_span(&world->across, cell.column, cell.column));
    part->y = span_common(part->y, terrain_row(stepper->terrain, cell.row)->overlap);
    part->motion.sp = (int16_t)world->physics.dash.pool;

    const TouchKey key = key_of(&touch);
    const uint64_t hash = hash_bytes(0, (const char *)&key, sizeof key);
    int32_t *latest = table_slot(stepper->arena, &stepper->latest_touch, hash);
    stepper->extra_work++;
    if (*latest != NONE) {
        Touch *known = &ITEM(&stepper->touches, *latest);
        const TouchKey other = key_of(known);
        Span *x = &known->flight.x;
        if (memcmp((const uint8_t *)&key, (const uint8_t *)&other, sizeof key) == 0 &&
            span_meets(*x, part->x)) {
            *x = (Span){min_real(x->low, part->x.low), max_real(x->high, part->x.high)};
            return;
        }
    }

    *latest = stepper->touches.count;
    PUSH(stepper->arena, &stepper->touches, touch);
    stepper->extra_work += TICKS_PER_TOUCH;
}

void touches_note(Stepper *stepper, const Flight *flight, Box near) {
    for (Cell cell = {.row = near.top}; cell.row <= near.bottom; cell.row++) {
        if (!spans_meet(&terrain_row(stepper->terrain, cell.row)->marker, flight->x)) continue;
        for (cell.column = near.left; cell.column <= near.right; cell.column++) {
            const int32_t marker = terrain_marker_at(stepper->terrain, cell);
            if (marker != NONE && stepper->watched[marker]) keep(stepper, flight, marker, cell);
        }
    }
}
