// A small Tiled project, for the suites that take a map through a command or the language server.
#pragma once

#include <stdbool.h>

// Selectors for these maps, with the `classic` rules.
extern const char MAPS_SETTINGS[];
// A map of 16 px tiles that uses ground.tsx beside it. In `rows`, `#` is a whole tile, `_` its
// lower half, `/` and `\` are slopes, and `P` and `G` are objects. The first row of tiles is on
// line 5.
const char *maps_tmx(const char *rows);
// The text of ground.tsx, in which the whole tile collides or does not.
const char *maps_tileset(bool collides);
