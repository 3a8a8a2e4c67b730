// Pickups that real play takes, and after which the bound shows no way out.
#pragma once

#include "analysis/traps/traps.h"

typedef enum {
    FATE_DEATH,
    FATE_TRAP,    // or death
    FATE_UNKNOWN, // the budget ran out
} Fate;

typedef struct {
    int32_t place;
    Fate fate;
    Script inputs; // from the spawn to the touch, unless the fate is unknown
} FatalPickup;

typedef VEC(FatalPickup) FatalPickups;

// Looks among these pickups, of a level whose traps are supported. Of those that stand on the
// floors of one trap, only the first is given.
FatalPickups fatal_pickups_find(const Judgement *judgement, const Traps *traps,
                                const Indexes *pickups);
