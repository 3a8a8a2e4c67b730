// Writes the keys under `source` that say how rows are stored.
#pragma once

#include "author/init/survey.h"

bool source_keys_same(Storage a, Storage b);
// Each key and its value, as `separator: ','`.
Strings source_keys_of(Arena *arena, Storage storage);
// Writes the files' entries under `embedded`, with that key; or nothing, if they have none.
void source_keys_write_embedded(Buffer *text, const RowFiles *files, const Strings *all_paths);
