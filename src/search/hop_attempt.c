#include "search/hop_attempt.h"

#include <math.h>

static int32_t find_memory(Search *search, Aim aim) {
    int32_t *slot = table_slot(search->arena, &search->memory_by_hop,
                               pair_key(aim.from, aim.to * 128 + aim.dashes));
    if (*slot == NONE) {
        *slot = search->memories.count;
        PUSH(search->arena, &search->memories, (Memory){.miss = INFINITY});
    }
    return *slot;
}

Memory *attempt_memory(Search *search, Aim aim) {
    const int32_t index = find_memory(search, aim);
    return &search->memories.items[index];
}

bool attempt_succeeded(const Outcome *outcome, Aim aim) {
    return outcome->surface == aim.to || outcome->pilot.state.status == STATUS_GOAL;
}

static Manoeuvre next_manoeuvre(Search *search, Aim aim, const Memory *memory, int32_t number) {
    if (memory->landed && number == 0) return memory->best;
    if (memory->landed)
        return number <= PLAIN_MANOEUVRES && number % 2 ? aim_plain(search, aim, number / 2)
                                                        : aim_vary(search, aim, memory->best);
    if (memory->failures < PLAIN_MANOEUVRES) return aim_plain(search, aim, memory->failures);
    const bool vary = memory->miss < INFINITY && random_percent(&search->random, 40);
    return vary ? aim_vary(search, aim, memory->best) : aim_random(search, aim);
}

Outcome attempt_hop(Search *search, int32_t node, Aim aim, int32_t number) {
    const Manoeuvre manoeuvre = next_manoeuvre(search, aim, attempt_memory(search, aim), number);
    const Outcome outcome = manoeuvre_play(search, node, aim.from, aim.to, &manoeuvre);
    if (outcome.surface != NONE && outcome.surface != aim.to && outcome.surface != aim.from) {
        // It landed somewhere else, and can do so again by steering as it did.
        Memory *other =
            attempt_memory(search, (Aim){aim.from, outcome.surface, outcome.pilot.dashes, aim.x});
        if (other->miss == INFINITY)
            *other = (Memory){.miss = search->world.across.tile, .best = manoeuvre};
    }
    Memory *memory = attempt_memory(search, aim);
    if (attempt_succeeded(&outcome, aim)) {
        *memory = (Memory){memory->failures, true, 0, manoeuvre};
    } else if (!memory->landed) {
        memory->failures++;
        // The record fades, so that a near miss that leads nowhere is given up in time.
        memory->miss += search->world.across.tile / 64;
        if (outcome.miss <= memory->miss)
            *memory = (Memory){memory->failures, false, outcome.miss, manoeuvre};
    }
    return outcome;
}
