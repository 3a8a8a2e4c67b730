// Custom properties.
#pragma once

#include "level/tiled/tiled_file.h"

// The element's own. A list gives one for each item, and a member of a class is `name.member`.
Properties tiled_properties_read(const TiledFile *file, const XmlElement *element);
// `own`, and those of `inherited` that it does not override. `range` is the owner's.
Properties tiled_properties_merge(const TiledFile *file, Range range, Properties own,
                                  Properties inherited);

// Tiled has no one-way floors, so games mark them: a name or a class is `one_way`, or a property of
// that name is true, in any case and with or without a `_`, `-` or space. If nothing is said either
// way, it is `fallback`. Either text may be NULL.
bool tiled_properties_say_one_way(const Properties *properties, const char *name,
                                  const char *class_name, bool fallback);
