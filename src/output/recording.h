// Plays as the page gets them: the engine's frames, written small.
#pragma once

#include "base/json.h"
#include "lint/chart.h"

// Adds a number to text that page/unpack.js reads back. One from -16 to 15 takes one character.
void recording_pack(Buffer *out, int64_t number);
// Replays the script, and gives `frames`, `states` and `end`.
json_t *recording_of_script(Arena *arena, const World *world, const Script *script);
// Only the `frames` of a path.
json_t *recording_of_path(Arena *arena, const Path *path);
