// The one entry point: a level and its settings in, findings out.
#pragma once

#include "level/document.h"
#include "lint/selection.h"

// What `duplicate-level` needs of a level, once all the others are known.
typedef struct {
    uint64_t shapes[2];     // of the grid, and of its mirror image
    Position start;         // of the grid
    const Finding *finding; // to report if the level repeats an earlier one; may be NULL
    bool silenced;          // there would be one, but for an `ignore`
} Likeness;

// Everything known about one level. It lives in the arena that lint_level() was given.
typedef struct {
    Check check; // its findings are in order, with their positions
    Verdict verdict;
    const char *inputs; // that win, or NULL
    bool in_game;       // the verdict is that of the user's game
    Likeness likeness;
} Study;

// `envelopes` belongs to the calling thread.
Study *lint_level(Arena *arena, Envelopes *envelopes, const Level *level,
                  const Selection *selection);
// The same, with the user's game to give the verdict. With NULL it is lint_level().
Study *lint_level_in_game(Arena *arena, Envelopes *envelopes, const Level *level,
                          const Selection *selection, const Sitting *sitting);
// Only the findings about reading the level: nothing is played.
Findings lint_reading(Arena *arena, const Level *level);

// The errors of one rule, or for NULL of all.
int32_t lint_count_errors(const Study *study, const RuleInfo *rule);
