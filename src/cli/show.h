// The command `hoplint show`.
#pragma once

#include "cli/invocation.h"

extern const Command SHOW_COMMAND;
