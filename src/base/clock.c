#include "base/clock.h"

#include <time.h>
#include <uv.h>

double clock_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void clock_sleep(double seconds) {
    if (seconds >= 0.001) uv_sleep((unsigned)(seconds * 1000));
}
