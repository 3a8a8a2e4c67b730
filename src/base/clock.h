// Time, for showing progress. No result may depend on it.
#pragma once

// Seconds since some fixed moment. It never runs backwards.
double clock_seconds(void);
