// Reads a plain text file of one or more levels.
#pragma once

#include "level/level_reader.h"

extern const LevelReader TEXT_LEVELS_READER;
