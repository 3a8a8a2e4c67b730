// JSON as a tree whose nodes know their place.
//
// A map's layer is an array of a million numbers, so an array of plain items (numbers, `true`,
// `false`, `null`, and strings with no escape) keeps no node for them. They are read from the text
// again when asked for, which is why items come by value:
//
//     JsonCursor cursor = json_tree_items(json_tree_get(layer, "data"));
//     for (JsonNode item; json_tree_next(&cursor, &item);)
//         if (!json_tree_integer(&item, &tile)) complain(item.range);
#pragma once

#include "base/passage.h"

typedef enum {
    JSON_KIND_NULL,
    JSON_KIND_FALSE,
    JSON_KIND_TRUE,
    JSON_KIND_NUMBER,
    JSON_KIND_STRING,
    JSON_KIND_ARRAY,
    JSON_KIND_OBJECT,
} JsonKind;

typedef struct JsonNode JsonNode;

struct JsonNode {
    JsonKind kind;
    int32_t count;            // an array's items; an object's keys and values together
    Range range;              // with any quotes or brackets
    Passage value;            // a string decoded; anything else as written
    const JsonNode *children; // NULL for plain items, so go through json_tree_items()
};

typedef struct {
    const JsonNode *parent;
    int32_t index;
    size_t offset; // in the parent's text
} JsonCursor;

// Parses a range of a source that passed source_check(). NULL, with a problem, unless the range is
// one value of strict JSON within the limits. The tree borrows the source's text.
const JsonNode *json_tree_parse(Arena *arena, const Source *source, Range range, Problem *problem);

static inline bool json_tree_has_brackets(const JsonNode *node) {
    return node->kind == JSON_KIND_ARRAY || node->kind == JSON_KIND_OBJECT;
}

// Each of the rest takes any node, or NULL, so that lookups can be chained.

// The value under a key, or NULL. Of a repeated key the last counts, as it does in a game.
const JsonNode *json_tree_get(const JsonNode *object, const char *key);
// A cursor over an array's items, or over an object's keys and values in turn.
JsonCursor json_tree_items(const JsonNode *parent);
bool json_tree_next(JsonCursor *cursor, JsonNode *item);
// One item, or false if there is none. It walks over those before, so it is not for loops.
bool json_tree_item(const JsonNode *parent, int32_t index, JsonNode *item);
// False unless it is a whole number, such as `-3` or `16.0`, of less than 2^53 in size.
bool json_tree_integer(const JsonNode *node, int64_t *value);
// False unless it is a number that a double can hold.
bool json_tree_real(const JsonNode *node, double *value);
