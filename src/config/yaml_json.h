// Gives JSON the tree that YAML has, so that levels and settings have one reader for both.
#pragma once

#include "config/yaml_node.h"

// NULL, with a problem, unless the range is strict JSON within the limits.
const Yaml *yaml_json_parse(Arena *arena, const Source *source, Range range, Problem *problem);
