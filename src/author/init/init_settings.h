// The settings file that `hoplint init` writes, from a look at the files under the working folder.
#pragma once

#include "author/init/read_back.h"
#include "author/init/settings_text.h"

typedef struct {
    SettingsText settings;
    ReadBack read_back;
    Failures remarks; // on files that were left out, or do not read well
} InitSettings;

InitSettings init_settings_make(Arena *arena, Catalog catalog);
