// Fits a manoeuvre, which was chosen as for a plain jump, to a hop that has more to it: a ladder, a
// spring or a portal at one end, walls to jump from, or a floor to drop through.
#pragma once

#include "search/manoeuvre_choice.h"

// `number` is that of the plain manoeuvre.
void special_hops_plain(const Search *search, Aim aim, int32_t number, Manoeuvre *manoeuvre);
void special_hops_random(Search *search, Aim aim, Manoeuvre *manoeuvre);
