// The states of a game that are worth going on from, in the manner of Go-Explore (Ecoffet and
// others, 2021). Each niche, which is a half-tile, a way of moving and a tag, keeps its best
// moment.
#pragma once

#include "base/heap.h"
#include "base/table.h"
#include "game/moment.h"

typedef struct Niche Niche;

// The niches that share a tag and a count of extras. Each such front is pushed toward the goal by
// itself, so that a player who has fetched a key or saved a dash is not lost behind those who have
// not.
typedef struct {
    Heap queue;
    double least_distance;
    int32_t idle_picks; // since that fell
} Front;

enum { FRONTS = 32 }; // further ones share these

// Set the first three, and zero the rest.
typedef struct {
    Arena *arena;
    const Grid *grid;
    const Guide *guide;
    VEC(Moment) moments;
    int32_t last_advance; // the latest that took a front or the hunt for items farther
    double least_item_distance;
    int32_t nearest; // to the goal, of those that are not airborne

    VEC(Niche) niches;
    Table niche_by_key, region_by_key, front_by_key;
    Indexes region_picks;
    Front fronts[FRONTS];
    Heap by_item, by_novelty;
} Archive;

typedef enum { NEWS_NONE, NEWS_BETTER, NEWS_NEW } News;

// Why a moment is picked: it is near the goal, near an item, or in a place that was tried little.
typedef enum { APPEAL_GOAL, APPEAL_ITEM, APPEAL_NOVELTY, APPEALS } Appeal;

typedef struct {
    int32_t moment;
    int32_t tries; // that its front has made since it last got nearer
    Appeal appeal;
} Pick;

// The first moment, which is number 0.
void archive_start(Archive *archive, Sighting start);
// Adds a moment as the last. If it is alive, it may take a niche; `*ousted` is then whichever had
// that before, and otherwise NONE. `pace` is as for moment_after().
News archive_add(Archive *archive, int32_t parent, Beat beat, double pace, int32_t *ousted);
// A moment to go on from. Each pick makes its niche and its surroundings less appealing.
Pick archive_pick(Archive *archive, Appeal appeal);
// The `tries` of the next pick for the goal.
int32_t archive_tries(const Archive *archive);
// How often a moment's niche has been picked.
int32_t archive_picks(const Archive *archive, int32_t moment);
// The play that leads to a moment.
Take archive_take(Arena *arena, const Archive *archive, int32_t moment);

static inline const Moment *archive_moment(const Archive *archive, int32_t index) {
    return &ITEM(&archive->moments, index);
}
