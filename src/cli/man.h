// The command `hoplint man`.
#pragma once

#include "cli/invocation.h"

extern const Command MAN_COMMAND;
