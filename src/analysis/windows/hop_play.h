// One hop's inputs, frozen, with the presses taken out so that each can be moved in time. A press
// is one of jump or dash, or of a direction in mid-air. The rest is kept as it was played.
#pragma once

#include "analysis/windows/window.h"
#include "engine/script.h"
#include "terrain/hop.h"

// What a play must do to count.
typedef struct {
    const Terrain *terrain;
    Hop hop;
    State start;
    Keys keys;              // to hold at its end
    const Pickups *pickups; // to leave no more of; may be NULL
    int32_t widest;         // in ticks: no window is followed further
    int32_t apex_ticks;
    bool plain_only; // no seeded variants are tried
    int64_t *meter;  // of engine steps
} HopTask;

// What becomes of the steering, which a search lets go of as soon as it can.
typedef enum {
    STEERING_AS_PLAYED,
    STEERING_HELD_ON,      // the last direction is never let go
    STEERING_HELD_ALL_WAY, // and is held from the start
    STEERING_COUNT,
} Steering;

typedef struct {
    int32_t tick, length;
    Button button;
} Press;

// Any further ones are kept as they were played.
enum { MOST_PRESSES = 24 };

typedef struct {
    const HopTask *task;
    Arena *arena;
    Buttons *kept; // by tick; the last goes on for ever
    int32_t ticks;
    Press presses[MOST_PRESSES];
    int32_t press_count;

    // Of the play as it stands:
    VEC(State) states; // before each tick, up to the landing
    int32_t dashes;
    uint8_t takes;
} HopPlay;

// False if these inputs do not land the hop.
bool hop_play_freeze(Arena *arena, const HopTask *task, const Script *script, Steering steering,
                     HopPlay *play);
// The narrowest of its presses' windows, each followed until it is `enough`. 0 if it has no press.
int32_t hop_play_window(HopPlay *play, int32_t enough);
bool hop_play_lands_with_full_jumps(const HopPlay *play);
// Moves each press in turn to the middle of its window, as far as `enough` shows that. Returns
// whether any has moved.
bool hop_play_centre(HopPlay *play, int32_t enough);
