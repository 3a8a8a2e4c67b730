// Input scripts: runs of ticks with the same buttons, written `12R 14RJ 1RD 3.`.
#pragma once

#include "base/source.h"
#include "engine/step.h"

enum { MAX_SCRIPT_TICKS = 50000000, SCRIPT_LETTERS_SIZE = BUTTON_BITS + 1 };

typedef struct {
    int32_t ticks;
    Buttons buttons;
} Run;

typedef VEC(Run) Script;

// Appends a run, joined to the last one if the buttons are the same.
static inline void script_add(Arena *arena, Script *script, Run run) {
    if (script->count > 0 && LAST(script).buttons == run.buttons)
        LAST(script).ticks += run.ticks;
    else
        PUSH(arena, script, run);
}

// False, with a problem located in `text`, if it is not a script.
bool script_parse(Arena *arena, Slice text, Script *script, Problem *problem);
// The same with ENGINE_BUTTONS, or with ALL_BUTTONS for a user's game.
bool script_parse_for(Arena *arena, Slice text, Buttons known, Script *script, Problem *problem);
// The same without keeping the runs, which take more room than their text.
bool script_check(Arena *arena, Slice text, Buttons known, Problem *problem);
// False unless they are all capital letters.
bool script_parse_letters(Slice letters, Buttons *buttons);
// Returns `letters`, which must have room for SCRIPT_LETTERS_SIZE bytes.
const char *script_letters(Buttons buttons, char *letters);
// The inputs of the ticks from `first` up to `end`.
Script script_between(Arena *arena, const Script *script, int32_t first, int32_t end);
int32_t script_ticks(const Script *script);
const char *script_format(Arena *arena, const Script *script);
