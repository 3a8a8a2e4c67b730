// What the rest of a run needs to know of a level's unknown tiles.
#pragma once

#include "level/level.h"

enum { READING_MOST_NAMED = 32 };

// The different tokens that are not in the legend, quoted for a message, in reading order. It stops
// at one more than READING_MOST_NAMED.
Strings reading_unknown_tokens(Arena *arena, const Level *level);
// "'a' 'b' 'c'", and "..." for those past READING_MOST_NAMED.
const char *reading_list_tokens(Arena *arena, const Strings *tokens);
