// The command `hoplint envelope`.
#pragma once

#include "cli/invocation.h"

extern const Command ENVELOPE_COMMAND;
