// The keys of the settings that concern rules.
#pragma once

#include "config/settings.h"

void read_patterns(Reader *reader, const Yaml *node, Settings *settings);
void read_rules(Reader *reader, const Yaml *node, Settings *settings);
void read_ignores(Reader *reader, const Yaml *node, bool own, Settings *settings);
