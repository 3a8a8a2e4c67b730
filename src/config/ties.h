// What a legend's `locks` and `portals` say of one token, tile or object.
#pragma once

#include "engine/grid.h"

enum { MAX_PORTALS = 64 };

// A set of the legend's portals, a bit for each.
typedef uint64_t Portals;

typedef struct {
    Portals exits;  // those that lead to it
    Keys locks;     // that it is a key or a door of
    int32_t portal; // which one it is, if it is a TILE_PORTAL
} Ties;

// The kinds that a portal may lead to, and that stay what they are.
enum { EXIT_BEARERS = TILE_PORTAL | TILE_SPAWN | TILE_CHECKPOINT };
