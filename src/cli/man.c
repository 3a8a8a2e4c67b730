// `hoplint man`: the manual page, made from the commands' own tables.
#include "cli/man.h"

#include "rules/rules.h"

// `\&` keeps a text that starts with a dot from being read as a macro.
static void write_roff(Buffer *out, const char *macro, const char *text) {
    buffer_printf(out, "%s\\&", macro);
    for (const char *at = text; *at; at++)
        buffer_printf(out, *at == '-' || *at == '\\' ? "\\%c" : "%c", *at);
    buffer_puts(out, "\n");
}

static void write_options(Buffer *out, const Option *options) {
    for (const Option *option = options; option && option->name; option++) {
        const char *value = option->value ? option->value : "";
        write_roff(out, ".TP\n.B ", text_format(out->arena, "--%s %s", option->name, value));
        write_roff(out, "", option->help);
    }
}

static void write_command(Buffer *out, const Command *command) {
    const char *details = command->details ? command->details : "";
    write_roff(out, ".SS ", text_format(out->arena, "%s %s", command->name, command->arguments));
    write_roff(out, "", text_format(out->arena, "%s. %s", command->summary, details));
    write_options(out, command->options);
}

static ExitStatus run(Invocation *invocation) {
    Buffer *out = &invocation->out;
    buffer_puts(out, ".TH HOPLINT 1 \"\" \"hoplint " HOPLINT_VERSION
                     "\"\n.SH NAME\nhoplint \\- lint platformer levels by playing them\n"
                     ".SH SYNOPSIS\n.B hoplint\nCOMMAND [OPTIONS] [ARGUMENTS]\n.SH DESCRIPTION\n"
                     "hoplint plays levels through a tick-exact engine, and reports by line and "
                     "column what would go wrong.\n"
                     "A level is a grid in a text, YAML or JSON file: P is the spawn, C a "
                     "checkpoint, G the goal, # solid and ^ a hazard.\n.SH COMMANDS\n");
    for (int32_t i = 0; invocation->commands[i]; i++)
        write_command(out, invocation->commands[i]);

    buffer_puts(out, ".SH OPTIONS OF EVERY COMMAND\n");
    write_options(out, OPTION_COMMON);

    buffer_puts(out, ".SH RULES\n");
    const Catalog catalog = rules_catalog();
    for (int32_t i = 0; i < catalog.count; i++) {
        write_roff(out, ".TP\n.B ", catalog.rules[i]->id);
        write_roff(out, "", catalog.rules[i]->summary);
    }

    buffer_puts(out, ".SH EXIT STATUS\n0 if the levels pass; 1 for a finding at or above "
                     "\\-\\-fail\\-on; 2 if hoplint could not do the job.\n"
                     ".SH FILES\n.TP\n.I .hoplint.yaml\nThe settings for the levels in its folder "
                     "and below.\n.TP\n.I share/doc/hoplint\nThe full manual, under the folder "
                     "that hoplint is installed in.\n");
    return EXIT_PASSED;
}

const Command MAN_COMMAND = {
    .name = "man",
    .arguments = "",
    .summary = "Print the manual page",
    .details = "To read it without installing it: hoplint man | man -l -",
    .run = run,
};
