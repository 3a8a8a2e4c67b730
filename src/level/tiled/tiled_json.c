// An object becomes an element, and its plain members become attributes. The members in the table
// below become children, and any other is dropped. So
//
//     {"type": "tilelayer", "name": "Ground", "data": [0, 1]}
//
// becomes `<layer name="Ground"><data encoding="csv">0, 1</data></layer>`. The numbers of an array
// are never read here: what stands between its brackets already is CSV.
#include "level/tiled/tiled_json.h"

#include "base/json_tree.h"

typedef struct {
    Arena *arena;
    Problem problem; // the first
} Translation;

// An element that is being made.
typedef struct {
    Translation *translation;
    const JsonNode *node;
    XmlElement *element, *last_child;
} Draft;

typedef struct Member Member;

struct Member {
    const char *key;
    void (*add)(Draft *parent, const Member *member, const JsonNode *value);
    const char *element_name;
};

static void add_members(Draft *draft);

static void refuse(const Draft *draft, const Member *member, const JsonNode *node) {
    Translation *translation = draft->translation;
    if (translation->problem.message) return;
    translation->problem = (Problem){
        .range = {.start = node->range.start, .end = node->range.start + 1},
        .message = text_format(translation->arena, "this is not what Tiled writes under \"%s\"",
                               member->key)};
}

// Whether the node is of this kind. If not, that is a problem.
static bool expect(const Draft *draft, const Member *member, const JsonNode *node, JsonKind kind) {
    if (node->kind != kind) refuse(draft, member, node);
    return node->kind == kind;
}

// Its name if it has one, or else its first character.
static Range place_of(const JsonNode *node) {
    const JsonNode *name = json_tree_get(node, "name");
    if (name && name->kind == JSON_KIND_STRING && name->value.text.length > 0) return name->range;
    return (Range){.start = node->range.start, .end = node->range.start + 1};
}

static Draft begin(Translation *translation, const char *name, const JsonNode *node) {
    XmlElement *element = NEW(translation->arena, XmlElement);
    *element = (XmlElement){.name = slice_of(name), .range = place_of(node), .text = slice_of("")};
    return (Draft){.translation = translation, .node = node, .element = element};
}

static Draft begin_child(Draft *parent, const char *name, const JsonNode *node) {
    const Draft child = begin(parent->translation, name, node);
    if (parent->last_child)
        parent->last_child->next = child.element;
    else
        parent->element->first_child = child.element;
    parent->last_child = child.element;
    return child;
}

static void set_text(Draft *draft, const char *name, Slice text, Range range) {
    PUSH(draft->translation->arena, &draft->element->attributes,
         (XmlAttribute){.name = slice_of(name), .value = text, .range = range});
}

// The value may be NULL.
static void set(Draft *draft, const char *name, const JsonNode *value) {
    if (value && !json_tree_has_brackets(value) && value->kind != JSON_KIND_NULL)
        set_text(draft, name, value->value.text, value->range);
}

static void add_object(Draft *parent, const Member *member, const JsonNode *value) {
    if (!expect(parent, member, value, JSON_KIND_OBJECT)) return;
    Draft child = begin_child(parent, member->element_name, value);
    add_members(&child);
}

static void add_list(Draft *parent, const Member *member, const JsonNode *value) {
    if (!expect(parent, member, value, JSON_KIND_ARRAY)) return;
    JsonCursor cursor = json_tree_items(value);
    for (JsonNode item; json_tree_next(&cursor, &item);)
        add_object(parent, member, &item);
}

static void add_layers(Draft *parent, const Member *member, const JsonNode *value) {
    static const char *const TYPES[] = {"tilelayer", "objectgroup", "imagelayer", "group"};
    static const char *const NAMES[] = {"layer", "objectgroup", "imagelayer", "group"};
    if (!expect(parent, member, value, JSON_KIND_ARRAY)) return;

    JsonCursor cursor = json_tree_items(value);
    for (JsonNode item; json_tree_next(&cursor, &item);) {
        const JsonNode *type = json_tree_get(&item, "type");
        if (!type) {
            refuse(parent, member, &item);
            return;
        }
        const int32_t index = names_find(type->value.text, TYPES, COUNT_OF(TYPES));
        if (index >= 0)
            add_object(parent, &(Member){.key = member->key, .element_name = NAMES[index]}, &item);
    }
}

