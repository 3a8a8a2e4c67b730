// How far the player gets through open air, by rise and by dashes, measured by running the engine
// off the edge of one tile. It guides the search and words the findings; it proves nothing.
#pragma once

#include "base/table.h"
#include "terrain/button_timing.h"

typedef struct {
    double distance; // that the hitbox travels past its last foothold; negative if out of reach
    Timing timing;
} Reach;

typedef struct Envelope {
    Physics physics;
    int32_t max_dashes; // that were measured
    int32_t max_rise;   // in rows
    int32_t apex_ticks; // of one full jump
    double apex;        // its height
    double ceiling;     // the height of all the jumps together
    double runway;      // the distance in which running speed is reached
    Reach *reaches;
    const struct Envelope *sprung; // the same from a spring, if there is one; a little generous
    struct Envelope *next;
} Envelope;

// Keeps the envelopes, and the hops, that one thread has measured. A zeroed one is empty.
typedef struct {
    Arena arena;
    Envelope *first;
    int32_t count;
    Table fair_hops; // see analysis/windows/known_hops.h
} Envelopes;

const Envelope *envelope_of(Envelopes *envelopes, const Physics *physics);
// Forgets everything, if there is much. No envelope may be in use.
void envelope_trim_cache(Envelopes *envelopes);

// The one for hops that start at a place of this kind.
static inline const Envelope *envelope_from(const Envelope *envelope, Tiles kind) {
    return (kind & TILE_SPRING) && envelope->sprung ? envelope->sprung : envelope;
}

// The farthest with at most this many dashes.
Reach envelope_reach(const Envelope *envelope, int32_t rise, int32_t dashes);
// The widest gap in tiles; -1 if the rise itself is too much.
int32_t envelope_gap(const Envelope *envelope, int32_t rise, int32_t dashes);
// The widest flat gap for a dash on the ground that a jump cuts short, with no other dash.
int32_t envelope_dash_jump_gap(const Physics *physics);
// The height of a standing jump with the button held for this many ticks, and when it is reached.
double envelope_apex(const Physics *physics, int32_t hold, int32_t *ticks);
