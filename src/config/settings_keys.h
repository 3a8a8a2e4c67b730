// How a YAML mapping changes the settings.
#pragma once

#include "config/settings.h"

// Where a mapping stands, which decides the keys it may have.
typedef enum { SCOPE_FILE, SCOPE_OVERRIDE, SCOPE_LEVEL } Scope;

// Merges a mapping over the settings. `extends` and `overrides` are left to config.c.
void settings_keys_apply(Reader *reader, const Yaml *map, Scope scope, Settings *settings);
