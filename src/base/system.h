// What a program has to settle with the operating system, and what the other calls to it share.
#pragma once

#include "base/text.h"

// The words of the command line, in UTF-8. On Windows, whose shells leave that to the program,
// wildcards are expanded.
Strings system_arguments(Arena *arena, int count, char **words);
// A path as every call to the system must be given it, so that on Windows it may be a long one.
const char *system_path(Arena *arena, const char *path);
// Makes a closed pipe or a full quota a failed write like any other, rather than a signal.
void system_survive_failed_writes(void);
// The cause of a failure, from the result of a call to libuv. NULL unless that is negative.
const char *system_error(Arena *arena, int64_t result);
// Runs `work` to its end even if Ctrl-C or another signal comes, which then takes effect. No other
// thread may be running, since it could take the signal instead.
void system_run_undisturbed(void (*work)(void *context), void *context);

#ifdef _WIN32
// UTF-16, for the calls that libuv lacks.
wchar_t *system_widen(Arena *arena, const char *text);
#endif
