// Parses YAML and JSON into a tree, and looks things up in it.
#pragma once

#include "config/yaml_node.h"

// Parses the documents in a range of a source, as JSON if it is that, and else as YAML. False, with
// a problem, if it is neither; the documents before the fault are still given.
bool yaml_parse(Arena *arena, const Source *source, Range range, YamlNodes *documents,
                Problem *problem);

// The value under a key, or NULL: the first in YAML, the last in JSON. `map` may be any node, or
// NULL.
const Yaml *yaml_get(const Yaml *map, const char *key);
// The second use of a key, or NULL.
const Yaml *yaml_repeated_key(const Yaml *map, const char *key);
bool yaml_is_null(const Yaml *node);
bool yaml_is_word(const Yaml *node, const char *word);
// The items of a list; nothing for null; else the node itself.
YamlNodes yaml_items(Arena *arena, const Yaml *node);
