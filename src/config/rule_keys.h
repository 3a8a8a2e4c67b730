// The keys of the settings that concern rules.
#pragma once

#include "config/settings.h"

void rule_keys_read_patterns(Reader *reader, const Yaml *node, Settings *settings);
void rule_keys_read_rules(Reader *reader, const Yaml *node, Settings *settings);
void rule_keys_read_ignores(Reader *reader, const Yaml *node, bool own, Settings *settings);
