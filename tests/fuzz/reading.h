// What the targets that read levels have in common.
#pragma once

#include <stdio.h>

#include "config/config.h"

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : ((void)fputs("broken: " #condition "\n", stderr), abort()))

// Short, stiff jumps keep the analysis's share of the time small.
#define QUICK                                                                                      \
    "physics: {tick_rate: 15, dash: {ticks: 2, cooldown_ticks: 2, pool: 1}, coyote_ticks: "        \
    "1}\nrules: {tight-hop: off}\n"

// The settings stand for the file `.hoplint.yaml` in this folder. No file is read.
const Config *reading_config_in(Arena *arena, const char *folder, Slice settings);
// The same, in /game.
const Config *reading_config(Arena *arena, Slice settings);
// Every level is read, and the first is played if it is small.
void reading_check(Arena *arena, const Config *config, const char *path, Slice input, bool playing);
