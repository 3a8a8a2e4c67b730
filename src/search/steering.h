// A pilot plays on from one node of a search. It steers by looking at the state, so the same
// orders work from slightly different starts. A search has one pilot at work at a time.
#pragma once

#include "search/play_tree.h"

typedef struct {
    Search *search;
    State state;
    int32_t node;   // that the tape goes on from
    int32_t marker; // the wanted one touched last, or NONE
    int32_t dashes; // begun so far
    bool collected;
    Errands errands;
} Pilot;

Pilot pilot_from(Search *search, int32_t node);
// Plays one tick, and returns whether the play goes on.
bool pilot_tick(Pilot *pilot, Buttons buttons);
// Makes a node of the play so far.
int32_t pilot_keep(Pilot *pilot);

// The direction to hold so as to come to a stop within `aim`.
Buttons pilot_steer(const Pilot *pilot, Span aim);
// Where the player would stop if `direction` were held for one more tick and then let go.
double pilot_stop_after(const Pilot *pilot, int32_t direction);
// Where the player would be after one more tick of it, with nothing in the way.
double pilot_next_x(const Pilot *pilot, int32_t direction);

// Walks to a stop within `aim`. False if the player fell or the play ended.
bool pilot_walk(Pilot *pilot, Span aim);
// Walks along a surface to a marker that it bears.
void pilot_visit(Pilot *pilot, int32_t surface, int32_t marker);
// A pilot that has run from `node` most of the way to `x`. Each long run is played only once.
Pilot pilot_stage(Search *search, int32_t node, double x);
// Brakes after a landing, uses any checkpoint on the surface, and tells the search if the play is
// its best there or has won. Returns the surface on which the player now stands still, or NONE.
int32_t pilot_arrive(Pilot *pilot);
