// Keeps track of which numbers of the physics are still a preset's, and not the game's.
#pragma once

#include "config/settings.h"

// Takes note of a mapping of settings that has just been applied. `origin` is a preset's name or a
// file's path.
void stand_ins_track(StandIns *stand_ins, const char *origin, const Yaml *map);
// The keys of `physics` that the game has yet to set.
Strings stand_ins_left(Arena *arena, StandIns stand_ins);
