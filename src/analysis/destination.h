// Whether the player can get to one tile of a level, and how.
#pragma once

#include "analysis/blame/closest_attempt.h"

typedef enum {
    DESTINATION_REACHED,     // by a play of the real level
    DESTINATION_UNREACHABLE, // proved
    DESTINATION_UNDECIDED,
    // These two are not played.
    DESTINATION_IN_ROCK,
    DESTINATION_NO_ROOM, // a floor on which the hitbox does not fit, or would die
} DestinationAnswer;

typedef struct {
    Cell tile;
    bool is_floor; // it is to be stood on; any other tile is to be touched
    DestinationAnswer answer;
    const Terrain *terrain; // of the way's places; NULL if the level is too big to be played
    ClosestAttempt way;     // with no attempt if its route gets there
} Destination;

// `tile` is one of the editor's. `unmodelled` is as for a verdict.
Destination destination_find(Arena *arena, Envelopes *envelopes, const World *world,
                             bool unmodelled, Cell tile);
const char *destination_answer_name(DestinationAnswer answer);
