// The JSON document of `check` and `route`.
#pragma once

#include "base/json.h"
#include "output/output.h"

// Gives an object the key `place`, unless `place` is NULL.
void json_report_add_place(json_t *object, const EditorPlace *place);
json_t *json_report_level(const FileReport *file, const LevelReport *level);
// Starts and ends the document, around its levels.
void json_report_begin(Buffer *out);
void json_report_end(Buffer *out, const Report *report);
