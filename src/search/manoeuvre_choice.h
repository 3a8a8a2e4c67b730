// Chooses manoeuvres for a hop: first the few that a player would think of, then seeded variations.
#pragma once

#include "search/manoeuvre.h"

// A hop to try, by a player who stands at `x`.
typedef struct {
    int32_t from, to; // places
    int32_t dashes;   // the most to spend
    Keys keys;
    double x;
} Aim;

enum { PLAIN_MANOEUVRES = 4 };

Manoeuvre manoeuvre_choice_plain(Search *search, Aim aim, int32_t number);
Manoeuvre manoeuvre_choice_random(Search *search, Aim aim);
// A small change to one that came close.
Manoeuvre manoeuvre_choice_vary(Search *search, Aim aim, Manoeuvre manoeuvre);
