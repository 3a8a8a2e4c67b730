// A shell command that is fed on its standard input and read on its output. It does not outlive
// this program, and nor does anything that it starts. One thread uses it at a time.
#pragma once

#include "base/text.h"

typedef struct Process Process;

typedef enum {
    PROCESS_SPOKE,  // on standard output, or on standard error alone
    PROCESS_ENDED,  // its output has
    PROCESS_SILENT, // until the deadline
} ProcessEvent;

// NULL, with the cause, if not even the shell starts. The arena must last until process_stop().
Process *process_start(Arena *arena, const char *command, const char **error);
// Never waits. What a process that has ended does not take is dropped.
void process_send(Process *process, Slice bytes);
// Waits for more, up to a time of clock_seconds(). The output lasts until the next call.
ProcessEvent process_listen(Process *process, double deadline, Slice *output);
// How much it has written, on both streams.
int64_t process_volume(const Process *process);
// The last of its standard error.
Slice process_last_errors(const Process *process);
// After PROCESS_ENDED: "exited with status 1", and the like.
const char *process_ending(Arena *arena, const Process *process);
// Closes its input, gives it this long to exit, and then kills whatever is left.
void process_stop(Process *process, double grace_seconds);
