// `intGridCsv` has a value for every cell, and is one patch. Tiles, and the old `intGrid`, are
// lists of stamps, which may lie on top of each other or off the grid. Where a list is dense, the
// lowest stamp in each cell goes into one patch, the next into another, and so on. Any that are
// left get a patch each. So memory follows the size of the file, whatever size a layer claims.
#include "level/ldtk/ldtk_cells.h"

#include <math.h>

enum {
    MOST_FULL_PATCHES = 4,
    MOST_CELLS_FOR_A_STAMP = 32, // in a list that counts as dense
};

// The values or tiles that a layer uses.
typedef struct {
    MapTiles *tiles;
    Table entries; // by value or id
} Palette;

typedef struct {
    Point at; // its top left, in the layer's pixels
    int32_t entry;
} Stamp;

typedef VEC(Stamp) Stamps;

static Arena *arena_of(const LdtkLayer *layer) {
    return layer->json.files->arena;
}

static int64_t cell_count(const LdtkLayer *layer) {
    return (int64_t)layer->width * layer->height;
}

// Gives what a cell holds to mean these traits.
static int32_t add_entry(const LdtkLayer *layer, Palette *palette, int32_t number, Traits traits) {
    traits.foreign |= layer->json.file->foreign;
    PUSH(arena_of(layer), palette->tiles, (MapTile){.traits = traits});
    *table_slot(arena_of(layer), &palette->entries, pair_key(number, 0)) = palette->tiles->count;
    return palette->tiles->count;
}

static int32_t entry_of_value(const LdtkLayer *layer, Palette *palette, int32_t value) {
    const int32_t entry = table_get(&palette->entries, pair_key(value, 0));
    if (entry != NONE) return entry;

    const int32_t uid =
        ldtk_json_integer_or(layer->json, layer->node, "layerDefUid", LDTK_ANY_NUMBER, NONE);
    return add_entry(layer, palette, value, ldtk_definitions_value(layer->definitions, uid, value));
}

static Patch full_patch(const LdtkLayer *layer, const Palette *palette, const int32_t *cells) {
    return (Patch){.layer = layer->layer,
                   .corner = layer->offset,
                   .cell_width = layer->cell_size,
                   .cell_height = layer->cell_size,
                   .width = layer->width,
                   .height = layer->height,
                   .palette = palette->tiles,
                   .cells = cells};
}

// The cell that holds a stamp's middle, which need not be in the layer.
static Cell cell_of(const LdtkLayer *layer, const Stamp *stamp) {
    return (Cell){.column = (int32_t)floor(stamp->at.x / layer->cell_size + 0.5),
                  .row = (int32_t)floor(stamp->at.y / layer->cell_size + 0.5)};
}

static bool is_on_grid(const LdtkLayer *layer, const Stamp *stamp) {
    return fmod(stamp->at.x, layer->cell_size) == 0 && fmod(stamp->at.y, layer->cell_size) == 0;
}

// A rule can stamp past a room's edge, which must not reach into the room next to it.
static bool is_in_layer(const LdtkLayer *layer, const Stamp *stamp) {
    const double size = layer->cell_size;
    return stamp->at.x > -size && stamp->at.x < size * layer->width && stamp->at.y > -size &&
           stamp->at.y < size * layer->height;
}

// Takes one stamp for each cell out of the list.
static void add_full_patch(const LdtkLayer *layer, const Palette *palette, Stamps *stamps) {
    int32_t *cells = NEW_ARRAY(arena_of(layer), int32_t, cell_count(layer));
    int32_t left = 0;
    FOR_EACH (const Stamp, stamp, stamps) {
        const Cell cell = cell_of(layer, stamp);
        int32_t *slot = &cells[(int64_t)cell.row * layer->width + cell.column];
        if (*slot == 0)
            *slot = stamp->entry;
        else if (*slot != stamp->entry)
            stamps->items[left++] = *stamp;
    }

    stamps->count = left;
    PUSH(arena_of(layer), &layer->room->patches, full_patch(layer, palette, cells));
}

static void add_small_patches(const LdtkLayer *layer, const Palette *palette,
                              const Stamps *stamps) {
    FOR_EACH (const Stamp, stamp, stamps) {
        Patch patch = full_patch(layer, palette, &stamp->entry);
        patch.corner.x += stamp->at.x;
        patch.corner.y += stamp->at.y;
        patch.first = cell_of(layer, stamp);
        patch.width = 1;
        patch.height = 1;
        PUSH(arena_of(layer), &layer->room->patches, patch);
    }
}

static void add_stamps(const LdtkLayer *layer, const Palette *palette, const Stamps *stamps) {
    Stamps on_grid = {0};
    Stamps off_grid = {0};
    FOR_EACH (const Stamp, stamp, stamps) {
        if (!is_in_layer(layer, stamp)) continue;
        Stamps *list = is_on_grid(layer, stamp) ? &on_grid : &off_grid;
        PUSH(arena_of(layer), list, *stamp);
    }

    for (int32_t made = 0; made < MOST_FULL_PATCHES && on_grid.count > 0; made++) {
        if (cell_count(layer) > (int64_t)on_grid.count * MOST_CELLS_FOR_A_STAMP) break;
        add_full_patch(layer, palette, &on_grid);
    }
    add_small_patches(layer, palette, &on_grid);
    add_small_patches(layer, palette, &off_grid);
}

