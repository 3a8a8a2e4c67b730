// Numbers are held to a range in which no later sum or product of them overflows.
#include "level/godot/godot_value.h"

#include <math.h>

static void expected(Project *project, Saved saved, const char *what) {
    map_files_fail(project->files, saved.file->file, saved.value->range, "expected %s", what);
}

static bool is_in_range(double number) {
    return fabs(number) <= UINT32_MAX;
}

bool godot_value_flag(Project *project, Saved saved, bool unset) {
    if (!saved.value) return unset;
    if (slice_is(saved.value->text, "true")) return true;
    if (slice_is(saved.value->text, "false")) return false;

    expected(project, saved, "`true` or `false`");
    return unset;
}

double godot_value_number(Project *project, Saved saved, double unset) {
    if (!saved.value) return unset;
    double number = 0;
    if (slice_to_real(saved.value->text, &number) && is_in_range(number)) return number;

    expected(project, saved, "a number of less than 2^32");
    return unset;
}

uint32_t godot_value_layers(Project *project, Saved saved) {
    return (uint32_t)(int64_t)godot_value_number(project, saved, 1);
}

// False unless the text starts with two numbers in range.
static bool take_point(Slice *rest, Point *point) {
    return godot_text_next_number(rest, &point->x) && godot_text_next_number(rest, &point->y) &&
           is_in_range(point->x) && is_in_range(point->y);
}

static bool has_more(Slice rest) {
    return godot_text_next_number(&rest, &(double){0});
}

Point godot_value_vector(Project *project, Saved saved, Point unset) {
    if (!saved.value) return unset;
    Slice rest = saved.value->numbers;
    Point point = {0};
    if (take_point(&rest, &point) && !has_more(rest)) return point;

    expected(project, saved, "`Vector2(x, y)`, with numbers of less than 2^32");
    return unset;
}

Points godot_value_points(Project *project, Saved saved) {
    Points points = {0};
    if (!saved.value) return points;

    bool valid = slice_is(saved.value->text, "PackedVector2Array") && saved.value->items.count == 0;
    for (Slice rest = saved.value->numbers; valid && has_more(rest);) {
        Point point = {0};
        valid = take_point(&rest, &point);
        PUSH(project->arena, &points, point);
    }

    if (!valid) expected(project, saved, "`PackedVector2Array(x, y, ...)`");
    return godot_project_spend(project, 4 * (int64_t)points.count) ? points : (Points){0};
}

void godot_value_add_property(Project *project, Properties *properties, Slice name,
                              const Value *value) {
    Arena *arena = project->arena;
    if (!godot_project_spend(project, 1 + (int64_t)(name.length + value->text.length) / 4)) return;

    const bool is_call = value->kind == VALUE_CALL;
    if (value->kind == VALUE_WORD || value->kind == VALUE_STRING) {
        PUSH(arena, properties,
             (Property){.name = slice_copy(arena, name), .value = slice_copy(arena, value->text)});
    } else if (value->kind == VALUE_ARRAY ||
               (is_call && slice_is(value->text, "PackedStringArray"))) {
        FOR_EACH (const Value, item, &value->items)
            godot_value_add_property(project, properties, name, item);
    }
}
