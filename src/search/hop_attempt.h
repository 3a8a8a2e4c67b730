// Tries a hop once, and learns from the result, so that the next try is a different or better one.
#pragma once

#include "search/manoeuvre_choice.h"

// What is known about one hop with one number of dashes.
struct Memory {
    int32_t failures;
    bool landed; // `best` has worked, from some start
    double miss; // of `best`
    Manoeuvre best;
};

// The pointer is good until the next call.
Memory *attempt_memory(Search *search, Aim aim);
// `number` counts the caller's tries from this node, from 0.
Outcome attempt_hop(Search *search, int32_t node, Aim aim, int32_t number);
bool attempt_succeeded(const Outcome *outcome, Aim aim);
