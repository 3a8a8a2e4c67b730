// Lays out a rule's severity, text, options and examples, as plain text or as Markdown.
#include "output/manual.h"

#include "base/number.h"
#include "base/utf8.h"

enum { PAGE_WIDTH = 100 };

static void write_example(Buffer *out, const char *title, const char *level, bool markdown) {
    if (!level) return;

    buffer_printf(out, "\n%s:\n\n", title);
    if (markdown) buffer_puts(out, "```text\n");

    const char *indent = markdown ? "" : "    ";
    Slice rest = slice_of(level);
    Slice line;
    while (slice_next_line(&rest, &line))
        buffer_printf(out, "%s%s\n", indent, utf8_printable(out->arena, line));

    if (markdown) buffer_puts(out, "```\n");
}

static const char *option_text(Arena *arena, const NumberSpec *spec, double value) {
    if (spec->type == NUMBER_FLAG) return value != 0 ? "true" : "false";
    return spec->may_be_none && value == spec->none ? "none" : text_format(arena, "%g", value);
}

static void write_heading(Buffer *out, const RuleSetting *rule, bool markdown, Style style) {
    const RuleInfo *info = rule->info;
    if (markdown)
        buffer_printf(out, "## %s\n\nSeverity: ", info->id);
    else
        terminal_paint(out, style, INK_BOLD, text_format(out->arena, "%s: ", info->id));

    buffer_puts(out, SETTINGS_SEVERITY_NAMES[rule->severity]);
    if (info->fatal) buffer_puts(out, "; it makes the level invalid, and cannot be silenced");
    buffer_puts(out, "\n\n");
}

static void write_options(Buffer *out, const RuleSetting *rule) {
    for (int32_t i = 0; i < MAX_OPTIONS; i++) {
        const NumberSpec *spec = &rule->info->options[i].spec;
        if (!spec->name) return;

        if (i == 0) buffer_puts(out, "\nOptions:\n\n");
        const char *value = option_text(out->arena, spec, rule->options[i]);
        buffer_printf(out, "- `%s: %s`: %s\n", spec->name, value, spec->meaning);
    }
}

static void write_pattern_rows(Buffer *out, const RuleSetting *rule, bool markdown) {
    if (rule->rows.count == 0) return;

    Buffer rows = {.arena = out->arena};
    FOR_EACH (const Regex *const, row, &rule->rows)
        buffer_printf(&rows, "%s\n", (*row)->text);
    write_example(out, "Its rows", buffer_text(&rows), markdown);
}

void manual_write_rule(Buffer *out, const RuleSetting *rule, bool markdown, Style style) {
    const RuleInfo *info = rule->info;
    style.width = markdown ? PAGE_WIDTH : min_int(style.width, PAGE_WIDTH);
    write_heading(out, rule, markdown, style);

    // A team's own rule may lack both the full stop and the explanation.
    const char *stop = text_has_suffix(info->summary, ".") ? "" : ".";
    const char *explanation = info->explanation ? info->explanation : "";
    const char *text = text_format(out->arena, "%s%s %s", info->summary, stop, explanation);
    terminal_write_wrapped(out, style, 0, text);

    write_options(out, rule);
    write_pattern_rows(out, rule, markdown);
    write_example(out, "Bad", info->bad, markdown);
    write_example(out, "Good", info->good, markdown);
}

void manual_write_rules_page(Buffer *out, const Settings *settings) {
    buffer_puts(out, "# Rules\n\n<!-- Generated from the rules' own text by `./dev docs`. -->\n\n"
                     "A fault is reported once, and not again by each rule that trips over it. A "
                     "rule that says \"cannot\"\n"
                     "has a proof, and stays silent without one. [Settings](settings.md#rules) "
                     "changes severities and\n"
                     "options, and [Verdicts](verdicts.md#terms) defines hops and the route.\n\n");

    buffer_puts(out, "| Rule | Severity | Fires when |\n|---|---|---|\n");
    FOR_EACH (const RuleSetting, rule, &settings->rules)
        buffer_printf(out, "| [%s](#%s) | %s | %s |\n", rule->info->id, rule->info->id,
                      SETTINGS_SEVERITY_NAMES[rule->severity], rule->info->summary);

    FOR_EACH (const RuleSetting, rule, &settings->rules) {
        buffer_puts(out, "\n");
        manual_write_rule(out, rule, true, (Style){0});
    }
}
