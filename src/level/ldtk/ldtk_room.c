// A room's layers are in the project, or else in a file of its own that the project names. A fault
// in one room is kept with that room, so that the others are still linted.
#include "level/ldtk/ldtk_room.h"

#include "level/ldtk/ldtk_cells.h"
#include "level/ldtk/ldtk_entities.h"

enum { USUAL_CELL_SIZE = 16 };

typedef enum { LAYER_INT_GRID, LAYER_ENTITIES, LAYER_TILES, LAYER_AUTO, LAYER_KINDS } LayerKind;

static bool read_kind(LdtkJson json, const JsonNode *layer, LayerKind *kind) {
    static const char *const NAMES[LAYER_KINDS] = {[LAYER_INT_GRID] = "IntGrid",
                                                   [LAYER_ENTITIES] = "Entities",
                                                   [LAYER_TILES] = "Tiles",
                                                   [LAYER_AUTO] = "AutoLayer"};
    const JsonNode *type = ldtk_json_get(layer, "__type");
    const int32_t found = type ? names_find(type->value.text, NAMES, LAYER_KINDS) : NONE;
    if (found == NONE) {
        ldtk_json_fail(json, type ? type : layer, "a layer's `__type` must be %s",
                       names_list(json.files->arena, NAMES, LAYER_KINDS));
        return false;
    }

    *kind = (LayerKind)found;
    return true;
}

static void add_layer(LdtkJson json, const JsonNode *node, const LdtkDefinitions *definitions,
                      Map *room) {
    Arena *arena = json.files->arena;
    LayerKind kind = LAYER_INT_GRID;
    if (!read_kind(json, node, &kind)) return;

    MapLayer *named = NEW(arena, MapLayer);
    *named = (MapLayer){.name = ldtk_json_text(json, node, "__identifier"),
                        .range = ldtk_json_range(json, node, "__identifier"),
                        .foreign = json.file->foreign};
    if (!named->name) named->name = "";
    PUSH(arena, &room->layers, named);

    LdtkLayer layer = {
        .json = json, .node = node, .definitions = definitions, .room = room, .layer = named};
    layer.width = ldtk_json_integer(json, node, "__cWid", LDTK_POSITIVE);
    layer.height = ldtk_json_integer(json, node, "__cHei", LDTK_POSITIVE);
    layer.cell_size = ldtk_json_integer(json, node, "__gridSize", LDTK_POSITIVE);
    layer.offset.x = ldtk_json_real_or(json, node, "__pxTotalOffsetX", 0);
    layer.offset.y = ldtk_json_real_or(json, node, "__pxTotalOffsetY", 0);
    if (ldtk_json_failed(json)) return;

    // The room's tile is that of its lowest IntGrid layer, or else of its top layer.
    if (kind == LAYER_INT_GRID || room->layers.count == 1) {
        room->tile_width = layer.cell_size;
        room->tile_height = layer.cell_size;
    }

    if (kind == LAYER_INT_GRID) ldtk_cells_add_values(&layer);
    if (kind == LAYER_ENTITIES)
        ldtk_entities_add(&layer);
    else
        ldtk_cells_add_tiles(&layer, kind == LAYER_INT_GRID);
}

static void read_layers(LdtkJson json, const JsonNode *node, const LdtkDefinitions *definitions,
                        Map *room) {
    room->bounds.right = ldtk_json_integer(json, node, "pxWid", LDTK_POSITIVE);
    room->bounds.bottom = ldtk_json_integer(json, node, "pxHei", LDTK_POSITIVE);
    if (!ldtk_json_get(node, "layerInstances"))
        ldtk_json_fail(json, node, "this level has no `layerInstances`");

    JsonCursor layers = ldtk_json_items(json, node, "layerInstances");
    for (JsonNode layer; !ldtk_json_failed(json) && json_tree_next(&layers, &layer);)
        add_layer(json, &layer, definitions, room);
}

static void read_external(LdtkJson json, const JsonNode *path, const LdtkDefinitions *definitions,
                          LdtkRoom *room) {
    MapFiles *files = json.files;
    MapFile *file =
        map_files_open(files, json.file, path->range, slice_copy(files->arena, path->value.text));
    if (ldtk_json_failed(json)) return;

    // To read a file again for each level that names it would be work without end.
    if (!file || file->parsed || file == json.file) {
        ldtk_json_fail(json, path, "this file is already in use: each level needs its own");
        return;
    }
    file->parsed = file;

    const LdtkJson external = {.files = files, .file = file};
    const JsonNode *node = ldtk_json_parse(external);
    if (!node) return;

    room->is_named_file = file == files->map;
    if (room->is_named_file) room->map.range = ldtk_json_range(external, node, "identifier");
    read_layers(external, node, definitions, &room->map);
}

LdtkRoom ldtk_room_read(LdtkJson json, const JsonNode *node, const LdtkDefinitions *definitions) {
    const Problems of_file = json.files->problems;
    json.files->problems = (Problems){0};

    LdtkRoom room = {.map = {.range = ldtk_json_range(json, node, "identifier"),
                             .tile_width = USUAL_CELL_SIZE,
                             .tile_height = USUAL_CELL_SIZE,
                             .bounded = true}};
    if (!json.file->foreign) room.map.name = ldtk_json_text(json, node, "identifier");
    room.position.x = ldtk_json_real_or(json, node, "worldX", 0);
    room.position.y = ldtk_json_real_or(json, node, "worldY", 0);
    room.depth = ldtk_json_integer_or(json, node, "worldDepth", LDTK_ANY_NUMBER, 0);

    const JsonNode *path = ldtk_json_get(node, "externalRelPath");
    if (path && !ldtk_json_get(node, "layerInstances"))
        read_external(json, path, definitions, &room);
    else
        read_layers(json, node, definitions, &room.map);

    room.map.problems = json.files->problems;
    json.files->problems = of_file;
    return room;
}
