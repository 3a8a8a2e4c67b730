// Shows what a map's file was loaded as, before any legend is applied, in text that a test can
// hold.
#pragma once

#include "base/path.h"
#include "config/like.h"
#include "level/map/map_formats.h"
#include "level/map/outline.h"
#include "support/support.h"

static inline void list_traits(Buffer *out, const Traits *traits) {
    if (traits->name) buffer_puts(out, traits->name);
    if (traits->value) buffer_printf(out, "%d", traits->value);
    if (traits->value_name) buffer_printf(out, "=%s", traits->value_name);
    if (traits->id_kind == TILE_ID_NUMBER)
        buffer_printf(out, "%s#%d", traits->tileset ? traits->tileset : "", (int)traits->id);
    if (traits->is_artwork) buffer_puts(out, "~");

    FOR_EACH (const char *const, class, &traits->classes)
        buffer_printf(out, ".%s", *class);
    FOR_EACH (const char *const, group, &traits->groups)
        buffer_printf(out, "<%s>", *group);
    FOR_EACH (const Property, property, &traits->properties)
        buffer_printf(out, "{%s:%s}", property->name, property->value);
}

// ` LAYER@X,Y*SIZE[1 . 1/. . 2]`
static inline void list_patch(Buffer *out, const Patch *patch) {
    buffer_printf(out, " %s@%g,%g*%g[", patch->layer->name, patch->corner.x, patch->corner.y,
                  patch->cell_width);
    for (int32_t i = 0; i < patch->width * patch->height; i++) {
        if (i > 0) buffer_puts(out, i % patch->width == 0 ? "/" : " ");
        if (patch->cells[i] == 0)
            buffer_puts(out, ".");
        else
            list_traits(out, &ITEM(patch->palette, patch->cells[i] - 1).traits);
    }
    buffer_puts(out, "]");
}

static inline void list_rectangle(Buffer *out, Rectangle rectangle) {
    buffer_printf(out, "(%g,%g %g,%g)", rectangle.left, rectangle.top, rectangle.right,
                  rectangle.bottom);
}

static inline void list_problem(Buffer *out, const Source *source, Problem problem) {
    const Failure failure = source_failure(source, problem);
    buffer_printf(out, "%d:%d %s = %s", failure.start.line, failure.start.column, failure.message,
                  failure.help ? failure.help : "");
}

static inline void list_map(Buffer *out, const Map *map) {
    buffer_puts(out, map->name ? map->name : "");
    list_rectangle(out, map->bounds);
    FOR_EACH (const Room, room, &map->rooms) {
        buffer_printf(out, " room %s", room->name);
        list_rectangle(out, room->bounds);
    }

    FOR_EACH (const Patch, patch, &map->patches)
        list_patch(out, patch);
    FOR_EACH (const MapObject, object, &map->objects) {
        buffer_puts(out, " ");
        list_traits(out, &object->traits);
        if (object->shape.count > 0) list_rectangle(out, outline_bounds(&object->shape));
        buffer_printf(out, "^%g,%g", object->foot.x, object->foot.y);
    }
}

// A file in the test's folder. Its maps are split by ` | `; a broken one shows its first problem.
static inline const char *map_listing(const char *name, const char *yaml) {
    Slice folder = slice_of(shell("pwd").out);
    folder.length--;

    const Config *config = config_of(yaml);
    assert_int_equal(config->failures.count, 0);
    const Source source = source_make(arena, name, slice_of(get_file(name)));
    LevelFile file = {
        .source = &source, .project = slice_copy(arena, folder), .settings = &config->settings};
    file.absolute_path = path_join(arena, file.project, name);

    const LoadedMaps loaded = map_formats_load(arena, &file);
    Buffer out = {.arena = arena};
    if (loaded.problems.count > 0) list_problem(&out, &source, loaded.problems.items[0]);
    FOR_EACH (const Map, map, &loaded.maps) {
        if (map != loaded.maps.items) buffer_puts(&out, " | ");
        if (map->problems.count > 0)
            list_problem(&out, &source, map->problems.items[0]);
        else
            list_map(&out, map);
    }
    return buffer_text(&out);
}

// `%` in what is expected stands for any text.
#define assert_listing(name, yaml, expected)                                                       \
    do {                                                                                           \
        const char *listing = map_listing(name, yaml);                                             \
        if (!is_like(listing, expected)) fail_msg("\n%s\nis not like\n%s", listing, expected);     \
    } while (0)
