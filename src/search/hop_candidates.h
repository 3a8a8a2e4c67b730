// Which hops are worth trying from a place. They are worked out when they are first asked for.
#pragma once

#include "search/parts.h"

// Another place within open-air reach.
typedef struct {
    int32_t to;
    int32_t dashes; // the fewest that could do
    bool doubtful;  // a little beyond the envelope
    bool by_walls;  // too high for anything but wall jumps
    bool hidden;    // walls are in the way, as far as hop_candidates_look() can tell
} Candidate;

typedef VEC(Candidate) Candidates;

HopCandidates *hop_candidates_new(Arena *arena, const Terrain *terrain);
HopCandidates *hop_candidates_copy(Arena *arena, const HopCandidates *candidates);
// The stations, and markers in the air, that the envelope puts within reach. They never move.
const Candidates *hop_candidates_from(Search *search, int32_t place);
// Works out which of those, once they are listed, are hidden. It costs about as much as a few
// attempts.
void hop_candidates_look(Search *search, int32_t place);
