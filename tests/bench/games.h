// What `--game` costs, in the game's ticks.
#pragma once

void games_bench(void);
