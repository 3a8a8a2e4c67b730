// A shell command that is fed on its standard input and read on its output. It does not outlive
// this program, and nor does anything that it starts. One thread uses it at a time.
#pragma once

#include "base/text.h"

typedef struct Process Process;

// NULL, with the cause, if not even the shell starts. The arena must last until process_stop().
Process *process_start(Arena *arena, const char *command, const char **error);
// Never waits. What a process that has ended does not take is dropped.
void process_send(Process *process, Slice bytes);
// Waits for more on either stream, up to a time of clock_seconds(). The output, which may be empty,
// lasts until the next call. False once it has ended.
bool process_listen(Process *process, double deadline, Slice *output);
// How much it has written, on both streams.
int64_t process_volume(const Process *process);
// The last of its standard error.
Slice process_last_errors(const Process *process);
// Once its output has ended: "exited with status 1", and the like.
const char *process_ending(Arena *arena, const Process *process);
// Closes its input, gives it this long to exit, and then kills whatever is left.
void process_stop(Process *process, double grace_seconds);
