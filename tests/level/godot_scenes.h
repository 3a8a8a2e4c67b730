// Small Godot projects, written into the test's folder.
#pragma once

#include "base/file.h"
#include "level/map/map_formats.h"
#include "level/map/outline.h"
#include "support/support.h"

#define SCENE "[gd_scene format=3]\n"
#define ROOT "[node name=\"Level\" type=\"Node2D\"]\n"
#define NODE(name, type, parent)                                                                   \
    "[node name=\"" name "\" type=\"" type "\" parent=\"" parent "\"]\n"
#define USES(id, path) "[ext_resource path=\"" path "\" id=\"" id "\"]\n"
#define INSTANCE(name, parent, id)                                                                 \
    "[node name=\"" name "\" parent=\"" parent "\" instance=ExtResource(\"" id "\")]\n"
#define BOX "[sub_resource type=\"RectangleShape2D\" id=\"box\"]\nsize = Vector2(32, 16)\n"
#define BOX_IN(parent)                                                                             \
    NODE("CollisionShape2D", "CollisionShape2D", parent) "shape = SubResource(\"box\")\n"

// Tile 0,0 is full, and its alternative 1 is empty. Tile 1,0 is a one-way plank, and 2,0 fills the
// top left of its cell, on physics layer 3.
#define TILES                                                                                      \
    "[sub_resource type=\"TileSetAtlasSource\" id=\"atlas\"]\nresource_name = \"stone\"\n"         \
    "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)\n"    \
    "0:0/1 = 1\n0:0/1/custom_data_0 = true\n"                                                      \
    "1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, -4, -8, -4)\n"  \
    "1:0/0/physics_layer_0/polygon_0/one_way = true\n"                                             \
    "2:0/0/physics_layer_1/polygon_0/points = PackedVector2Array(-8, -8, 0, -8, 0, -4, -8, -4)\n"  \
    "[sub_resource type=\"TileSet\" id=\"tiles\"]\n"                                               \
    "physics_layer_0/collision_layer = 1\nphysics_layer_1/collision_layer = 4\n"                   \
    "custom_data_layer_0/name = \"secret\"\ncustom_data_layer_0/type = 1\n"                        \
    "sources/0 = SubResource(\"atlas\")\n"
#define GROUND NODE("Ground", "TileMapLayer", ".") "tile_set = SubResource(\"tiles\")\n"

// A layer's `tile_map_data`, from cells written "x y source atlas_x atlas_y alternative ...".
static inline const char *cells_of(const char *numbers) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, "tile_map_data = PackedByteArray(0, 0");
    for (char *end = NULL; *numbers; numbers = end) {
        const uint16_t number = (uint16_t)strtol(numbers, &end, 10);
        buffer_printf(&text, ", %d, %d", number & 255, number >> 8);
    }
    buffer_puts(&text, ")\n");
    return buffer_text(&text);
}

static inline LoadedMaps load_scene(const char *text) {
    put_file("project.godot", "config_version=5\n");
    const char *folder = shell("printf %%s \"$PWD\"").out;

    Source *source = NEW(arena, Source);
    *source = source_make(arena, "level.tscn", slice_of(text));
    put_file("level.tscn", text);
    return map_formats_load(arena,
                            &(LevelFile){.source = source,
                                         .absolute_path = path_join(arena, folder, "level.tscn"),
                                         .project = folder,
                                         .settings = &config_of("")->settings});
}

static inline const Map *map_of(const char *text) {
    const LoadedMaps loaded = load_scene(text);
    if (loaded.problems.count > 0) fail_msg("%s", loaded.problems.items[0].message);
    return &ITEM(&loaded.maps, 0);
}

// The first problem, as "line: message".
static inline const char *fault_of(const char *text) {
    const LoadedMaps loaded = load_scene(text);
    if (loaded.problems.count == 0) return "no problem";

    const Source source = source_make(arena, "level.tscn", slice_of(text));
    const Problem *problem = &loaded.problems.items[0];
    return text_format(arena, "%d: %s", source_position(&source, problem->range.start).line,
                       problem->message);
}

static inline const MapObject *object_named(const Map *map, const char *name) {
    FOR_EACH (const MapObject, object, &map->objects)
        if (object->traits.name && strcmp(object->traits.name, name) == 0) return object;
    fail_msg("no object is named %s", name);
    abort();
}

// "left top right bottom", or "none".
static inline const char *bounds_of(const Outlines *outlines) {
    if (outlines->count == 0) return "none";
    const Rectangle r = outline_bounds(outlines);
    return text_format(arena, "%g %g %g %g", r.left + 0.0, r.top + 0.0, r.right + 0.0,
                       r.bottom + 0.0);
}

// As "name=value name=value".
static inline const char *properties_of(const Traits *traits) {
    Buffer text = {.arena = arena};
    FOR_EACH (const Property, property, &traits->properties)
        buffer_printf(&text, "%s%s=%s", text.length ? " " : "", property->name, property->value);
    return buffer_text(&text);
}
