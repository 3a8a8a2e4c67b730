// The targets for editors' maps. A map names other files, so an input is a small project: form
// feeds part it into files, whose names are fixed for each format.
#pragma once

#include "base/text.h"

void fuzz_tiled(Arena *arena, Slice input);
void fuzz_ldtk(Arena *arena, Slice input);
void fuzz_godot(Arena *arena, Slice input);
void fuzz_csv(Arena *arena, Slice input);
