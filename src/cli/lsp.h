// The command `hoplint lsp`.
#pragma once

#include "cli/invocation.h"

extern const Command LSP_COMMAND;
