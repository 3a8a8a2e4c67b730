// Each process has a libuv loop of its own, which runs only while its owner waits.
#include "base/process.h"

#include <assert.h>
#include <signal.h>
#include <unistd.h>
#include <uv.h>

#include "base/clock.h"
#include "base/number.h"

enum { CHUNK_BYTES = 1 << 16, KEPT_ERROR_BYTES = 4096 };

// The child's descriptors. Nothing is written to the lifeline: it closes when this program ends.
enum { INPUT, OUTPUT, ERRORS, LIFELINE, CHANNELS };

// The command has a process group of its own, with a watcher that kills the group when the lifeline
// closes. That covers every way for this program to end, with no signal handler.
static const char WATCHED_SHELL[] = "( (read -r _ <&3; kill -s KILL 0) <&- >&- 2>&- & ); "
                                    "exec /bin/sh -c \"$1\" 3<&-";

struct Process {
    uv_loop_t loop;
    uv_process_t child;
    uv_timer_t timer;
    uv_pipe_t pipes[CHANNELS];
    bool closed[CHANNELS]; // by the child

    char output[CHUNK_BYTES], errors[KEPT_ERROR_BYTES + CHUNK_BYTES];
    size_t output_length, errors_length;
    int64_t volume;

    bool exited;
    int64_t status;
    int32_t signal;
};

static void kill_group(const Process *process) {
    uv_kill(-process->child.pid, SIGKILL);
}

static void on_exit_of_child(uv_process_t *child, int64_t status, int signal) {
    Process *process = child->loop->data;
    process->exited = true;
    process->status = status;
    process->signal = signal;

    // What a crash leaves behind would keep the output open.
    if (status != 0 || signal != 0) kill_group(process);
}

static void lend_room(uv_handle_t *pipe, size_t suggested, uv_buf_t *room) {
    (void)suggested;
    Process *process = pipe->loop->data;
    if (pipe == (uv_handle_t *)&process->pipes[OUTPUT]) {
        *room = uv_buf_init(process->output + process->output_length,
                            (unsigned)(CHUNK_BYTES - process->output_length));
        return;
    }

    if (process->errors_length > KEPT_ERROR_BYTES) {
        memmove(process->errors, process->errors + process->errors_length - KEPT_ERROR_BYTES,
                KEPT_ERROR_BYTES);
        process->errors_length = KEPT_ERROR_BYTES;
    }
    *room = uv_buf_init(process->errors + process->errors_length, CHUNK_BYTES);
}

static void on_read(uv_stream_t *pipe, ssize_t length, const uv_buf_t *room) {
    (void)room;
    Process *process = pipe->loop->data;
    const ptrdiff_t channel = (uv_pipe_t *)pipe - process->pipes;
    if (length == UV_ENOBUFS) return;
    if (length < 0) {
        process->closed[channel] = true;
        uv_read_stop(pipe);
        return;
    }

    process->volume += length;
    *(channel == OUTPUT ? &process->output_length : &process->errors_length) += (size_t)length;
}

