#include "search/hop_attempt.h"

#include <math.h>

// What is known about one hop with one number of dashes and one set of keys.
typedef struct {
    int32_t failures;
    bool landed; // `best` has worked, from some start
    double miss; // of `best`
    Manoeuvre best;
} Record;

struct HopMemory {
    const HopMemory *original; // of a copy, which takes a record over when it first needs it
    VEC(Record) records;
    Table by_hop;
};

HopMemory *hop_attempt_new_memory(Arena *arena) {
    return NEW(arena, HopMemory);
}

HopMemory *hop_attempt_copy_memory(Arena *arena, const HopMemory *memory) {
    HopMemory *copy = NEW(arena, HopMemory);
    copy->original = memory;
    return copy;
}

static Record inherited(const HopMemory *memory, uint64_t key) {
    for (memory = memory->original; memory; memory = memory->original) {
        const int32_t index = table_get(&memory->by_hop, key);
        if (index != NONE) return memory->records.items[index];
    }
    return (Record){.miss = INFINITY};
}

// The pointer is good until the next call.
static Record *record_of(Search *search, Aim aim) {
    HopMemory *memory = search->memory;
    assert(aim.dashes < 128);
    const uint64_t hop = pair_key(aim.from, aim.to * 128 + aim.dashes);
    const uint64_t key = aim.keys ? hash_add(hop, aim.keys) : hop;
    int32_t *slot = table_slot(search->arena, &memory->by_hop, key);

    if (*slot == NONE) {
        *slot = memory->records.count;
        PUSH(search->arena, &memory->records, inherited(memory, key));
    }
    return &memory->records.items[*slot];
}

bool hop_attempt_keeps_failing(Search *search, Aim aim, int32_t tries) {
    const Record *record = record_of(search, aim);
    return !record->landed && record->failures >= tries;
}

static Manoeuvre next_manoeuvre(Search *search, Aim aim, const Record *record, int32_t number) {
    if (record->landed) {
        if (number == 0) return record->best;
        if (number <= PLAIN_MANOEUVRES && number % 2)
            return manoeuvre_choice_plain(search, aim, number / 2);
        return manoeuvre_choice_vary(search, aim, record->best);
    }

    if (record->failures < PLAIN_MANOEUVRES)
        return manoeuvre_choice_plain(search, aim, record->failures);
    if (record->miss < INFINITY && random_percent(&search->random, 40))
        return manoeuvre_choice_vary(search, aim, record->best);
    return manoeuvre_choice_random(search, aim);
}

// A play that landed somewhere else can do so again by steering as it did.
static void remember_accident(Search *search, Aim aim, const Outcome *outcome,
                              const Manoeuvre *manoeuvre) {
    if (outcome->station == NONE || outcome->station == aim.to || outcome->station == aim.from)
        return;

    aim.to = outcome->station;
    aim.dashes = outcome->play.dashes;
    Record *record = record_of(search, aim);
    if (record->miss == INFINITY)
        *record = (Record){.miss = search->world.across.tile, .best = *manoeuvre};
}

Outcome hop_attempt_make(Search *search, int32_t node, Aim aim, int32_t number) {
    const Manoeuvre manoeuvre = next_manoeuvre(search, aim, record_of(search, aim), number);
    const Outcome outcome = manoeuvre_play(search, node, aim.from, aim.to, &manoeuvre);
    remember_accident(search, aim, &outcome, &manoeuvre);

    Record *record = record_of(search, aim);
    if (outcome.arrived) {
        *record = (Record){.failures = record->failures, .landed = true, .best = manoeuvre};
    } else if (!record->landed) {
        record->failures++;
        // The record fades, so that a near miss that leads nowhere is given up in time.
        record->miss += search->world.across.tile / 64;
        if (outcome.miss <= record->miss)
            *record =
                (Record){.failures = record->failures, .miss = outcome.miss, .best = manoeuvre};
    }
    return outcome;
}
