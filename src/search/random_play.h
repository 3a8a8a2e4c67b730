// Random play finds what no single aimed hop does: winding falls, chains of moving starts, speed
// kept over a landing. It keeps one play for each small patch of the level and kind of motion, and
// plays on at random from those least used.
#pragma once

#include "search/parts.h"

typedef struct RandomPlay RandomPlay;

RandomPlay *random_play_new(Arena *arena);
void random_play_forget(RandomPlay *archive);
void random_play_add(Search *search, RandomPlay *archive, int32_t node);
// Plays one short burst. Something must have been added.
void random_play_burst(Search *search, RandomPlay *archive);
