// Finds the command that the user named, reads its options, and runs it.
#include "base/file.h"
#include "base/system.h"
#include "base/utf8.h"
#include "cli/arguments.h"
#include "cli/calibrate.h"
#include "cli/check.h"
#include "cli/completions.h"
#include "cli/envelope.h"
#include "cli/explain.h"
#include "cli/fix.h"
#include "cli/generate.h"
#include "cli/help.h"
#include "cli/init.h"
#include "cli/lsp.h"
#include "cli/man.h"
#include "cli/replay.h"
#include "cli/report.h"
#include "cli/route.h"
#include "cli/show.h"
#include "cli/streams.h"

// In the order that the help lists them.
static const Command *const COMMANDS[] = {
    &CHECK_COMMAND,    &ROUTE_COMMAND,     &REPORT_COMMAND,      &SHOW_COMMAND, &REPLAY_COMMAND,
    &ENVELOPE_COMMAND, &CALIBRATE_COMMAND, &EXPLAIN_COMMAND,     &FIX_COMMAND,  &GENERATE_COMMAND,
    &INIT_COMMAND,     &LSP_COMMAND,       &COMPLETIONS_COMMAND, &MAN_COMMAND,  NULL,
};

static const char *const HELP_WORDS[] = {"--help", "-h", "help"};
static const char *const VERSION_WORDS[] = {"--version", "-V", "version"};

// The library leaves it to the program to say what happens then.
_Noreturn void arena_out_of_memory(void) {
    streams_write_error(slice_of("hoplint: error: out of memory\n"));
    _Exit(EXIT_TROUBLE);
}

// NULL after a complaint.
static const Command *find_command(const Invocation *invocation, const char *name) {
    Strings names = {0};
    for (int32_t i = 0; COMMANDS[i]; i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) return COMMANDS[i];
        PUSH(invocation->arena, &names, COMMANDS[i]->name);
    }

    const char *quoted = utf8_quote(invocation->arena, slice_of(name));
    if (file_name_is_taken(name))
        streams_complain(invocation, "%s is not a command; to lint it, run `hoplint check %s`",
                         quoted, name);
    else
        streams_complain(invocation, "%s is not a command; %s", quoted,
                         names_advice(invocation->arena, slice_of(name), &names, "hoplint --help"));
    return NULL;
}

// `hoplint help`, or `hoplint help COMMAND`.
static ExitStatus show_help(Invocation *invocation, const char *name) {
    if (!name) {
        help_write_overview(&invocation->out, COMMANDS);
        return EXIT_PASSED;
    }

    const Command *command = find_command(invocation, name);
    if (!command) return EXIT_TROUBLE;
    help_write_command(&invocation->out, command);
    return EXIT_PASSED;
}

// --config and --color may stand before the command, as in `hoplint --config classic check`.
static int32_t skip_leading_options(int32_t count, const char **words) {
    int32_t at = 0;
    while (at < count && slice_starts_with(slice_of(words[at]), "--co"))
        at += strchr(words[at], '=') ? 1 : 2;
    return at;
}

static ExitStatus run_command(Invocation *invocation) {
    const Command *command = invocation->command;
    if (invocation_option(invocation, "help")) {
        help_write_command(&invocation->out, command);
        return EXIT_PASSED;
    }

    const bool too_few = invocation->arguments.count < command->least_arguments;
    const bool too_many = invocation->arguments.count > command->most_arguments;
    if (too_few || too_many)
        return streams_complain(invocation, "too %s arguments; usage: hoplint %s [OPTIONS] %s",
                                too_few ? "few" : "many", command->name, command->arguments);

    invocation->finder = (Finder){.arena = invocation->arena,
                                  .catalog = rules_catalog(),
                                  .forced = invocation_option(invocation, "config")};
    return command->run(invocation);
}

static ExitStatus dispatch(Invocation *invocation, int32_t count, const char **words) {
    const Slice first = slice_of(words[0]);
    if (names_find(first, VERSION_WORDS, COUNT_OF(VERSION_WORDS)) >= 0) {
        buffer_puts(&invocation->out, "hoplint " HOPLINT_VERSION "\n");
        return EXIT_PASSED;
    }
    if (names_find(first, HELP_WORDS, COUNT_OF(HELP_WORDS)) >= 0)
        return show_help(invocation, count > 1 ? words[1] : NULL);

    const int32_t name_at = skip_leading_options(count, words);
    if (name_at >= count)
        return streams_complain(invocation, "no command given; `hoplint --help` lists them");
    invocation->command = find_command(invocation, words[name_at]);
    if (!invocation->command) return EXIT_TROUBLE;

    const int32_t rest_at = name_at + 1;
    if (!arguments_parse(invocation, name_at, words)) return EXIT_TROUBLE;
    if (!arguments_parse(invocation, count - rest_at, words + rest_at)) return EXIT_TROUBLE;
    return run_command(invocation);
}

int main(int argc, char **argv) {
    system_survive_failed_writes();

    Arena arena = {0};
    Invocation invocation = {.arena = &arena, .commands = COMMANDS, .out.arena = &arena};
    ExitStatus status = EXIT_TROUBLE;
    const Strings words = system_arguments(&arena, argc, argv);
    if (words.count > 1) {
        status = dispatch(&invocation, words.count - 1, words.items + 1);
    } else {
        Buffer help = {.arena = &arena};
        help_write_overview(&help, COMMANDS);
        streams_write_error(buffer_slice(&help));
    }

    if (!streams_flush(&invocation)) status = EXIT_TROUBLE;
    arena_free(&arena);
    return (int)status;
}
