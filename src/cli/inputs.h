// Settings and levels, as the commands read them. Each function complains of what goes wrong.
#pragma once

#include "cli/invocation.h"
#include "lint/discover.h"

// The settings for the working folder. NULL after a complaint.
const Config *inputs_working_config(Invocation *invocation);
// Reads standard input, if a job needs it. False after a complaint.
bool inputs_read_stdin(Invocation *invocation, const Discovery *discovery, Slice *bytes);
// The level that `path` and --level name, and its number. NULL after a complaint.
const Level *inputs_open_level(Invocation *invocation, const char *path, int32_t *number);
