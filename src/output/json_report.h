// The JSON document of `check` and `route`.
#pragma once

#include "base/json.h"
#include "output/output.h"

json_t *json_report_level(const FileReport *file, const LevelReport *level);
// Starts and ends the document, around its levels.
void json_report_begin(Buffer *out);
void json_report_end(Buffer *out, const Report *report);
