// Lists what a selector's key could say of some maps: their layers, classes, tiles and so on.
// Nothing from a file outside the project is listed.
#pragma once

#include "base/table.h"
#include "level/map/picks.h"

// Zero it, and set `arena`, which gets copies of the names.
typedef struct {
    Arena *arena;
    bool matches;        // the test holds of some tile or object, leaving the other tests aside
    bool is_empty_layer; // it names a layer, even if nothing is in that
    Strings names;       // the first few thousand, each once
    Strings values;      // of the property that the test names
    Table seen;
} Inventory;

// Adds what one map has under the key of a test.
void inventory_add(Inventory *inventory, const Picks *picks, const Terms *test);
