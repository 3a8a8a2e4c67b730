// How far each term of the selectors has got in some maps. A term is known by where it is written,
// since an override's legend is read anew for each level.
#pragma once

#include "config/legend.h"

// A zeroed one is empty.
typedef struct {
    VEC(uint64_t) keys; // in the order first met
    Table uses;         // from each key to its TermUse
} TermUses;

uint64_t term_uses_key(const Selector *selector, const Term *term);
// `uses` is by the number of each term in the legend.
void term_uses_add(Arena *arena, TermUses *all, const Legend *legend, const TermUse *uses);
void term_uses_merge(Arena *arena, TermUses *all, const TermUses *more);
// Like term_uses_add(), but only for the terms that are there already.
void term_uses_raise(Arena *arena, TermUses *all, const Legend *legend, const TermUse *uses);
// TERM_USED if the term is not there.
TermUse term_uses_of(const TermUses *all, uint64_t key);
bool term_uses_are_complete(const TermUses *all);
