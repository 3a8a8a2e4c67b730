#include "output/manual.h"

#include "base/number.h"
#include "base/utf8.h"

enum { PAGE_WIDTH = 100 };

static void write_example(Buffer *out, const char *title, const char *level, bool markdown) {
    if (!level) return;
    buffer_printf(out, markdown ? "\n%s:\n\n```text\n" : "\n%s:\n\n", title);
    for (Slice rest = slice_of(level), line; slice_next_line(&rest, &line);)
        buffer_printf(out, markdown ? "%s\n" : "    %s\n", utf8_printable(out->arena, line));
    if (markdown) buffer_puts(out, "```\n");
}

static const char *option_text(Arena *arena, const NumberSpec *spec, double value) {
    if (spec->type == NUMBER_FLAG) return value != 0 ? "true" : "false";
    return spec->may_be_none && value == spec->none ? "none" : text_format(arena, "%g", value);
}

void manual_write_rule(Buffer *out, const RuleSetting *rule, bool markdown, Style style) {
    const RuleInfo *info = rule->info;
    style.width = markdown ? PAGE_WIDTH : min_int(style.width, PAGE_WIDTH);
    if (markdown)
        buffer_printf(out, "## %s\n\nSeverity: ", info->id);
    else
        terminal_paint(out, style, INK_BOLD, text_format(out->arena, "%s: ", info->id));
    buffer_printf(out, "%s%s\n\n", SEVERITY_NAMES[rule->severity],
                  info->fatal ? "; it makes the level invalid, and cannot be silenced" : "");
    terminal_write_wrapped(out, style, 0,
                           text_format(out->arena, "%s%s %s", info->summary,
                                       text_has_suffix(info->summary, ".") ? "" : ".",
                                       info->explanation ? info->explanation : ""));
    for (int32_t i = 0; i < MAX_OPTIONS && info->options[i].spec.name; i++) {
        const NumberSpec *spec = &info->options[i].spec;
        buffer_printf(out, "%s- `%s: %s`: %s\n", i == 0 ? "\nOptions:\n\n" : "", spec->name,
                      option_text(out->arena, spec, rule->options[i]), spec->meaning);
    }
    Buffer rows = {.arena = out->arena};
    FOR_EACH (const Regex *const, row, &rule->rows)
        buffer_printf(&rows, "%s\n", (*row)->text);
    write_example(out, "Its rows", rows.length > 0 ? rows.bytes : NULL, markdown);
    write_example(out, "Bad", info->bad, markdown);
    write_example(out, "Good", info->good, markdown);
}

void manual_write_rules_page(Buffer *out, const Settings *settings) {
    buffer_puts(out, "# Rules\n\n<!-- Generated from the rules' own text by `./dev docs`. -->\n\n"
                     "A fault is reported once, and not again by each rule that trips over it. A "
                     "rule that says \"cannot\"\n"
                     "has a proof, and stays silent without one. [Settings](settings.md#rules) "
                     "changes severities and\n"
                     "options, and [Verdicts](verdicts.md#terms) defines hops and the route.\n\n| "
                     "Rule | Severity | Fires when |\n|---|---|---|\n");
    FOR_EACH (const RuleSetting, rule, &settings->rules)
        buffer_printf(out, "| [%s](#%s) | %s | %s |\n", rule->info->id, rule->info->id,
                      SEVERITY_NAMES[rule->severity], rule->info->summary);
    FOR_EACH (const RuleSetting, rule, &settings->rules) {
        buffer_puts(out, "\n");
        manual_write_rule(out, rule, true, (Style){0});
    }
}
