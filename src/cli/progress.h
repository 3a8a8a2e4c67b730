// A line on the terminal that counts the files done, in a run that takes a while.
#pragma once

#include "lint/batch.h"

// Lints the batch, and rubs the line out afterwards.
Report progress_lint(Arena *arena, Batch batch);
