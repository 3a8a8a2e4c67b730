// Threads, as far as a pool of workers needs them.
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    pthread_t handle;
} Thread;

// How many cores this process may run on; at least 1.
int32_t thread_count_cores(void);
// False if the system has no thread to spare.
bool thread_start(Thread *thread, void *(*work)(void *argument), void *argument);
void thread_join(Thread thread);
// False if the thread is still at work when the time is up. It must then be joined again.
bool thread_join_within(Thread thread, int32_t milliseconds);
