#include "level/tiled/tiled_tileset.h"

#include "base/number.h"
#include "level/map/outline.h"
#include "level/tiled/tiled_object.h"
#include "level/tiled/tiled_properties.h"

// The fourth bit from the top turns hexagons, and means nothing here.
static const uint32_t FLIPPED_ACROSS = 0x80000000, FLIPPED_DOWN = 0x40000000,
                      TRANSPOSED = 0x20000000, WITHOUT_FLIPS = 0x0fffffff;

typedef struct {
    int32_t first_gid;
    int32_t order; // in the file
    const TiledTileset *tileset;
} Listing;

// In the order of their first gids.
typedef struct TiledTilesets {
    VEC(Listing) listings;
} TiledTilesets;

static void add_collision(TiledFile *file, TiledTileset *tileset, TiledTile *tile,
                          const XmlElement *group, bool tile_is_one_way) {
    FOR_EACH_CHILD (element, group, "object") {
        if (tiled_file_failed(file)) return;
        const TiledObject object = tiled_object_read(file, element);
        tileset->foreign |= object.foreign;

        const Outlines outlines = tiled_object_outlines(file->arena, &object);
        FOR_EACH (Outline, outline, &outlines)
            outline->one_way = tiled_properties_say_one_way(&object.properties, object.name,
                                                            object.class_name, tile_is_one_way);
        tiled_object_add_outlines(file, element->range, &tile->collision, &outlines,
                                  tiled_object_transform(&object));
    }
}

// Old JSON speaks of one tile in two places, so this adds to what is known.
static void read_tile(TiledFile *file, TiledTileset *tileset, const XmlElement *element) {
    const int32_t id = tiled_file_count(file, element, "id", 0);
    int32_t *index = table_slot(file->arena, &tileset->index_by_id, (uint64_t)id);
    if (*index == NONE) {
        *index = tileset->tiles.count;
        PUSH(file->arena, &tileset->tiles, (TiledTile){.size = tileset->tile_size});
    }
    TiledTile *tile = &ITEM(&tileset->tiles, *index);

    const char *class_name = tiled_file_class(file, element, NULL);
    if (class_name) PUSH(file->arena, &tile->classes, class_name);
    tile->properties = tiled_properties_merge(
        file, element->range, tiled_properties_read(file, element), tile->properties);

    // In a collection each tile has an image, or a part of one.
    const XmlElement *const sized[] = {xml_tree_child(element, "image"), element};
    for (int32_t i = 0; i < COUNT_OF(sized); i++) {
        const Point size = {.x = tiled_file_integer(file, sized[i], "width", 0),
                            .y = tiled_file_integer(file, sized[i], "height", 0)};
        if (size.x > 0 && size.y > 0) tile->size = size;
    }

    const bool one_way = tiled_properties_say_one_way(&tile->properties, NULL, class_name, false);
    add_collision(file, tileset, tile, xml_tree_child(element, "objectgroup"), one_way);
}

static Point anchor_of(const char *alignment) {
    static const char *const NAMES[] = {"topleft", "top",        "topright", "left",       "center",
                                        "right",   "bottomleft", "bottom",   "bottomright"};
    const int32_t index = names_find(slice_of(alignment), NAMES, COUNT_OF(NAMES));
    if (index < 0) return (Point){.x = 0, .y = 1};

    const int32_t column = index % 3, row = index / 3;
    return (Point){.x = column / 2.0, .y = row / 2.0};
}

static const TiledTileset *read_tileset(TiledFile *file, const XmlElement *element) {
    const XmlElement *offset = xml_tree_child(element, "tileoffset");
    const char *render_size = tiled_file_text(file, element, "tilerendersize", "");
    const char *fill_mode = tiled_file_text(file, element, "fillmode", "");

    TiledTileset *tileset = NEW(file->arena, TiledTileset);
    tileset->name = tiled_file_text(file, element, "name", NULL);
    tileset->foreign = file->file->foreign;
    tileset->tile_size.x = max_int(1, tiled_file_count(file, element, "tilewidth", 0));
    tileset->tile_size.y = max_int(1, tiled_file_count(file, element, "tileheight", 0));
    tileset->offset.x = tiled_file_real(file, offset, "x", 0);
    tileset->offset.y = tiled_file_real(file, offset, "y", 0);
    tileset->anchor = anchor_of(tiled_file_text(file, element, "objectalignment", ""));
    tileset->fills_cell = strcmp(render_size, "grid") == 0;
    tileset->keeps_aspect = strcmp(fill_mode, "preserve-aspect-fit") == 0;

    FOR_EACH_CHILD (tile, element, "tile")
        if (!tiled_file_failed(file)) read_tile(file, tileset, tile);
    return tileset;
}

