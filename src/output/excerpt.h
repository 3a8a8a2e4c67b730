// The part of a finding that stands under its first line: the rows around the fault, and the notes.
#pragma once

#include "output/terminal.h"

void excerpt_write(Buffer *out, const FileReport *file, const LevelReport *level,
                   const Finding *finding, Style style);
