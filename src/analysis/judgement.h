// What is known of a level once it has been played: the verdict, and where the blame lies.
#pragma once

#include "analysis/route.h"
#include "search/search.h"

typedef enum {
    VERDICT_INVALID,
    VERDICT_COMPLETABLE,
    VERDICT_SP_EXHAUSTED,
    VERDICT_UNREACHABLE_GOAL,
    VERDICT_UNDECIDED,
    VERDICT_OPEN, // there is no goal
    VERDICT_COUNT,
} Verdict;

// Why the route does not pass one of the cells that the level names.
typedef struct {
    enum { VIA_FOLLOWED, VIA_NO_WAY_THERE, VIA_NO_WAY_ON, VIA_NO_STATION, VIA_TOURED } cause;
    int32_t index;
} ViaMiss;

typedef struct {
    Verdict verdict;
    Arena *arena;
    Envelopes *envelopes;
    const Envelope *envelope;
    Terrain terrain;
    // NULL if the level was not played. An analysis that plays on does so in a copy.
    const Search *search;
    // The winning play. Failing that, one that wins with the refill. Else its status is ALIVE.
    // With no goal, it goes from the spawn to the first floor.
    Route route;
    Itinerary itinerary; // by which meant_route.h has steered it
    ViaMiss via_miss;
    double windows_ms;      // up to which its hops' windows have been measured
    bool windows_cut_short; // by the budget
    Hops blocks;            // the hops that block the way; if undecided, the doubtful one
    Cells missed;           // or the goal if it is walled in, or the pickups that are not touched
    Hops way;          // the chain of platforms from the spawn to the goal that `blocks` lie on
    Keys keys_reached; // by the proof that the way is blocked
    bool walled_in;
    bool never_lands;  // by that proof, on any station
    bool too_big;      // to be played; the terrain then has only its world
    bool unprovable;   // the settings call the whole level unmodelled
    bool wedged;       // the hitbox does not fit at the spawn
    bool leaves_model; // undecided, and the player may get near `unmodelled`, which may be a moving
                       // area
    Cell unmodelled;
} Judgement;
