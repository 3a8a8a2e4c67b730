// Reads the words of a command line against the command's table of options.
#pragma once

#include "cli/invocation.h"

// Sorts words into the invocation's options and arguments. False after a complaint.
bool arguments_parse(Invocation *invocation, int32_t count, const char **words);
// Reads an option's number. Leaves `value` alone if it was not given. False after a complaint.
bool arguments_number(const Invocation *invocation, const char *name, uint64_t least, uint64_t most,
                      uint64_t *value);
