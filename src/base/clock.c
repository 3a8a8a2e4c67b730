#include "base/clock.h"

#include <uv.h>

double clock_seconds(void) {
    return (double)uv_hrtime() / 1e9;
}

void clock_pause(double seconds) {
    if (seconds >= 0.001) uv_sleep((unsigned)(seconds * 1000));
}
