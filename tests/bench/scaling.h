// How cost grows with a level's area, and with the levels in one file.
#pragma once

void scaling_bench(void);
