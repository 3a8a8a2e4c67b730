// What --help prints.
#pragma once

#include "cli/invocation.h"

// `commands` ends with NULL.
void help_write_overview(Buffer *out, const Command *const *commands);
void help_write_command(Buffer *out, const Command *command);
