// The command `hoplint route`.
#pragma once

#include "cli/invocation.h"

extern const Command ROUTE_COMMAND;
