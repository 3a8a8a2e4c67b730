// The editors' formats, and the loading of a map in any of them. No legend is needed for that.
#pragma once

#include "level/map/map_files.h"

// What a map's file holds.
typedef struct {
    const MapFormat *format; // NULL if it is no map, and then the rest is empty
    Maps maps;               // none if there are problems
    Strings named;           // absolute: the other files that it asks for, even those not there
    Problems problems;       // of the whole file
} LoadedMaps;

// The strongest claim of any format, by name alone.
Claim map_formats_claim(const char *path);
// Whether the settings name the file as a map, as `source.layers` does.
bool map_formats_are_listed(const Settings *settings, const char *absolute_path);
MainFile map_formats_main_file(Arena *arena, const Settings *settings, const char *absolute_path);
// If the name is that of an editor's binary format, a message that says so. Otherwise NULL.
const char *map_formats_why_binary(const char *path);
// The first format that takes the file, or NULL.
const MapFormat *map_formats_find(const LevelFile *file);
// The file's source must have passed source_check().
LoadedMaps map_formats_load(Arena *arena, const LevelFile *file);
