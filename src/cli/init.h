// The command `hoplint init`.
#pragma once

#include "cli/invocation.h"

extern const Command INIT_COMMAND;
