// The JSON document of `check` and `route`, and helpers for the other formats built on jansson.
#pragma once

#include <jansson.h>

#include "output/output.h"

// A JSON string of any bytes, or null for NULL.
json_t *json_text(const char *text);
// Appends a value to the buffer and releases it. `flags` are jansson's.
void json_emit(Buffer *out, json_t *value, size_t flags);
json_t *json_level(const FileReport *file, const LevelReport *level);
// Starts and ends the document, around its levels.
void json_begin(Buffer *out);
void json_end(Buffer *out, const Report *report);
