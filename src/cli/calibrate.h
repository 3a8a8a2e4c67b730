// The command `hoplint calibrate`.
#pragma once

#include "cli/invocation.h"

extern const Command CALIBRATE_COMMAND;
