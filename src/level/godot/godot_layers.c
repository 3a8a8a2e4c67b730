// An upright layer becomes one patch around its cells. A turned, skewed or mirrored one fits no
// grid, so each of its cells becomes an object with the tile's traits and outlines.
#include "level/godot/godot_layers.h"

#include <math.h>

#include "base/number.h"
#include "base/real.h"
#include "base/utf8.h"
#include "level/godot/godot_tileset.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

// One layer, as it is added.
typedef struct {
    GodotLevel *level;
    const CellLayer *cells;
    GodotTileSet tileset;
    MapObject own; // the node, as an object
    Transform transform;
    Transform of_palette; // from the middle of a cell to the space of the palette's outlines
    bool collides;

    MapTiles *palette;
    Table by_id;
    uint32_t physics_layers;
    bool has_one_way;
} Laying;

static uint64_t tile_key(TileId id) {
    return (uint64_t)id.source << 48 | (uint64_t)id.atlas_x << 32 | (uint64_t)id.atlas_y << 16 |
           id.alternative;
}

static Transform to_middle(const GodotTileSet *tileset, const PaintedCell *cell) {
    return outline_shift((Point){.x = (cell->x + 0.5) * tileset->tile_size.x,
                                 .y = (cell->y + 0.5) * tileset->tile_size.y});
}

static GodotFile *open_scene_tile(Project *project, const Node *layer, Saved reference) {
    GodotFile *scene = godot_project_open(project, reference);
    for (const Node *above = layer; scene && above; above = above->parent)
        if (above->scene == scene) {
            map_files_fail(project->files, reference.file->file, reference.value->range,
                           "instances go in a circle: %s holds itself, as a tile",
                           utf8_quote(project->arena, slice_of(scene->path)));
            return NULL;
        }
    return scene;
}

static void place_scene_tiles(Tree *tree, const CellLayer *layer) {
    Project *project = tree->project;
    const GodotTileSet tileset = godot_tileset_of(project, layer->node);
    VEC(GodotFile *) scenes = {0};
    Table by_id = {0};

    // The cells are held last first.
    for (int32_t i = layer->cells.count - 1; i >= 0 && !godot_project_failed(project); i--) {
        const PaintedCell *cell = &layer->cells.items[i];
        int32_t *slot = table_slot(project->arena, &by_id, tile_key(cell->tile));
        if (*slot == NONE) {
            const Saved reference = godot_tileset_scene(project, &tileset, cell->tile);
            *slot = scenes.count;
            PUSH(project->arena, &scenes,
                 reference.value ? open_scene_tile(project, layer->node, reference) : NULL);
        }

        GodotFile *scene = ITEM(&scenes, *slot);
        Node *node =
            scene ? godot_tree_instance(tree, scene, layer->node, layer->node->range) : NULL;
        if (!node) continue;
        node->is_scene_tile = true;
        node->foreign |= layer->node->foreign;
        node->cell = outline_compose(to_middle(&tileset, cell), godot_tileset_flips(cell->tile));
    }
}

CellLayers godot_layers_read(Tree *tree) {
    CellLayers layers = {0};
    for (int32_t i = 0; i < tree->nodes.count && !godot_project_failed(tree->project); i++) {
        if (!godot_tree_has_tiles(tree->nodes.items[i])) continue;

        const int32_t first = layers.count;
        godot_cells_read(tree->project, tree->nodes.items[i], &layers);
        for (int32_t j = first; j < layers.count; j++)
            if (layers.items[j].enabled && layers.items[j].cells.count > 0)
                place_scene_tiles(tree, &layers.items[j]);
    }
    return layers;
}

// A tile is in the groups of its node, and from that node's scene.
static MapTile make_tile(Laying *laying, TileId id) {
    Project *project = laying->level->project;
    const MapTile saved = godot_tileset_tile(project, &laying->tileset, id);
    MapTile tile = {.traits = saved.traits};
    tile.traits.groups = laying->own.traits.groups;
    tile.traits.scene = laying->own.traits.scene;
    tile.traits.foreign |= laying->own.traits.foreign;

    FOR_EACH (Outline, outline, &saved.collision) {
        if (!laying->collides || outline->layers == 0) continue;
        laying->physics_layers |= outline->layers;
        laying->has_one_way |= outline->one_way;
        outline_add_moved(project->arena, &tile.collision, &(Outlines){outline, 1, 1},
                          laying->of_palette);
    }
    return tile;
}

static int32_t palette_index(Laying *laying, TileId id) {
    Arena *arena = laying->level->project->arena;
    int32_t *slot = table_slot(arena, &laying->by_id, tile_key(id));
    if (*slot == NONE) {
        *slot = laying->palette->count;
        PUSH(arena, laying->palette, make_tile(laying, id));
    }
    return *slot;
}

