// Levels of 200 columns with ladders, springs and two locks, for the benchmark.
#pragma once

#include <stdint.h>

#include "base/arena.h"

extern const char CASTLE_SETTINGS[];

typedef enum {
    CASTLE_SOUND,
    CASTLE_KEY_BEHIND_DOOR,
    CASTLE_SHORT_LADDER,
    CASTLE_NO_SPRING,
    CASTLE_FLAWS,
} CastleFlaw;

// The seed picks the rooms between the locks. The flaw is in the last third.
const char *castle_text(Arena *arena, uint64_t seed, CastleFlaw flaw);