// NULL after a problem.
static const TiledTileset *read_listed(TiledFile *user, const XmlElement *element) {
    static const TiledTileset BUILT_IN = {.name = "Automapping Rules", .tile_size = {32, 32}};
    const XmlAttribute *path = xml_tree_attribute(element, "source");
    if (!path) return read_tileset(user, element);
    if (slice_is(path->value, ":/automap-tiles.tsx")) return &BUILT_IN;

    TiledFile *file = tiled_file_open(user, path->range, path->value, "tileset");
    if (!file) return NULL;
    if (xml_tree_attribute(file->root, "source")) {
        TILED_FAIL(file, file->root->range,
                   "a tileset's file cannot name another, which could lead in a circle");
        return NULL;
    }

    if (!file->tileset) file->tileset = read_tileset(file, file->root);
    return file->tileset;
}

static int by_first_gid(const void *a, const void *b) {
    const Listing *first = a, *second = b;
    if (first->first_gid == second->first_gid) return compare_int(first->order, second->order);
    return compare_int(first->first_gid, second->first_gid);
}

void tiled_tileset_read_all(TiledFile *file) {
    if (file->tilesets) return;
    TiledTilesets *tilesets = NEW(file->arena, TiledTilesets);
    file->tilesets = tilesets;

    FOR_EACH_CHILD (element, file->root, "tileset") {
        Listing listing = {.first_gid = tiled_file_count(file, element, "firstgid", 1),
                           .order = tilesets->listings.count};
        listing.tileset = read_listed(file, element);
        if (listing.tileset) PUSH(file->arena, &tilesets->listings, listing);
    }
    SORT(&tilesets->listings, by_first_gid);
}

bool tiled_tileset_is_empty(uint32_t gid) {
    return (gid & WITHOUT_FLIPS) == 0;
}

static const Listing *owner_of(const TiledTilesets *tilesets, int32_t number) {
    int32_t low = 0, high = tilesets->listings.count;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (tilesets->listings.items[middle].first_gid <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 ? &tilesets->listings.items[low - 1] : NULL;
}

bool tiled_tileset_find(TiledFile *file, uint32_t gid, TiledUse *use) {
    tiled_tileset_read_all(file);
    const int32_t number = (int32_t)(gid & WITHOUT_FLIPS);
    const Listing *owner = owner_of(file->tilesets, number);
    if (!owner) return false;

    const TiledTileset *tileset = owner->tileset;
    *use = (TiledUse){.tileset = tileset,
                      .tile = {.size = tileset->tile_size},
                      .id = (uint32_t)(number - owner->first_gid),
                      .transposed = (gid & TRANSPOSED) != 0,
                      .flipped_across = (gid & FLIPPED_ACROSS) != 0,
                      .flipped_down = (gid & FLIPPED_DOWN) != 0};

    const int32_t index = table_get(&tileset->index_by_id, use->id);
    if (index != NONE) use->tile = ITEM(&tileset->tiles, index);
    return true;
}

Traits tiled_tileset_traits(const TiledUse *use) {
    return (Traits){.classes = use->tile.classes,
                    .tileset = use->tileset->name,
                    .id_kind = TILE_ID_NUMBER,
                    .id = use->id,
                    .properties = use->tile.properties,
                    .foreign = use->tileset->foreign};
}

// The image is scaled, transposed and flipped about its middle, which is then put in the box's.
Transform tiled_tileset_transform(const TiledUse *use, Point size) {
    const Point image = use->tile.size;
    Point scale = {.x = size.x / image.x, .y = size.y / image.y};
    if (use->tileset->keeps_aspect) scale.x = scale.y = min_real(scale.x, scale.y);

    Transform result = outline_shift((Point){.x = -image.x / 2, .y = -image.y / 2});
    result = outline_compose((Transform){.xx = scale.x, .yy = scale.y}, result);
    if (use->transposed) {
        result = outline_compose((Transform){.xy = 1, .yx = 1}, result);
        size = (Point){.x = size.y, .y = size.x};
    }
    if (use->flipped_across) result = outline_compose((Transform){.xx = -1, .yy = 1}, result);
    if (use->flipped_down) result = outline_compose((Transform){.xx = 1, .yy = -1}, result);

    const Point middle = {.x = size.x / 2 + use->tileset->offset.x * scale.x,
                          .y = -size.y / 2 + use->tileset->offset.y * scale.y};
    return outline_compose(outline_shift(middle), result);
}
