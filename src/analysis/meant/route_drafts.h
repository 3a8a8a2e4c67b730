// Drafts of the route, or of a section of it: each is played through some waypoints, and weighed by
// the landmarks that it passes.
#pragma once

#include "analysis/budget.h"
#include "analysis/judgement.h"
#include "analysis/meant/landmarks.h"

typedef struct {
    Itinerary itinerary;
    Route route;
    Positions positions;
    int32_t passed;  // landmarks
    int32_t returns; // hops to a place where it has been
} RouteDraft;

typedef struct {
    Arena *arena;
    const Judgement *judgement;
    Budget budget;
    Landmarks landmarks;
    Search *search; // NULL until it is needed
    bool explored;  // a plan from the spawn has run out of places, so those that it did not see are
                    // no use
} Drafter;

// Of a route that has been played already.
RouteDraft route_drafts_of(Arena *arena, const Drafter *drafter, Itinerary itinerary, Route route);
// The trip says how far it got. `*draft` is set only if that is all the way.
Trip route_drafts_play(Drafter *drafter, Arena *arena, Itinerary itinerary, RouteDraft *draft);
// The part of a draft within so many hops of a position. False if that is most of it.
bool route_drafts_section(Drafter *drafter, const RouteDraft *whole, int32_t position, int32_t hops,
                          RouteDraft *section);
// Replaces the draft if one with these waypoints passes more landmarks, and turns back no more.
bool route_drafts_try(Drafter *drafter, RouteDraft *best, Waypoints waypoints,
                      const Landmark *needed);
// Tries a landmark as one more waypoint. Returns that, or one whose place is NONE.
Waypoint route_drafts_add(Drafter *drafter, RouteDraft *best, const Landmark *landmark);
// The position of the route's cell that is nearest to a tile, through walls too.
int32_t route_drafts_position_beside(const Route *route, Cell tile);
