// Rectangles, circles and capsules are centred on their node, and a size is the full extent. The
// defaults are those of Godot's class reference.
#include "level/godot/godot_shapes.h"

#include "base/number.h"
#include "level/godot/godot_value.h"
#include "level/map/outline.h"

static Rectangle centred(double width, double height) {
    return (Rectangle){
        .left = -width / 2, .top = -height / 2, .right = width / 2, .bottom = height / 2};
}

static Outline two_points(Arena *arena, OutlineKind kind, Point from, Point to) {
    Outline outline = {.kind = kind};
    PUSH(arena, &outline.points, from);
    PUSH(arena, &outline.points, to);
    return outline;
}

static Outline rectangle(Project *project, Resource shape) {
    // A converted project may still have Godot 3's half sizes.
    const Point half =
        godot_value_vector(project, godot_project_get(shape, "extents"), (Point){10, 10});
    const Point size = godot_value_vector(project, godot_project_get(shape, "size"),
                                          (Point){2 * half.x, 2 * half.y});
    return outline_rectangle(project->arena, centred(size.x, size.y));
}

// A circle is a capsule of the least height.
static Outline capsule(Project *project, Resource shape, bool is_circle) {
    double radius = godot_value_number(project, godot_project_get(shape, "radius"), 10);
    const Saved saved_height = godot_project_get(shape, "height");
    const double usual_height = is_circle ? 2 * radius : max_real(30, 2 * radius);
    const double height = godot_value_number(project, saved_height, usual_height);

    radius = min_real(radius, height / 2);
    return outline_rounded(project->arena, centred(2 * radius, height), (Point){radius, radius});
}

// The points p with normal . p = distance, and all that lies against the normal from there.
static void add_boundary(Project *project, Resource shape, Outlines *outlines) {
    const Point normal =
        godot_value_vector(project, godot_project_get(shape, "normal"), (Point){0, -1});
    const double distance = godot_value_number(project, godot_project_get(shape, "distance"), 0);
    const double square = normal.x * normal.x + normal.y * normal.y;
    if (square < 1e-12) return;

    const Point from = {.x = normal.x * distance / square, .y = normal.y * distance / square};
    const Point to = {.x = from.x - normal.y, .y = from.y + normal.x};
    PUSH(project->arena, outlines, two_points(project->arena, OUTLINE_BEYOND, from, to));
}

static Outlines of_resource(Project *project, Resource shape) {
    Arena *arena = project->arena;
    const Slice type = godot_project_type(shape);
    Outlines outlines = {0};

    if (slice_is(type, "RectangleShape2D")) {
        PUSH(arena, &outlines, rectangle(project, shape));
    } else if (slice_is(type, "CircleShape2D") || slice_is(type, "CapsuleShape2D")) {
        PUSH(arena, &outlines, capsule(project, shape, slice_is(type, "CircleShape2D")));
    } else if (slice_is(type, "WorldBoundaryShape2D")) {
        add_boundary(project, shape, &outlines);
    } else if (slice_is(type, "SegmentShape2D")) {
        const Point a = godot_value_vector(project, godot_project_get(shape, "a"), (Point){0});
        const Point b = godot_value_vector(project, godot_project_get(shape, "b"), (Point){0, 10});
        PUSH(arena, &outlines, two_points(arena, OUTLINE_LINE, a, b));
    } else if (slice_is(type, "SeparationRayShape2D")) {
        const double length = godot_value_number(project, godot_project_get(shape, "length"), 20);
        PUSH(arena, &outlines, two_points(arena, OUTLINE_LINE, (Point){0}, (Point){0, length}));
    } else if (slice_is(type, "ConvexPolygonShape2D")) {
        const Points points = godot_value_points(project, godot_project_get(shape, "points"));
        if (points.count >= 3)
            PUSH(arena, &outlines, (Outline){.kind = OUTLINE_POLYGON, .points = points});
    } else if (slice_is(type, "ConcavePolygonShape2D")) {
        const Points ends = godot_value_points(project, godot_project_get(shape, "segments"));
        for (int32_t i = 0; i + 1 < ends.count; i += 2)
            PUSH(arena, &outlines,
                 two_points(arena, OUTLINE_LINE, ends.items[i], ends.items[i + 1]));
    }
    return outlines;
}

Outlines godot_shapes_of(Project *project, const Node *node) {
    enum { BUILD_SOLIDS, BUILD_SEGMENTS };
    if (godot_tree_is(node, "CollisionShape2D"))
        return of_resource(project, godot_project_follow(project, godot_tree_get(node, "shape")));

    Outline outline = {.kind = OUTLINE_POLYGON,
                       .points = godot_value_points(project, godot_tree_get(node, "polygon"))};
    const double mode = godot_value_number(project, godot_tree_get(node, "build_mode"), 0);

    // Built of segments, it is a closed line with nothing inside.
    if (mode == BUILD_SEGMENTS && outline.points.count >= 2) {
        const Point first = outline.points.items[0];
        outline.kind = OUTLINE_LINE;
        PUSH(project->arena, &outline.points, first);
    }

    Outlines outlines = {0};
    if (outline.points.count >= 3) PUSH(project->arena, &outlines, outline);
    return outlines;
}
