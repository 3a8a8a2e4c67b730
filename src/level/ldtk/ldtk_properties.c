// Custom data is free text, so each usual way to write it gives properties:
//
//     {"solid": true}    solid: true
//     damage = 2         damage: 2, and the same with a colon; one on a line
//     ladder             ladder: true
//
// The whole text is also the property `data`, which is all that any other way gives.
#include "level/ldtk/ldtk_properties.h"

// Null, a point and a reference have no value that a selector could give.
static void add_scalar(Arena *arena, Properties *properties, const char *name,
                       const JsonNode *value) {
    if (value->kind == JSON_KIND_NULL || json_tree_has_brackets(value)) return;
    PUSH(arena, properties,
         (Property){.name = name, .value = slice_copy(arena, value->value.text)});
}

static void add_value(Arena *arena, Properties *properties, const char *name,
                      const JsonNode *value) {
    if (value->kind != JSON_KIND_ARRAY) {
        add_scalar(arena, properties, name, value);
        return;
    }

    JsonCursor items = json_tree_items(value);
    for (JsonNode item; json_tree_next(&items, &item);)
        add_scalar(arena, properties, name, &item);
}

Properties ldtk_properties_of_entity(LdtkJson json, const JsonNode *entity) {
    Properties properties = {0};
    JsonCursor fields = ldtk_json_items(json, entity, "fieldInstances");
    for (JsonNode field; json_tree_next(&fields, &field);) {
        const char *name = ldtk_json_text(json, &field, "__identifier");
        const JsonNode *value = ldtk_json_get(&field, "__value");
        if (name && value) add_value(json.files->arena, &properties, name, value);
    }
    return properties;
}

// False unless the text is a JSON object.
static bool add_object(Arena *arena, Properties *properties, Slice text) {
    const Source source = source_make(arena, "", text);
    Problem problem = {0};
    if (!source_check(arena, &source, &problem)) return false;

    const JsonNode *object =
        json_tree_parse(arena, &source, (Range){.end = source.text.length}, &problem);
    if (!object || object->kind != JSON_KIND_OBJECT) return false;

    JsonCursor members = json_tree_items(object);
    for (JsonNode key, value; json_tree_next(&members, &key) && json_tree_next(&members, &value);)
        add_value(arena, properties, slice_copy(arena, key.value.text), &value);
    return true;
}

static void add_line(Arena *arena, Properties *properties, Slice line) {
    size_t sign = 0;
    while (sign < line.length && line.bytes[sign] != ':' && line.bytes[sign] != '=')
        sign++;

    const Slice name = slice_trim(slice_between(line, 0, sign));
    if (name.length == 0) return;

    Property property = {.name = slice_copy(arena, name), .value = "true"};
    if (sign < line.length)
        property.value = slice_copy(arena, slice_trim(slice_from(line, sign + 1)));
    PUSH(arena, properties, property);
}

void ldtk_properties_add_custom_data(Arena *arena, Properties *properties, Slice data) {
    if (!add_object(arena, properties, data)) {
        Slice rest = data;
        for (Slice line; slice_next_line(&rest, &line);)
            add_line(arena, properties, line);
    }

    PUSH(arena, properties,
         (Property){.name = "data", .value = slice_copy(arena, slice_trim(data))});
}
