#include <signal.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/cli.h"

_Noreturn void arena_out_of_memory(void) {
    write_error_stream(slice_of("hoplint: error: out of memory\n"));
    _exit(EXIT_TROUBLE);
}

static const Command *find_command(const Invocation *invocation, const char *name) {
    Strings names = {0};
    for (const Command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0) return *command;
        PUSH(invocation->arena, &names, (*command)->name);
    }
    const char *quoted = utf8_quote(invocation->arena, slice_of(name));
    if (access(name, F_OK) == 0)
        complain(invocation, "%s is not a command; to lint it, run `hoplint check %s`", quoted,
                 name);
    else
        complain(invocation, "%s is not a command; did you mean `%s`? `hoplint --help` lists them",
                 quoted, names_nearest(slice_of(name), names.items, names.count));
    return NULL;
}

static ExitStatus dispatch(Invocation *invocation, int32_t count, char **words) {
    static const char *const HELP[] = {"--help", "-h", "help"}, *const VERSION[] = {
                                                                    "--version", "-V", "version"};
    if (names_find(slice_of(words[0]), VERSION, COUNT_OF(VERSION)) >= 0) {
        buffer_puts(&invocation->out, "hoplint " HOPLINT_VERSION "\n");
        return EXIT_PASSED;
    }
    const bool help = names_find(slice_of(words[0]), HELP, COUNT_OF(HELP)) >= 0;
    // Options may also stand before the command, as in `hoplint --config classic check`.
    int32_t at = help;
    while (!help && at < count && slice_starts_with(slice_of(words[at]), "--co"))
        at += strchr(words[at], '=') ? 1 : 2;
    if (at >= count && !help)
        return complain(invocation, "no command given; `hoplint --help` lists them");
    const Command *command = invocation->command =
        at < count ? find_command(invocation, words[at]) : NULL;
    if (at < count && !command) return EXIT_TROUBLE;
    if (!help && !(parse_arguments(invocation, at, words) &&
                   parse_arguments(invocation, count - at - 1, words + at + 1)))
        return EXIT_TROUBLE;
    if (help || option_value(invocation, "help")) {
        write_help(&invocation->out, command);
        return EXIT_PASSED;
    }
    if (invocation->arguments.count < command->least_arguments ||
        invocation->arguments.count > command->most_arguments)
        return complain(invocation, "too %s arguments; usage: hoplint %s [OPTIONS] %s",
                        invocation->arguments.count < command->least_arguments ? "few" : "many",
                        command->name, command->arguments);
    invocation->finder = (Finder){.arena = invocation->arena,
                                  .catalog = rule_catalog(),
                                  .forced = option_value(invocation, "config")};
    return command->run(invocation);
}

int main(int argc, char **argv) {
    // A closed pipe or a full quota is then a failed write like any other, with a message.
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    Arena arena = {0};
    Invocation invocation = {.arena = &arena, .out.arena = &arena};
    ExitStatus status = EXIT_TROUBLE;
    if (argc > 1) {
        status = dispatch(&invocation, argc - 1, argv + 1);
    } else {
        Buffer help = {.arena = &arena};
        write_help(&help, NULL);
        write_error_stream(buffer_slice(&help));
    }
    if (!flush_output(&invocation)) status = EXIT_TROUBLE;
    arena_free(&arena);
    return (int)status;
}
