#include "lint/term_uses.h"

#include "base/number.h"
#include "base/random.h"
#include "base/text_key.h"

// Through an alias, selectors of two kinds may share a place.
uint64_t term_uses_key(const Selector *selector, const Term *term) {
    const char *path = term->place.path ? term->place.path : "";
    const uint64_t place = pair_key(term->place.start.line, term->place.start.column);
    return hash_add(text_key_add(place, path), selector->tiles);
}

static void add(Arena *arena, TermUses *all, uint64_t key, TermUse use) {
    int32_t *known = table_slot(arena, &all->uses, key);
    if (*known == NONE) PUSH(arena, &all->keys, key);
    *known = max_int(*known, (int32_t)use);
}

static void add_legend(Arena *arena, TermUses *all, const Legend *legend, const TermUse *uses,
                       bool only_known) {
    FOR_EACH (const Selector, selector, &legend->selectors)
        FOR_EACH (const Terms, test, &selector->tests)
            FOR_EACH (const Term, term, test) {
                const uint64_t key = term_uses_key(selector, term);
                if (!only_known || table_get(&all->uses, key) != NONE)
                    add(arena, all, key, uses[term->number]);
            }
}

void term_uses_add(Arena *arena, TermUses *all, const Legend *legend, const TermUse *uses) {
    add_legend(arena, all, legend, uses, false);
}

void term_uses_raise(Arena *arena, TermUses *all, const Legend *legend, const TermUse *uses) {
    add_legend(arena, all, legend, uses, true);
}

void term_uses_merge(Arena *arena, TermUses *all, const TermUses *more) {
    FOR_EACH (const uint64_t, key, &more->keys)
        add(arena, all, *key, term_uses_of(more, *key));
}

TermUse term_uses_of(const TermUses *all, uint64_t key) {
    const int32_t use = table_get(&all->uses, key);
    return use == NONE ? TERM_USED : (TermUse)use;
}

bool term_uses_are_complete(const TermUses *all) {
    FOR_EACH (const uint64_t, key, &all->keys)
        if (term_uses_of(all, *key) != TERM_USED) return false;
    return true;
}
