// `hoplint completions`: scripts for the shells, made from the commands' own tables.
#include "cli/completions.h"

#include <assert.h>

#include "cli/streams.h"

// The words that a value can be, split by spaces; empty if it is free.
static const char *words_for(Arena *arena, const char *value) {
    Strings words = option_choices(arena, value);
    if (value && strstr(value, "RULE")) {
        const Settings built_in = settings_initial(arena, rules_catalog());
        words = settings_rule_ids(arena, &built_in);
    }

    Buffer list = {.arena = arena};
    FOR_EACH (const char *const, word, &words)
        buffer_printf(&list, list.length > 0 ? " %s" : "%s", *word);
    return buffer_text(&list);
}

// Help up to its first semicolon, without the signs that one shell or another would need escaped.
static const char *plain(Arena *arena, const char *help) {
    Buffer text = {.arena = arena};
    for (const char *at = help; *at && *at != ';'; at++)
        if (!strchr("'\"`[]:\\$", *at)) buffer_repeat(&text, *at, 1);
    return buffer_text(&text);
}

static void write_bash_cases(Buffer *out, const Command *command) {
    Arena *arena = out->arena;
    const Options options = option_list_all(arena, command->options);
    Buffer names = {.arena = arena};
    FOR_EACH (const Option, option, &options) {
        buffer_printf(&names, names.length > 0 ? " --%s" : "--%s", option->name);
        if (option->value)
            buffer_printf(out, "  */%s/--%s/*) words='%s' ;;\n", command->name, option->name,
                          words_for(arena, option->value));
    }

    buffer_printf(out, "  */%s/*/-*) words='%s' ;;\n", command->name, buffer_text(&names));
    buffer_printf(out, "  */%s/*) words='%s' ;;\n", command->name,
                  words_for(arena, command->arguments));
}

// The script is one `case` on POSITION/COMMAND/PREVIOUS WORD/WORD, as in `3/check/--format/js`.
static void write_bash(Buffer *out, const Command *const *commands) {
    buffer_puts(out, "_hoplint() {\n"
                     "  local word=${COMP_WORDS[COMP_CWORD]} words=\n"
                     "  case $COMP_CWORD/${COMP_WORDS[1]}/${COMP_WORDS[COMP_CWORD - 1]}/$word in\n"
                     "  1/*) words='");
    for (int32_t i = 0; commands[i]; i++)
        buffer_printf(out, "%s ", commands[i]->name);
    buffer_puts(out, "--help --version' ;;\n");

    for (int32_t i = 0; commands[i]; i++)
        write_bash_cases(out, commands[i]);

    buffer_puts(out, "  esac\n"
                     "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
                     "}\n"
                     "complete -o default -F _hoplint hoplint\n");
}

static const char *zsh_action(Arena *arena, const char *value) {
    const char *words = words_for(arena, value);
    return *words ? text_format(arena, "(%s)", words) : "_files";
}

static void write_zsh_case(Buffer *out, const Command *command) {
    Arena *arena = out->arena;
    buffer_printf(out, "%s) _arguments", command->name);

    const Options options = option_list_all(arena, command->options);
    FOR_EACH (const Option, option, &options) {
        buffer_printf(out, " \\\n  '--%s[%s]", option->name, plain(arena, option->help));
        if (option->value) buffer_printf(out, ":value:%s", zsh_action(arena, option->value));
        buffer_puts(out, "'");
    }
    buffer_printf(out, " \\\n  '*:argument:%s' ;;\n", zsh_action(arena, command->arguments));
}

static void write_zsh(Buffer *out, const Command *const *commands) {
    buffer_puts(out, "#compdef hoplint\n"
                     "if ((CURRENT == 2)); then\n"
                     "  local -a names=(\n");
    for (int32_t i = 0; commands[i]; i++)
        buffer_printf(out, "    '%s:%s'\n", commands[i]->name,
                      plain(out->arena, commands[i]->summary));
    buffer_puts(out, "  )\n"
                     "  _describe command names\n"
                     "  return\n"
                     "fi\n");

    buffer_puts(out, "shift words\n"
                     "((CURRENT--))\n"
                     "case $words[1] in\n");
    for (int32_t i = 0; commands[i]; i++)
        write_zsh_case(out, commands[i]);
    buffer_puts(out, "esac\n");
}

static void write_fish_command(Buffer *out, const Command *command) {
    Arena *arena = out->arena;
    buffer_printf(out, "complete -c hoplint -n __fish_use_subcommand -f -a %s -d '%s'\n",
                  command->name, plain(arena, command->summary));

    const char *start = text_format(
        arena, "complete -c hoplint -n '__fish_seen_subcommand_from %s'", command->name);
    const char *arguments = words_for(arena, command->arguments);
    if (*arguments) buffer_printf(out, "%s -f -a '%s'\n", start, arguments);

    const Options options = option_list_all(arena, command->options);
    FOR_EACH (const Option, option, &options) {
        const char *words = words_for(arena, option->value);
        buffer_printf(out, "%s -l %s -d '%s'", start, option->name, plain(arena, option->help));
        if (*words)
            buffer_printf(out, " -x -a '%s'", words);
        else if (option->value)
            buffer_puts(out, " -r");
        buffer_puts(out, "\n");
    }
}

static void write_fish(Buffer *out, const Command *const *commands) {
    for (int32_t i = 0; commands[i]; i++)
        write_fish_command(out, commands[i]);
}

typedef void ScriptWriter(Buffer *out, const Command *const *commands);

// In the order of the command's `arguments`.
static ScriptWriter *const WRITERS[] = {write_bash, write_zsh, write_fish};

static ExitStatus run(Invocation *invocation) {
    const Strings shells = option_choices(invocation->arena, invocation->command->arguments);
    assert(shells.count == COUNT_OF(WRITERS));

    const int32_t shell =
        names_find(slice_of(invocation->arguments.items[0]), shells.items, shells.count);
    if (shell < 0)
        return streams_complain(invocation, "the shell must be %s",
                                names_list(invocation->arena, shells.items, shells.count));

    WRITERS[shell](&invocation->out, invocation->commands);
    return EXIT_PASSED;
}

const Command COMPLETIONS_COMMAND = {
    .name = "completions",
    .arguments = "bash|zsh|fish",
    .summary = "Print a shell's completion script",
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
