#include "game/slots.h"

// How little it would cost to lose a moment: the air is soon reached again from the ground.
static int32_t spareness(const Archive *archive, int32_t moment) {
    const int32_t picks = archive_picks(archive, moment);
    return archive_moment(archive, moment)->stance != STANCE_AIRBORNE ? picks / 16 : 1 + picks;
}

// The most spare of a few.
static int32_t moment_to_drop(const Slots *slots, const Archive *archive, Random *random) {
    enum { CANDIDATES = 8 };
    int32_t best = NONE;
    for (int32_t tried = 0; tried < CANDIDATES || best == NONE; tried++) {
        const int32_t moment = ITEM(&slots->moments, random_int(random, 0, MOST_SLOTS - 1));
        if (moment == NONE || moment == 0) continue;
        if (best == NONE || spareness(archive, moment) > spareness(archive, best)) best = moment;
    }
    return best;
}

int32_t slots_reserve(Slots *slots, const Archive *archive, Random *random) {
    if (slots->free.count == 0 && slots->moments.count < MOST_SLOTS) {
        PUSH(slots->arena, &slots->moments, NONE);
        return slots->moments.count - 1;
    }

    if (slots->free.count == 0) slots_forget(slots, moment_to_drop(slots, archive, random));
    const int32_t slot = ITEM(&slots->free, slots->free.count - 1);
    slots->free.count--;
    return slot;
}

void slots_fill(Slots *slots, int32_t slot, int32_t moment) {
    assert(ITEM(&slots->moments, slot) == NONE && slots_of(slots, moment) == NONE);
    while (slots->slots.count <= moment)
        PUSH(slots->arena, &slots->slots, NONE);
    ITEM(&slots->slots, moment) = slot;
    ITEM(&slots->moments, slot) = moment;
}

void slots_forget(Slots *slots, int32_t moment) {
    const int32_t slot = slots_of(slots, moment);
    if (slot == NONE || moment == 0) return;
    ITEM(&slots->slots, moment) = ITEM(&slots->moments, slot) = NONE;
    PUSH(slots->arena, &slots->free, slot);
}

int32_t slots_of(const Slots *slots, int32_t moment) {
    return moment >= 0 && moment < slots->slots.count ? slots->slots.items[moment] : NONE;
}
