// A body, an area or an instance with no tile layer in it is a thing, and the nodes inside are its
// parts. A body or an area covers its own shapes. Any other node covers what its children do, so a
// player that wraps a body has that body's foot, whatever areas hang from the body.
#include "level/godot/godot_objects.h"

#include "level/godot/godot_shapes.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

static const Change UNKNOWN_SHAPE = {.cause = "has a shape that the scene does not give",
                                     .anywhere = true};

typedef struct {
    bool holds_tiles, holds_things; // at any depth
    bool is_thing, is_part;
    int32_t object; // 1 + its index, or 0
    Outlines shape, collision;
    uint32_t mask;
} NodeRole;

static bool has_shapes(const Node *node) {
    return godot_tree_is_body(node) || godot_tree_is(node, "Area2D");
}

static NodeRole *find_roles(const GodotLevel *level) {
    const Tree *tree = level->tree;
    NodeRole *roles = NEW_ARRAY(level->project->arena, NodeRole, tree->nodes.count);

    for (int32_t i = tree->nodes.count - 1; i > 0; i--) {
        const Node *node = tree->nodes.items[i];
        NodeRole *role = &roles[i], *above = &roles[node->parent->index];
        role->holds_tiles |= godot_tree_has_tiles(node);
        role->is_thing = has_shapes(node) || (node->scene && !role->holds_tiles);

        above->holds_tiles |= role->holds_tiles;
        above->holds_things |= role->holds_things || role->is_thing || role->holds_tiles ||
                               godot_tree_is(node, "Marker2D");
    }
    for (int32_t i = 1; i < tree->nodes.count; i++) {
        const Node *parent = tree->nodes.items[i]->parent;
        const NodeRole *above = &roles[parent->index];
        roles[i].is_part = above->is_part || above->is_thing || godot_tree_has_tiles(parent);
    }
    return roles;
}

static bool has_groups(const Node *node) {
    FOR_EACH (const Resource, section, &node->sections)
        if (godot_text_get(&section->section->attributes, "groups")) return true;
    return false;
}

// A thing's sprites and the like are left out: they often have its name, and would double it.
static bool is_object(const GodotLevel *level, const Node *node, const NodeRole *role) {
    if (has_shapes(node)) return true;
    if (!node->parent || godot_tree_has_tiles(node)) return false;
    if (!level->poses[node->index].is_2d) return role->holds_things;
    if (node->scene || has_groups(node) || godot_tree_is(node, "Marker2D")) return true;
    if (godot_tree_is_shape(node)) return !slice_starts_with(node->name, "Collision");
    return !role->is_part || godot_tree_has_tiles(node->parent) || godot_tree_is(node, "Node2D");
}

static void add_all(Project *project, Outlines *result, const Outlines *outlines) {
    if (!godot_project_spend(project, 4 * (int64_t)outlines->count)) return;
    FOR_EACH (const Outline, outline, outlines)
        PUSH(project->arena, result, *outline);
}

static int32_t add_unplaced(GodotLevel *level, const Node *body, uint32_t layers, Change change,
                            const Outlines *outlines) {
    Unplaced unplaced = {.object = godot_level_object(level, body), .layers = layers};
    unplaced.object.whole = level->wholes[body->index];
    return godot_level_add_unplaced(level, unplaced, change, outlines);
}

// The outlines of one of a body's or an area's shapes, in the level's space.
static Outlines read_shape(GodotLevel *level, const Node *node, uint32_t layers) {
    Project *project = level->project;
    const Pose *pose = &level->poses[node->index];
    Change change = pose->change;
    const bool disabled = godot_value_flag(project, godot_tree_get(node, "disabled"), false);
    if (disabled && !pose->is_changed_itself) return (Outlines){0};

    Outlines outlines = {0};
    const Outlines own = godot_shapes_of(project, node);
    FOR_EACH (const Outline, outline, &own)
        godot_project_spend(project, 20 + 4 * (int64_t)outline->points.count);
    outline_add_moved(project->arena, &outlines, &own, pose->transform);
    if (own.count == 0) change = UNKNOWN_SHAPE;

    const bool one_way =
        godot_tree_is_body(node->parent) &&
        godot_value_flag(project, godot_tree_get(node, "one_way_collision"), false);
    const Point direction = godot_value_vector(
        project, godot_tree_get(node, "one_way_collision_direction"), (Point){0, 1});
    if (one_way && !change.cause && !godot_pose_faces_down(pose->transform, direction))
        change.cause = "is one-way, but is no floor";

    const int32_t unplaced =
        change.cause ? add_unplaced(level, node->parent, layers, change, &outlines) : 0;
    FOR_EACH (Outline, outline, &outlines) {
        outline->one_way = one_way;
        outline->layers = layers;
        outline->unplaced = unplaced;
    }
    return disabled ? (Outlines){0} : outlines;
}

