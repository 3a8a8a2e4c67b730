// A TileSet lists its physics layers, custom data layers and sources. An atlas source has keys that
// start with a tile's place and alternative:
//
//     2:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8)
//     2:0/0/custom_data_1 = "lava"
//
// An alternative shares nothing with its base tile, and its own `flip_h` turns only the picture.
#include "level/godot/godot_tileset.h"

#include "base/path.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

enum { FLIP_H = 1 << 12, FLIP_V = 1 << 13, TRANSPOSE = 1 << 14 };
enum { FLIPS = FLIP_H | FLIP_V | TRANSPOSE };

GodotTileSet godot_tileset_of(Project *project, const Node *node) {
    const Resource resource = godot_project_follow(project, godot_tree_get(node, "tile_set"));
    const Saved size = godot_project_get(resource, "tile_size");
    GodotTileSet tileset = {.resource = resource,
                            .tile_size = godot_value_vector(project, size, (Point){16, 16})};
    if (tileset.tile_size.x < 1 || tileset.tile_size.y < 1)
        map_files_fail(project->files, size.file->file, size.value->range,
                       "a tile must be at least 1 pixel wide and high");

    enum { SQUARE, ISOMETRIC, HALF_OFFSET };
    const Saved saved_shape = godot_project_get(resource, "tile_shape");
    const double shape = godot_value_number(project, saved_shape, SQUARE);
    if (shape != SQUARE) {
        const char *name = shape == HALF_OFFSET ? "half-offset" : "hexagonal";
        map_files_fail(project->files, saved_shape.file->file, saved_shape.value->range,
                       "this TileSet is %s, and hoplint reads only square tiles",
                       shape == ISOMETRIC ? "isometric" : name);
    }
    return tileset;
}

Transform godot_tileset_flips(TileId id) {
    const double across = id.alternative & FLIP_H ? -1 : 1;
    const double down = id.alternative & FLIP_V ? -1 : 1;
    if (id.alternative & TRANSPOSE) return (Transform){.xy = across, .yx = down};
    return (Transform){.xx = across, .yy = down};
}

static Resource source_of(Project *project, const GodotTileSet *tileset, TileId id) {
    const char *key = text_format(project->arena, "sources/%d", id.source);
    return godot_project_follow(project, godot_project_get(tileset->resource, key));
}

Saved godot_tileset_scene(Project *project, const GodotTileSet *tileset, TileId id) {
    const char *key = text_format(project->arena, "scenes/%d/scene", id.alternative & ~FLIPS);
    const Saved scene = godot_project_get(source_of(project, tileset, id), key);
    return scene.value && scene.value->kind == VALUE_CALL ? scene : (Saved){0};
}

// The editor lists a source by its name, or else by its texture's.
static const char *source_name(Arena *arena, Resource source) {
    const Slice name = godot_text_string(godot_project_get(source, "resource_name").value);
    if (name.length > 0) return slice_copy(arena, name);

    const Section *texture = godot_project_heading(godot_project_get(source, "texture"));
    const Value *path = texture ? godot_text_get(&texture->attributes, "path") : NULL;
    if (!path) return NULL;

    const char *file = path_name(slice_copy(arena, path->text));
    const char *dot = strrchr(file, '.');
    return dot ? slice_copy(arena, (Slice){file, (size_t)(dot - file)}) : file;
}

// `prefix` is the tile's, such as `2:0/0/`.
static Outlines read_polygons(Project *project, const GodotTileSet *tileset, Resource source,
                              const char *prefix) {
    Arena *arena = project->arena;
    Outlines outlines = {0};
    const Fields fields = godot_text_starting(&source.section->properties,
                                              text_format(arena, "%sphysics_layer_", prefix));

    FOR_EACH (const Field, field, &fields) {
        if (!godot_project_spend(project, 10)) break;
        const size_t polygon_end = slice_find(field->key, 0, slice_of("/points"));
        if (polygon_end == field->key.length) continue;

        const char *polygon = slice_copy(arena, slice_between(field->key, 0, polygon_end));
        const char *layer = polygon + strlen(prefix);
        const Saved layers =
            godot_project_get(tileset->resource, text_format(arena, "%.*s/collision_layer",
                                                             (int)strcspn(layer, "/"), layer));
        const Saved one_way = godot_project_get(source, text_format(arena, "%s/one_way", polygon));

        const Outline outline = {
            .kind = OUTLINE_POLYGON,
            .points = godot_value_points(project, (Saved){source.file, &field->value}),
            .one_way = godot_value_flag(project, one_way, false),
            .layers = godot_value_layers(project, layers)};
        if (outline.points.count >= 3) PUSH(arena, &outlines, outline);
    }
    return outlines;
}

static Properties read_custom_data(Project *project, const GodotTileSet *tileset, Resource source,
                                   const char *prefix) {
    // By Godot's numbers for its types: bool, int, float and String.
    static const char *const UNSET[] = {[1] = "false", [2] = "0", [3] = "0", [4] = ""};
    Arena *arena = project->arena;
    Properties properties = {0};

    for (int32_t i = 0; godot_project_spend(project, 10); i++) {
        const char *layer = text_format(arena, "custom_data_layer_%d/", i);
        if (godot_text_starting(&tileset->resource.section->properties, layer).count == 0) break;

        const Slice name = godot_text_string(
            godot_project_get(tileset->resource, text_format(arena, "%sname", layer)).value);
        const double type = godot_value_number(
            project, godot_project_get(tileset->resource, text_format(arena, "%stype", layer)), 0);
        const Saved data =
            godot_project_get(source, text_format(arena, "%scustom_data_%d", prefix, i));

        if (data.value)
            godot_value_add_property(project, &properties, name, data.value);
        else if (type >= 1 && type < COUNT_OF(UNSET))
            PUSH(arena, &properties,
                 (Property){.name = slice_copy(arena, name), .value = UNSET[(int32_t)type]});
    }
    return properties;
}

MapTile godot_tileset_tile(Project *project, const GodotTileSet *tileset, TileId id) {
    Arena *arena = project->arena;
    MapTile tile = {.traits = {.id_kind = TILE_ID_ATLAS, .atlas = {id.atlas_x, id.atlas_y}}};
    const Resource source = source_of(project, tileset, id);
    if (!source.section || !godot_project_spend(project, 100)) return tile;

    tile.traits.tileset = source_name(arena, source);
    tile.traits.foreign = source.file->file->foreign;
    if (!slice_is(godot_project_type(source), "TileSetAtlasSource")) {
        tile.traits.id_kind = TILE_ID_NONE;
        return tile;
    }

    const char *prefix =
        text_format(arena, "%d:%d/%d/", id.atlas_x, id.atlas_y, id.alternative & ~FLIPS);
    const Outlines polygons = read_polygons(project, tileset, source, prefix);
    outline_add_moved(arena, &tile.collision, &polygons, godot_tileset_flips(id));
    tile.traits.properties = read_custom_data(project, tileset, source, prefix);
    return tile;
}

uint32_t godot_tileset_layers(Project *project, const GodotTileSet *tileset) {
    if (!tileset->resource.section) return 0;

    uint32_t layers = 0;
    const Fields fields =
        godot_text_starting(&tileset->resource.section->properties, "physics_layer_");
    FOR_EACH (const Field, field, &fields)
        if (godot_project_spend(project, 1) && slice_contains(field->key, "/collision_layer"))
            layers |= godot_value_layers(project, (Saved){tileset->resource.file, &field->value});
    return layers;
}
