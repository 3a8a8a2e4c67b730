// A cell is six little-endian 16-bit numbers: x, y, source, atlas x, atlas y and alternative. A
// TileMapLayer saves them as bytes after a 16-bit version, in base64 or in decimal. A TileMap saves
// each as three signed 32-bit numbers.
#include "level/godot/godot_cells.h"

#include <math.h>

#include "base/base64.h"
#include "level/godot/godot_value.h"

enum { CELL_BYTES = 12, NO_SOURCE = 0xffff, MAX_TILE_MAP_LAYERS = 1000 };

static void fail(Project *project, Saved data, const char *message) {
    map_files_fail(project->files, data.file->file, data.value->range, "%s", message);
}

static uint16_t u16_at(Slice bytes, size_t offset) {
    return (uint16_t)((uint8_t)bytes.bytes[offset] | (uint8_t)bytes.bytes[offset + 1] << 8);
}

// The bytes of an array whose numbers have `width` bytes each.
static bool read_bytes(Project *project, Saved data, const char *type, int32_t width,
                       Slice *bytes) {
    const Value *value = data.value;
    const bool is_text = width == 1 && value->items.count == 1;
    if (!slice_is(value->text, type) || (value->items.count > 0 && !is_text)) {
        fail(project, data, text_format(project->arena, "expected `%s(...)`", type));
        return false;
    }
    if (is_text) {
        if (base64_decode(project->arena, godot_text_string(value), bytes, &(size_t){0}))
            return true;
        fail(project, data, "this layer's cells are not valid base64");
        return false;
    }

    const double low = width == 1 ? 0 : INT32_MIN;
    const double high = width == 1 ? UINT8_MAX : UINT32_MAX;
    Buffer buffer = {.arena = project->arena};
    double number = 0;
    for (Slice rest = value->numbers; godot_text_next_number(&rest, &number);) {
        if (number != floor(number) || number < low || number > high) {
            fail(project, data, "this layer's cells hold a number that is out of range");
            return false;
        }
        for (int32_t i = 0; i < width; i++)
            buffer_repeat(&buffer, (char)((uint64_t)(int64_t)number >> 8 * i), 1);
    }
    *bytes = buffer_slice(&buffer);
    return true;
}

// As in Godot, the last cell for a place counts, and one with no source empties it.
static void add_cells(Project *project, Saved data, Slice bytes, CellLayer *layer) {
    if (bytes.length % CELL_BYTES != 0) {
        fail(project, data, "this layer's cells are cut short");
        return;
    }
    if (!godot_project_spend(project, (int64_t)bytes.length / 2)) return;

    Arena scratch = {0};
    Table taken = {0};
    for (size_t end = bytes.length; end > 0; end -= CELL_BYTES) {
        const Slice own = slice_between(bytes, end - CELL_BYTES, end);
        const PaintedCell cell = {.x = (int16_t)u16_at(own, 0),
                                  .y = (int16_t)u16_at(own, 2),
                                  .tile = {.source = u16_at(own, 4),
                                           .atlas_x = u16_at(own, 6),
                                           .atlas_y = u16_at(own, 8),
                                           .alternative = u16_at(own, 10)}};
        if (table_add(&scratch, &taken, pair_key(cell.x, cell.y)) && cell.tile.source != NO_SOURCE)
            PUSH(project->arena, &layer->cells, cell);
    }
    arena_free(&scratch);
}

static CellLayer read_tile_map_layer(Project *project, Node *node) {
    CellLayer layer = {.node = node,
                       .enabled = godot_value_flag(project, godot_tree_get(node, "enabled"), true)};
    const Saved data = godot_tree_get(node, "tile_map_data");
    Slice bytes = {0};
    if (!data.value || !read_bytes(project, data, "PackedByteArray", 1, &bytes)) return layer;

    if (bytes.length >= 2 && u16_at(bytes, 0) != 0)
        fail(project, data, "this layer's cells have a newer format than Godot 4's");
    else
        add_cells(project, data, bytes.length >= 2 ? slice_from(bytes, 2) : bytes, &layer);
    return layer;
}

static Saved of_layer(Project *project, const Node *node, int32_t layer, const char *key) {
    return godot_tree_get(node, text_format(project->arena, "layer_%d/%s", layer, key));
}

// One more than the highest N of any `layer_N/...`. There is always a first.
static int32_t count_layers(const Node *node) {
    int32_t count = 1;
    FOR_EACH (const Resource, section, &node->sections) {
        const Fields fields = godot_text_starting(&section->section->properties, "layer_");
        FOR_EACH (const Field, field, &fields) {
            const size_t slash = slice_find(field->key, 0, slice_of("/"));
            double index = 0;
            if (slice_to_real(slice_between(field->key, strlen("layer_"), slash), &index) &&
                index >= count)
                count = (int32_t)fmin(index, MAX_TILE_MAP_LAYERS) + 1;
        }
    }
    return count;
}

static void read_tile_map(Project *project, Node *node, CellLayers *layers) {
    enum { GODOT_4_FORMAT = 2 };
    const Saved format = godot_tree_get(node, "format");
    const Saved old_data = godot_tree_get(node, "tile_data");
    if (old_data.value || godot_value_number(project, format, GODOT_4_FORMAT) < GODOT_4_FORMAT) {
        fail(project, old_data.value ? old_data : format,
             "this TileMap's cells are from Godot 3; save the scene again in Godot 4");
        return;
    }

    const int32_t count = count_layers(node);
    if (count > MAX_TILE_MAP_LAYERS)
        map_files_fail(project->files, project->files->map, node->range,
                       "a TileMap may have at most 1,000 layers");

    for (int32_t i = 0; i < count && godot_project_spend(project, 100); i++) {
        CellLayer layer = {
            .node = node,
            .name = godot_text_string(of_layer(project, node, i, "name").value),
            .enabled = godot_value_flag(project, of_layer(project, node, i, "enabled"), true)};

        const Saved data = of_layer(project, node, i, "tile_data");
        Slice bytes = {0};
        if (data.value && read_bytes(project, data, "PackedInt32Array", 4, &bytes))
            add_cells(project, data, bytes, &layer);
        PUSH(project->arena, layers, layer);
    }
}

void godot_cells_read(Project *project, Node *node, CellLayers *layers) {
    if (godot_tree_is(node, "TileMap"))
        read_tile_map(project, node, layers);
    else
        PUSH(project->arena, layers, read_tile_map_layer(project, node));
}
