// Walks down through the groups, which pass their names, properties and offsets to what they hold.
// Hidden layers and objects are read like any other, since games often hide their collision.
#include "level/tiled/tiled_map.h"

#include "base/utf8.h"
#include "level/map/outline.h"
#include "level/tiled/tiled_cells.h"
#include "level/tiled/tiled_object.h"
#include "level/tiled/tiled_properties.h"
#include "level/tiled/tiled_tileset.h"

typedef struct {
    TiledFile *file;
    Map map;
    MapTiles *palette; // one for all the layers
    Table cell_by_gid;
} Builder;

// A layer or a group, with all that it has from the groups around it.
typedef struct {
    const MapLayer *layer;
    Point offset;
} Scope;

static bool find_tile(TiledFile *owner, const TiledFile *user, Range range, uint32_t gid,
                      TiledUse *use) {
    if (tiled_tileset_find(owner, gid, use)) return true;
    if (tiled_file_failed(user)) return false;

    if (owner == user)
        TILED_FAIL(user, range, "tile %u is in none of the map's tilesets", gid);
    else
        TILED_FAIL(owner, owner->root->range, "tile %u is not in the template's tileset", gid);
    return false;
}

// A tile stands on the bottom left of its cell, so a large one grows up and to the right.
static MapTile make_tile(const Builder *builder, const TiledUse *use, Range range) {
    const Point cell = {.x = builder->map.tile_width, .y = builder->map.tile_height};
    const Point size = use->tileset->fills_cell ? cell : use->tile.size;
    const Transform into_cell =
        outline_compose(outline_shift((Point){.y = cell.y}), tiled_tileset_transform(use, size));

    MapTile tile = {.traits = tiled_tileset_traits(use)};
    tiled_object_add_outlines(builder->file, range, &tile.collision, &use->tile.collision,
                              into_cell);
    return tile;
}

// What stands in a patch for a gid that is met for the first time. 0 after a problem.
static int32_t add_to_palette(Builder *builder, uint32_t gid, Range range) {
    TiledFile *file = builder->file;
    TiledUse use = {0};
    if (!tiled_tileset_is_empty(gid) && find_tile(file, file, range, gid, &use) &&
        tiled_file_spend(file, range, TILED_TILES, 1)) {
        PUSH(file->arena, builder->palette, make_tile(builder, &use, range));
        return builder->palette->count;
    }
    return 0;
}

// Swaps each gid for its place in the palette.
static void look_up(Builder *builder, const Patch *patch, uint32_t *gids, Range whole) {
    const TiledFile *file = builder->file;
    const int32_t count = patch->width * patch->height;
    for (int32_t i = 0; i < count; i++) {
        if (gids[i] == 0) continue;

        int32_t cell = table_get(&builder->cell_by_gid, gids[i]);
        if (cell == NONE) {
            Range range = whole;
            if (patch->cell_range) range = patch->cell_range(patch, file->file->source, i);
            cell = add_to_palette(builder, gids[i], range);
            if (tiled_file_failed(file)) return;
            *table_slot(file->arena, &builder->cell_by_gid, gids[i]) = cell;
        }
        gids[i] = (uint32_t)cell;
    }
}

// `sized` is the layer or the chunk.
static void add_patch(Builder *builder, Scope scope, const XmlElement *data,
                      const XmlElement *holder, const XmlElement *sized) {
    const TiledFile *file = builder->file;
    Patch patch = {.layer = scope.layer,
                   .cell_width = builder->map.tile_width,
                   .cell_height = builder->map.tile_height,
                   .palette = builder->palette};
    patch.first.column = tiled_file_integer(file, sized, "x", 0);
    patch.first.row = tiled_file_integer(file, sized, "y", 0);
    patch.width = tiled_file_count(file, sized, "width", 0);
    patch.height = tiled_file_count(file, sized, "height", 0);
    patch.corner = (Point){.x = scope.offset.x + patch.first.column * patch.cell_width,
                           .y = scope.offset.y + patch.first.row * patch.cell_height};
    if (tiled_file_failed(file)) return;

    uint32_t *gids = tiled_cells_read(file, data, holder, &patch);
    if (!gids || patch.width == 0 || patch.height == 0) return;
    look_up(builder, &patch, gids, holder->range);
    patch.cells = (const int32_t *)gids;

    // A room of a world has no places in the file that is linted.
    if (file->file != file->files->map) patch.cell_range = NULL;
    PUSH(file->arena, &builder->map.patches, patch);
}

static void add_tiles(Builder *builder, Scope scope, const XmlElement *layer) {
    const XmlElement *data = xml_tree_child(layer, "data");
    if (!data) {
        TILED_FAIL(builder->file, layer->range, "this layer has no `data`");
        return;
    }

    // An empty layer of an infinite map has no chunks.
    if (!builder->map.bounded && !data->first_child && !tiled_cells_has_text(data)) return;

    if (!xml_tree_child(data, "chunk")) add_patch(builder, scope, data, data, layer);
    FOR_EACH_CHILD (chunk, data, "chunk")
        add_patch(builder, scope, data, chunk, chunk);
}

