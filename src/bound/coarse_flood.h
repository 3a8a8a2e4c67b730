// A coarse bound, which floods cells and plays no ticks. Whatever it does not come to, no hop from
// its starts comes to. It is exact about how high a jump goes, and generous about how far.
//
// The caller takes the places one by one, and starts the flood again on those that it would follow.
#pragma once

#include "bound/bound.h"

typedef struct CoarseFlood CoarseFlood;

// NULL if the level has a move that the argument does not cover. The work is added to `meter`, in
// ticks. The arguments must outlive it. It must be cleared before it is used.
CoarseFlood *coarse_flood_new(Arena *arena, const Terrain *terrain, const World *world,
                              int64_t *meter);
// Forgets everything, for a player who never has over this much SP. It costs what was flooded.
void coarse_flood_clear(CoarseFlood *flood, int32_t sp);

// Starts a hop from anywhere on a surface, in any state; or from rest at a marker. A ladder,
// spring or portal outruns the flood.
void coarse_flood_start(CoarseFlood *flood, int32_t place);
// Floods until it comes to a new surface or marker. NONE if there is no more.
int32_t coarse_flood_next(CoarseFlood *flood);

// MAY_DIE, MAY_LEAVE_MODEL and MAY_OUTRUN_FLOOD, so far. After the last, it rules nothing out.
Possibilities coarse_flood_found(const CoarseFlood *flood);
// All that coarse_flood_next() has given, and perhaps what it is about to.
const Indexes *coarse_flood_places(const CoarseFlood *flood);
