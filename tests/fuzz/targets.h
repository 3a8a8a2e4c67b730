// One function for each kind of input that hoplint parses. The fuzzers call them, and so does the
// test that replays tests/fuzz/corpus. A broken promise aborts.
#pragma once

#include "base/text.h"

typedef struct {
    const char *name; // of its folder in the corpus
    void (*run)(Arena *arena, Slice input);
} FuzzTarget;

// Ends with a NULL name.
extern const FuzzTarget FUZZ_TARGETS[];
