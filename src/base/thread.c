#include "base/thread.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

#include "base/arena.h"

static_assert(sizeof(uv_thread_t) <= sizeof(uintptr_t), "a Thread holds a handle");

struct MonitorParts {
    uv_mutex_t mutex;
    uv_cond_t changed;
};

// As much as a main thread has on Linux. Elsewhere a new thread may get only half a megabyte.
enum { STACK_BYTES = 8 << 20 };

int32_t thread_count_cores(void) {
    return (int32_t)uv_available_parallelism();
}

bool thread_start(Thread *thread, void (*work)(void *argument), void *argument) {
    const uv_thread_options_t options = {.flags = UV_THREAD_HAS_STACK_SIZE,
                                         .stack_size = STACK_BYTES};
    uv_thread_t handle;
    if (uv_thread_create_ex(&handle, &options, work, argument) != 0) return false;

    memcpy(&thread->handle, &handle, sizeof handle);
    return true;
}

void thread_join(Thread *thread) {
    uv_thread_t handle;
    memcpy(&handle, &thread->handle, sizeof handle);
    uv_thread_join(&handle);
}

void thread_monitor_init(Monitor *monitor) {
    monitor->parts = malloc(sizeof *monitor->parts);
    if (!monitor->parts || uv_mutex_init(&monitor->parts->mutex) != 0 ||
        uv_cond_init(&monitor->parts->changed) != 0)
        arena_out_of_memory();
}

void thread_monitor_free(Monitor *monitor) {
    uv_cond_destroy(&monitor->parts->changed);
    uv_mutex_destroy(&monitor->parts->mutex);
    free(monitor->parts);
}

void thread_lock(Monitor *monitor) {
    uv_mutex_lock(&monitor->parts->mutex);
}

void thread_unlock(Monitor *monitor) {
    uv_mutex_unlock(&monitor->parts->mutex);
}

void thread_wait(Monitor *monitor) {
    uv_cond_wait(&monitor->parts->changed, &monitor->parts->mutex);
}

void thread_wait_at_most(Monitor *monitor, double seconds) {
    if (seconds > 0)
        (void)uv_cond_timedwait(&monitor->parts->changed, &monitor->parts->mutex,
                                (uint64_t)(seconds * 1e9));
}

void thread_wake_all(Monitor *monitor) {
    uv_cond_broadcast(&monitor->parts->changed);
}
