// Threads, and what they need to take turns. libuv's types are kept out of sight, since its
// header brings in all the system's names.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uintptr_t handle;
} Thread;

// A lock, with a signal that what it guards has changed.
typedef struct Monitor {
    struct MonitorParts *parts;
} Monitor;

// How many cores this process may run on; at least 1.
int32_t thread_count_cores(void);
// False if the system has no thread to spare.
bool thread_start(Thread *thread, void (*work)(void *argument), void *argument);
void thread_join(Thread *thread);

void thread_monitor_init(Monitor *monitor);
void thread_monitor_free(Monitor *monitor);
void thread_lock(Monitor *monitor);
void thread_unlock(Monitor *monitor);
// These give up the lock while they wait, and may return before anything has changed.
void thread_wait(Monitor *monitor);
void thread_wait_at_most(Monitor *monitor, double seconds);
void thread_wake_all(Monitor *monitor);