// Only a direct child of a body or an area is one of its shapes.
static void read_own_shapes(GodotLevel *level, const Node *node, NodeRole *roles) {
    enum { REMOVE_WHEN_STOPPED = 0 };
    Project *project = level->project;
    const Pose *pose = &level->poses[node->index];
    const bool is_removed =
        pose->is_stopped &&
        godot_value_number(project, godot_tree_get(node, "disable_mode"), 0) == REMOVE_WHEN_STOPPED;
    const bool collides = godot_tree_is_body(node) && (!is_removed || pose->change.cause);
    const uint32_t layers =
        collides ? godot_value_layers(project, godot_tree_get(node, "collision_layer")) : 0;

    NodeRole *role = &roles[node->index];
    bool has_any = false;
    FOR_EACH (Node *const, child, &node->children) {
        if (!godot_tree_is_shape(*child) || !godot_project_spend(project, 1)) continue;
        has_any = true;

        Outlines *outlines = &roles[(*child)->index].shape;
        *outlines = read_shape(level, *child, layers);
        add_all(project, &role->shape, outlines);
        if (layers) add_all(project, &role->collision, outlines);
    }

    if (!has_any) add_unplaced(level, node, layers, UNKNOWN_SHAPE, &role->shape);
    if (godot_tree_is(node, "CharacterBody2D") || godot_tree_is(node, "RigidBody2D"))
        role->mask = godot_value_layers(project, godot_tree_get(node, "collision_mask"));
}

// Only an instance takes its children's collision: a group's is selected by `layer`.
static void gather_from_children(GodotLevel *level, const Node *node, NodeRole *roles) {
    NodeRole *role = &roles[node->index];
    if (role->shape.count > 0 || role->holds_tiles) return;

    FOR_EACH (Node *const, child, &node->children) {
        const NodeRole *inner = &roles[(*child)->index];
        add_all(level->project, &role->shape, &inner->shape);
        if (role->is_thing || role->is_part)
            add_all(level->project, &role->collision, &inner->collision);
        if (!role->mask) role->mask = inner->mask;
    }
}

// An endless shape has no bottom, and a body that has others stands on those.
static void set_foot(Arena *arena, MapObject *object) {
    Outlines bounded = {0}, bodies = {0};
    FOR_EACH (const Outline, outline, &object->shape) {
        if (outline->kind == OUTLINE_BEYOND) continue;
        PUSH(arena, &bounded, *outline);
        if (outline->layers) PUSH(arena, &bodies, *outline);
    }
    if (bounded.count == 0) return;

    object->foot = rectangle_foot(outline_bounds(bodies.count > 0 ? &bodies : &bounded));
}

void godot_objects_add(GodotLevel *level) {
    const Tree *tree = level->tree;
    NodeRole *roles = find_roles(level);

    for (int32_t i = 0; i < tree->nodes.count; i++) {
        const Node *node = tree->nodes.items[i];
        if (node->parent) level->wholes[i] = level->wholes[node->parent->index];
        if (node->is_placeholder)
            add_unplaced(level, node, UINT32_MAX,
                         (Change){.cause = "is a placeholder for a scene", .anywhere = true},
                         &roles[i].shape);
        if (!is_object(level, node, &roles[i])) continue;

        MapObject object = godot_level_object(level, node);
        object.unlisted = roles[i].is_part || (!roles[i].is_thing && roles[i].holds_things);
        if (!godot_level_add_object(level, object)) return;
        roles[i].object = level->wholes[i] = level->map->objects.count;
    }

    for (int32_t i = 0; i < tree->nodes.count && !godot_project_failed(level->project); i++)
        if (has_shapes(tree->nodes.items[i])) read_own_shapes(level, tree->nodes.items[i], roles);

    for (int32_t i = tree->nodes.count - 1; i >= 0; i--) {
        gather_from_children(level, tree->nodes.items[i], roles);
        if (!roles[i].object) continue;

        MapObject *object = &ITEM(&level->map->objects, roles[i].object - 1);
        object->shape = roles[i].shape;
        object->collision = roles[i].collision;
        object->mask = roles[i].mask;
        set_foot(level->project->arena, object);
    }
}
