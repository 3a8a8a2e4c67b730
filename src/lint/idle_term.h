// Says why a term of a selector selects nothing, and what it could have been.
#pragma once

#include "level/map/inventory.h"

// It has its own copy of all that it needs from the legend.
typedef struct {
    uint64_t key, selector; // as term_uses_key() gives for it, and for its selector's first term
    TermUse use;
    const char *kind;
    SelectorKey selector_key;
    const char *text, *property; // see Term
    bool stands_alone;           // it is in its selector's only test
    Failure place;

    int32_t maps; // that it was tried on
    Inventory inventory;
} IdleTerm;

IdleTerm idle_term_make(Arena *arena, const Selector *selector, const Term *term, TermUse use);
Failure idle_term_describe(Arena *arena, const IdleTerm *idle, bool missed_a_map);
