// A scene saves a script's exported variables after `script`, and leaves out those at their
// defaults. An instance's overrides come with no `script` to go by, so every plain value counts as
// a property, the engine's own too.
#include "level/godot/godot_level.h"

#include "base/random.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

static bool is_first_use(Arena *arena, Table *used, Slice name) {
    return table_add(arena, used, hash_bytes(0, name.bytes, name.length));
}

static void add_properties(GodotLevel *level, const Node *node, const GodotScript *script,
                           Properties *properties) {
    Arena scratch = {0};
    Table used = {0};
    for (int32_t i = node->sections.count - 1; i >= 0; i--)
        FOR_EACH (const Field, field, &ITEM(&node->sections, i).section->properties) {
            const bool is_metadata = slice_starts_with(field->key, "metadata/");
            const Slice name = slice_from(field->key, is_metadata ? strlen("metadata/") : 0);
            const bool is_editors = slice_starts_with(name, "_edit") || slice_contains(name, "/");
            if (!is_editors && is_first_use(&scratch, &used, field->key))
                godot_value_add_property(level->project, properties, name, &field->value);
        }

    if (script && godot_project_spend(level->project, script->defaults.count))
        FOR_EACH (const Property, property, &script->defaults)
            if (is_first_use(&scratch, &used, slice_of(property->name)))
                PUSH(level->project->arena, properties, *property);
    arena_free(&scratch);
}

static const char *copy(Project *project, Slice text) {
    if (!godot_project_spend(project, 1 + (int64_t)text.length / 4)) return "";
    return slice_copy(project->arena, text);
}

// A node's name, classes, scene and groups; and its metadata and exported properties.
static Traits traits_of(GodotLevel *level, const Node *node) {
    Project *project = level->project;
    const GodotScript *script = godot_script_of(level->scripts, node);
    Traits traits = {.name = copy(project, node->name),
                     .foreign = node->foreign || (script && script->foreign)};
    if (node->scene && node->parent) traits.scene = node->scene->path;

    if (script && script->class_name) PUSH(project->arena, &traits.classes, script->class_name);
    PUSH(project->arena, &traits.classes, copy(project, node->type));

    FOR_EACH (const Resource, section, &node->sections) {
        const Value *groups = godot_text_get(&section->section->attributes, "groups");
        for (int32_t i = 0; groups && i < groups->items.count; i++)
            if (godot_project_spend(project, 1))
                PUSH(project->arena, &traits.groups, copy(project, groups->items.items[i].text));
    }

    add_properties(level, node, script, &traits.properties);
    return traits;
}

MapLayer *godot_level_layer(GodotLevel *level, const Node *node) {
    if (level->layers[node->index]) return level->layers[node->index];

    Project *project = level->project;
    MapLayer *layer = NEW(project->arena, MapLayer);
    *layer = (MapLayer){
        .name = copy(project, node->name), .range = node->range, .foreign = node->foreign};

    // A TileMapLayer is often a child of another only to be drawn over it.
    for (const Node *above = node->parent; above; above = above->parent) {
        if (godot_tree_has_tiles(node) && godot_tree_is(above, "TileMapLayer")) continue;
        PUSH(project->arena, &layer->parents, copy(project, above->name));
        layer->foreign |= above->foreign;
    }

    // They were met from the innermost out.
    const char **names = layer->parents.items;
    for (int32_t first = 0, last = layer->parents.count - 1; first < last; first++, last--) {
        const char *inner = names[first];
        names[first] = names[last];
        names[last] = inner;
    }

    level->layers[node->index] = layer;
    PUSH(project->arena, &level->map->layers, layer);
    return layer;
}

MapObject godot_level_object(GodotLevel *level, const Node *node) {
    // A static body is a layer of its own, as the walls of a level often are.
    const bool is_layer =
        !node->parent || godot_tree_has_tiles(node) || godot_tree_is(node, "StaticBody2D");
    const Transform transform = level->poses[node->index].transform;
    MapObject object = {.layer = godot_level_layer(level, is_layer ? node : node->parent),
                        .traits = traits_of(level, node),
                        .range = node->range,
                        .position = {transform.dx, transform.dy},
                        .foot = {transform.dx, transform.dy}};
    if (node->parent) object.whole = level->wholes[node->parent->index];
    return object;
}

bool godot_level_add_object(GodotLevel *level, MapObject object) {
    Project *project = level->project;
    if (level->map->objects.count == MAX_MAP_OBJECTS && !godot_project_failed(project))
        map_files_fail(project->files, project->files->map, object.range,
                       "a map may have at most %d objects", MAX_MAP_OBJECTS);
    if (!godot_project_spend(project, 20)) return false;

    PUSH(project->arena, &level->map->objects, object);
    return true;
}

int32_t godot_level_add_unplaced(GodotLevel *level, Unplaced unplaced, Change change,
                                 const Outlines *outlines) {
    Arena *arena = level->project->arena;
    bool bounded = !change.anywhere && outlines->count > 0;
    FOR_EACH (const Outline, outline, outlines)
        bounded &= outline->kind != OUTLINE_BEYOND;

    if (bounded) {
        const Rectangle bounds = outline_bounds(outlines);
        const Rectangle reach = {.left = bounds.left + change.sway.left,
                                 .top = bounds.top + change.sway.top,
                                 .right = bounds.right + change.sway.right,
                                 .bottom = bounds.bottom + change.sway.bottom};
        PUSH(arena, &unplaced.reach, outline_rectangle(arena, reach));
    }

    unplaced.cause = change.cause;
    PUSH(arena, &level->map->unplaced, unplaced);
    return level->map->unplaced.count;
}
