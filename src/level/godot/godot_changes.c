// A node changes if it is a body made to move, or if an animation, a script or a RemoteTransform2D
// acts on it. Only an animation of `position` says where it goes: between its keys.
#include "level/godot/godot_changes.h"

#include "level/godot/godot_value.h"

static const char ANIMATED[] = "is changed by an animation";

typedef struct {
    Project *project;
    Tree *tree;
    Change *changes;
} Search;

static void note(Search *search, const Node *node, const char *cause, bool anywhere) {
    // To move or remove the whole level changes nothing within it.
    if (!node || (!node->parent && !godot_tree_has_tiles(node))) return;

    Change *change = &search->changes[node->index];
    if (!change->cause || (anywhere && !change->anywhere)) change->cause = cause;
    change->anywhere |= anywhere;
}

static const Value *item_under(const Value *dictionary, const char *key) {
    for (int32_t i = 0; dictionary && i + 1 < dictionary->items.count; i += 2)
        if (slice_is(dictionary->items.items[i].text, key)) return &dictionary->items.items[i + 1];
    return NULL;
}

static Saved of_track(Search *search, Resource animation, int32_t track, const char *key) {
    return godot_project_get(animation,
                             text_format(search->project->arena, "tracks/%d/%s", track, key));
}

// False unless the track keeps the node between its keys.
static bool add_sway(Search *search, const Node *node, Resource animation, int32_t track) {
    enum { NEAREST, LINEAR };
    Project *project = search->project;
    const Value *values = item_under(of_track(search, animation, track, "keys").value, "values");
    const Saved interpolation = of_track(search, animation, track, "interp");
    if (!values || godot_value_number(project, interpolation, LINEAR) > LINEAR) return false;
    if (!godot_project_spend(project, values->items.count)) return false;

    const Point saved = godot_value_vector(project, godot_tree_get(node, "position"), (Point){0});
    Rectangle *sway = &search->changes[node->index].sway;
    FOR_EACH (const Value, value, &values->items) {
        if (!slice_is(value->text, "Vector2")) return false;

        const Point key = godot_value_vector(project, (Saved){animation.file, value}, saved);
        *sway = rectangle_with(*sway, (Point){.x = key.x - saved.x, .y = key.y - saved.y});
    }
    return true;
}

// A path reads `Lift/Body:position`, or `.:position:x`.
static void read_track(Search *search, Node *root, Resource animation, int32_t track, Slice path) {
    static const char *const SWITCHES[] = {"disabled",        "enabled",
                                           "collision_layer", "collision_enabled",
                                           "process_mode",    "one_way_collision"};
    static const char *const MOVES[] = {
        "position", "global_position", "rotation", "rotation_degrees", "global_rotation", "scale",
        "skew",     "transform",       "shape",    "polygon",          "tile_map_data"};

    const size_t colon = slice_find(path, 0, slice_of(":"));
    const Node *node = godot_tree_find(search->tree, root, slice_between(path, 0, colon));
    const Slice whole = slice_from(path, colon < path.length ? colon + 1 : colon);
    const Slice property = slice_between(whole, 0, slice_find(whole, 0, slice_of(":")));
    const Saved enabled = of_track(search, animation, track, "enabled");
    if (!node || !godot_value_flag(search->project, enabled, true)) return;

    // A track with no property calls methods, of which `queue_free` is the usual one.
    const Slice type = godot_text_string(of_track(search, animation, track, "type").value);
    if (slice_is(type, "method") || names_find(property, SWITCHES, COUNT_OF(SWITCHES)) >= 0)
        note(search, node, ANIMATED, false);
    else if (slice_is(whole, "position") && add_sway(search, node, animation, track))
        note(search, node, "is moved by an animation", false);
    else if (names_find(property, MOVES, COUNT_OF(MOVES)) >= 0)
        note(search, node, ANIMATED, true);
}

// Animations are often saved in binary, which is no reason to refuse the scene.
static Resource follow_if_text(Search *search, const Node *root, Saved reference) {
    const char *path = godot_project_path(search->project, reference);
    if (!path || text_has_suffix(path, ".tres"))
        return godot_project_follow(search->project, reference);

    note(search, root, "has an animation in a binary file", true);
    return (Resource){0};
}

