// Which of the game's slots holds which moment. There are only so many, so that the game's memory
// is bounded; a moment that has lost its slot is played again from an earlier one.
#pragma once

#include "base/random.h"
#include "game/archive.h"

enum { MOST_SLOTS = 4096 };

// Set `arena`, and zero the rest.
typedef struct {
    Arena *arena;
    Indexes moments; // by slot; NONE while it is free, or not yet known what it holds
    Indexes slots;   // by moment, or NONE
    Indexes free;
} Slots;

// A slot to save in, which is nobody else's until it is filled.
int32_t slots_reserve(Slots *slots, const Archive *archive, Random *random);
void slots_fill(Slots *slots, int32_t slot, int32_t moment);
// Frees the slot of a moment, if it has one and is not the start.
void slots_forget(Slots *slots, int32_t moment);
// NONE if the moment has none.
int32_t slots_of(const Slots *slots, int32_t moment);
