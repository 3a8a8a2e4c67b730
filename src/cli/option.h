// The options that a command takes. Parsing, help, completions and the manual page are all made
// from the same tables, each of which ends with a NULL name.
#pragma once

#include "base/text.h"

typedef struct {
    const char *name;  // without the dashes
    const char *value; // what it takes, such as FILE or `a|b`; NULL for a switch
    const char *help;
} Option;

typedef VEC(Option) Options;

// Rows that several commands' tables share.
#define OPTION_LEVEL                                                                               \
    {                                                                                              \
        .name = "level", .value = "N",                                                             \
        .help = "which level of a file that holds several: its number from 1, or its name"         \
    }
#define OPTION_OUTPUT                                                                              \
    {                                                                                              \
        .name = "output", .value = "FILE",                                                         \
        .help = "write the report to a file instead of standard output"                            \
    }
#define OPTION_STDIN_FILENAME                                                                      \
    {                                                                                              \
        .name = "stdin-filename", .value = "NAME",                                                 \
        .help = "the name of what comes from `-`, which decides its settings and form"             \
    }

// The table that every command takes beside its own.
extern const Option OPTION_COMMON[];

// A command's own table, which may be NULL, followed by the common one.
Options option_list_all(Arena *arena, const Option *own);
// The words of a `value` such as `a|b`; none for a placeholder such as FILE, or for NULL.
Strings option_choices(Arena *arena, const char *value);
