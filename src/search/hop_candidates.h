// Which hops are worth trying from a place.
#pragma once

#include "search/play_tree.h"

// The surfaces, and markers in the air, that the envelope puts within reach.
const Links *links_of(Search *search, int32_t place);
// Works out which of those links are hidden. It costs about as much as a few attempts.
void links_look(Search *search, int32_t place);
// The rise to give the envelope. A marker is met with the head, so it counts as lower.
int32_t links_rise(const Terrain *terrain, int32_t from, int32_t to);
// How far the hitbox must travel between two places; 0 if one lies over the other.
double links_distance(const Terrain *terrain, int32_t from, int32_t to);
