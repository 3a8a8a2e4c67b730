// A `[node]` with a `type` makes a node, one with an `instance` makes another file's whole tree,
// and one with neither overrides a node that an instance made. An inherited scene is simply one
// whose root is an instance. A node keeps every section that speaks of it, and copies nothing.
#include "level/godot/godot_tree.h"

#include "base/random.h"
#include "base/utf8.h"

// One file's nodes, as they are added.
typedef struct {
    Tree *tree;
    GodotFile *file;
    Node *root;  // NULL until it is made
    Node *above; // the root's parent
    Range range; // of the instance, in the map
} Instancing;

static uint64_t name_key(const Node *parent, Slice name) {
    return hash_bytes(hash_mix((uint64_t)parent->index + 1), name.bytes, name.length);
}

static Node *node_under(const Tree *tree, uint64_t key) {
    const int32_t index = table_get(&tree->by_name, key);
    return index == NONE ? NULL : tree->nodes.items[index];
}

// `%Name` is looked for in the scene of `from`, and then in those around it.
static Node *find_unique(const Tree *tree, const Node *from, Slice name) {
    Node *found = NULL;
    for (const Node *owner = from; owner && !found; owner = owner->parent)
        found = node_under(tree, ~name_key(owner, name));
    return found;
}

Node *godot_tree_find(const Tree *tree, Node *from, Slice path) {
    Node *node = from;
    for (size_t start = 0; node && start < path.length;) {
        const size_t end = slice_find(path, start, slice_of("/"));
        const Slice name = slice_between(path, start, end);
        if (slice_is(name, ".."))
            node = node->parent;
        else if (slice_starts_with(name, "%"))
            node = find_unique(tree, node, slice_from(name, 1));
        else if (!slice_is(name, "."))
            node = node_under(tree, name_key(node, name));
        start = end + 1;
    }
    return node;
}

static void fail(const Instancing *instancing, const Section *section, const char *message) {
    map_files_fail(instancing->tree->project->files, instancing->file->file, section->range, "%s",
                   message);
}

static Node *new_node(const Instancing *instancing, const Section *section, Node *parent) {
    Tree *tree = instancing->tree;
    Arena *arena = tree->project->arena;
    int32_t depth = 0;
    for (const Node *above = parent; above; above = above->parent)
        depth++;

    if (depth == MAX_NODE_DEPTH) {
        fail(instancing, section, "nodes may be nested at most 256 deep");
        return NULL;
    }
    if (tree->nodes.count == MAX_NODES) {
        fail(instancing, section, "with its instances, a scene may have at most 500,000 nodes");
        return NULL;
    }

    Node *node = NEW(arena, Node);
    *node = (Node){.type = slice_of("Node"), .parent = parent, .index = tree->nodes.count};
    PUSH(arena, &tree->nodes, node);
    if (parent) PUSH(arena, &parent->children, node);
    return node;
}

// A 3D model is a scene too, but has nothing for a platformer.
static bool names_a_model(Project *project, Saved reference) {
    const char *path = godot_project_path(project, reference);
    return path && !text_has_suffix(path, ".tscn") && !text_has_suffix(path, ".scn") &&
           !text_has_suffix(path, ".res") && !text_has_suffix(path, ".tres");
}

static Node *make_node(const Instancing *instancing, const Section *section, Node *parent,
                       Range range) {
    Project *project = instancing->tree->project;
    const Saved instance = {.file = instancing->file,
                            .value = godot_text_get(&section->attributes, "instance")};
    if (!instance.value || names_a_model(project, instance)) {
        Node *node = new_node(instancing, section, parent);
        const Value *type = godot_text_get(&section->attributes, "type");
        if (node && type) node->type = type->text;
        if (node && godot_text_get(&section->attributes, "instance_placeholder"))
            node->is_placeholder = true;
        return node;
    }

    GodotFile *scene = godot_project_open(project, instance);
    if (!scene) return NULL;
    if (scene->is_instancing) {
        fail(instancing, section,
             text_format(project->arena, "instances go in a circle: %s holds itself",
                         utf8_quote(project->arena, slice_of(scene->path))));
        return NULL;
    }
    if (instancing->tree->instance_depth > MAX_INSTANCE_DEPTH) {
        fail(instancing, section, "instances may be nested at most 64 deep");
        return NULL;
    }
    return godot_tree_instance(instancing->tree, scene, parent, range);
}

