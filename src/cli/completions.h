// The command `hoplint completions`.
#pragma once

#include "cli/invocation.h"

extern const Command COMPLETIONS_COMMAND;
