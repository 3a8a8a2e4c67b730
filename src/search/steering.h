// Steers a play by looking at its state, so that the same orders work from slightly different
// starts.
#pragma once

#include "search/play.h"

// Where the player would be after one more tick of holding `direction`, with nothing in the way.
double steering_next_x(const Play *play, int32_t direction);
// Where the player would stop if it were then let go.
double steering_stop_after(const Play *play, int32_t direction);
// The direction to hold so as to come to a stop within `aim`.
Buttons steering_toward(const Play *play, Span aim);

// Walks to a stop within `aim`. False if the player fell or the play ended.
bool steering_walk(Play *play, Span aim);
// Walks along a surface to a marker that it bears.
void steering_visit(Play *play, int32_t surface, int32_t marker);
// Climbs until the player is at this height, is off the ladder, or is stopped.
void steering_climb(Play *play, double y);
// A play that has run from `node` most of the way to `x`. Each long run is played only once.
Play steering_run_toward(Search *search, int32_t node, double x);
// Brakes after a landing, uses any checkpoint on the surface, and tells the tree if the play is its
// best there or has succeeded. Returns the station at which the player now is, or NONE.
int32_t steering_arrive(Play *play);
