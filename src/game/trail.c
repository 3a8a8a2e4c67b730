#include "game/trail.h"

#include <math.h>

Trail trail_of(Arena *arena, const Guide *guide, const Take *by_tick) {
    Trail trail = {0};
    Haul haul = 0;
    const Sighting *before = &by_tick->start;
    for (int32_t tick = 1; tick < by_tick->beats.count; tick++) {
        const Sighting *seen = &by_tick->beats.items[tick - 1].seen;
        haul = guide_haul_after(guide, before, seen, haul);
        if (seen->y == before->y && seen->x != before->x)
            PUSH(arena, &trail,
                 (Footprint){.tick = tick,
                             .x = seen->x,
                             .y = seen->y,
                             .stride = seen->x - before->x,
                             .haul = haul});
        before = seen;
    }
    return trail;
}

int32_t trail_meeting_tick(const Trail *trail, const Moment *moment) {
    const Sighting *seen = &moment->beat.seen;
    for (int32_t at = trail->count - 1; at >= 0; at--) {
        const Footprint *print = &trail->items[at];
        const bool is_here =
            fabs(print->y - seen->y) < 0.1 && fabs(print->x - seen->x) <= fabs(print->stride) / 2;
        if (is_here && print->stride * moment->vx >= 0 && !(print->haul & ~moment->haul))
            return print->tick;
    }
    return NONE;
}