// Its `layout` is a cursor at the start of each row.
static Range value_range(const Patch *patch, const Source *source, int32_t index) {
    (void)source;
    const JsonCursor *rows = patch->layout;
    JsonCursor cursor = rows[index / patch->width];

    JsonNode item = {0};
    while (cursor.index <= index && json_tree_next(&cursor, &item))
        continue;
    return item.range;
}

static void add_csv(const LdtkLayer *layer, Palette *palette, JsonCursor values) {
    const LdtkJson json = layer->json;
    if (values.parent->count != cell_count(layer)) {
        ldtk_json_fail(
            json, values.parent, "`intGridCsv` has %d value%s, but the layer is %d by %d cells",
            values.parent->count, plural(values.parent->count), layer->width, layer->height);
        return;
    }

    int32_t *cells = NEW_ARRAY(arena_of(layer), int32_t, cell_count(layer));
    JsonCursor *rows = NEW_ARRAY(arena_of(layer), JsonCursor, layer->height);
    for (int32_t i = 0; i < values.parent->count; i++) {
        if (i % layer->width == 0) rows[i / layer->width] = values;

        JsonNode item = {0};
        int64_t value = 0;
        json_tree_next(&values, &item);
        if (!json_tree_integer(&item, &value) || value < 0 || value > INT32_MAX) {
            ldtk_json_fail(json, &item, "an IntGrid value must be a whole number, 0 or more");
            return;
        }
        if (value > 0) cells[i] = entry_of_value(layer, palette, (int32_t)value);
    }

    Patch patch = full_patch(layer, palette, cells);
    if (json.file == json.files->map) {
        patch.cell_range = value_range;
        patch.layout = rows;
    }
    PUSH(arena_of(layer), &layer->room->patches, patch);
}

// Before LDtk 0.8 only the cells that are not empty are listed, with their values less one.
static void add_old_values(const LdtkLayer *layer, Palette *palette) {
    const LdtkJson json = layer->json;
    Stamps stamps = {0};
    JsonCursor items = ldtk_json_items(json, layer->node, "intGrid");
    for (JsonNode item; json_tree_next(&items, &item);) {
        const int32_t index = ldtk_json_integer(json, &item, "coordId", LDTK_NOT_NEGATIVE);
        const int32_t value = ldtk_json_integer(json, &item, "v", LDTK_ANY_NUMBER) + 1;
        if (value <= 0) continue;

        const Cell cell = {.column = index % layer->width, .row = index / layer->width};
        const Point at = {.x = (double)cell.column * layer->cell_size,
                          .y = (double)cell.row * layer->cell_size};
        PUSH(arena_of(layer), &stamps,
             (Stamp){.at = at, .entry = entry_of_value(layer, palette, value)});
    }
    add_stamps(layer, palette, &stamps);
}

void ldtk_cells_add_values(const LdtkLayer *layer) {
    Palette palette = {.tiles = NEW(arena_of(layer), MapTiles)};
    const JsonCursor values = ldtk_json_items(layer->json, layer->node, "intGridCsv");

    if (values.parent)
        add_csv(layer, &palette, values);
    else if (ldtk_json_get(layer->node, "intGrid"))
        add_old_values(layer, &palette);
    else if (!ldtk_json_failed(layer->json))
        ldtk_json_fail(layer->json, layer->node, "this IntGrid layer has no `intGridCsv`");
}

void ldtk_cells_add_tiles(const LdtkLayer *layer, bool of_int_grid) {
    static const char *const LISTS[] = {"gridTiles", "autoLayerTiles"};
    const LdtkJson json = layer->json;
    const int32_t tileset =
        ldtk_json_integer_or(json, layer->node, "__tilesetDefUid", LDTK_ANY_NUMBER, NONE);

    Palette palette = {.tiles = NEW(arena_of(layer), MapTiles)};
    Stamps stamps = {0};
    for (int32_t i = 0; i < COUNT_OF(LISTS); i++) {
        JsonCursor tiles = ldtk_json_items(json, layer->node, LISTS[i]);
        for (JsonNode tile; !ldtk_json_failed(json) && json_tree_next(&tiles, &tile);) {
            const int32_t id = ldtk_json_integer(json, &tile, "t", LDTK_ANY_NUMBER);
            Stamp stamp = {.at = ldtk_json_point(json, &tile, "px"),
                           .entry = table_get(&palette.entries, pair_key(id, 0))};

            if (stamp.entry == NONE) {
                Traits traits = ldtk_definitions_tile(layer->definitions, tileset, id);
                traits.is_artwork = of_int_grid;
                stamp.entry = add_entry(layer, &palette, id, traits);
            }
            PUSH(arena_of(layer), &stamps, stamp);
        }
    }
    add_stamps(layer, &palette, &stamps);
}
