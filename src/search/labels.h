// What a way costs, to cheapest_first.c. A label is a real play that stands at a place, with the
// chain of labels that led to it.
#pragma once

#include "search/hop_candidates.h"
#include "search/journey.h"

typedef struct {
    int32_t place, node;
    int32_t before; // a label, or NONE
    int32_t column; // of its landing tile
    int32_t gaps;   // crossed so far
    int64_t cost;
    int64_t walk, flight; // in cells, so far
} Label;

typedef VEC(Label) Labels;

// A way on from a label. It is only a hope until it has a node.
typedef struct {
    int32_t from; // a label
    int32_t to, dashes;
    int32_t node;
    int32_t via; // a key or a portal on the way, which is then what the leg costs; else NONE
    const Candidate *hop; // NULL for a walk to a marker
} Leg;

Label labels_after(const Search *search, const Journey *journey, const Labels *labels,
                   const Leg *leg);
// Whether the journey has any use for a label.
bool labels_may_serve(const Search *search, const Journey *journey, const Label *label);
// The lower, the sooner a label of a player with these keys is gone on from.
int64_t labels_priority(const Search *search, const Journey *journey, const Label *label,
                        Keys keys);
