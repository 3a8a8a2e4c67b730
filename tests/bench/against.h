// CPU time beside that of another build.
#pragma once

#include "base/vec.h"

// `paths` are further files and folders of levels, each a row.
void against_bench(const char *other_program, const Strings *paths);