// Before Tiled 1.2, `tiles` and `tileproperties` were objects with the tiles' ids for keys.
static void add_tiles(Draft *parent, const Member *member, const JsonNode *value) {
    if (value->kind != JSON_KIND_OBJECT) {
        add_list(parent, member, value);
        return;
    }

    JsonCursor cursor = json_tree_items(value);
    for (JsonNode id, item; json_tree_next(&cursor, &id) && json_tree_next(&cursor, &item);) {
        if (!expect(parent, member, &item, JSON_KIND_OBJECT)) return;
        Draft tile = begin_child(parent, member->element_name, &item);
        set(&tile, "id", &id);
        add_members(&tile);
    }
}

static void add_properties(Draft *parent, const Member *member, const JsonNode *value);

// A class's value is an object of its members, and a list's is an array of `{"type", "value"}`.
static void add_value(Draft *property, const Member *member, const JsonNode *value) {
    if (!value || !json_tree_has_brackets(value)) {
        set(property, "value", value);
        return;
    }
    if (value->kind == JSON_KIND_OBJECT) {
        add_properties(property, member, value);
        return;
    }

    JsonCursor cursor = json_tree_items(value);
    for (JsonNode node; json_tree_next(&cursor, &node);) {
        Draft item = begin_child(property, "item", &node);
        add_value(&item, member, json_tree_get(&node, "value"));
    }
}

// A list of `{"name", "value"}`; or, before Tiled 1.2 and within a class, an object.
static void add_properties(Draft *parent, const Member *member, const JsonNode *value) {
    if (!json_tree_has_brackets(value)) {
        refuse(parent, member, value);
        return;
    }

    Draft properties = begin_child(parent, "properties", value);
    JsonCursor cursor = json_tree_items(value);
    for (JsonNode first, second; json_tree_next(&cursor, &first);) {
        Draft property = begin_child(&properties, "property", &first);
        if (value->kind == JSON_KIND_OBJECT && json_tree_next(&cursor, &second)) {
            set(&property, "name", &first);
            add_value(&property, member, &second);
        } else if (expect(parent, member, &first, JSON_KIND_OBJECT)) {
            set(&property, "name", json_tree_get(&first, "name"));
            add_value(&property, member, json_tree_get(&first, "value"));
        } else {
            return;
        }
    }
}

static void add_tile_properties(Draft *parent, const Member *member, const JsonNode *value) {
    if (!expect(parent, member, value, JSON_KIND_OBJECT)) return;
    JsonCursor cursor = json_tree_items(value);
    for (JsonNode id, item; json_tree_next(&cursor, &id) && json_tree_next(&cursor, &item);) {
        Draft tile = begin_child(parent, member->element_name, &item);
        set(&tile, "id", &id);
        add_properties(&tile, member, &item);
    }
}

static Draft begin_data(Draft *layer, const JsonNode *value) {
    Draft data = begin_child(layer, "data", value);
    set(&data, "encoding", json_tree_get(layer->node, "encoding"));
    set(&data, "compression", json_tree_get(layer->node, "compression"));
    set_text(&data, "encoding", slice_of("csv"), data.element->range); // the first one counts
    return data;
}

static void add_data(Draft *parent, const Member *member, const JsonNode *value) {
    Slice text = value->value.text;
    if (value->kind != JSON_KIND_STRING) {
        if (!expect(parent, member, value, JSON_KIND_ARRAY)) return;
        text = slice_between(text, strlen("["), text.length - strlen("]"));
    }

    XmlElement *holder = parent->element;
    if (!slice_is(holder->name, "chunk")) holder = begin_data(parent, value).element;
    holder->text = text;
    holder->verbatim = value->value.offsets == NULL;
}

