// A set is a list of the pickups taken, the last first. The lists of one start form a tree.
#include "engine/pickups.h"

#include <assert.h>

#include "base/number.h"
#include "base/table.h"

// What the sets of one start share. It only remembers answers, and never changes one.
typedef struct {
    Arena *arena;
    VEC(const Pickups *) sets;
    Table after_taking; // by set and cell: the set that results
    Table most_left;    // by cell: the largest count of a set that has just taken it
} Family;

struct Pickups {
    Family *family;
    const Pickups *before; // NULL for the set of all
    int32_t taken;         // the cell that `before` holds and this set does not
    int32_t count;
    int32_t index; // in the family
};

static const Pickups *add_set(Pickups set) {
    Family *family = set.family;
    Pickups *added = NEW(family->arena, Pickups);
    *added = set;
    added->index = family->sets.count;
    PUSH(family->arena, &family->sets, added);
    return added;
}

const Pickups *pickups_all(Arena *arena, const Grid *grid) {
    Family *family = NEW(arena, Family);
    family->arena = arena;

    Table tiles = {0};
    const Cells cells = grid_find(arena, grid, TILE_PICKUP);
    FOR_EACH (const Cell, cell, &cells)
        table_add(arena, &tiles, (uint64_t)grid_tile_key(grid, *cell));
    return add_set((Pickups){.family = family, .taken = NONE, .count = (int32_t)tiles.count});
}

bool pickups_hold(const Pickups *left, int32_t cell) {
    // No play took this pickup any earlier than that, so the rest of the list need not be read.
    const int32_t most_left = table_get(&left->family->most_left, (uint64_t)cell);
    for (const Pickups *set = left; set && set->count <= most_left; set = set->before)
        if (set->taken == cell) return false;
    return true;
}

const Pickups *pickups_take(const Pickups *left, int32_t cell) {
    Family *family = left->family;
    int32_t *known = table_slot(family->arena, &family->after_taking, pair_key(left->index, cell));
    if (*known != NONE) return family->sets.items[*known];
    if (!pickups_hold(left, cell)) {
        *known = left->index;
        return left;
    }

    assert(left->count > 0);
    const Pickups *rest = add_set(
        (Pickups){.family = family, .before = left, .taken = cell, .count = left->count - 1});
    *known = rest->index;

    int32_t *most_left = table_slot(family->arena, &family->most_left, (uint64_t)cell);
    *most_left = max_int(*most_left, rest->count);
    return rest;
}

int32_t pickups_count(const Pickups *left) {
    return left->count;
}