static void on_time(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

// Handles the events that there are, or else the first to come. False if the deadline had passed.
static bool turn_loop(Process *process, double deadline) {
    const double seconds = deadline - clock_seconds();
    if (seconds <= 0) {
        uv_run(&process->loop, UV_RUN_NOWAIT);
        return false;
    }

    uv_update_time(&process->loop);
    uv_timer_start(&process->timer, on_time, (uint64_t)(seconds * 1000) + 1, 0);
    uv_run(&process->loop, UV_RUN_ONCE);
    uv_timer_stop(&process->timer);
    return true;
}

static void close_handle(uv_handle_t *handle, void *context) {
    (void)context;
    if (!uv_is_closing(handle)) uv_close(handle, NULL);
}

static void close_loop(Process *process) {
    uv_walk(&process->loop, close_handle, NULL);
    while (uv_loop_close(&process->loop) == UV_EBUSY)
        uv_run(&process->loop, UV_RUN_DEFAULT);
}

// These are true pipes, where libuv's own would be sockets, so that /dev/stdin can be opened.
static int open_channel(Process *process, int32_t channel, uv_stdio_container_t *far_end) {
    uv_file ends[2];
    const int failure = uv_pipe(ends, 0, 0);
    if (failure) return failure;

    const bool child_writes = channel == OUTPUT || channel == ERRORS;
    *far_end = (uv_stdio_container_t){.flags = UV_INHERIT_FD, .data.fd = ends[child_writes]};
    uv_pipe_t *pipe = &process->pipes[channel];
    uv_pipe_init(&process->loop, pipe, 0);
    uv_pipe_open(pipe, ends[!child_writes]);
    return child_writes ? uv_read_start((uv_stream_t *)pipe, lend_room, on_read) : 0;
}

static int spawn(Process *process, const char *command) {
    uv_stdio_container_t far_ends[CHANNELS] = {0};
    int failure = 0;
    for (int32_t channel = 0; channel < CHANNELS && !failure; channel++)
        failure = open_channel(process, channel, &far_ends[channel]);

    char *words[] = {"/bin/sh", "-c", (char *)WATCHED_SHELL, "sh", (char *)command, NULL};
    const uv_process_options_t options = {.file = words[0],
                                          .args = words,
                                          .flags = UV_PROCESS_DETACHED,
                                          .stdio = far_ends,
                                          .stdio_count = CHANNELS,
                                          .exit_cb = on_exit_of_child};
    if (!failure) failure = uv_spawn(&process->loop, &process->child, &options);

    for (int32_t channel = 0; channel < CHANNELS; channel++)
        if (far_ends[channel].flags == UV_INHERIT_FD) close(far_ends[channel].data.fd);
    return failure;
}

Process *process_start(Arena *arena, const char *command, const char **error) {
    Process *process = NEW(arena, Process);
    int failure = uv_loop_init(&process->loop);
    if (!failure) {
        process->loop.data = process;
        uv_timer_init(&process->loop, &process->timer);
        failure = spawn(process, command);
        if (failure) close_loop(process);
    }

    *error = failure ? uv_strerror(failure) : NULL;
    return failure ? NULL : process;
}

static void on_written(uv_write_t *request, int status) {
    (void)status;
    free(request);
}

void process_send(Process *process, Slice bytes) {
    uv_write_t *request = malloc(sizeof *request + bytes.length);
    if (!request) arena_out_of_memory();

    char *copy = memcpy(request + 1, bytes.bytes, bytes.length);
    const uv_buf_t buffer = uv_buf_init(copy, (unsigned)bytes.length);
    if (uv_write(request, (uv_stream_t *)&process->pipes[INPUT], &buffer, 1, on_written) != 0)
        free(request);
}

// The exit status and the last words come a moment after the end of the output.
static void await_ending(Process *process) {
    const double deadline = clock_seconds() + 1;
    while (!(process->exited && process->closed[ERRORS]) && turn_loop(process, deadline))
        continue;
}

bool process_listen(Process *process, double deadline, Slice *output) {
    const int64_t volume = process->volume;
    process->output_length = 0;

    bool in_time = true;
    while (process->volume == volume && !process->closed[OUTPUT] && in_time)
        in_time = turn_loop(process, deadline);

    *output = (Slice){.bytes = process->output, .length = process->output_length};
    if (output->length > 0 || !process->closed[OUTPUT]) return true;
    await_ending(process);
    return false;
}

int64_t process_volume(const Process *process) {
    return process->volume;
}

Slice process_last_errors(const Process *process) {
    return (Slice){.bytes = process->errors, .length = process->errors_length};
}

const char *process_ending(Arena *arena, const Process *process) {
    assert(process->closed[OUTPUT]);
    if (!process->exited) return "closed its standard output";
    if (process->signal != 0) return text_format(arena, "was killed by signal %d", process->signal);
    return text_format(arena, "exited with status %d", (int32_t)process->status);
}

static void await_exit(Process *process, double seconds) {
    const double deadline = clock_seconds() + seconds;
    do
        process->output_length = 0;
    while (!process->exited && turn_loop(process, deadline));
}

void process_stop(Process *process, double grace_seconds) {
    uv_close((uv_handle_t *)&process->pipes[INPUT], NULL);
    await_exit(process, grace_seconds);

    kill_group(process);
    await_exit(process, 5);
    close_loop(process);
}
