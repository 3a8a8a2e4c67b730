// Tries a hop once, and learns from the result, so that the next try is a different or better one.
#pragma once

#include "search/manoeuvre_choice.h"

HopMemory *hop_attempt_new_memory(Arena *arena);
HopMemory *hop_attempt_copy_memory(Arena *arena, const HopMemory *memory);

// `number` counts the caller's tries from this node, from 0.
Outcome hop_attempt_make(Search *search, int32_t node, Aim aim, int32_t number);
// Whether the hop has never been landed, in at least this many tries from any node.
bool hop_attempt_keeps_failing(Search *search, Aim aim, int32_t tries);
