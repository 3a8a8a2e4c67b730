#include "bound/reached.h"

#include <assert.h>

void reached_add(Reached *reached, int32_t place) {
    int32_t *slot = table_slot(reached->arena, &reached->by_place, (uint64_t)place);
    if (*slot != NONE) return;

    *slot = 0;
    reached->changes++;
    PUSH(reached->arena, &reached->places, place);
}

bool reached_has(const Reached *reached, int32_t place) {
    return table_get(&reached->by_place, (uint64_t)place) != NONE;
}

bool reached_fill(Reached *reached, int32_t surface, int32_t sp, Keys keys, Pace pace) {
    assert(reached_has(reached, surface));
    if (reached_filled_sp(reached, surface, keys, pace) >= sp) return false;

    int32_t *latest = table_slot(reached->arena, &reached->by_place, (uint64_t)surface);
    PUSH(reached->arena, &reached->fills,
         (Fill){.keys = keys, .sp = sp, .pace = pace, .next = *latest});
    *latest = reached->fills.count;
    reached->changes++;
    return true;
}

int32_t reached_filled_sp(const Reached *reached, int32_t surface, Keys keys, Pace pace) {
    int32_t most = -1;
    for (int32_t next = table_get(&reached->by_place, (uint64_t)surface); next > 0;) {
        const Fill *fill = &ITEM(&reached->fills, next - 1);
        if (keys_within(keys, fill->keys) && pace <= fill->pace) most = max_int(most, fill->sp);
        next = fill->next;
    }
    return most;
}
