// A play under way: it goes on from one node of the tree, tick by tick, and can be kept as another.
// A search has one under way at a time.
#pragma once

#include "search/parts.h"

typedef struct {
    Search *search;
    Node now;
    int32_t node;   // that the tape goes on from
    int32_t marker; // the wanted one touched last, or NONE
    int32_t dashes; // begun so far
    Events events;  // so far
} Play;

Play play_from(Search *search, int32_t node);
// Plays one tick, and returns whether the play goes on.
bool play_tick(Play *play, Buttons buttons);
// Holds the same buttons for as long as that is a steady walk on a bare floor that does not pass
// `x`. Returns the ticks played.
int32_t play_walk_on(Play *play, double x);
// Makes a node of the play so far.
int32_t play_keep(Play *play);
// Whether no tick has been played since the search's start.
bool play_is_at_start(const Play *play);

static inline bool play_goes_on(const Play *play) {
    return play->now.state.status == STATUS_ALIVE && !play->now.delivered;
}
