// PCRE2, with a budget of steps, so that no pattern can run away.
#pragma once

#include "config/reader.h"

typedef struct {
    const char *text;
    void *code;
    Failure place; // where it is written
} Regex;

// The compiled pattern lives in the reader's arena. NULL after a problem.
const Regex *regex_read(Reader *reader, const Yaml *node);
// A pattern from elsewhere than the settings, and so with no place. NULL if it is not valid.
const Regex *regex_make(Arena *arena, Slice pattern);
int32_t regex_group_count(const Regex *regex);

// Runs matches on one thread, all out of one budget.
typedef struct Matcher Matcher;

typedef enum { MATCH_FOUND, MATCH_NONE, MATCH_RUNAWAY } MatchResult;

// `size` is about the number of bytes to be searched; the budget grows with it.
Matcher *regex_matcher(Arena *arena, size_t size);
// Looks in valid UTF-8 from `start` on; with `anchored`, only there.
MatchResult regex_find(Matcher *matcher, const Regex *regex, Slice subject, size_t start,
                       bool anchored);
// A named group of the last match; for NULL, or a group that is not set, the whole match.
Slice regex_group(const Matcher *matcher, const char *name);
// The same by number, from 1. It is empty if it is not set.
Slice regex_numbered_group(const Matcher *matcher, int32_t number);
bool regex_has_group(const Matcher *matcher, const char *name);
// What to tell the user after MATCH_RUNAWAY in the file at `path`.
Failure regex_runaway(Arena *arena, const Regex *regex, const char *path);
