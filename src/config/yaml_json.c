// Copies a JSON tree node by node. A string becomes a quoted scalar; a number, `true`, `false` and
// `null` become plain ones.
#include "config/yaml_json.h"

#include "base/json_tree.h"

static int64_t count_values(const JsonNode *json) {
    if (!json->children) return 1 + (int64_t)json->count;

    int64_t count = 1;
    for (int32_t i = 0; i < json->count; i++)
        count += count_values(&json->children[i]);
    return count;
}

static const Yaml *convert(Arena *arena, const JsonNode *json) {
    Yaml *node = NEW(arena, Yaml);
    *node = (Yaml){
        .kind = YAML_SCALAR,
        .style = json->kind == JSON_KIND_STRING ? STYLE_QUOTED : STYLE_PLAIN,
        .json = true,
        .weight = 1,
        .range = json->range,
        .value = json->value,
    };
    if (!json_tree_has_brackets(json)) {
        node->weight += (int32_t)json->value.text.length;
        return node;
    }

    node->kind = json->kind == JSON_KIND_ARRAY ? YAML_LIST : YAML_MAP;
    node->value.text = slice_of("");
    node->items.items = NEW_ARRAY(arena, const Yaml *, json->count);
    node->items.capacity = json->count;

    JsonCursor cursor = json_tree_items(json);
    for (JsonNode item; json_tree_next(&cursor, &item);) {
        PUSH(arena, &node->items, convert(arena, &item));
        node->weight += LAST(&node->items)->weight;
    }
    return node;
}

const Yaml *yaml_json_parse(Arena *arena, const Source *source, Range range, Problem *problem) {
    const JsonNode *root = json_tree_parse(arena, source, range, problem);
    if (!root) return NULL;
    if (count_values(root) <= MAX_YAML_NODES) return convert(arena, root);

    *problem = (Problem){.range = {.start = root->range.end, .end = root->range.end},
                         .message = "the JSON is past the limit of 4.5 million values"};
    return NULL;
}
