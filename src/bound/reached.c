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

bool reached_fill(Reached *reached, int32_t surface, int32_t sp) {
    assert(reached_has(reached, surface));
    if (reached_filled_sp(reached, surface) >= sp) return false;

    *table_slot(reached->arena, &reached->by_place, (uint64_t)surface) = sp + 1;
    reached->changes++;
    return true;
}

int32_t reached_filled_sp(const Reached *reached, int32_t surface) {
    return table_get(&reached->by_place, (uint64_t)surface) - 1;
}
