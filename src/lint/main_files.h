// Has a level that is kept in several files linted once, whichever of them were found.
#pragma once

#include "lint/discover.h"

// Replaces the job of a level's part, such as a CSV layer, with that of its main file.
void main_files_choose(Discovery *discovery);
