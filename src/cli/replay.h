// The command `hoplint replay`.
#pragma once

#include "cli/invocation.h"

extern const Command REPLAY_COMMAND;
