// Says in plain words why YAML is not valid, once libyaml has found where.
#pragma once

#include "base/source.h"

// A fault in libyaml's words: "did not find expected key", "while parsing a block mapping".
typedef struct {
    const Source *source;
    Range range; // of the YAML
    const char *fault, *context;
    size_t at;    // where it was noticed
    size_t start; // of what `context` names; without one, the same as `at`
} YamlStop;

Problem yaml_slips_explain(Arena *arena, YamlStop stop);
