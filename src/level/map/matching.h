// Says what a legend makes of one tile or object of a map.
#pragma once

#include "config/legend.h"
#include "level/map/map.h"

// A tile or an object, as a selector sees it.
typedef struct {
    const MapLayer *layer;
    const Traits *traits;
    const Outlines *collision;
    bool is_point; // it covers nothing, so it can be no floor
    bool unlisted; // `layer` alone does not select it
} Thing;

static inline Thing thing_of_object(const MapObject *object) {
    return (Thing){.layer = object->layer,
                   .traits = &object->traits,
                   .collision = &object->collision,
                   .is_point = object->shape.count == 0,
                   .unlisted = object->unlisted};
}

// `cell` is what one of the patch's cells holds, and is not empty.
static inline Thing thing_of_tile(const Patch *patch, int32_t cell) {
    const MapTile *tile = &ITEM(patch->palette, cell - 1);
    return (Thing){.layer = patch->layer, .traits = &tile->traits, .collision = &tile->collision};
}

// The kinds that a thing is painted as. Each is one kind, or none.
typedef struct {
    Tiles whole;                   // its cell or its shape
    Tiles shapes[COLLISION_COUNT]; // its collision shapes of each sort
    Ties ties;
} Role;

static inline Tiles role_kinds(Role role) {
    return role.whole | role.shapes[COLLISION_SOLID] | role.shapes[COLLISION_ONE_WAY];
}

typedef struct {
    const Legend *legend;
    TermUse *uses;          // by each term's number
    const Selector **found; // scratch
    int64_t steps;          // taken so far
} Matching;

Matching matching_begin(Arena *arena, const Legend *legend);
// Also raises the matcher's `uses`.
Role matching_role(Matching *matcher, Thing thing);
// matching_role() takes at least this many steps.
int64_t matching_least_steps(const Matching *matcher, Thing thing);
// Whether one term holds of a thing, whatever the rest of its selector says.
bool matching_term(const Term *term, Thing thing);
