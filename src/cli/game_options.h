// --game, and the options that go with it.
#pragma once

#include "cli/invocation.h"
#include "game/playthrough.h"
#include "game/runs.h"
#include "lint/report.h"

#define OPTION_GAME                                                                                \
    {                                                                                              \
        .name = "game", .value = "COMMAND",                                                        \
        .help = "play your own game, which the shell starts with this command"                     \
    }
#define OPTION_GAME_TIMEOUT                                                                        \
    {                                                                                              \
        .name = "game-timeout", .value = "SECONDS",                                                \
        .help = "how long the game may take over one answer; the default is 20"                    \
    }
#define OPTION_GAME_TICKS                                                                          \
    {                                                                                              \
        .name = "game-ticks", .value = "N",                                                        \
        .help = "how many of the game's ticks to search each level for; the default is 500000"     \
    }
#define OPTION_RUNS                                                                                \
    {                                                                                              \
        .name = "runs", .value = "FILE",                                                           \
        .help = "keep the inputs that win in the game in this file, and try them first"            \
    }

// Without --game, the command is left NULL. False after a complaint.
bool game_options_read(Invocation *invocation, GamePlan *plan);
// The level that a command has opened, as the game is told of it. False after a complaint.
bool game_options_level(Invocation *invocation, const Level *level, int32_t number,
                        GameLevel *named);
// Puts the inputs that won into the file of --runs, if there is one. Returns what went wrong, with
// no message if nothing did.
Failure game_options_store(Invocation *invocation, GamePlan *plan, const Report *report);
