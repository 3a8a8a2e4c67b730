#include "engine/script.h"

#include <ctype.h>

#include "base/utf8.h"

// In the order of the bits of Button.
static const char LETTERS[] = "LRJDUVABCEFGHIKMNOPQSTWXYZ";
static_assert(sizeof LETTERS == SCRIPT_LETTERS_SIZE, "each bit has a letter");

bool script_parse_letters(Slice letters, Buttons *buttons) {
    *buttons = 0;
    for (size_t at = 0; at < letters.length; at++) {
        const char *letter = memchr(LETTERS, letters.bytes[at], BUTTON_BITS);
        if (!letter) return false;
        *buttons |= 1U << (letter - LETTERS);
    }
    return true;
}

const char *script_letters(Buttons buttons, char *letters) {
    char *next = letters;
    for (int32_t bit = 0; buttons >> bit; bit++)
        if (buttons & (1U << bit)) *next++ = LETTERS[bit];
    *next = '\0';
    return letters;
}

// Returns what is wrong with the word, or NULL.
static const char *parse_run(Slice word, Buttons known, Run *run) {
    size_t at = 0;
    for (; at < word.length && isdigit((uint8_t)word.bytes[at]); at++)
        if (run->ticks <= MAX_SCRIPT_TICKS) run->ticks = run->ticks * 10 + (word.bytes[at] - '0');
    if (at == 0) return "does not start with a count of ticks";
    if (at == word.length) return "has no buttons";

    const Slice letters = slice_from(word, at);
    if (letters.length == 1 && letters.bytes[0] == '.') return NULL;
    if (script_parse_letters(letters, &run->buttons) && !(run->buttons & ~known)) return NULL;

    return known == ENGINE_BUTTONS ? "has a button other than L, R, U, V, J or D"
                                   : "has a button that is no capital letter";
}

// Adds the runs to `script`, unless that is NULL.
static bool read_runs(Arena *arena, Slice text, Buttons known, Script *script, Problem *problem) {
    assert(known == ENGINE_BUTTONS || known == ALL_BUTTONS);
    int32_t total = 0;
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && !isspace((uint8_t)text.bytes[end]))
            end++;
        if (end == start) continue;

        const Slice word = slice_between(text, start, end);
        Run run = {0};
        const char *fault = parse_run(word, known, &run);
        total += run.ticks;
        if (!fault && total > MAX_SCRIPT_TICKS)
            fault = "takes the script past the limit of 50 million ticks";

        if (fault) {
            *problem = (Problem){
                .range = {.start = start, .end = end},
                .message = text_format(arena, "the run %s %s", utf8_quote(arena, word), fault),
                .help = "write runs such as `12R 14RJ 1RD 3.`: a count, then buttons or a dot for "
                        "none"};
            return false;
        }
        if (script && run.ticks > 0) script_add(arena, script, run);
    }
    return true;
}

bool script_parse(Arena *arena, Slice text, Script *script, Problem *problem) {
    return script_parse_for(arena, text, ENGINE_BUTTONS, script, problem);
}

bool script_parse_for(Arena *arena, Slice text, Buttons known, Script *script, Problem *problem) {
    *script = (Script){0};
    return read_runs(arena, text, known, script, problem);
}

bool script_check(Arena *arena, Slice text, Buttons known, Problem *problem) {
    return read_runs(arena, text, known, NULL, problem);
}

Script script_between(Arena *arena, const Script *script, int32_t first, int32_t end) {
    Script part = {0};
    int32_t tick = 0;
    for (int32_t i = 0; i < script->count && tick < end; i++) {
        const Run *run = &script->items[i];
        const int32_t ticks = min_int(tick + run->ticks, end) - max_int(tick, first);
        if (ticks > 0) PUSH(arena, &part, (Run){.ticks = ticks, .buttons = run->buttons});
        tick += run->ticks;
    }
    return part;
}

int32_t script_ticks(const Script *script) {
    int32_t ticks = 0;
    FOR_EACH (const Run, run, script)
        ticks += run->ticks;
    return ticks;
}

const char *script_format(Arena *arena, const Script *script) {
    Buffer text = {.arena = arena};
    FOR_EACH (const Run, run, script) {
        // Built from the end, without printf: a pack of levels has millions of runs.
        char word[BUTTON_BITS + 12];
        size_t at = sizeof word;
        if (!run->buttons) word[--at] = '.';
        for (int32_t bit = 31 - __builtin_clz(run->buttons | 1); bit >= 0; bit--)
            if (run->buttons & (1U << bit)) word[--at] = LETTERS[bit];
        for (int32_t ticks = run->ticks; ticks > 0; ticks /= 10)
            word[--at] = (char)('0' + ticks % 10);

        if (text.length > 0) word[--at] = ' ';
        buffer_add(&text, (Slice){word + at, sizeof word - at});
    }
    return buffer_text(&text);
}
