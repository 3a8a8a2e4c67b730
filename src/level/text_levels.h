// Finds the levels of a text file.
#pragma once

#include "level/draft.h"

void split_text(Splitter *splitter);
