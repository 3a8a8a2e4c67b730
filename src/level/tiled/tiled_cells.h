// The gids of a layer or a chunk, in any of Tiled's encodings.
#pragma once

#include "level/tiled/tiled_file.h"

// Reads what `holder` has, as `data` says that it is encoded; they are one element unless the map
// is infinite. Sets how the patch finds a cell's place in the file's text, and returns a gid for
// each of its cells. NULL, with a problem, unless there are just so many.
uint32_t *tiled_cells_read(const TiledFile *file, const XmlElement *data, const XmlElement *holder,
                           Patch *patch);
// Whether it has more than white space.
bool tiled_cells_has_text(const XmlElement *holder);
