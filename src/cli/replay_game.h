// `hoplint replay --game`: plays a script in the user's game.
#pragma once

#include "cli/invocation.h"
#include "game/playthrough.h"

ExitStatus replay_game_run(Invocation *invocation, const Sitting *sitting, const Script *script);
