// An entity is placed by its pivot. It covers its whole box, however the editor draws it.
#include "level/ldtk/ldtk_entities.h"

#include <math.h>

#include "level/ldtk/ldtk_properties.h"
#include "level/map/outline.h"

// Before LDtk 0.8 an instance has no size or pivot of its own.
static LdtkEntityBox box_of(const LdtkLayer *layer, const JsonNode *entity) {
    const LdtkJson json = layer->json;
    const int32_t uid = ldtk_json_integer_or(json, entity, "defUid", LDTK_ANY_NUMBER, NONE);
    const LdtkEntityBox *defined = ldtk_definitions_entity(layer->definitions, uid);

    LdtkEntityBox box = {.width = layer->cell_size, .height = layer->cell_size};
    if (defined) box = *defined;
    box.width = ldtk_json_real_or(json, entity, "width", box.width);
    box.height = ldtk_json_real_or(json, entity, "height", box.height);
    if (ldtk_json_get(entity, "__pivot")) box.pivot = ldtk_json_point(json, entity, "__pivot");

    const bool has_size = box.width >= 0 && box.height >= 0;
    const bool pivot_is_near = fabs(box.width * box.pivot.x) <= MAX_LDTK_PIXELS &&
                               fabs(box.height * box.pivot.y) <= MAX_LDTK_PIXELS;
    if (!has_size || !pivot_is_near)
        ldtk_json_fail(json, entity, "this entity's size or pivot is out of range");
    return box;
}

static Traits traits_of(LdtkJson json, const JsonNode *entity) {
    Arena *arena = json.files->arena;
    Traits traits = {.name = ldtk_json_text(json, entity, "__identifier"),
                     .properties = ldtk_properties_of_entity(json, entity),
                     .foreign = json.file->foreign};
    if (traits.name) PUSH(arena, &traits.classes, traits.name);

    JsonCursor tags = ldtk_json_items(json, entity, "__tags");
    for (JsonNode tag; json_tree_next(&tags, &tag);)
        if (tag.kind == JSON_KIND_STRING)
            PUSH(arena, &traits.classes, slice_copy(arena, tag.value.text));
    return traits;
}

static MapObject object_of(const LdtkLayer *layer, const JsonNode *entity) {
    Arena *arena = layer->json.files->arena;
    const Point pivot = ldtk_json_point(layer->json, entity, "px");
    const LdtkEntityBox box = box_of(layer, entity);

    // The editor rounds the corner to a whole pixel.
    const double left = round(pivot.x - box.width * box.pivot.x) + layer->offset.x;
    const double top = round(pivot.y - box.height * box.pivot.y) + layer->offset.y;
    const Rectangle covered = {
        .left = left, .top = top, .right = left + box.width, .bottom = top + box.height};

    MapObject object = {.layer = layer->layer,
                        .traits = traits_of(layer->json, entity),
                        .range = ldtk_json_range(layer->json, entity, "__identifier"),
                        .position = pivot,
                        .foot = {.x = left + box.width / 2, .y = covered.bottom}};
    if (box.width > 0 && box.height > 0)
        PUSH(arena, &object.shape, outline_rectangle(arena, covered));
    return object;
}

void ldtk_entities_add(const LdtkLayer *layer) {
    const LdtkJson json = layer->json;
    JsonCursor entities = ldtk_json_items(json, layer->node, "entityInstances");
    for (JsonNode entity; !ldtk_json_failed(json) && json_tree_next(&entities, &entity);) {
        if (layer->room->objects.count < MAX_MAP_OBJECTS)
            PUSH(json.files->arena, &layer->room->objects, object_of(layer, &entity));
        else
            ldtk_json_fail(json, &entity, "the level is past the limit of 200,000 entities");
    }
}