static void add_patch(Laying *laying) {
    Project *project = laying->level->project;
    Cell first = {INT16_MAX, INT16_MAX}, last = {INT16_MIN, INT16_MIN};
    FOR_EACH (const PaintedCell, cell, &laying->cells->cells) {
        first = (Cell){min_int(first.column, cell->x), min_int(first.row, cell->y)};
        last = (Cell){max_int(last.column, cell->x), max_int(last.row, cell->y)};
    }

    const int32_t width = last.column - first.column + 1, height = last.row - first.row + 1;
    if ((int64_t)width * height > MAX_CELLS) {
        map_files_fail(project->files, project->files->map, laying->own.range,
                       "this layer spans %d by %d tiles, which is more than %d", width, height,
                       MAX_CELLS)
            ->help = "look for a stray tile far from the rest";
        return;
    }
    if (!godot_project_spend(project, (int64_t)width * height)) return;

    const Point size = laying->tileset.tile_size;
    const Transform transform = laying->transform;
    laying->of_palette = (Transform){.xx = transform.xx,
                                     .yy = transform.yy,
                                     .dx = size.x * transform.xx / 2,
                                     .dy = size.y * transform.yy / 2};
    int32_t *cells = NEW_ARRAY(project->arena, int32_t, width * height);
    FOR_EACH (const PaintedCell, cell, &laying->cells->cells)
        cells[(cell->y - first.row) * width + cell->x - first.column] =
            1 + palette_index(laying, cell->tile);

    const Point corner = {.x = first.column * size.x, .y = first.row * size.y};
    PUSH(project->arena, &laying->level->map->patches,
         (Patch){.layer = laying->own.layer,
                 .corner = outline_move_point(transform, corner),
                 .cell_width = size.x * transform.xx,
                 .cell_height = size.y * transform.yy,
                 .first = first,
                 .width = width,
                 .height = height,
                 .palette = laying->palette,
                 .cells = cells});
}

static void add_loose_cells(Laying *laying) {
    Project *project = laying->level->project;
    const Point half = {.x = laying->tileset.tile_size.x / 2, .y = laying->tileset.tile_size.y / 2};
    Outline square =
        outline_rectangle(project->arena, (Rectangle){-half.x, -half.y, half.x, half.y});
    laying->of_palette = outline_shift((Point){0});

    FOR_EACH (const PaintedCell, cell, &laying->cells->cells) {
        const int32_t index = palette_index(laying, cell->tile);
        const MapTile *tile = &ITEM(laying->palette, index);
        const Transform place =
            outline_compose(laying->transform, to_middle(&laying->tileset, cell));
        MapObject object = {.layer = laying->own.layer,
                            .traits = tile->traits,
                            .range = laying->own.range,
                            .position = {place.dx, place.dy},
                            .whole = laying->own.whole};
        outline_add_moved(project->arena, &object.shape, &(Outlines){&square, 1, 1}, place);
        outline_add_moved(project->arena, &object.collision, &tile->collision, place);
        object.foot = (Point){.x = place.dx, .y = outline_bounds(&object.shape).bottom};

        FOR_EACH (const Outline, outline, &object.collision)
            godot_project_spend(project, 4 * (int64_t)outline->points.count);
        if (!godot_level_add_object(laying->level, object)) return;
    }
}

// Each layer of a TileMap lies in the layer that the node is.
static const MapLayer *inner_layer(GodotLevel *level, const MapLayer *outer, Slice name) {
    Arena *arena = level->project->arena;
    MapLayer *layer = NEW(arena, MapLayer);
    *layer = *outer;
    layer->name = slice_copy(arena, name);
    UNSHARE(arena, &layer->parents);
    PUSH(arena, &layer->parents, outer->name);
    PUSH(arena, &level->map->layers, layer);
    return layer;
}

static void note_change(const Laying *laying, Change change) {
    const bool has_cells = laying->cells->cells.count > 0;
    if (has_cells && !laying->tileset.resource.section)
        change.cause = "has tiles, but the scene gives it no TileSet";
    else if (!change.cause && laying->has_one_way &&
             !godot_pose_faces_down(laying->transform, (Point){0, 1}))
        change.cause = "is turned so far that its one-way tiles are no floors";
    if (!change.cause) return;

    // A script may switch a layer on, or give it tiles that it does not have yet.
    uint32_t layers = laying->physics_layers;
    if (laying->level->poses[laying->cells->node->index].is_changed_itself)
        layers |= godot_tileset_layers(laying->level->project, &laying->tileset);
    if (!laying->tileset.resource.section) layers = UINT32_MAX;

    const Unplaced unplaced = {.object = laying->own, .layers = layers, .has_tiles = true};
    godot_level_add_unplaced(laying->level, unplaced, change, &(Outlines){0});
}

static void add_layer(GodotLevel *level, const CellLayer *cells) {
    Project *project = level->project;
    const Node *node = cells->node;
    const Pose *pose = &level->poses[node->index];
    Laying laying = {.level = level,
                     .cells = cells,
                     .own = godot_level_object(level, node),
                     .transform = pose->transform,
                     .collides =
                         godot_value_flag(project, godot_tree_get(node, "collision_enabled"), true),
                     .palette = NEW(project->arena, MapTiles)};

    godot_level_layer(level, node)->properties = laying.own.traits.properties;
    if (cells->name.length > 0)
        laying.own.layer = inner_layer(level, laying.own.layer, cells->name);

    const bool is_laid = cells->enabled && cells->cells.count > 0;
    if (!is_laid && !pose->is_changed_itself) return;
    laying.tileset = godot_tileset_of(project, node);
    if (!godot_project_spend(project, 100)) return;

    if (is_laid && godot_pose_is_upright(pose->transform))
        add_patch(&laying);
    else if (is_laid)
        add_loose_cells(&laying);
    note_change(&laying, pose->change);

    if (is_laid && level->map->tile_width == 0) {
        const Transform t = pose->transform;
        level->map->tile_width = laying.tileset.tile_size.x * real_hypot(t.xx, t.yx);
        level->map->tile_height = laying.tileset.tile_size.y * real_hypot(t.xy, t.yy);
    }
}

void godot_layers_add(GodotLevel *level, const CellLayers *layers) {
    FOR_EACH (const CellLayer, layer, layers)
        if (godot_project_spend(level->project, 1)) add_layer(level, layer);
}
