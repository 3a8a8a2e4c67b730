// A scene's nodes as Godot would make them: instances are filled in, and overrides applied.
#pragma once

#include "level/godot/godot_project.h"

enum { MAX_NODES = 500000, MAX_INSTANCE_DEPTH = 64, MAX_NODE_DEPTH = 256 };

typedef struct Node Node;

struct Node {
    Slice name, type;
    Node *parent;
    VEC(Node *) children;
    VEC(Resource) sections; // all that set its properties; a later one overrides
    const GodotFile *scene; // of which it is an instance; or NULL
    Range range;            // in the map: its heading, or that of the instance that it is in
    bool foreign;
    bool is_placeholder; // an instance that a script loads later
    bool is_scene_tile;
    Transform cell; // of a scene tile: to the middle of its cell, with its flips

    int32_t index; // among the tree's nodes, where a parent comes before its children
};

typedef struct {
    Project *project;
    VEC(Node *) nodes;
    Table by_name;
    int32_t instance_depth;
} Tree;

// Adds an instance of a scene under `parent`, which is NULL for the map's own. NULL after a
// problem.
Node *godot_tree_instance(Tree *tree, GodotFile *scene, Node *parent, Range range);
// Follows a path such as `../Door/Shape`. NULL if it leads nowhere.
Node *godot_tree_find(const Tree *tree, Node *from, Slice path);
Saved godot_tree_get(const Node *node, const char *key);

bool godot_tree_is(const Node *node, const char *type);
// A TileMapLayer or a TileMap.
bool godot_tree_has_tiles(const Node *node);
// What a player can bump into, unlike an area.
bool godot_tree_is_body(const Node *node);
// A CollisionShape2D or a CollisionPolygon2D.
bool godot_tree_is_shape(const Node *node);
