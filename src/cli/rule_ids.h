// The rule ids that options such as --select take.
#pragma once

#include "cli/invocation.h"

// Gathers the ids from every use of the option. False after a complaint.
bool rule_ids_read(Invocation *invocation, const char *option, Strings *ids);
