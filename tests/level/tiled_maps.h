// Loads Tiled's files from the test's folder, and says in a few words what they hold.
#pragma once

#include "base/path.h"
#include "level/map/map_formats.h"
#include "level/map/outline.h"
#include "support/support.h"

// A map of 3 by 2 tiles of 16 pixels.
#define TMX(body)                                                                                  \
    "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='16'>\n" body    \
    "</map>"
#define TMJ(members)                                                                               \
    "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 16, 'tileheight': "       \
    "16,\n" members "}"
#define ROCK "<tileset firstgid='1' name='rock' tilewidth='16' tileheight='16'/>"
#define JSON_ROCK "'tilesets': [{'firstgid': 1, 'name': 'rock', 'tilewidth': 16, 'tileheight': 16}]"
#define GROUND(data) "<layer name='Ground' width='3' height='2'>" data "</layer>"
#define JSON_GROUND(members)                                                                       \
    "'layers': [{'type': 'tilelayer', 'name': 'Ground', 'width': 3, 'height': 2, " members "}]"

typedef struct {
    LoadedMaps loaded;
    const Source *source;
} Opened;

// Writes a file with " for each ', which is easier to read in C.
static inline void put(const char *name, const char *text) {
    char *copy = slice_copy(arena, slice_of(text));
    for (char *quote = strchr(copy, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    put_file(name, copy);
}

// The project is the folder that the file is in.
static inline Opened open_with(const char *name, const char *text, const char *yaml) {
    put(name, text);
    Source *source = NEW(arena, Source);
    *source = source_make(arena, name, slice_of(get_file(name)));

    const char *path = path_join(arena, shell("printf %%s \"$PWD\"").out, name);
    const LevelFile file = {.source = source,
                            .absolute_path = path,
                            .project = path_folder(arena, path),
                            .settings = &config_of(yaml)->settings};
    return (Opened){.loaded = map_formats_load(arena, &file), .source = source};
}

static inline const char *place_in(const Source *source, Range range) {
    const Position at = source_position(source, range.start);
    return text_format(arena, "%d:%d", at.line, at.column);
}

static inline const char *fault_of(const char *name, const char *text) {
    const Opened opened = open_with(name, text, "");
    assert_int_equal(opened.loaded.problems.count, 1);
    const Problem *problem = &ITEM(&opened.loaded.problems, 0);
    return text_format(arena, "%s %s", place_in(opened.source, problem->range), problem->message);
}

static inline const Map *only_map(Opened opened) {
    FOR_EACH (const Problem, problem, &opened.loaded.problems)
        fail_msg("%s %s", place_in(opened.source, problem->range), problem->message);
    assert_int_equal(opened.loaded.maps.count, 1);
    return &ITEM(&opened.loaded.maps, 0);
}

static inline const Map *map_of(const char *name, const char *text) {
    return only_map(open_with(name, text, ""));
}

// As "Ground at 0,0: . rock:0 . / rock:1 . .", a line for each patch.
static inline const char *cells_of(const Map *map) {
    Buffer out = {.arena = arena};
    FOR_EACH (const Patch, patch, &map->patches) {
        buffer_printf(&out, "%s at %g,%g:", patch->layer->name, patch->corner.x, patch->corner.y);
        for (int i = 0; i < patch->width * patch->height; i++) {
            if (i > 0 && i % patch->width == 0) buffer_puts(&out, " /");
            if (patch->cells[i] == 0) {
                buffer_puts(&out, " .");
                continue;
            }
            const Traits *traits = &ITEM(patch->palette, patch->cells[i] - 1).traits;
            buffer_printf(&out, " %s:%d", traits->tileset, (int)traits->id);
        }
        buffer_puts(&out, "\n");
    }
    return buffer_text(&out);
}

static inline const MapTile *tile_at(const Map *map, int index) {
    const Patch *patch = &ITEM(&map->patches, 0);
    return &ITEM(patch->palette, patch->cells[index] - 1);
}

// As "polygon 0,0 to 16,8".
static inline const char *box_of(const Outlines *outlines) {
    static const char *const KINDS[] = {"polygon", "curve", "line"};
    if (outlines->count == 0) return "none";
    const Rectangle box = outline_bounds(outlines);
    return text_format(arena, "%s %g,%g to %g,%g", KINDS[outlines->items[0].kind], box.left + 0,
                       box.top + 0, box.right + 0, box.bottom + 0);
}

static inline const char *properties_of(const Properties *properties) {
    Buffer out = {.arena = arena};
    FOR_EACH (const Property, property, properties)
        buffer_printf(&out, "%s=%s;", property->name, property->value);
    return buffer_text(&out);
}
