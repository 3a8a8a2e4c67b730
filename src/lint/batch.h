// Lints many files, and then what can only be judged of them all together.
#pragma once

#include "lint/pool.h"

Report batch_lint(Arena *arena, const Batch *batch);