static void read_library(Search *search, Node *root, Saved reference) {
    const Saved data = godot_project_get(follow_if_text(search, root, reference), "_data");
    for (int32_t i = 0; data.value && i + 1 < data.value->items.count; i += 2) {
        // The editor's own, which restores what is saved.
        if (slice_is(data.value->items.items[i].text, "RESET")) continue;

        const Saved item = {.file = data.file, .value = &data.value->items.items[i + 1]};
        const Resource animation = follow_if_text(search, root, item);
        for (int32_t track = 0; godot_project_spend(search->project, 10); track++) {
            const Value *path = of_track(search, animation, track, "path").value;
            if (!path) break;
            read_track(search, root, animation, track, godot_text_string(path));
        }
    }
}

// Libraries are one dictionary, or since Godot 4.6 a property each.
static void read_player(Search *search, Node *player) {
    const Value *path = godot_tree_get(player, "root_node").value;
    Node *root =
        path ? godot_tree_find(search->tree, player, godot_text_string(path)) : player->parent;

    FOR_EACH (const Resource, section, &player->sections) {
        const Fields fields = godot_text_starting(&section->section->properties, "libraries");
        FOR_EACH (const Field, field, &fields) {
            const Value *value = &field->value;
            if (value->kind == VALUE_CALL)
                read_library(search, root, (Saved){section->file, value});
            for (int32_t i = 1; value->kind == VALUE_DICTIONARY && i < value->items.count; i += 2)
                read_library(search, root, (Saved){section->file, &value->items.items[i]});
        }
    }
}

static void read_script(Search *search, Node *node, const GodotScript *script) {
    const bool collides =
        godot_tree_is_body(node) || godot_tree_is_shape(node) || godot_tree_has_tiles(node);
    if (script->is_opaque && collides)
        note(search, node, "has a script that hoplint cannot follow", true);
    if (!godot_project_spend(search->project, script->targets.count)) return;

    FOR_EACH (const ScriptTarget, target, &script->targets) {
        Slice path = target->path;
        if (target->is_variable) {
            const Value *set = godot_tree_get(node, slice_copy(search->project->arena, path)).value;
            path = godot_text_string(set && slice_is(set->text, "NodePath") ? set : NULL);
        }
        if (path.length > 0)
            note(search, godot_tree_find(search->tree, node, path), "is changed by a script", true);
    }
}

static void read_type(Search *search, Node *node) {
    static const struct {
        const char *type, *cause;
    } MOVERS[] = {
        {"CharacterBody2D", "is a CharacterBody2D, which a script moves"},
        {"RigidBody2D", "is a RigidBody2D, which falls and can be pushed"},
        {"PhysicalBone2D", "is a PhysicalBone2D, which falls and can be pushed"},
        {"PathFollow2D", "follows a path"},
        {"ParallaxLayer", "scrolls with the camera"},
        {"Parallax2D", "scrolls with the camera"},
    };
    for (int32_t i = 0; i < COUNT_OF(MOVERS); i++)
        if (godot_tree_is(node, MOVERS[i].type)) note(search, node, MOVERS[i].cause, true);

    if (godot_tree_is(node, "AnimationPlayer") || godot_tree_is(node, "AnimationTree"))
        read_player(search, node);

    const Slice remote = godot_text_string(godot_tree_get(node, "remote_path").value);
    if (godot_tree_is(node, "RemoteTransform2D") && remote.length > 0)
        note(search, godot_tree_find(search->tree, node, remote), "is moved by a RemoteTransform2D",
             true);
}

Change *godot_changes_find(Tree *tree, GodotScripts *scripts) {
    Search search = {.project = tree->project,
                     .tree = tree,
                     .changes = NEW_ARRAY(tree->project->arena, Change, tree->nodes.count)};

    FOR_EACH (Node *const, node, &tree->nodes) {
        read_type(&search, *node);
        const GodotScript *script = godot_script_of(scripts, *node);
        if (script) read_script(&search, *node, script);
    }

    // Such a body exists to be moved, so where nothing above does that, something unseen may.
    FOR_EACH (Node *const, node, &tree->nodes) {
        if (!godot_tree_is(*node, "AnimatableBody2D")) continue;

        const Node *changed = *node;
        while (changed && !search.changes[changed->index].cause)
            changed = changed->parent;
        if (!changed) note(&search, *node, "is an AnimatableBody2D, which is made to move", true);
    }
    return search.changes;
}
