// A command, and one run of it: what the user typed, and the output so far.
#pragma once

#include "cli/option.h"
#include "config/finder.h"

typedef enum { EXIT_PASSED, EXIT_FINDINGS, EXIT_TROUBLE } ExitStatus;

typedef struct Invocation Invocation;

typedef struct {
    const char *name;
    const char *arguments; // as the usage line shows them
    const char *summary;
    const char *details; // may be NULL
    int32_t least_arguments, most_arguments;
    const Option *options; // its own; may be NULL
    ExitStatus (*run)(Invocation *invocation);
} Command;

typedef struct {
    const Option *option;
    const char *value; // NULL for a switch
} GivenOption;

struct Invocation {
    Arena *arena;
    const Command *const *commands; // all that there are, ending with NULL
    const Command *command;         // the one that runs
    VEC(GivenOption) given;
    Strings arguments;
    Finder finder;
    Buffer out; // written to standard output when the command returns
};

// The last value given for an option; "" for a switch; NULL if it was not given.
const char *invocation_option(const Invocation *invocation, const char *name);
// Which of the option's `a|b|c` was given, from 0; `otherwise` if none was.
int32_t invocation_choice(const Invocation *invocation, const char *name, int32_t otherwise);
