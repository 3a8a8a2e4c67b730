#include "level/tiled/tiled_object.h"

#include <math.h>

#include "base/number.h"
#include "base/utf8.h"
#include "level/map/outline.h"
#include "level/tiled/tiled_properties.h"

static const char *const SHAPE_NAMES[] = {
    [TILED_RECTANGLE] = "text",  [TILED_POINT] = "point",     [TILED_ELLIPSE] = "ellipse",
    [TILED_CAPSULE] = "capsule", [TILED_POLYGON] = "polygon", [TILED_POLYLINE] = "polyline",
};

static bool read_coordinate(Slice text, double *value) {
    return slice_to_real(text, value) && fabs(*value) <= TILED_LARGEST;
}

// Written as "0,0 16,-8".
static Points read_points(const TiledFile *file, const XmlElement *shape) {
    Points points = {0};
    const XmlAttribute *attribute = xml_tree_attribute(shape, "points");
    if (!attribute) return points;

    for (Slice rest = slice_trim(attribute->value); rest.length > 0;) {
        const Slice pair = slice_between(rest, 0, slice_find(rest, 0, slice_of(" ")));
        rest = slice_trim(slice_from(rest, pair.length));

        const size_t comma = slice_find(pair, 0, slice_of(","));
        Point point = {0};
        if (comma == pair.length || !read_coordinate(slice_between(pair, 0, comma), &point.x) ||
            !read_coordinate(slice_from(pair, comma + 1), &point.y)) {
            TILED_FAIL(file, attribute->range, "%s is not a point's x and y",
                       utf8_quote(file->arena, pair));
            break;
        }
        if (!tiled_file_spend(file, shape->range, TILED_PARTS, 1)) break;
        PUSH(file->arena, &points, point);
    }
    return points;
}

static TiledObject read_over(TiledFile *file, const XmlElement *element, TiledObject object) {
    object.range = element->range;
    object.name = tiled_file_text(file, element, "name", object.name);
    object.class_name = tiled_file_class(file, element, object.class_name);
    object.properties = tiled_properties_merge(
        file, element->range, tiled_properties_read(file, element), object.properties);
    object.foreign |= file->file->foreign;

    object.position = (Point){.x = tiled_file_real(file, element, "x", 0),
                              .y = tiled_file_real(file, element, "y", 0)};
    object.rotation = tiled_file_real(file, element, "rotation", object.rotation);

    // As in Tiled, only a size with some area overrides a template's.
    const Point size = {.x = tiled_file_real(file, element, "width", 0),
                        .y = tiled_file_real(file, element, "height", 0)};
    const bool inherits_size = object.size.x != 0 || object.size.y != 0;
    if (!inherits_size || (size.x > 0 && size.y > 0)) object.size = size;

    for (const XmlElement *child = element->first_child; child; child = child->next) {
        const int32_t shape = names_find(child->name, SHAPE_NAMES, COUNT_OF(SHAPE_NAMES));
        if (shape < 0) continue;
        object.shape = (TiledShape)shape;
        object.points = read_points(file, child);
    }

    const uint32_t gid = tiled_file_gid(file, element);
    if (gid != 0) {
        object.gid = gid;
        object.gid_owner = file;
    }
    return object;
}

static TiledObject defaults_of(const TiledFile *user, const XmlElement *instance) {
    const XmlAttribute *path = xml_tree_attribute(instance, "template");
    if (!path || path->value.length == 0) return (TiledObject){0};
    TiledFile *file = tiled_file_open(user, path->range, path->value, "template");
    if (!file) return (TiledObject){0};
    if (file->template) return *file->template;

    TiledObject *template = NEW(file->arena, TiledObject);
    file->template = template;
    const XmlElement *element = xml_tree_child(file->root, "object");
    if (!element)
        TILED_FAIL(file, file->root->range, "this template has no object");
    else if (tiled_file_text(file, element, "template", NULL))
        TILED_FAIL(file, element->range,
                   "a template cannot use a template, which could lead in a circle");
    else
        *template = read_over(file, element, (TiledObject){0});
    return *template;
}

TiledObject tiled_object_read(TiledFile *file, const XmlElement *element) {
    return read_over(file, element, defaults_of(file, element));
}

Transform tiled_object_transform(const TiledObject *object) {
    return outline_compose(outline_shift(object->position), outline_turn(object->rotation));
}

static Outline outline_of(Arena *arena, const TiledObject *object) {
    if (object->shape == TILED_POINT) return (Outline){0};
    if (object->shape == TILED_POLYGON && object->points.count > 2)
        return (Outline){.kind = OUTLINE_POLYGON, .points = object->points};
    if (object->shape == TILED_POLYGON || object->shape == TILED_POLYLINE)
        return (Outline){.kind = OUTLINE_LINE, .points = object->points};

    const Point size = object->size;
    if (size.x == 0 || size.y == 0) {
        Outline line = {.kind = OUTLINE_LINE};
        PUSH(arena, &line.points, (Point){0});
        if (size.x != 0 || size.y != 0) PUSH(arena, &line.points, size);
        return line;
    }

    const Rectangle box = {.left = min_real(0, size.x),
                           .top = min_real(0, size.y),
                           .right = max_real(0, size.x),
                           .bottom = max_real(0, size.y)};
    if (object->shape == TILED_RECTANGLE) return outline_rectangle(arena, box);

    Point radii = {.x = fabs(size.x) / 2, .y = fabs(size.y) / 2};
    if (object->shape == TILED_CAPSULE) radii.x = radii.y = min_real(radii.x, radii.y);
    return outline_rounded(arena, box, radii);
}

Outlines tiled_object_outlines(Arena *arena, const TiledObject *object) {
    Outlines outlines = {0};
    const Outline outline = outline_of(arena, object);
    if (outline.points.count > 1) PUSH(arena, &outlines, outline);
    return outlines;
}

void tiled_object_add_outlines(const TiledFile *file, Range range, Outlines *result,
                               const Outlines *outlines, Transform transform) {
    int64_t points = 0;
    FOR_EACH (const Outline, outline, outlines)
        points += outline->points.count;
    if (tiled_file_spend(file, range, TILED_PARTS, points))
        outline_add_moved(file->arena, result, outlines, transform);
}
