// One hop, tried by itself.
#pragma once

#include "search/search.h"

// Whether a player who stands on the floor tile `takeoff` with full SP is found to get onto the
// floor tile `landing`, or to touch a marker above it, with at most this many dashes.
bool single_hop_lands(Envelopes *envelopes, const World *world, Cell takeoff, Cell landing,
                      int32_t dashes);
// The surfaces that the envelope puts within one hop of this one, with no dash.
Indexes single_hop_easy_targets(Search *search, int32_t surface);
// The play that goes on from `node`, which stands at `from`, to `to` with no dash; or NONE.
int32_t single_hop_without_dash(Search *search, int32_t node, int32_t from, int32_t to);
// The play that goes on from `node` and comes closest to `to`, of many tries.
int32_t single_hop_closest(Search *search, int32_t node, int32_t from, int32_t to);
