// Roaming finds what no single aimed hop does: winding falls, chains of moving starts, speed kept
// over a landing. It keeps one play for each small patch of the level and kind of motion, and
// plays on at random from those least used.
#pragma once

#include "search/play_tree.h"

typedef struct {
    int32_t node, picks;
} Foothold;

// A zeroed Roam is ready to use.
typedef struct {
    VEC(Foothold) footholds;
    Table by_patch;
} Roam;

void roam_add(Search *search, Roam *roam, int32_t node);
// Plays one short burst. Something must have been added.
void roam_once(Search *search, Roam *roam);
