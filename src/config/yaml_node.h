// YAML and JSON as a tree whose nodes know their place. An alias shares the node that it names and
// is never expanded; `weight` lets a reader refuse a node that would be huge if it were.
#pragma once

#include "base/passage.h"

enum { MAX_YAML_DEPTH = 64, MAX_YAML_NODES = 4500000 };

typedef enum { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;
typedef enum { STYLE_PLAIN, STYLE_QUOTED, STYLE_LITERAL, STYLE_FOLDED } YamlStyle;

typedef struct Yaml Yaml;
typedef VEC(const Yaml *) YamlNodes;

struct Yaml {
    YamlKind kind;
    YamlStyle style;
    bool json;        // from strict JSON, which has none of the pitfalls of YAML
    bool decorated;   // has an anchor or a tag
    bool joins_lines; // a scalar in which a line break became a space
    int32_t weight;   // about its size in bytes with aliases expanded, up to INT32_MAX
    Range range;
    Passage value;   // of a scalar; its offsets hold only if it is quoted, or plain and on one line
    YamlNodes items; // of a map: key, value, key, value
};
