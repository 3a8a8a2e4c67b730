// The states of a game that are worth going on from, in the manner of Go-Explore (Ecoffet and
// others, 2021). Each niche, which is a half-tile, a way of moving and a tag, keeps its best
// moment.
#pragma once

#include "base/heap.h"
#include "base/table.h"
#include "game/guide.h"
#include "game/take.h"

// Where one run from an earlier moment led.
typedef struct {
    int32_t parent; // NONE at the start
    Beat beat;
    int32_t ticks;  // since the start
    int32_t extras; // presses of buttons that may cost something, such as a dash
    int32_t waited; // ticks, on this spot
    double vx, vy;  // over the run, in tiles a tick
    bool supported; // by a floor, a lift or a ladder, as far as can be seen
    Haul haul;
    double distance;
    int32_t niche; // whose best it is, or NONE
} Moment;

typedef struct Niche Niche;

// What decides the next moment to go on from.
typedef enum { APPEAL_NEARNESS, APPEAL_NOVELTY, APPEALS } Appeal;

// Set `arena` and `guide`, and zero the rest.
typedef struct {
    Arena *arena;
    const Guide *guide;
    VEC(Moment) moments;
    int32_t nearest; // to the goal; a supported one, once there is any

    VEC(Niche) niches;
    Table niche_by_key, region_by_key;
    Indexes region_picks;
    Heap queues[APPEALS];
} Archive;

typedef enum { NEWS_NONE, NEWS_BETTER, NEWS_NEW } News;

// The first moment, which is number 0.
void archive_start(Archive *archive, Sighting start);
// Adds a moment as the last. If it is alive, it may take a niche; `*ousted` is then whichever had
// that before, and otherwise NONE. `pace` is the ticks that the player takes to run a tile.
News archive_add(Archive *archive, int32_t parent, Beat beat, double pace, int32_t *ousted);
// The moment to go on from. Each pick makes its niche and surroundings less appealing.
int32_t archive_pick(Archive *archive, Appeal appeal);
// How often a moment's niche has been picked.
int32_t archive_picks(const Archive *archive, int32_t moment);
// The play that leads to a moment.
Take archive_take(Arena *arena, const Archive *archive, int32_t moment);

static inline const Moment *archive_moment(const Archive *archive, int32_t index) {
    return &ITEM(&archive->moments, index);
}
