// Joins maps into one world.
#pragma once

#include "level/map/map.h"

// Adds a bounded map to a world, moved by `shift`. Its ranges must be in the world's file.
void rooms_add(Arena *arena, Map *world, const Map *room, Point shift);
