// The JSON Schema must list the keys, ranges, rules and presets that the code has.
#include "base/json.h"
#include "config/presets.h"
#include "support/support.h"

static json_t *schema;

// Follows keys and indexes split by slashes, and any `$ref` on the way.
static json_t *at(const char *path) {
    json_t *node = schema;
    for (char *rest = slice_copy(arena, slice_of(path)), *key; (key = strsep(&rest, "/"));) {
        if (*key)
            node = json_is_array(node) ? json_array_get(node, (size_t)(*key - '0'))
                                       : json_object_get(node, key);
        if (json_object_get(node, "$ref"))
            node = at(json_string_value(json_object_get(node, "$ref")) + strlen("#/"));
    }
    if (!node) fail_msg("the schema has no %s", path);
    return node;
}

static const Failures *failures_with(const char *place, const char *pair) {
    const char *hole = strchr(place, '@');
    return &config_of(text_format(arena, "%.*s%s%s", (int)(hole - place), place, pair, hole + 1))
                ->failures;
}

static bool refuses_range(const char *place, const char *key, double value) {
    const Failures *failures = failures_with(place, text_format(arena, "%s: %.10g", key, value));
    FOR_EACH (const Failure, failure, failures)
        if (strstr(failure->message, "number from") || strstr(failure->message, "number above"))
            return true;
    return false;
}

// `place` is settings with @ where a pair of this mapping goes. An unknown key lists the known
// ones.
static void same_keys(const char *path, const char *place) {
    json_t *properties = at(text_format(arena, "%s/properties", path)), *value = NULL;
    const char *known = "", *key = NULL;
    const Failures *failures = failures_with(place, "zzzz: 1");
    FOR_EACH (const Failure, failure, failures)
        if (strstr(failure->message, "'zzzz'")) known = text_format(arena, "%s,", failure->help);
    size_t count = strstr(known, " or ") != NULL;
    for (const char *sign = known; *sign; sign++)
        count += *sign == ',';
    if (count != json_object_size(properties)) fail_msg("%s: the code says \"%s\"", path, known);
    json_object_foreach(properties, key, value) {
        if (!strstr(known, text_format(arena, " %s,", key)) &&
            !strstr(known, text_format(arena, " %s or", key)))
            fail_msg("%s: the code has no %s", path, key);
        const json_t *number = json_object_get(value, "anyOf")
                                   ? json_array_get(json_object_get(value, "anyOf"), 0)
                                   : value;
        const double low = json_number_value(json_object_get(number, "minimum")),
                     high = json_number_value(json_object_get(number, "maximum"));
        if (high > 0 &&
            (refuses_range(place, key, low) || refuses_range(place, key, high) ||
             !refuses_range(place, key, low - 1) || !refuses_range(place, key, high + 1)))
            fail_msg("%s: the range of %s differs", path, key);
    }
}

static void the_schema_is_in_step(void **state) {
    static const char *const MAPPINGS[][2] = {
        {"", "@"},
        {"properties/physics", "physics: {@}"},
        {"properties/physics/properties/dash/anyOf/0", "physics: {dash: {@}}"},
        {"properties/physics/properties/wall_jump/anyOf/0", "physics: {wall_jump: {@}}"},
        {"definitions/lock", "legend: {locks: {@}}"},
        {"definitions/portal", "legend: {portals: {@}}"},
        {"properties/physics/properties/edges", "physics: {edges: {@}}"},
        {"properties/legend", "legend: {solid: x, @}"},
        {"definitions/selector", "legend: {solid: {@}}"},
        {"properties/source", "source: {@}"},
        {"properties/pacing", "pacing: {@}"},
        {"definitions/cell", "source: {spawn: {@}}"},
        {"definitions/embedding", "source: {embedded: {@}}"},
        {"definitions/pattern", "patterns: {@}"},
        {"definitions/ignored", "ignore: {@}"},
        {"definitions/override", "overrides: {files: a, @}"},
    };
    schema =
        json_load_file(PROJECT_DIR "/schema/hoplint.schema.json", JSON_REJECT_DUPLICATES, NULL);
    for (int i = 0; i < COUNT_OF(MAPPINGS); i++)
        same_keys(MAPPINGS[i][0], MAPPINGS[i][1]);
    const Catalog catalog = rules_catalog();
    assert_int_equal(json_object_size(at("properties/rules/properties")), catalog.count);
    for (int i = 0; i < catalog.count; i++) {
        const RuleInfo *rule = catalog.rules[i];
        const char *path = text_format(arena, "properties/rules/properties/%s", rule->id);
        assert_string_equal(json_string_value(at(text_format(arena, "%s/description", path))),
                            rule->summary);
        same_keys(text_format(arena,
                              rule->options[0].spec.name ? "%s/anyOf/1" : "%s/anyOf/0/anyOf/1",
                              path),
                  text_format(arena, "rules: {%s: {@}}", rule->id));
    }
    const json_t *presets = at("properties/extends/anyOf/0/anyOf/0/enum");
    assert_int_equal(json_array_size(presets), PRESET_COUNT);
    for (size_t i = 0; i < json_array_size(presets); i++)
        assert_int_equal(
            failures_with("extends: @", json_string_value(json_array_get(presets, i)))->count, 0);
    json_decref(schema);
}

RUN_TESTS(TEST(the_schema_is_in_step))
