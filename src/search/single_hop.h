// One hop, tried by itself.
#pragma once

#include "terrain/envelope.h"

// Whether a player who stands on the floor tile `takeoff` with full SP is found to get onto the
// floor tile `landing`, or to touch a marker above it, with at most this many dashes.
bool single_hop_lands(Envelopes *envelopes, const World *world, Cell takeoff, Cell landing,
                      int32_t dashes);
