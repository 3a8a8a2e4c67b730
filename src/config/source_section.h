// The `source` key of the settings: how levels are found in their files.
#pragma once

#include "config/settings.h"

void source_section_read(Reader *reader, const Yaml *node, Settings *settings);
