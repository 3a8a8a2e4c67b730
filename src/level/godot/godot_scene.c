// A scene is one level. Its text becomes a tree of nodes, with every instance and scene tile filled
// in. Each node then gets its place, and what may change that. Last come the objects and the
// layers.
#include "level/godot/godot_scene.h"

#include "level/godot/godot_layers.h"
#include "level/godot/godot_objects.h"

enum { USUAL_TILE_SIZE = 16 };

// Most scenes are no levels, but players, menus and the like.
static Claim claim(const char *path) {
    return text_has_suffix(path, ".tscn") ? CLAIM_IF_IT_LOOKS_SO : CLAIM_NONE;
}

static const char *why_binary(const char *path) {
    if (!text_has_suffix(path, ".scn")) return NULL;
    return "the scene is in Godot's binary format, and hoplint reads only .tscn";
}

static bool takes(const LevelFile *file) {
    const char *path = file->absolute_path;
    return text_has_suffix(path, ".tscn") || text_has_suffix(path, ".scn") ||
           slice_starts_with(file->source->text, "[gd_scene");
}

static Map read_tree(Tree *tree) {
    Project *project = tree->project;
    Arena *arena = project->arena;
    Map map = {.range = tree->nodes.items[0]->range, .has_physics_layers = true};
    const CellLayers layers = godot_layers_read(tree);
    if (godot_project_failed(project)) return map;

    GodotScripts scripts = {.project = project};
    GodotLevel level = {.project = project,
                        .tree = tree,
                        .scripts = &scripts,
                        .poses = godot_pose_all(tree, godot_changes_find(tree, &scripts)),
                        .layers = NEW_ARRAY(arena, MapLayer *, tree->nodes.count),
                        .wholes = NEW_ARRAY(arena, int32_t, tree->nodes.count),
                        .map = &map};
    godot_objects_add(&level);
    godot_layers_add(&level, &layers);

    if (map.tile_width == 0 || map.tile_height == 0) {
        map.tile_width = USUAL_TILE_SIZE;
        map.tile_height = USUAL_TILE_SIZE;
    }
    return map;
}

static Maps load(MapFiles *files) {
    Project project = godot_project_begin(files);
    Tree tree = {.project = &project};
    Maps maps = {0};

    GodotFile *scene = godot_project_parse(&project, files->map);
    if (scene && godot_tree_instance(&tree, scene, NULL, (Range){0}))
        PUSH(files->arena, &maps, read_tree(&tree));
    return maps;
}

const MapFormat GODOT_SCENE_FORMAT = {
    .editor = "Godot", .claim = claim, .why_binary = why_binary, .takes = takes, .load = load};
