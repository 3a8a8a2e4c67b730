// The command line, read against each command's table of options.
#include <errno.h>
#include <unistd.h>

#include "base/utf8.h"
#include "cli/cli.h"

#define COMMAND_ADDRESS(name) &COMMAND_##name,
const Command *const COMMANDS[] = {EACH_COMMAND(COMMAND_ADDRESS) NULL};

const Option COMMON_OPTIONS[] = {
    {"config", "FILE|PRESET", "use these settings instead of the nearest .hoplint.yaml"},
    {"color", "auto|always|never", "when to use colour; `auto` obeys NO_COLOR"},
    {"help", NULL, "show this help"},
    {0},
};

Strings choices_of(Arena *arena, const Option *option) {
    Strings choices = {0};
    const char *list = option->value && option->value[0] >= 'a' ? option->value : "";
    for (size_t length = 0; *list; list += length + (list[length] == '|'))
        PUSH(arena, &choices, slice_copy(arena, (Slice){list, length = strcspn(list, "|")}));
    return choices;
}

static const Option *find_option(const Invocation *invocation, Slice name) {
    const Option *const tables[] = {invocation->command->options, COMMON_OPTIONS};
    Strings names = {0};
    for (int32_t i = 0; i < COUNT_OF(tables); i++)
        for (const Option *option = tables[i]; option && option->name; option++) {
            if (slice_is(name, option->name)) return option;
            PUSH(invocation->arena, &names, option->name);
        }
    const char *command = invocation->command->name;
    complain(invocation, "`%s` has no option %s; did you mean --%s? `hoplint %s --help` lists them",
             command, utf8_quote(invocation->arena, name),
             names_nearest(name, names.items, names.count), command);
    return NULL;
}

static bool check_value(const Invocation *invocation, Given given) {
    const Option *option = given.option;
    const Strings choices = choices_of(invocation->arena, option);
    if (option->value && (!given.value || !*given.value))
        complain(invocation, "--%s needs a value: %s", option->name, option->value);
    else if (!option->value && given.value)
        complain(invocation, "--%s takes no value", option->name);
    else if (given.value && choices.count > 0 &&
             names_find(slice_of(given.value), choices.items, choices.count) < 0)
        complain(invocation, "--%s must be %s, not %s", option->name,
                 names_list(invocation->arena, choices.items, choices.count),
                 utf8_quote(invocation->arena, slice_of(given.value)));
    else
        return true;
    return false;
}

static const char *spelled_out(const char *word) {
    static const char *const SHORT[] = {"-h", "-q", "-o", "-j"}, *const LONG[] = {
                                                                     "--help", "--quiet",
                                                                     "--output", "--jobs"};
    const int32_t found = names_find(slice_of(word), SHORT, COUNT_OF(SHORT));
    return found >= 0 ? LONG[found] : word;
}

bool parse_arguments(Invocation *invocation, int32_t count, char **words) {
    bool options_ended = false;
    for (int32_t i = 0; i < count; i++) {
        const char *word = spelled_out(words[i]);
        // A hook passes on file names with no `--` before them, and they must not be taken for
        // options.
        const bool is_file = word[0] == '-' && option_value(invocation, "only-levels") &&
                             access(words[i], F_OK) == 0;
        if (options_ended || is_file || word[0] != '-' || !word[1]) {
            PUSH(invocation->arena, &invocation->arguments, words[i]);
        } else if (strcmp(word, "--") == 0) {
            options_ended = true;
        } else {
            word += word[1] == '-' ? 2 : 0;
            const size_t length = strcspn(word, "=");
            Given given = {find_option(invocation, (Slice){word, length}),
                           word[length] ? word + length + 1 : NULL};
            if (given.option && given.option->value && !given.value && i + 1 < count)
                given.value = words[++i];
            if (!given.option || !check_value(invocation, given)) return false;
            PUSH(invocation->arena, &invocation->given, given);
        }
    }
    return true;
}

static const Given *last_given(const Invocation *invocation, const char *name) {
    for (int32_t i = invocation->given.count - 1; i >= 0; i--)
        if (strcmp(invocation->given.items[i].option->name, name) == 0)
            return &invocation->given.items[i];
    return NULL;
}

const char *option_value(const Invocation *invocation, const char *name) {
    const Given *given = last_given(invocation, name);
    if (!given) return NULL;
    return given->value ? given->value : "";
}

int32_t option_choice(const Invocation *invocation, const char *name, int32_t otherwise) {
    const Given *given = last_given(invocation, name);
    if (!given) return otherwise;
    const Strings choices = choices_of(invocation->arena, given->option);
    return names_find(slice_of(given->value), choices.items, choices.count);
}

bool option_number(Invocation *invocation, const char *name, uint64_t least, uint64_t most,
                   uint64_t *value) {
    const char *text = option_value(invocation, name);
    if (!text) return true;
    errno = 0;
    *value = strtoull(text, NULL, 10);
    if (errno == 0 && strspn(text, "0123456789") == strlen(text) && *value >= least &&
        *value <= most)
        return true;
    complain(invocation, "--%s must be a whole number from %llu to %llu, not %s", name,
             (unsigned long long)least, (unsigned long long)most,
             utf8_quote(invocation->arena, slice_of(text)));
    return false;
}

static void write_options(Buffer *out, const Option *options) {
    enum { COLUMN = 28 };
    for (const Option *option = options; option && option->name; option++) {
        const char *usage =
            text_format(out->arena, "  --%s%s%s", option->name, option->value ? " " : "",
                        option->value ? option->value : "");
        if (strlen(usage) + 2 > COLUMN)
            buffer_printf(out, "%s\n%*s", usage, COLUMN, "");
        else
            buffer_printf(out, "%-*s", COLUMN, usage);
        terminal_write_wrapped(out, (Style){.width = 80}, COLUMN, option->help);
    }
}

void write_help(Buffer *out, const Command *command) {
    if (command) {
        buffer_printf(out, "%s.\n\nUsage: hoplint %s [OPTIONS]%s%s\n\n", command->summary,
                      command->name, *command->arguments ? " " : "", command->arguments);
        if (command->details)
            terminal_write_wrapped(out, (Style){.width = 80}, 0, command->details);
        buffer_puts(out, command->details ? "\nOptions:\n" : "Options:\n");
        write_options(out, command->options);
        write_options(out, COMMON_OPTIONS);
        return;
    }
    buffer_puts(out, "hoplint plays platformer levels, and reports what would go wrong.\n\nUsage: "
                     "hoplint COMMAND [OPTIONS] [ARGUMENTS]\n\nCommands:\n");
    for (const Command *const *each = COMMANDS; *each; each++)
        buffer_printf(out, "  %-13s%s\n", (*each)->name, (*each)->summary);
    buffer_puts(
        out, "\n`hoplint COMMAND --help` lists a command's options; `hoplint --version` gives the "
             "version.\n"
             "Exit status: 0 passed, 1 a finding at or above --fail-on, 2 could not do the job.\n");
}
