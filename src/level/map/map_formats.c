// Holds the table of map formats, and picks from it.
#include "level/map/map_formats.h"

#include <assert.h>

#include "level/csv/csv_format.h"
#include "level/godot/godot_scene.h"
#include "level/ldtk/ldtk_format.h"
#include "level/tiled/tiled_format.h"

// The first that takes a file reads it.
static const MapFormat *const FORMATS[] = {
    &GODOT_SCENE_FORMAT,
    &TILED_FORMAT,
    &LDTK_FORMAT,
    &CSV_FORMAT,
    NULL, // ends the table
};

Claim map_formats_claim(const char *path) {
    Claim strongest = CLAIM_NONE;
    for (const MapFormat *const *format = FORMATS; *format; format++) {
        if (!(*format)->claim) continue;
        const Claim claim = (*format)->claim(path);
        if (claim > strongest) strongest = claim;
    }
    return strongest;
}

bool map_formats_are_listed(const Settings *settings, const char *absolute_path) {
    for (const MapFormat *const *format = FORMATS; *format; format++)
        if ((*format)->is_listed && (*format)->is_listed(settings, absolute_path)) return true;
    return false;
}

MainFile map_formats_main_file(Arena *arena, const Settings *settings, const char *absolute_path) {
    for (const MapFormat *const *format = FORMATS; *format; format++) {
        if (!(*format)->main_file) continue;
        const MainFile main = (*format)->main_file(arena, settings, absolute_path);
        if (main.path) return main;
    }
    return (MainFile){0};
}

const char *map_formats_why_binary(const char *path) {
    for (const MapFormat *const *format = FORMATS; *format; format++) {
        const char *reason = (*format)->why_binary ? (*format)->why_binary(path) : NULL;
        if (reason) return reason;
    }
    return NULL;
}

const MapFormat *map_formats_find(const LevelFile *file) {
    for (const MapFormat *const *format = FORMATS; *format; format++)
        if ((*format)->takes(file)) return *format;
    return NULL;
}

LoadedMaps map_formats_load(Arena *arena, const LevelFile *file) {
    LoadedMaps loaded = {.format = map_formats_find(file)};
    if (!loaded.format) return loaded;

    // A format may keep a pointer to this, for finding its cells later.
    MapFiles *files = NEW(arena, MapFiles);
    *files = map_files_begin(arena, file);
    const Maps maps = loaded.format->load(files);
    assert(maps.count > 0 || files->problems.count > 0);

    loaded.named = files->named;
    loaded.problems = files->problems;
    if (loaded.problems.count == 0) loaded.maps = maps;
    return loaded;
}
