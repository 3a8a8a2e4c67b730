#include "base/thread.h"

#include <sched.h>
#include <time.h>

int32_t thread_count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

bool thread_start(Thread *thread, void *(*work)(void *argument), void *argument) {
    return pthread_create(&thread->handle, NULL, work, argument) == 0;
}

void thread_join(Thread thread) {
    pthread_join(thread.handle, NULL);
}

bool thread_join_within(Thread thread, int32_t milliseconds) {
    enum { PER_MILLISECOND = 1000000, PER_SECOND = 1000000000 };

    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    const int64_t nanoseconds = deadline.tv_nsec + (int64_t)milliseconds * PER_MILLISECOND;
    deadline.tv_sec += nanoseconds / PER_SECOND;
    deadline.tv_nsec = nanoseconds % PER_SECOND;

    return pthread_timedjoin_np(thread.handle, NULL, &deadline) == 0;
}
