// The user's own game, running as a process. Requests are written ahead, and their answers heard in
// order. Once anything has gone wrong, game_fault() says what, and nothing is heard until the next
// game_load(), which starts the game anew.
#pragma once

#include "game/protocol.h"

enum { GAME_DEFAULT_TIMEOUT = 20 };

typedef struct {
    const char *command;
    int32_t timeout; // in seconds, for one answer
    // May be NULL. Is told of the ticks as they are played, on the thread that plays them.
    void (*count_ticks)(void *context, int32_t ticks);
    void *context;
} GameOptions;

typedef struct Game Game;

// Nothing runs until the first load.
Game *game_new(GameOptions options);
// Ends the process. Takes NULL too.
void game_free(Game *game);

// Starts a level, and waits for it. The level's texts must last while it is played.
bool game_load(Game *game, GameLevel level, Sighting *start);
Abilities game_abilities(const Game *game);
// How many have been played and heard since game_load().
int64_t game_ticks(const Game *game);

// Of these, the first two have an answer. A reload that starts otherwise than the load is a fault.
void game_ask_reload(Game *game);
void game_ask_play(Game *game, Run run);
void game_ask_save(Game *game, int32_t slot);
void game_ask_restore(Game *game, int32_t slot);
// The oldest answer that is still owed.
bool game_hear(Game *game, Sighting *sighting);
// The tag of the last sighting, until the next.
Slice game_tag(const Game *game);

// Each asks and hears, when no answer is owed.
bool game_reload(Game *game, Sighting *start);
bool game_play(Game *game, Run run, Sighting *sighting);

// Stops the game, for something that the last answer shows. `help` may be NULL.
void game_fail(Game *game, const char *help, const char *format, ...) PRINTF_LIKE(3, 4);
// NULL if all is well. It has no path, and lasts until the next game_load().
const Failure *game_fault(const Game *game);
// Whether the game has given an answer, even an error, since game_new().
bool game_has_answered(const Game *game);
// "(12.5, 9) alive, and then (12, 9) dead", for a message.
const char *game_contrast(Game *game, const Sighting *was, const Sighting *is);
