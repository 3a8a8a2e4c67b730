#include "cli/help.h"

#include "output/output.h"

static const Style HELP_STYLE = {.width = 80};

void help_write_overview(Buffer *out, const Command *const *commands) {
    buffer_puts(out, "hoplint plays platformer levels, and reports what would go wrong.\n\n"
                     "Usage: hoplint COMMAND [OPTIONS] [ARGUMENTS]\n\n"
                     "Commands:\n");
    for (int32_t i = 0; commands[i]; i++)
        buffer_printf(out, "  %-13s%s\n", commands[i]->name, commands[i]->summary);

    buffer_puts(
        out, "\n`hoplint COMMAND --help` lists a command's options; "
             "`hoplint --version` gives the version.\n"
             "Exit status: 0 passed, 1 a finding at or above --fail-on, 2 could not do the job.\n");
}

static void write_option(Buffer *out, const Option *option) {
    enum { HELP_COLUMN = 28, LEAST_GAP = 2 };
    const char *usage = text_format(out->arena, "  --%s", option->name);
    if (option->value) usage = text_format(out->arena, "%s %s", usage, option->value);

    if (strlen(usage) + LEAST_GAP > HELP_COLUMN)
        buffer_printf(out, "%s\n%*s", usage, HELP_COLUMN, "");
    else
        buffer_printf(out, "%-*s", HELP_COLUMN, usage);
    terminal_write_wrapped(out, HELP_STYLE, HELP_COLUMN, option->help);
}

void help_write_command(Buffer *out, const Command *command) {
    buffer_printf(out, "%s.\n\nUsage: hoplint %s [OPTIONS]", command->summary, command->name);
    if (*command->arguments) buffer_printf(out, " %s", command->arguments);
    buffer_puts(out, "\n\n");

    if (command->details) {
        terminal_write_wrapped(out, HELP_STYLE, 0, command->details);
        buffer_puts(out, "\n");
    }

    buffer_puts(out, "Options:\n");
    const Options options = option_list_all(out->arena, command->options);
    FOR_EACH (const Option, option, &options)
        write_option(out, option);
}