static bool is_override(const Section *section) {
    return !godot_text_get(&section->attributes, "type") &&
           !godot_text_get(&section->attributes, "instance") &&
           !godot_text_get(&section->attributes, "instance_placeholder");
}

static void add_section(Instancing *instancing, const Section *section) {
    Tree *tree = instancing->tree;
    Project *project = tree->project;
    const bool in_map = instancing->file->file == project->files->map;
    const Range range = in_map ? section->range : instancing->range;
    const Slice name = godot_text_string(godot_text_get(&section->attributes, "name"));
    const Value *path = godot_text_get(&section->attributes, "parent");

    Node *root = instancing->root;
    if (root && !path) {
        fail(instancing, section, "this node has no `parent`, and only the first may lack one");
        return;
    }

    // When a scene loses a node, Godot drops the overrides of it that other scenes have, and hangs
    // the children that they gave it on their root.
    Node *parent = root ? godot_tree_find(tree, root, godot_text_string(path)) : instancing->above;
    if (parent && root && parent->index < root->index) parent = NULL;
    Node *node = NULL;
    if (!root || !is_override(section))
        node = make_node(instancing, section, parent ? parent : root, range);
    else if (parent)
        node = node_under(tree, name_key(parent, name));
    if (!node) return;

    node->name = name;
    node->range = range;
    node->foreign |= instancing->file->file->foreign;
    PUSH(project->arena, &node->sections, (Resource){.file = instancing->file, .section = section});

    if (!root) {
        instancing->root = node;
        return;
    }
    *table_slot(project->arena, &tree->by_name, name_key(node->parent, name)) = node->index;
    if (godot_text_get(&section->properties, "unique_name_in_owner"))
        *table_slot(project->arena, &tree->by_name, ~name_key(root, name)) = node->index;
}

// A heading's name and path are hashed again for each instance, so a long one costs more.
static int64_t cost_of_node(const Section *section) {
    enum { USUAL_HEADING = 256, BYTES_IN_A_STEP = 4 };
    const int64_t excess = (int64_t)(section->range.end - section->range.start) - USUAL_HEADING;
    return 1 + section->properties.count + (excess > 0 ? excess / BYTES_IN_A_STEP : 0);
}

Node *godot_tree_instance(Tree *tree, GodotFile *scene, Node *parent, Range range) {
    Project *project = tree->project;
    Instancing instancing = {.tree = tree, .file = scene, .above = parent, .range = range};

    scene->is_instancing = true;
    tree->instance_depth++;
    FOR_EACH (const Section, section, &scene->sections) {
        const bool is_node = slice_is(section->tag, "node");
        if (!godot_project_spend(project, is_node ? cost_of_node(section) : 1)) break;
        if (is_node) add_section(&instancing, section);
    }
    tree->instance_depth--;
    scene->is_instancing = false;

    if (godot_project_failed(project)) return NULL;
    if (!instancing.root) {
        fail(&instancing, &scene->sections.items[0], "this file has no nodes, so it is no scene");
        return NULL;
    }
    instancing.root->scene = scene;
    return instancing.root;
}

Saved godot_tree_get(const Node *node, const char *key) {
    for (int32_t i = node->sections.count - 1; i >= 0; i--) {
        const Saved saved = godot_project_get(node->sections.items[i], key);
        if (saved.value) return saved;
    }
    return (Saved){0};
}

bool godot_tree_is(const Node *node, const char *type) {
    return slice_is(node->type, type);
}

bool godot_tree_has_tiles(const Node *node) {
    return godot_tree_is(node, "TileMapLayer") || godot_tree_is(node, "TileMap");
}

bool godot_tree_is_body(const Node *node) {
    static const char *const BODIES[] = {"StaticBody2D", "AnimatableBody2D", "CharacterBody2D",
                                         "RigidBody2D", "PhysicalBone2D"};
    return names_find(node->type, BODIES, COUNT_OF(BODIES)) >= 0;
}

bool godot_tree_is_shape(const Node *node) {
    return godot_tree_is(node, "CollisionShape2D") || godot_tree_is(node, "CollisionPolygon2D");
}
