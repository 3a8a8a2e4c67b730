// Scripts for the shells, made from the commands' own tables.
#include "cli/cli.h"

typedef VEC(const Option *) Options;

static Options options_of(Arena *arena, const Command *command) {
    const Option *const tables[] = {command->options, COMMON_OPTIONS};
    Options options = {0};
    for (int32_t i = 0; i < COUNT_OF(tables); i++)
        for (const Option *option = tables[i]; option && option->name; option++)
            PUSH(arena, &options, option);
    return options;
}

// The words that a value can be, split by spaces; empty if it is free.
static const char *words_for(Arena *arena, const char *value) {
    const Settings built_in = settings_initial(arena, rule_catalog());
    const Strings words = value && strstr(value, "RULE")
                              ? settings_rule_ids(arena, &built_in)
                              : choices_of(arena, &(Option){.value = value});
    Buffer list = {.arena = arena};
    FOR_EACH (const char *const, word, &words)
        buffer_printf(&list, list.length > 0 ? " %s" : "%s", *word);
    return buffer_text(&list);
}

// Help without the signs that would need escaping in one shell or another.
static const char *plain(Arena *arena, const char *help) {
    Buffer text = {.arena = arena};
    for (const char *at = help; *at && *at != ';'; at++)
        if (!strchr("'\"`[]:\\$", *at)) buffer_repeat(&text, *at, 1);
    return buffer_text(&text);
}

static void write_bash(Buffer *out) {
    buffer_puts(
        out, "_hoplint() {\n  local word=${COMP_WORDS[COMP_CWORD]} words=\n  case "
             "$COMP_CWORD/${COMP_WORDS[1]}/${COMP_WORDS[COMP_CWORD - 1]}/$word in\n  1/*) words='");
    for (const Command *const *command = COMMANDS; *command; command++)
        buffer_printf(out, "%s ", (*command)->name);
    buffer_puts(out, "--help --version' ;;\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        const Options options = options_of(out->arena, *command);
        Buffer names = {.arena = out->arena};
        FOR_EACH (const Option *const, option, &options) {
            buffer_printf(&names, " --%s", (*option)->name);
            if ((*option)->value)
                buffer_printf(out, "  */%s/--%s/*) words='%s' ;;\n", (*command)->name,
                              (*option)->name, words_for(out->arena, (*option)->value));
        }
        buffer_printf(out, "  */%s/*/-*) words='%s' ;;\n  */%s/*) words='%s' ;;\n",
                      (*command)->name, names.bytes + 1, (*command)->name,
                      words_for(out->arena, (*command)->arguments));
    }
    buffer_puts(out, "  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
                     "\"$word\")\n}\ncomplete -o default -F _hoplint hoplint\n");
}

static const char *zsh_action(Arena *arena, const char *value) {
    const char *words = words_for(arena, value);
    return *words ? text_format(arena, "(%s)", words) : "_files";
}

static void write_zsh(Buffer *out) {
    Arena *arena = out->arena;
    buffer_puts(out, "#compdef hoplint\nif ((CURRENT == 2)); then\n  local -a names=(\n");
    for (const Command *const *command = COMMANDS; *command; command++)
        buffer_printf(out, "    '%s:%s'\n", (*command)->name, plain(arena, (*command)->summary));
    buffer_puts(out, "  )\n  _describe command names\n  return\nfi\nshift "
                     "words\n((CURRENT--))\ncase $words[1] in\n");
    for (const Command *const *command = COMMANDS; *command; command++) {
        const Options options = options_of(arena, *command);
        buffer_printf(out, "%s) _arguments", (*command)->name);
        FOR_EACH (const Option *const, option, &options)
            buffer_printf(out, " \\\n  '--%s[%s]%s%s'", (*option)->name,
                          plain(arena, (*option)->help), (*option)->value ? ":value:" : "",
                          (*option)->value ? zsh_action(arena, (*option)->value) : "");
        buffer_printf(out, " \\\n  '*:argument:%s' ;;\n", zsh_action(arena, (*command)->arguments));
    }
    buffer_puts(out, "esac\n");
}

static void write_fish(Buffer *out) {
    Arena *arena = out->arena;
    for (const Command *const *command = COMMANDS; *command; command++) {
        const Options options = options_of(arena, *command);
        const char *start =
                       text_format(arena, "complete -c hoplint -n '__fish_seen_subcommand_from %s'",
                                   (*command)->name),
                   *words = words_for(arena, (*command)->arguments);
        buffer_printf(out, "complete -c hoplint -n __fish_use_subcommand -f -a %s -d '%s'\n",
                      (*command)->name, plain(arena, (*command)->summary));
        if (*words) buffer_printf(out, "%s -f -a '%s'\n", start, words);
        FOR_EACH (const Option *const, option, &options) {
            words = words_for(arena, (*option)->value);
            buffer_printf(out, "%s -l %s -d '%s'", start, (*option)->name,
                          plain(arena, (*option)->help));
            if (*words)
                buffer_printf(out, " -x -a '%s'\n", words);
            else
                buffer_puts(out, (*option)->value ? " -r\n" : "\n");
        }
    }
}

static ExitStatus run(Invocation *invocation) {
    static void (*const WRITERS[])(Buffer *) = {write_bash, write_zsh, write_fish};
    const Strings shells =
        choices_of(invocation->arena, &(Option){.value = invocation->command->arguments});
    const int32_t shell =
        names_find(slice_of(invocation->arguments.items[0]), shells.items, shells.count);
    if (shell < 0)
        return complain(invocation, "the shell must be %s",
                        names_list(invocation->arena, shells.items, shells.count));
    WRITERS[shell](&invocation->out);
    return EXIT_PASSED;
}

const Command COMMAND_COMPLETIONS = {
    "completions", "bash|zsh|fish", "Print a shell's completion script", NULL, 1, 1, NULL, run};
