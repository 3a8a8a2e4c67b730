// The command `hoplint fix`.
#pragma once

#include "cli/invocation.h"

extern const Command FIX_COMMAND;
