#include "cli/invocation.h"

#include <assert.h>

static const GivenOption *last_given(const Invocation *invocation, const char *name) {
    for (int32_t i = invocation->given.count - 1; i >= 0; i--) {
        const GivenOption *given = &invocation->given.items[i];
        if (strcmp(given->option->name, name) == 0) return given;
    }
    return NULL;
}

const char *invocation_option(const Invocation *invocation, const char *name) {
    const GivenOption *given = last_given(invocation, name);
    if (!given) return NULL;
    return given->value ? given->value : "";
}

int32_t invocation_choice(const Invocation *invocation, const char *name, int32_t otherwise) {
    const GivenOption *given = last_given(invocation, name);
    if (!given) return otherwise;

    const Strings choices = option_choices(invocation->arena, given->option->value);
    const int32_t choice = names_find(slice_of(given->value), choices.items, choices.count);
    assert(choice >= 0); // any other value was refused when it was parsed
    return choice;
}
