// Warns of globs in the settings that can match nothing.
#pragma once

#include "lint/discover.h"
#include "lint/report.h"

void dead_globs_report(Arena *arena, const Discovery *discovery, Report *report);
