// Tells the hops that are no gap or ledge, which to narrow or lower would only damage the level.
#pragma once

#include "analysis/verdict.h"

// How each such reason starts.
#define REPAIR_MISFIT "this hop is not a gap or a ledge: "

// The reason, or NULL if the hop may be reshaped.
const char *repair_misfit_of(const Judgement *judgement, const Hop *hop);
