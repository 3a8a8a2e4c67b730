// The command `hoplint generate`.
#pragma once

#include "cli/invocation.h"

extern const Command GENERATE_COMMAND;
