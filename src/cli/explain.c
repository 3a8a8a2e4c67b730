#include <unistd.h>

#include "base/utf8.h"
#include "cli/cli.h"
#include "output/manual.h"

static void list_rules(Buffer *out, const Settings *settings, Style style) {
    enum { ID_WIDTH = 22, SEVERITY_WIDTH = 9 };
    FOR_EACH (const RuleSetting, rule, &settings->rules) {
        terminal_paint(out, style, INK_BOLD,
                       text_format(out->arena, "%-*s ", ID_WIDTH - 1, rule->info->id));
        terminal_paint(
            out, style, terminal_severity_ink(rule->severity),
            text_format(out->arena, "%-*s", SEVERITY_WIDTH, SEVERITY_NAMES[rule->severity]));
        terminal_write_wrapped(out, style, ID_WIDTH + SEVERITY_WIDTH, rule->info->summary);
    }
    buffer_puts(out, "\n`hoplint explain RULE` explains one, with a bad and a good level.\n");
}

static ExitStatus run(Invocation *invocation) {
    const Config *config = working_config(invocation);
    if (!config) return EXIT_TROUBLE;
    const Settings *settings = &config->settings;
    const Style style = style_for(invocation, STDOUT_FILENO);
    if (invocation->arguments.count == 0) {
        if (option_choice(invocation, "format", 0) == 0)
            list_rules(&invocation->out, settings, style);
        else
            manual_write_rules_page(&invocation->out, settings);
        return EXIT_PASSED;
    }
    const char *id = invocation->arguments.items[0];
    const RuleSetting *rule = settings_rule(settings, id);
    if (!rule) rule = settings_rule(&config->everything, id);
    const Strings ids = settings_rule_ids(invocation->arena, &config->everything);
    if (!rule)
        return complain(invocation,
                        "unknown rule %s; did you mean `%s`? `hoplint explain` lists them",
                        utf8_quote(invocation->arena, slice_of(id)),
                        names_nearest(slice_of(id), ids.items, ids.count));
    manual_write_rule(&invocation->out, rule, option_choice(invocation, "format", 0) == 1, style);
    return EXIT_PASSED;
}

static const Option OPTIONS[] = {
    {"format", "text|markdown", "how to write it; the default is text"}, {0}};

const Command COMMAND_EXPLAIN = {
    "explain",
    "[RULE]",
    "List the rules, or explain one",
    "Severities and options are shown as the working folder's settings have them.",
    0,
    1,
    OPTIONS,
    run};
