// What the layout rules share.
#pragma once

#include "rules/check.h"

#define LAYOUT_RULE(name) .id = "layout-" name, .severity = SEVERITY_ERROR, .starts_off = true
#define WHOLE_OPTION(key, value, text)                                                             \
    {                                                                                              \
        .spec = {.name = (key), .type = NUMBER_WHOLE, .high = 1e6, .meaning = (text)},             \
        .initial = (value)                                                                         \
    }
// A district is too big to be an example, so each rule shows a small level under small bounds.
#define EXAMPLE_UNDER(options) " The examples are for `" options "`."

// Worked out on first use.
const Platforms *layout_platforms_of(Check *check);
