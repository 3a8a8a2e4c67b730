// Names what cuts one part of a level off from another, by flooding the cells between them. This is
// advice about a way that is already known to be shut, and proves nothing.
#pragma once

#include "terrain/hop.h"

typedef enum {
    OBSTACLE_NONE, // that a flood can name
    OBSTACLE_DOOR,
    OBSTACLE_ONE_WAY,
    OBSTACLE_HAZARD,
    OBSTACLE_NARROW, // an opening that the hitbox does not fit
    OBSTACLE_WALLS,
} ObstacleKind;

typedef struct {
    ObstacleKind kind;
    Cell cell; // where the shortest way meets it; walls have none
} Obstacle;

typedef struct Obstacles Obstacles;

// Floods the whole level from the spawn, for a player with these keys.
Obstacles *obstacles_from_spawn(Arena *arena, const World *world, Keys keys);
Obstacle obstacles_before(const Obstacles *obstacles, Cell target);
// Whether the spawn's room holds less than half of the open cells.
bool obstacles_shut_spawn_in(const Obstacles *obstacles);
// What lies on every way from one end of a hop to the other that stays near them. Never the walls.
Obstacle obstacle_of_hop(const Terrain *terrain, const Hop *hop, Keys keys);
