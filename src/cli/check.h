// The command `hoplint check`.
#pragma once

#include "cli/invocation.h"

extern const Command CHECK_COMMAND;
