// YAML and JSON as a tree whose nodes know their place. An alias shares the node that it names and
// is never expanded; `weight` lets a reader refuse a node that would be huge if it were.
#pragma once

#include "base/passage.h"

enum { MAX_YAML_DEPTH = 64 };

typedef enum { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;
typedef enum { STYLE_PLAIN, STYLE_QUOTED, STYLE_LITERAL, STYLE_FOLDED } YamlStyle;

typedef struct Yaml Yaml;
typedef VEC(const Yaml *) YamlNodes;

struct Yaml {
    YamlKind kind;
    YamlStyle style;
    bool decorated;   // has an anchor or a tag
    bool joins_lines; // a scalar in which a line break became a space
    int32_t weight;   // about its size in bytes with aliases expanded, up to INT32_MAX
    Range range;
    Passage value;   // of a scalar; its offsets hold only if it is quoted, or plain and on one line
    YamlNodes items; // of a map: key, value, key, value
};

// Parses the documents in a range of a source. False, with a problem, if it is not YAML; the
// documents before the fault are still given.
bool yaml_parse(Arena *arena, const Source *source, Range range, YamlNodes *documents,
                Problem *problem);

// The first value under a key, or NULL. `map` may be any node, or NULL.
const Yaml *yaml_get(const Yaml *map, const char *key);
// The second use of a key, or NULL.
const Yaml *yaml_repeated_key(const Yaml *map, const char *key);
bool yaml_is_null(const Yaml *node);
bool yaml_is_word(const Yaml *node, const char *word);
// The items of a list; nothing for null; else the node itself.
YamlNodes yaml_items(Arena *arena, const Yaml *node);
