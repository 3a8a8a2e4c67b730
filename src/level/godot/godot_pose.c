// A node's transform is its parent's and then its own. The chain starts again below a node that is
// not drawn on the canvas, such as a plain Node or a CanvasLayer, and at one that is `top_level`.
#include "level/godot/godot_pose.h"

#include <math.h>

#include "base/number.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

// No level is this large, and below it no product of transforms overflows.
#define FARTHEST 1e12

static bool type_ends_with(const Node *node, const char *ending) {
    return slice_ends_with(node->type, slice_of(ending));
}

static bool is_2d(const Node *node) {
    static const char *const OTHERS[] = {"TileMap",        "TileMapLayer",   "CanvasGroup",
                                         "CanvasModulate", "BackBufferCopy", "ParallaxLayer"};
    if (names_find(node->type, OTHERS, COUNT_OF(OTHERS)) >= 0) return true;
    if (godot_tree_is(node, "NavigationAgent2D") || godot_tree_is(node, "Window")) return false;

    // The class of an extension is known only by what it saves.
    const Value *position = godot_tree_get(node, "position").value;
    return type_ends_with(node, "2D") || (position && slice_is(position->text, "Vector2"));
}

static bool is_control(const Node *node) {
    static const char *const ENDINGS[] = {"Control", "Rect",   "Container",
                                          "Panel",   "Button", "Label"};
    for (int32_t i = 0; i < COUNT_OF(ENDINGS); i++)
        if (type_ends_with(node, ENDINGS[i])) return true;
    return godot_tree_get(node, "offset_right").value != NULL;
}

static double number_of(Project *project, const Node *node, const char *key) {
    return godot_value_number(project, godot_tree_get(node, key), 0);
}

// Skew turns the y axis further than the x axis.
static Transform own_transform(Project *project, const Node *node, Point position) {
    const Point scale = godot_value_vector(project, godot_tree_get(node, "scale"), (Point){1, 1});
    const double rotation = number_of(project, node, "rotation");
    const Transform x_axis = outline_turn(rotation * 180 / M_PI);
    const Transform y_axis =
        outline_turn((rotation + number_of(project, node, "skew")) * 180 / M_PI);
    return (Transform){.xx = x_axis.xx * scale.x,
                       .yx = x_axis.yx * scale.x,
                       .xy = y_axis.xy * scale.y,
                       .yy = y_axis.yy * scale.y,
                       .dx = position.x,
                       .dy = position.y};
}

// A Control turns and grows about its pivot.
static Transform control_transform(Project *project, const Node *node) {
    const Point pivot =
        godot_value_vector(project, godot_tree_get(node, "pivot_offset"), (Point){0});
    const Point position = {.x = number_of(project, node, "offset_left") + pivot.x,
                            .y = number_of(project, node, "offset_top") + pivot.y};
    return outline_compose(own_transform(project, node, position),
                           outline_shift((Point){-pivot.x, -pivot.y}));
}

static bool is_laid_out(Project *project, const Node *control) {
    return number_of(project, control, "anchor_left") != 0 ||
           number_of(project, control, "anchor_top") != 0 ||
           (control->parent && type_ends_with(control->parent, "Container"));
}

// Adds a node's own change, whose sway is in the space of `outer`, to that of its parents.
static Change add_change(Change sum, Change own, Transform outer) {
    if (own.cause && (!sum.cause || own.anywhere || !sum.anywhere)) sum.cause = own.cause;
    sum.anywhere |= own.anywhere;

    const Rectangle sway = own.sway;
    sum.sway.left += min_real(outer.xx * sway.left, outer.xx * sway.right) +
                     min_real(outer.xy * sway.top, outer.xy * sway.bottom);
    sum.sway.right += max_real(outer.xx * sway.left, outer.xx * sway.right) +
                      max_real(outer.xy * sway.top, outer.xy * sway.bottom);
    sum.sway.top += min_real(outer.yx * sway.left, outer.yx * sway.right) +
                    min_real(outer.yy * sway.top, outer.yy * sway.bottom);
    sum.sway.bottom += max_real(outer.yx * sway.left, outer.yx * sway.right) +
                       max_real(outer.yy * sway.top, outer.yy * sway.bottom);
    return sum;
}

static Pose pose_of(Project *project, const Node *node, Pose above, Change own) {
    enum { MODE_INHERIT = 0, MODE_DISABLED = 4 };
    const Transform none = outline_shift((Point){0});
    const double mode = number_of(project, node, "process_mode");
    Pose pose = {.is_2d = is_2d(node),
                 .is_changed_itself = own.cause != NULL,
                 .is_stopped = mode == MODE_DISABLED || (mode == MODE_INHERIT && above.is_stopped)};

    Transform local = none;
    const bool control = !pose.is_2d && is_control(node);
    if (control) {
        local = control_transform(project, node);
        if (is_laid_out(project, node))
            own = (Change){.cause = "lies in a Control that the window places", .anywhere = true};
    } else if (pose.is_2d) {
        const Point at = godot_value_vector(project, godot_tree_get(node, "position"), (Point){0});
        local = own_transform(project, node, at);
    }

    Transform outer = above.transform;
    if (node->is_scene_tile) outer = outline_compose(outer, node->cell);
    const bool is_top = godot_value_flag(project, godot_tree_get(node, "top_level"), false);
    if (is_top || (!pose.is_2d && !control)) outer = none;

    pose.transform = outline_compose(outer, local);
    pose.change = add_change(above.change, own, outer);
    return pose;
}

Pose *godot_pose_all(const Tree *tree, const Change *changes) {
    Project *project = tree->project;
    const Pose outside = {.transform = outline_shift((Point){0})};
    Pose *poses = NEW_ARRAY(project->arena, Pose, tree->nodes.count);

    for (int32_t i = 0; i < tree->nodes.count; i++) {
        const Node *node = tree->nodes.items[i];
        const Pose above = node->parent ? poses[node->parent->index] : outside;
        poses[i] = pose_of(project, node, above, changes[i]);

        const Transform t = poses[i].transform;
        if (fabs(t.xx) + fabs(t.xy) + fabs(t.yx) + fabs(t.yy) + fabs(t.dx) + fabs(t.dy) >
            FARTHEST) {
            map_files_fail(project->files, project->files->map, node->range,
                           "a node here is too large or too far away");
            poses[i] = outside;
        }
    }
    return poses;
}

bool godot_pose_is_upright(Transform transform) {
    return transform.xy == 0 && transform.yx == 0 && transform.xx > 0 && transform.yy > 0;
}

bool godot_pose_faces_down(Transform transform, Point direction) {
    transform.dx = 0;
    transform.dy = 0;
    const Point turned = outline_move_point(transform, direction);
    return turned.y >= fabs(turned.x);
}
