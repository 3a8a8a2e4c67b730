// The other files that a map names: tilesets, templates, rooms and scenes.
//
// A map may come from a stranger, and name any file on the machine. So one outside the project is
// read, but nothing that it says is ever shown.
#pragma once

#include "level/level_reader.h"
#include "level/map/map.h"

enum { MAX_MAP_FILES = 4096 };

typedef struct {
    const Source *source; // it has passed source_check()
    const char *absolute_path;
    bool foreign;   // outside the project, or named by a file that is
    Range named_at; // in the map: the start of the chain of files that first led to this one
    void *parsed;   // the format's own, so that a file is parsed once
} MapFile;

// The reading of one map's file.
typedef struct {
    Arena *arena;
    const Settings *settings; // for the file as a whole
    const char *project;      // absolute, with links followed
    MapFile *map;
    VEC(MapFile *) opened;
    Strings named;     // absolute: every file that was asked for, even if it is not there
    Problems problems; // of the whole file; with any, it gives no map
} MapFiles;

// The file that is linted in place of another, which is only a part of its level.
typedef struct {
    const char *path;       // absolute; NULL if the other is no such part
    bool part_stands_alone; // the part is a level too, unless this file is linted anyway
} MainFile;

// A format that an editor saves.
typedef struct {
    const char *editor;
    // By name alone, when the settings have no `include`.
    Claim (*claim)(const char *path);
    // Whether the settings themselves say that a file has this format. May be NULL.
    bool (*is_listed)(const Settings *settings, const char *absolute_path);
    // May be NULL.
    MainFile (*main_file)(Arena *arena, const Settings *settings, const char *absolute_path);
    // Why a file of this name is not text, if that is the editor's doing. May be NULL, or give it.
    const char *(*why_binary)(const char *path);
    // Whether a file that is to be linted has this format.
    bool (*takes)(const LevelFile *file);
    // The levels of `files->map`. With none, there must be a problem that says why.
    Maps (*load)(MapFiles *files);
} MapFormat;

MapFiles map_files_begin(Arena *arena, const LevelFile *file);
// Opens a file that `from` names at `range`. A relative path starts at the folder of `from`. NULL,
// with a problem, if it cannot be read as text.
MapFile *map_files_open(MapFiles *files, const MapFile *from, Range range, const char *path);
// A range of any file, as a range of the map.
Range map_files_range(const MapFiles *files, const MapFile *file, Range range);
// Reports a fault at a range of any file. Help that is added must not quote a foreign file.
Problem *map_files_fail(MapFiles *files, const MapFile *file, Range range, const char *format, ...)
    PRINTF_LIKE(4, 5);
