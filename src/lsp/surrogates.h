// An editor's text is UTF-16, and may hold half of a surrogate pair, which jansson refuses.
#pragma once

#include "base/text.h"

// The JSON with U+FFFD for each lone surrogate, escaped or raw, and for each byte that is not
// UTF-8. That is one UTF-16 unit too, so positions stay as they are.
Slice surrogates_replace_lone(Arena *arena, Slice json);
