#include "cli/rule_ids.h"

#include "base/names.h"
#include "base/utf8.h"
#include "cli/streams.h"
#include "rules/rules.h"

// The built-in rules, in the catalog's order, and then those that any loaded settings define.
static Strings known_rules(Invocation *invocation) {
    const Settings built_in = settings_initial(invocation->arena, rules_catalog());
    Strings ids = settings_rule_ids(invocation->arena, &built_in);
    FOR_EACH (const Config *const, config, &invocation->finder.loaded)
        FOR_EACH (const RuleSetting, rule, &(*config)->everything.rules)
            PUSH(invocation->arena, &ids, rule->info->id);
    return ids;
}

static bool check_rule_id(Invocation *invocation, const char *option, const char *id) {
    const Strings known = known_rules(invocation);
    const Catalog catalog = rules_catalog();

    const int32_t built_in = names_find(slice_of(id), known.items, catalog.count);
    const bool is_fatal = built_in >= 0 && catalog.rules[built_in]->fatal;
    if (is_fatal && strcmp(option, "ignore") == 0) {
        streams_complain(
            invocation,
            "--ignore: `%s` cannot be ignored: a level that was never played does not pass", id);
        return false;
    }

    FOR_EACH (const char *const, name, &known)
        if (settings_id_names_rule(id, &(RuleInfo){.id = *name})) return true;
    streams_complain(invocation, "--%s: unknown rule %s; %s", option,
                     utf8_quote(invocation->arena, slice_of(id)),
                     names_advice(invocation->arena, slice_of(id), &known, "hoplint explain"));
    return false;
}

bool rule_ids_read(Invocation *invocation, const char *option, Strings *ids) {
    static const char SEPARATORS[] = ", ";
    FOR_EACH (const GivenOption, given, &invocation->given) {
        if (strcmp(given->option->name, option) != 0) continue;

        const char *rest = given->value + strspn(given->value, SEPARATORS);
        while (*rest) {
            const Slice id = {.bytes = rest, .length = strcspn(rest, SEPARATORS)};
            PUSH(invocation->arena, ids, slice_copy(invocation->arena, id));
            if (!check_rule_id(invocation, option, LAST(ids))) return false;

            rest += id.length;
            rest += strspn(rest, SEPARATORS);
        }
    }
    return true;
}
