// The rule about `ignore` entries that silence nothing. It runs after all the others.
#include "rules/unused_ignore.h"

#include "base/utf8.h"
#include "rules/rules.h"

static bool all_named_rules_ran(const Settings *settings, const Ignore *ignore, const bool *ran) {
    for (int32_t i = 0; i < settings->rules.count; i++)
        if (!ran[i] && settings_id_names_rule(ignore->rule, settings->rules.items[i].info))
            return false;
    return true;
}

void unused_ignore_check(Check *check, const bool *ran) {
    const Settings *settings = check->level->settings;
    for (int32_t i = 0; i < settings->ignores.count; i++) {
        // An entry of the settings file may be there for another level.
        const Ignore *ignore = &settings->ignores.items[i];
        if (!ignore->own || check->ignores_used[i]) continue;
        if (!all_named_rules_ran(settings, ignore, ran)) continue;

        check_report_range(check, ignore->range, "this `ignore` of %s silences nothing",
                           utf8_quote(check->arena, slice_of(ignore->rule)));
        if (ignore->has_cell)
            check_advise(check, "remove it, or correct its cell: columns and rows count from 0");
        else
            check_advise(check, "remove it");
    }
}

const Rule RULE_UNUSED_IGNORE = {
    .runs = RUNS_ELSEWHERE,
    .info = {.id = "unused-ignore",
             .severity = SEVERITY_WARNING,
             .summary = "A level's own `ignore` silences nothing.",
             .explanation =
                 "The fault that it excused is gone, or has moved. Left in place, the entry "
                 "would hide the next one.",
             .bad = "; hoplint: {ignore: [marker-hazard]}\n"
                    ".P..C..G.\n"
                    "#########\n",
             .good = "; hoplint: {ignore: [marker-hazard]}\n"
                     ".P..C^.G.\n"
                     "#########\n"},
};
