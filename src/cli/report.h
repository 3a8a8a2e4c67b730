// The command `hoplint report`.
#pragma once

#include "cli/invocation.h"

extern const Command REPORT_COMMAND;
