// How wide an obstacle may be and still be fair: the widest that is crossed with a window of some
// length. Each is drawn by itself and played. It rests on a search, and so is no proof.
#pragma once

#include "terrain/envelope.h"

typedef struct {
    bool spikes;      // that stand on a floor; else it is a gap
    int32_t rise;     // of the far side
    int32_t headroom; // rows of air under a ceiling; 0 for none
    int32_t dashes;   // the most to spend
} Crossing;

// In tiles; -1 if none is. With a `window_ms` of 0, the widest that is crossed at all.
int32_t fair_widths_widest(Envelopes *envelopes, const Physics *physics, Crossing crossing,
                           double window_ms);

typedef struct {
    Cell takeoff, landing; // floor tiles; there may be a goal above the second in place of a floor
    int32_t dashes;        // the most to spend
    int32_t enough;        // ticks
    bool plain_only;       // no seeded variants are tried, and none with fewer dashes
} FairQuestion;

// Whether a play of the hop is found to have such a window.
bool fair_widths_allow(Envelopes *envelopes, const World *world, const FairQuestion *question);
