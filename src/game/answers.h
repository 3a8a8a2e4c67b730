// Picks a game's answers out of all that it prints, and notices when none is coming.
#pragma once

#include "base/process.h"

typedef enum {
    HEARD_ANSWER,
    HEARD_END,
    HEARD_NOTHING,  // in time
    HEARD_FLOOD,    // of other output
    HEARD_TOO_LONG, // an answer past LONGEST_ANSWER
} Heard;

enum { MOST_MEGABYTES_BETWEEN_ANSWERS = 64, LONGEST_ANSWER = 1 << 20 };

// Set `process` and the arenas of the buffers, and zero the rest.
typedef struct {
    Process *process;
    Slice unread;
    Buffer line;      // so far; one of the game's own is cut short
    Buffer last_line; // of the game's own, since the last answer
    bool given;       // the line is the answer that was last given
} Answers;

// Gives what follows the mark, which lasts until the next call.
Heard answers_next(Answers *answers, double seconds, Slice *answer);
// The same, from what has been read. False if no whole answer is left there.
bool answers_pick(Answers *answers, Slice *answer);
// Whether more has been read than was used.
static inline bool answers_are_at_hand(const Answers *answers) {
    return answers->unread.length > 0;
}
