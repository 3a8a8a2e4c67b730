// What the commands share: their options, their output, and the opening of one level.
#pragma once

#include "lint/batch.h"
#include "output/output.h"

typedef enum { EXIT_PASSED, EXIT_FINDINGS, EXIT_TROUBLE } ExitStatus;

typedef struct {
    const char *name;  // without the dashes
    const char *value; // what it takes, such as FILE or `a|b`; NULL for a switch
    const char *help;
} Option;

typedef struct Command Command;

typedef struct {
    const Option *option;
    const char *value;
} Given;

// One run of a command.
typedef struct {
    Arena *arena;
    const Command *command;
    VEC(Given) given;
    Strings arguments;
    Finder finder;
    Buffer out; // written to standard output when the command returns
} Invocation;

struct Command {
    const char *name, *arguments, *summary;
    const char *details; // may be NULL
    int32_t least_arguments, most_arguments;
    const Option *options; // ends with a NULL name; the common ones are added
    ExitStatus (*run)(Invocation *invocation);
};

#define EACH_COMMAND(X)                                                                            \
    X(CHECK)                                                                                       \
    X(ROUTE)                                                                                       \
    X(REPLAY) X(ENVELOPE) X(EXPLAIN) X(FIX) X(GENERATE) X(INIT) X(LSP) X(COMPLETIONS) X(MAN)
#define DECLARE_COMMAND(name) extern const Command COMMAND_##name;
EACH_COMMAND(DECLARE_COMMAND)
#undef DECLARE_COMMAND

// Both end with NULL.
extern const Command *const COMMANDS[];
extern const Option COMMON_OPTIONS[];

// Sorts the words after the command's name into options and arguments. False after a complaint.
bool parse_arguments(Invocation *invocation, int32_t count, char **words);
// The last value given for an option; "" for a switch; NULL if it was not given.
const char *option_value(const Invocation *invocation, const char *name);
// Which of the option's `a|b|c` was given, from 0; `otherwise` if none was.
int32_t option_choice(const Invocation *invocation, const char *name, int32_t otherwise);
// Leaves `value` alone if the option was not given. False after a complaint.
bool option_number(Invocation *invocation, const char *name, uint64_t least, uint64_t most,
                   uint64_t *value);
// The words that an option chooses among; none if it takes other values.
Strings choices_of(Arena *arena, const Option *option);
void write_help(Buffer *out, const Command *command);

// How to write to this descriptor, under --color and NO_COLOR. -1 is a file.
Style style_for(const Invocation *invocation, int descriptor);
// These write to standard error, and return EXIT_TROUBLE.
ExitStatus complain(const Invocation *invocation, const char *format, ...) PRINTF_LIKE(2, 3);
ExitStatus complain_of(const Invocation *invocation, const Failures *failures);
void write_error_stream(Slice text);
// Writes and empties `invocation->out`. False after a complaint.
bool flush_output(Invocation *invocation);

// The settings for the working folder. NULL after a complaint.
const Config *working_config(Invocation *invocation);
// Reads standard input, if a job needs it. False after a complaint.
bool read_standard_input(Invocation *invocation, const Discovery *discovery, Slice *bytes);
// The level that `path` and --level name, and its number. NULL after a complaint.
const Level *open_level(Invocation *invocation, const char *path, int32_t *number);

#define LEVEL_OPTION                                                                               \
    { "level", "N", "which level of a file that holds several: its number from 1, or its name" }
