#include "level/ldtk/ldtk_json.h"

#include <math.h>

// An object can span thousands of lines, so only its bracket is marked.
static Range mark_of(const JsonNode *node) {
    if (json_tree_has_brackets(node))
        return (Range){.start = node->range.start, .end = node->range.start + 1};
    return node->range;
}

Problem *ldtk_json_fail(LdtkJson json, const JsonNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(json.files->arena, format, arguments);
    va_end(arguments);

    return map_files_fail(json.files, json.file, mark_of(node), "%s", message);
}

bool ldtk_json_failed(LdtkJson json) {
    return json.files->problems.count > 0;
}

const JsonNode *ldtk_json_parse(LdtkJson json) {
    const Source *source = json.file->source;
    Problem problem = {0};
    const JsonNode *root =
        json_tree_parse(json.files->arena, source, (Range){.end = source->text.length}, &problem);

    if (!root) {
        map_files_fail(json.files, json.file, problem.range, "%s", problem.message);
        return NULL;
    }
    if (root->kind != JSON_KIND_OBJECT) {
        ldtk_json_fail(json, root, "this is not a file of LDtk's: it is no JSON object");
        return NULL;
    }
    return root;
}

Range ldtk_json_range(LdtkJson json, const JsonNode *object, const char *key) {
    const JsonNode *value = ldtk_json_get(object, key);
    return map_files_range(json.files, json.file, mark_of(value ? value : object));
}

const JsonNode *ldtk_json_get(const JsonNode *object, const char *key) {
    const JsonNode *value = json_tree_get(object, key);
    return value && value->kind != JSON_KIND_NULL ? value : NULL;
}

int32_t ldtk_json_integer_or(LdtkJson json, const JsonNode *object, const char *key,
                             LdtkLimits limits, int32_t otherwise) {
    const JsonNode *node = ldtk_json_get(object, key);
    if (!node) return otherwise;

    int64_t value = 0;
    if (json_tree_integer(node, &value) && value >= limits.low && value <= limits.high)
        return (int32_t)value;

    ldtk_json_fail(json, node, "`%s` must be a whole number from %d to %d", key, limits.low,
                   limits.high);
    return otherwise;
}

int32_t ldtk_json_integer(LdtkJson json, const JsonNode *object, const char *key,
                          LdtkLimits limits) {
    if (!ldtk_json_get(object, key)) ldtk_json_fail(json, object, "`%s` is missing here", key);
    return ldtk_json_integer_or(json, object, key, limits, limits.low);
}

static bool read_real(const JsonNode *node, double *value) {
    return json_tree_real(node, value) && fabs(*value) <= MAX_LDTK_PIXELS;
}

double ldtk_json_real_or(LdtkJson json, const JsonNode *object, const char *key, double otherwise) {
    const JsonNode *node = ldtk_json_get(object, key);
    if (!node) return otherwise;

    double value = 0;
    if (read_real(node, &value)) return value;

    ldtk_json_fail(json, node, "`%s` must be a number of at most %d", key, MAX_LDTK_PIXELS);
    return otherwise;
}

const char *ldtk_json_text(LdtkJson json, const JsonNode *object, const char *key) {
    const JsonNode *node = ldtk_json_get(object, key);
    if (!node) return NULL;
    if (node->kind == JSON_KIND_STRING) return slice_copy(json.files->arena, node->value.text);

    ldtk_json_fail(json, node, "`%s` must be text", key);
    return NULL;
}

JsonCursor ldtk_json_items(LdtkJson json, const JsonNode *object, const char *key) {
    const JsonNode *node = ldtk_json_get(object, key);
    if (!node || node->kind == JSON_KIND_ARRAY) return json_tree_items(node);

    ldtk_json_fail(json, node, "`%s` must be a list", key);
    return json_tree_items(NULL);
}

Point ldtk_json_point(LdtkJson json, const JsonNode *object, const char *key) {
    const JsonNode *pair = ldtk_json_get(object, key);
    const bool is_pair = pair && pair->kind == JSON_KIND_ARRAY && pair->count == 2;

    JsonNode x;
    JsonNode y;
    Point point = {0};
    if (is_pair && json_tree_item(pair, 0, &x) && json_tree_item(pair, 1, &y) &&
        read_real(&x, &point.x) && read_real(&y, &point.y))
        return point;

    ldtk_json_fail(json, pair ? pair : object, "`%s` must be two numbers of at most %d", key,
                   MAX_LDTK_PIXELS);
    return (Point){0};
}