// Gives an object what it has from its tile. It covers the tile's image, as that is drawn.
static void dress_as_tile(const TiledFile *file, const TiledObject *object, Transform placing,
                          MapObject *result) {
    TiledUse use = {0};
    if (!find_tile(object->gid_owner, file, object->range, object->gid, &use)) return;
    result->traits = tiled_tileset_traits(&use);

    const Point image = use.tile.size;
    const Point size = {.x = object->size.x != 0 ? object->size.x : image.x,
                        .y = object->size.y != 0 ? object->size.y : image.y};
    const Point bottom_left = {.x = -use.tileset->anchor.x * size.x,
                               .y = (1 - use.tileset->anchor.y) * size.y};
    placing = outline_compose(placing, outline_shift(bottom_left));
    placing = outline_compose(placing, tiled_tileset_transform(&use, size));

    Outline frame =
        outline_rectangle(file->arena, (Rectangle){.right = image.x, .bottom = image.y});
    const Outlines shape = {.items = &frame, .count = 1};
    tiled_object_add_outlines(file, object->range, &result->shape, &shape, placing);
    tiled_object_add_outlines(file, object->range, &result->collision, &use.tile.collision,
                              placing);

    FOR_EACH (Outline, outline, &result->collision)
        outline->one_way = tiled_properties_say_one_way(&object->properties, object->name,
                                                        object->class_name, outline->one_way);
}

static void add_object(Builder *builder, Scope scope, const XmlElement *element) {
    TiledFile *file = builder->file;
    const TiledObject object = tiled_object_read(file, element);
    const Transform placing =
        outline_compose(outline_shift(scope.offset), tiled_object_transform(&object));
    MapObject result = {.layer = scope.layer,
                        .range = map_files_range(file->files, file->file, element->range),
                        .position = object.position,
                        .foot = outline_move_point(placing, (Point){0})};

    if (tiled_tileset_is_empty(object.gid)) {
        const Outlines shape = tiled_object_outlines(file->arena, &object);
        tiled_object_add_outlines(file, element->range, &result.shape, &shape, placing);
    } else {
        dress_as_tile(file, &object, placing, &result);
    }
    if (result.shape.count > 0) result.foot = rectangle_foot(outline_bounds(&result.shape));

    Traits *traits = &result.traits;
    traits->name = object.name;
    traits->foreign |= object.foreign;
    traits->properties =
        tiled_properties_merge(file, element->range, object.properties, traits->properties);
    if (object.class_name) {
        traits->classes = (Strings){0};
        PUSH(file->arena, &traits->classes, object.class_name);
    }
    PUSH(file->arena, &builder->map.objects, result);
}

static void add_objects(Builder *builder, Scope scope, const XmlElement *layer) {
    FOR_EACH_CHILD (element, layer, "object") {
        if (tiled_file_failed(builder->file)) return;
        if (tiled_file_spend(builder->file, element->range, TILED_OBJECTS, 1))
            add_object(builder, scope, element);
    }
}

static Scope enter(Builder *builder, Scope group, const XmlElement *element) {
    const TiledFile *file = builder->file;
    MapLayer *layer = NEW(file->arena, MapLayer);
    *layer = (MapLayer){.name = tiled_file_text(file, element, "name", ""),
                        .properties = tiled_properties_read(file, element),
                        .range = map_files_range(file->files, file->file, element->range),
                        .foreign = file->file->foreign};

    if (group.layer) {
        layer->properties = tiled_properties_merge(file, element->range, layer->properties,
                                                   group.layer->properties);
        layer->parents = group.layer->parents;
        UNSHARE(file->arena, &layer->parents);
        PUSH(file->arena, &layer->parents, group.layer->name);
    }

    // The names of its groups are read again for each layer, so a long one costs more.
    enum { BYTES_IN_A_PART = 32 };
    int64_t parts = 1;
    FOR_EACH (const char *const, name, &layer->parents)
        parts += 1 + (int64_t)strlen(*name) / BYTES_IN_A_PART;
    tiled_file_spend(file, element->range, TILED_PARTS, parts);

    Scope scope = {.layer = layer, .offset = group.offset};
    scope.offset.x += tiled_file_real(file, element, "offsetx", 0);
    scope.offset.y += tiled_file_real(file, element, "offsety", 0);
    return scope;
}

static void add_layers(Builder *builder, Scope group, const XmlElement *parent) {
    for (const XmlElement *element = parent->first_child; element; element = element->next) {
        if (tiled_file_failed(builder->file)) return;
        const bool has_tiles = slice_is(element->name, "layer");
        const bool has_objects = slice_is(element->name, "objectgroup");
        if (!has_tiles && !has_objects && !slice_is(element->name, "group")) continue;

        const Scope scope = enter(builder, group, element);
        if (has_tiles || has_objects) PUSH(builder->file->arena, &builder->map.layers, scope.layer);
        if (has_tiles)
            add_tiles(builder, scope, element);
        else if (has_objects)
            add_objects(builder, scope, element);
        else
            add_layers(builder, scope, element);
    }
}

static bool check_orientation(const TiledFile *file) {
    const XmlAttribute *orientation = xml_tree_attribute(file->root, "orientation");
    if (!orientation || slice_is(orientation->value, "orthogonal")) return true;

    TILED_FAIL(file, orientation->range,
               "the map's orientation is %s; only orthogonal maps are read",
               utf8_quote(file->arena, orientation->value));
    return false;
}

Map tiled_map_read(TiledFile *file) {
    Builder builder = {.file = file, .palette = NEW(file->arena, MapTiles)};
    Map *map = &builder.map;
    const XmlElement *root = file->root;
    map->range = map_files_range(file->files, file->file, root->range);
    if (!check_orientation(file)) return *map;

    map->tile_width = tiled_file_count(file, root, "tilewidth", 1);
    map->tile_height = tiled_file_count(file, root, "tileheight", 1);
    const char *infinite = tiled_file_text(file, root, "infinite", "0");
    map->bounded = strcmp(infinite, "1") != 0 && strcmp(infinite, "true") != 0;
    if (map->bounded) {
        map->bounds.right = tiled_file_count(file, root, "width", 1) * map->tile_width;
        map->bounds.bottom = tiled_file_count(file, root, "height", 1) * map->tile_height;
    }

    tiled_tileset_read_all(file);
    add_layers(&builder, (Scope){0}, root);
    return *map;
}
