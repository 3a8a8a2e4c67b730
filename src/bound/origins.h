// The origins of a bound: the landings, jumps, dashes and other events that flights start
// from. Each remembers the positions that it has seen with each amount of SP, set of keys, speed
// and cooldown, and only new ones are flown. That is what makes the bound end.
#pragma once

#include "base/heap.h"
#include "bound/flight.h"
#include "terrain/terrain.h"

// How finely flights are told apart, from 0, which is coarse and quick.
enum { ORIGIN_PRECISIONS = 3 };

typedef struct Origins Origins;

// The terrain and the world must outlive it.
Origins *origins_new(Arena *arena, const Terrain *terrain, const World *world, int32_t precision);
// Queues whatever is new about a flight. What is queued holds all of it, and may hold more.
void origins_offer(Origins *origins, OriginKind kind, const Flight *flight);
bool origins_are_waiting(const Origins *origins);
// Adds the flights of the next origin that has any waiting.
void origins_launch(Origins *origins, Flights *flights);
// In ticks.
int64_t origins_work(const Origins *origins);
