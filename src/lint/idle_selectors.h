// Reports the selectors that match nothing in any map of their project.
#pragma once

#include "lint/job.h"

// The report has one file for each of the discovery's jobs. This may load more settings into the
// discovery's finder.
void idle_selectors_report(Arena *arena, const Discovery *discovery, Slice standard_input,
                           Report *report);
