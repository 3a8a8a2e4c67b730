// The lines that pass between hoplint and a game; see docs/game-protocol.md.
#pragma once

#include "engine/script.h"

#define PROTOCOL_MARK "@hoplint "

enum { PROTOCOL_VERSION = 1 };

// A level, as a game is told of it.
typedef struct {
    const char *path; // absolute
    int32_t number;   // in its file, from 1
    const char *name; // may be NULL
} GameLevel;

typedef enum { REQUEST_LOAD, REQUEST_PLAY, REQUEST_SAVE, REQUEST_RESTORE } GameRequestKind;

typedef struct {
    GameRequestKind kind;
    Run run;            // of a play
    int32_t slot;       // of a save or a restore
    bool follows_slots; // a save or a restore came just before, which has no answer of its own
} GameRequest;

typedef struct {
    double x, y;  // the middle of the feet, in tiles
    uint64_t tag; // its hash; 0 if there is none
    Status status;
    int32_t ticks; // that were played
} Sighting;

// What a game says of itself when it loads a level.
typedef struct {
    Buttons buttons;
    bool saves;
} Abilities;

typedef struct {
    Sighting sighting;
    Slice tag;
    Abilities abilities; // in the answer to a load
    const char *error;   // the game's own; then the rest is empty
} GameAnswer;

// Adds a request, without a line end. `level` is for a load.
void protocol_write(Buffer *out, GameRequest request, const GameLevel *level);
// Reads what follows the mark. Returns what is wrong with it, or NULL.
const char *protocol_read(Arena *arena, Slice text, GameRequest request, GameAnswer *answer);
const char *protocol_status_name(Status status);

static inline bool protocol_same_sighting(const Sighting *a, const Sighting *b) {
    return a->x == b->x && a->y == b->y && a->tag == b->tag && a->status == b->status;
}
