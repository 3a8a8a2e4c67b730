// The system's shell running one command, and all that it starts. They end when this program does.
#pragma once

#include <uv.h>

#include "base/text.h"

typedef struct {
    bool exited; // the shell has, as the loop found out
    int64_t status;
    int32_t signal;

#ifdef _WIN32
    HANDLE process, job, wait;
    uv_async_t ended;
#else
    uv_process_t process;
    int lifeline;
#endif
} Child;

// `streams` become its standard input, output and error. The child must be zeroed, and stay in its
// place until the loop is closed. Returns 0, or libuv's code for the failure.
int child_start(Child *child, uv_loop_t *loop, const char *command, const int streams[3]);
// Ends the shell, and all that it started.
void child_kill(const Child *child);
// For one that did start. The handles that it has in the loop are left to be closed with the rest.
void child_free(Child *child);
