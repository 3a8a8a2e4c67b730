// jansson, with our text and buffers.
#pragma once

#include <jansson.h>

#include "base/text.h"

// A JSON string of any bytes, or null for NULL.
json_t *json_text(const char *text);
// Appends a value to the buffer and releases it. `flags` are jansson's.
void json_emit(Buffer *out, json_t *value, size_t flags);
