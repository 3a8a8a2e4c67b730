// Keeps a slip such as `--output level.txt` from replacing the user's own work.
#pragma once

#include "cli/invocation.h"

// False, after a complaint, if --output or --write-baseline names a file that must be kept.
bool destinations_are_safe(Invocation *invocation);
