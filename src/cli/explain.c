// `hoplint explain`: the list of rules, or the manual's entry for one.
#include "cli/explain.h"

#include "base/utf8.h"
#include "cli/inputs.h"
#include "cli/streams.h"
#include "output/manual.h"

static void list_rules(Buffer *out, const Settings *settings, Style style) {
    enum { ID_WIDTH = 22, SEVERITY_WIDTH = 9 };
    FOR_EACH (const RuleSetting, rule, &settings->rules) {
        const char *id = text_format(out->arena, "%-*s ", ID_WIDTH - 1, rule->info->id);
        const char *severity = text_format(out->arena, "%-*s", SEVERITY_WIDTH,
                                           SETTINGS_SEVERITY_NAMES[rule->severity]);

        terminal_paint(out, style, INK_BOLD, id);
        terminal_paint(out, style, terminal_severity_ink(rule->severity), severity);
        terminal_write_wrapped(out, style, ID_WIDTH + SEVERITY_WIDTH, rule->info->summary);
    }
    buffer_puts(out, "\n`hoplint explain RULE` explains one, with a bad and a good level.\n");
}

// NULL after a complaint.
static const RuleSetting *find_rule(Invocation *invocation, const Config *config, const char *id) {
    // A rule may be defined only in an override.
    const RuleSetting *rule = settings_rule(&config->settings, id);
    if (!rule) rule = settings_rule(&config->everything, id);
    if (rule) return rule;

    const Strings ids = settings_rule_ids(invocation->arena, &config->everything);
    streams_complain(invocation, "unknown rule %s; %s", utf8_quote(invocation->arena, slice_of(id)),
                     names_advice(invocation->arena, slice_of(id), &ids, "hoplint explain"));
    return NULL;
}

static ExitStatus run(Invocation *invocation) {
    const Config *config = inputs_working_config(invocation);
    if (!config) return EXIT_TROUBLE;

    enum { TEXT, MARKDOWN }; // in the order of --format
    const bool markdown = invocation_choice(invocation, "format", TEXT) == MARKDOWN;
    const Style style = streams_style(invocation, STREAM_OUTPUT);

    if (invocation->arguments.count > 0) {
        const RuleSetting *rule = find_rule(invocation, config, invocation->arguments.items[0]);
        if (!rule) return EXIT_TROUBLE;
        manual_write_rule(&invocation->out, rule, markdown, style);
    } else if (markdown) {
        manual_write_rules_page(&invocation->out, &config->settings);
    } else {
        list_rules(&invocation->out, &config->settings, style);
    }
    return EXIT_PASSED;
}

static const Option OPTIONS[] = {
    {.name = "format", .value = "text|markdown", .help = "how to write it; the default is text"},
    {0},
};

const Command EXPLAIN_COMMAND = {
    .name = "explain",
    .arguments = "[RULE]",
    .summary = "List the rules, or explain one",
    .details = "Severities and options are shown as the working folder's settings have them.",
    .most_arguments = 1,
    .options = OPTIONS,
    .run = run,
};
