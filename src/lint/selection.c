#include "lint/selection.h"

bool selection_names(const Strings *ids, const RuleInfo *rule) {
    FOR_EACH (const char *const, id, ids)
        if (settings_id_names_rule(*id, rule)) return true;
    return false;
}

Severity selection_severity(const Selection *selection, const RuleSetting *rule) {
    if (rule->info->fatal) return SEVERITY_ERROR;
    if (selection_names(&selection->ignore, rule->info)) return SEVERITY_OFF;

    // A selected rule that did not finish must not pass in silence.
    const bool about_the_selected =
        rule->info == &RULE_INCOMPLETE.info && !selection_names(&selection->select, rule->info);
    if (selection->select.count == 0 || about_the_selected) return rule->severity;

    // To select a rule turns it on, even where the settings have it off.
    if (!selection_names(&selection->select, rule->info)) return SEVERITY_OFF;
    return rule->severity != SEVERITY_OFF ? rule->severity : rule->info->severity;
}
