// The places of a completable level that have no way out, whether or not a play gets to them.
#pragma once

#include "analysis/budget.h"
#include "analysis/judgement.h"

typedef enum {
    PLIGHT_CHECKPOINT, // a player who respawns here cannot win
    PLIGHT_SOFT_LOCK,  // with no SP, the player can neither win nor die
    PLIGHT_DEAD_END,   // even with full SP, the player cannot win without dying
    PLIGHT_COUNT,
} Plight;

// What one proof closed off.
typedef struct {
    int32_t start;
    Indexes places; // that the player may get to from there
    // A region of many surfaces, such as a cave, that this one is or leads into; or NONE.
    int32_t expanse;
} Region;

typedef struct {
    int32_t place;
    Plight plight;
    int32_t region; // NONE if no way out was found, and none was ruled out
    Keys keys;      // it is so for a player who holds no more than these
} Suspect;

typedef VEC(Suspect) Suspects;

typedef struct Inquiry Inquiry;

// `keys` has, by place, those that the player is taken to hold. Everything lives in the arena.
Inquiry *suspects_inquire(Arena *arena, const Judgement *judgement, const Keys *keys,
                          Budget *budget);
// By place, then plight.
const Suspects *suspects_of(const Inquiry *inquiry);
const Region *suspects_region(const Inquiry *inquiry, int32_t region);
// Whether a soft lock is proved to hold with full SP too.
bool suspects_is_hopeless(Inquiry *inquiry, int32_t place);
