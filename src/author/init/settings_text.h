// Writes the settings for what a survey found.
#pragma once

#include "author/init/survey.h"

typedef struct {
    const char *text;
    int32_t unplaced; // characters or tokens that the legend does not cover yet
    Tiles needed; // the kinds that the maps cannot be played without, and that nothing selects yet
} SettingsText;

// `levels` are the paths of all the files to be read.
SettingsText settings_text_write(const Survey *survey, const Strings *levels);
