#include "base/thread.h"

#include "base/arena.h"

// As much as a main thread has on Linux. Elsewhere a new thread may get only half a megabyte.
enum { STACK_BYTES = 8 << 20 };

int32_t thread_count_cores(void) {
    return (int32_t)uv_available_parallelism();
}

bool thread_start(Thread *thread, void (*work)(void *argument), void *argument) {
    const uv_thread_options_t options = {.flags = UV_THREAD_HAS_STACK_SIZE,
                                         .stack_size = STACK_BYTES};
    return uv_thread_create_ex(&thread->handle, &options, work, argument) == 0;
}

void thread_join(Thread *thread) {
    uv_thread_join(&thread->handle);
}

void thread_monitor_init(Monitor *monitor) {
    if (uv_mutex_init(&monitor->mutex) != 0 || uv_cond_init(&monitor->changed) != 0)
        arena_out_of_memory();
}

void thread_monitor_free(Monitor *monitor) {
    uv_cond_destroy(&monitor->changed);
    uv_mutex_destroy(&monitor->mutex);
}

void thread_lock(Monitor *monitor) {
    uv_mutex_lock(&monitor->mutex);
}

void thread_unlock(Monitor *monitor) {
    uv_mutex_unlock(&monitor->mutex);
}

void thread_wait(Monitor *monitor) {
    uv_cond_wait(&monitor->changed, &monitor->mutex);
}

void thread_wait_at_most(Monitor *monitor, double seconds) {
    if (seconds > 0)
        (void)uv_cond_timedwait(&monitor->changed, &monitor->mutex, (uint64_t)(seconds * 1e9));
}

void thread_wake_all(Monitor *monitor) {
    uv_cond_broadcast(&monitor->changed);
}
