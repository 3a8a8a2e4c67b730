// Text inside XML.
#pragma once

#include "base/text.h"

// Any bytes as they can stand in an element or a quoted attribute. What XML cannot hold, such as
// most control characters, is swapped for something visible.
const char *xml_text(Arena *arena, const char *text);
