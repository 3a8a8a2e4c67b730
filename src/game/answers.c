#include "game/answers.h"

#include <ctype.h>

#include "base/clock.h"
#include "game/protocol.h"

enum { KEPT_OF_OTHER_LINES = 200 };

static bool is_answer(const Buffer *line) {
    return slice_starts_with(buffer_slice(line), PROTOCOL_MARK);
}

// Moves what is unread to the line, up to its end. False if it has not ended.
static bool finish_line(Answers *answers) {
    const size_t end = slice_find(answers->unread, 0, slice_of("\n"));
    const bool ended = end < answers->unread.length;
    if (answers->line.length < KEPT_OF_OTHER_LINES || is_answer(&answers->line))
        buffer_add(&answers->line, slice_between(answers->unread, 0, end));

    answers->unread = slice_from(answers->unread, end + ended);
    return ended;
}

static void pass_over_line(Answers *answers) {
    const Buffer spare = answers->last_line;
    if (slice_trim(buffer_slice(&answers->line)).length > 0) {
        answers->last_line = answers->line;
        answers->line = spare;
    }
    buffer_clear(&answers->line);
}

static size_t line_start(Slice text, size_t at) {
    while (at > 0 && text.bytes[at - 1] != '\n')
        at--;
    return at;
}

// Of the game's own whole lines ahead of an answer, only the last that is not blank is ever shown.
static void skip_own_lines(Answers *answers) {
    const Slice text = answers->unread;
    const size_t end = line_start(text, slice_find(text, 0, slice_of(PROTOCOL_MARK)));

    size_t filled = end;
    while (filled > 0 && isspace((uint8_t)text.bytes[filled - 1]))
        filled--;
    answers->unread = slice_from(text, filled > 0 ? line_start(text, filled) : end);
}

bool answers_pick(Answers *answers, Slice *answer) {
    if (answers->given) buffer_clear(&answers->line);
    answers->given = false;

    while (answers->unread.length > 0 && finish_line(answers)) {
        if (is_answer(&answers->line)) {
            *answer = slice_from(buffer_slice(&answers->line), strlen(PROTOCOL_MARK));
            answers->given = true;
            return true;
        }
        pass_over_line(answers);
        skip_own_lines(answers);
    }
    return false;
}

Heard answers_next(Answers *answers, double seconds, Slice *answer) {
    const double deadline = clock_seconds() + seconds;
    const int64_t most_volume =
        process_volume(answers->process) + ((int64_t)MOST_MEGABYTES_BETWEEN_ANSWERS << 20);
    buffer_clear(&answers->last_line);

    for (bool late = false;;) {
        if (answers_pick(answers, answer)) return HEARD_ANSWER;
        if (answers->line.length > LONGEST_ANSWER) return HEARD_TOO_LONG;
        if (process_volume(answers->process) > most_volume) return HEARD_FLOOD;
        if (late) return HEARD_NOTHING;

        // What came while this program was held up is still read.
        late = clock_seconds() > deadline;
        if (!process_listen(answers->process, deadline, &answers->unread)) return HEARD_END;
    }
}
