// Time, for showing progress and for waiting on a game. No finding may depend on it.
#pragma once

// Seconds since some fixed moment. It never runs backwards.
double clock_seconds(void);
// In whole milliseconds, so not at all for less than one.
void clock_pause(double seconds);
