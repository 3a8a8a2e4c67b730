// The rules chosen on the command line, and what that does to those of the settings.
#pragma once

#include "rules/rules.h"

// Both are ids, which may hold `*`.
typedef struct {
    Strings select; // none: those that the settings turn on
    Strings ignore;
} Selection;

// Whether one of the ids names the rule.
bool selection_names(const Strings *ids, const RuleInfo *rule);
Severity selection_severity(const Selection *selection, const RuleSetting *rule);