static void add_chunks(Draft *layer, const Member *member, const JsonNode *value) {
    Draft data = begin_data(layer, value);
    add_list(&data, member, value);
}

static void add_image(Draft *parent, const Member *member, const JsonNode *value) {
    Draft image = begin_child(parent, member->element_name, value);
    set(&image, "width", json_tree_get(parent->node, "imagewidth"));
    set(&image, "height", json_tree_get(parent->node, "imageheight"));
}

static void add_flag(Draft *parent, const Member *member, const JsonNode *value) {
    if (value->kind == JSON_KIND_TRUE) begin_child(parent, member->element_name, value);
}

static void add_points(Draft *parent, const Member *member, const JsonNode *value) {
    if (!expect(parent, member, value, JSON_KIND_ARRAY)) return;

    Buffer points = {.arena = parent->translation->arena};
    JsonCursor cursor = json_tree_items(value);
    for (JsonNode point; json_tree_next(&cursor, &point);) {
        const JsonNode *x = json_tree_get(&point, "x");
        const JsonNode *y = json_tree_get(&point, "y");
        if (!x || !y) {
            refuse(parent, member, &point);
            return;
        }
        buffer_add(&points, x->value.text);
        buffer_puts(&points, ",");
        buffer_add(&points, y->value.text);
        buffer_puts(&points, " ");
    }

    Draft shape = begin_child(parent, member->element_name, value);
    set_text(&shape, "points", buffer_slice(&points), shape.element->range);
}

static const Member MEMBERS[] = {
    {"layers", add_layers, NULL},
    {"data", add_data, NULL},
    {"chunks", add_chunks, "chunk"},
    {"properties", add_properties, NULL},
    {"tilesets", add_list, "tileset"},
    {"tileset", add_object, "tileset"},
    {"tileoffset", add_object, "tileoffset"},
    {"tiles", add_tiles, "tile"},
    {"tileproperties", add_tile_properties, "tile"},
    {"image", add_image, "image"},
    {"objectgroup", add_object, "objectgroup"},
    {"objects", add_list, "object"},
    {"object", add_object, "object"},
    {"point", add_flag, "point"},
    {"ellipse", add_flag, "ellipse"},
    {"capsule", add_flag, "capsule"},
    {"polygon", add_points, "polygon"},
    {"polyline", add_points, "polyline"},
    {"maps", add_list, "map"},
    {"patterns", add_list, "pattern"},
};

static void add_members(Draft *draft) {
    JsonCursor cursor = json_tree_items(draft->node);
    for (JsonNode key, value; json_tree_next(&cursor, &key) && json_tree_next(&cursor, &value);)
        if (!json_tree_has_brackets(&value) && value.kind != JSON_KIND_NULL)
            PUSH(draft->translation->arena, &draft->element->attributes,
                 (XmlAttribute){
                     .name = key.value.text, .value = value.value.text, .range = value.range});

    for (int32_t i = 0; i < COUNT_OF(MEMBERS); i++) {
        const JsonNode *value = json_tree_get(draft->node, MEMBERS[i].key);
        if (value && value->kind != JSON_KIND_NULL) MEMBERS[i].add(draft, &MEMBERS[i], value);
    }
}

// Older files have no `type`.
static const char *root_name(const JsonNode *root) {
    if (json_tree_get(root, "layers")) return "map";
    if (json_tree_get(root, "object")) return "template";
    if (json_tree_get(root, "tilewidth")) return "tileset";
    if (json_tree_get(root, "maps") || json_tree_get(root, "patterns")) return "world";
    return "";
}

const XmlElement *tiled_json_parse(Arena *arena, const Source *source, Problem *problem) {
    const Range whole = {.end = source->text.length};
    const JsonNode *json = json_tree_parse(arena, source, whole, problem);
    if (!json) return NULL;

    Translation translation = {.arena = arena};
    Draft root = begin(&translation, root_name(json), json);
    if (root.element->name.length > 0) add_members(&root);

    *problem = translation.problem;
    return problem->message ? NULL : root.element;
}
