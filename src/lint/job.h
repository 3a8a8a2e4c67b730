// Opens one file that discovery found, and splits it into levels.
#pragma once

#include "lint/discover.h"
#include "lint/report.h"

// Reads a job's file. False, with the reason in `file`, if there is nothing in it to lint.
bool job_open(Arena *arena, const Job *job, Slice standard_input, Document *document,
              FileReport *file);
// The same for text that is at hand.
bool job_split(Arena *arena, const Job *job, Slice bytes, Document *document, FileReport *file);
