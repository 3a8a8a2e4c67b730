// Each process has a libuv loop of its own, which runs only while its owner waits.
#include "base/process.h"

#include <assert.h>

#include "base/child.h"
#include "base/clock.h"
#include "base/fs.h"
#include "base/number.h"

enum { CHUNK_BYTES = 1 << 16, KEPT_ERROR_BYTES = 4096 };

// The child's descriptors.
enum { INPUT_PIPE, OUTPUT_PIPE, ERROR_PIPE, CHANNELS };

struct Process {
    uv_loop_t loop;
    Child child;
    uv_timer_t timer;
    uv_pipe_t pipes[CHANNELS];
    bool closed[CHANNELS]; // by the child

    char output[CHUNK_BYTES], errors[KEPT_ERROR_BYTES + CHUNK_BYTES];
    size_t output_length, errors_length;
    int64_t volume;
};

static void lend_room(uv_handle_t *pipe, size_t suggested, uv_buf_t *room) {
    (void)suggested;
    Process *process = pipe->loop->data;
    if (pipe == (uv_handle_t *)&process->pipes[OUTPUT_PIPE]) {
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
    *(channel == OUTPUT_PIPE ? &process->output_length : &process->errors_length) += (size_t)length;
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
static int open_channel(Process *process, int32_t channel, int *far_end) {
    const bool child_writes = channel != INPUT_PIPE;
    uv_file ends[2];
    const int failure =
        uv_pipe(ends, child_writes ? UV_NONBLOCK_PIPE : 0, child_writes ? 0 : UV_NONBLOCK_PIPE);
    if (failure) return failure;

    *far_end = ends[child_writes];
    uv_pipe_t *pipe = &process->pipes[channel];
    uv_pipe_init(&process->loop, pipe, 0);
    uv_pipe_open(pipe, ends[!child_writes]);
    return child_writes ? uv_read_start((uv_stream_t *)pipe, lend_room, on_read) : 0;
}

static int spawn(Process *process, const char *command) {
    int far_ends[CHANNELS] = {-1, -1, -1};
    int failure = 0;
    for (int32_t channel = 0; channel < CHANNELS && !failure; channel++)
        failure = open_channel(process, channel, &far_ends[channel]);
    if (!failure) failure = child_start(&process->child, &process->loop, command, far_ends);

    uv_fs_t request;
    for (int32_t channel = 0; channel < CHANNELS; channel++)
        if (far_ends[channel] >= 0) FS(close, far_ends[channel]);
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
    if (uv_write(request, (uv_stream_t *)&process->pipes[INPUT_PIPE], &buffer, 1, on_written) != 0)
        free(request);
}

// The exit status and the last words come a moment after the end of the output.
static void await_ending(Process *process) {
    const double deadline = clock_seconds() + 1;
    while (!(process->child.exited && process->closed[ERROR_PIPE]) && turn_loop(process, deadline))
        continue;
}

bool process_listen(Process *process, double deadline, Slice *output) {
    const int64_t volume = process->volume;
    process->output_length = 0;

    bool in_time = true;
    while (process->volume == volume && !process->closed[OUTPUT_PIPE] && in_time)
        in_time = turn_loop(process, deadline);

    *output = (Slice){.bytes = process->output, .length = process->output_length};
    if (output->length > 0 || !process->closed[OUTPUT_PIPE]) return true;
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
    assert(process->closed[OUTPUT_PIPE]);
    if (!process->child.exited) return "closed its standard output";
    if (process->child.signal != 0)
        return text_format(arena, "was killed by signal %d", process->child.signal);
    return text_format(arena, "exited with status %d", (int32_t)process->child.status);
}

static void await_exit(Process *process, double seconds) {
    const double deadline = clock_seconds() + seconds;
    do
        process->output_length = 0;
    while (!process->child.exited && turn_loop(process, deadline));
}

void process_stop(Process *process, double grace_seconds) {
    uv_close((uv_handle_t *)&process->pipes[INPUT_PIPE], NULL);
    await_exit(process, grace_seconds);

    child_kill(&process->child);
    await_exit(process, 5);
    child_free(&process->child);
    close_loop(process);
}
