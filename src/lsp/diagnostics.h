// Findings and failures, as the editor's diagnostics.
#pragma once

#include "base/json.h"
#include "lint/report.h"

json_t *diagnostics_of_finding(const char *uri, const Source *source, const Finding *finding);
// An error that comes from the settings.
json_t *diagnostics_of_settings(json_t *range, const char *message);
