// Finds the levels inside source code.
#pragma once

#include "level/draft.h"

// May find none.
void split_embedded(Splitter *splitter, const Embedding *embedding);
