// Writes the user's own text into settings, so that it reads back the same and shows safely.
#pragma once

#include "base/text.h"

// Always in quotes.
const char *yaml_text_quote(Arena *arena, Slice text);
// Without quotes, if it is one plain word that YAML and the settings give no meaning to.
const char *yaml_text_word(Arena *arena, const char *text);
// As `['a', 'b']`.
const char *yaml_text_list(Arena *arena, const Strings *items);
