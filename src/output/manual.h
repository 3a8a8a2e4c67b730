// A rule's own text, laid out for `hoplint explain`, the manual and SARIF.
#pragma once

#include "output/output.h"

void manual_write_rule(Buffer *out, const RuleSetting *rule, bool markdown, Style style);
// The manual's page of rules.
void manual_write_rules_page(Buffer *out, const Settings *settings);
