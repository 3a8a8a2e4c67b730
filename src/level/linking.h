// Turns what the legend says of a level's keys, doors and portals into the links of its grid.
#pragma once

#include "level/level.h"

typedef struct {
    Cell cell;
    Portals portals;
} Arrival;

// Give it an arena and a grid; the rest starts zeroed.
typedef struct {
    Arena *arena;
    Grid *grid;
    Indexes portal_of;     // by link: the legend's portal, or NONE
    VEC(Arrival) arrivals; // the cells that portals may lead to
    const char *fault;     // the first reason why the cells cannot be linked, or NULL
    Cell faulty;
} Linker;

// Makes a cell a key, a door or a portal, besides what it is.
void linking_tie(Linker *linker, Cell cell, Tiles kind, Ties ties);
// The same for `count` cells, from this one to the right.
void linking_tie_row(Linker *linker, Cell first, int32_t count, Tiles kind, Ties ties);
// Notes that these portals lead to a cell, which is the foot of its tile.
void linking_add_exit(Linker *linker, Cell cell, Portals portals);
// Gives each portal its exit, and lists in the level those that have none, or several. By now the
// grid must have its cuts, and the level's cells their places.
void linking_finish(Linker *linker, Level *level);
