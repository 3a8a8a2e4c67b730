// The command `hoplint explain`.
#pragma once

#include "cli/invocation.h"

extern const Command EXPLAIN_COMMAND;
