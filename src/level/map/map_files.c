#include "level/map/map_files.h"

#include "base/file.h"
#include "base/utf8.h"

// Past this many, the rest are most likely the same fault again.
enum { MAX_PROBLEMS = 20 };

MapFiles map_files_begin(Arena *arena, const LevelFile *file) {
    MapFile *map = NEW(arena, MapFile);
    *map = (MapFile){.source = file->source, .absolute_path = file->absolute_path};

    MapFiles files = {.arena = arena,
                      .settings = file->settings,
                      .project = file_real_path(arena, file->project),
                      .map = map};
    PUSH(arena, &files.opened, map);
    return files;
}

Range map_files_range(const MapFiles *files, const MapFile *file, Range range) {
    return file == files->map ? range : file->named_at;
}

static const char *placed_message(const MapFiles *files, const MapFile *file, Range range,
                                  const char *message) {
    if (file == files->map) return message;
    if (file->foreign)
        return "this leads to a file that cannot be used; it lies outside the project, so the "
               "cause is not shown";

    const Position at = source_position(file->source, range.start);
    return text_format(files->arena, "in %s:%d:%d: %s", file->source->path, at.line, at.column,
                       message);
}

Problem *map_files_fail(MapFiles *files, const MapFile *file, Range range, const char *format,
                        ...) {
    if (files->problems.count >= MAX_PROBLEMS) return NEW(files->arena, Problem);

    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(files->arena, format, arguments);
    va_end(arguments);

    return source_add_problem(files->arena, &files->problems, map_files_range(files, file, range),
                              "%s", placed_message(files, file, range, message));
}

static MapFile *load(MapFiles *files, const MapFile *from, Range range, const char *path,
                     const char *absolute_path) {
    Arena *arena = files->arena;
    Slice bytes = {0};
    const char *error = file_read(arena, absolute_path, &bytes);
    if (error) {
        map_files_fail(files, from, range, "cannot read %s: %s", utf8_quote(arena, slice_of(path)),
                       error);
        return NULL;
    }

    const char *folder = path_folder(arena, files->map->absolute_path);
    Source *source = NEW(arena, Source);
    *source = source_make(arena, path_relative(arena, folder, absolute_path), bytes);

    const bool outside = !path_within(files->project, file_real_path(arena, absolute_path));
    MapFile *file = NEW(arena, MapFile);
    *file = (MapFile){.source = source,
                      .absolute_path = absolute_path,
                      .foreign = outside || from->foreign,
                      .named_at = map_files_range(files, from, range)};

    Problem problem = {0};
    if (source_check(arena, source, &problem)) return file;
    map_files_fail(files, file, problem.range, "%s", problem.message);
    return NULL;
}

MapFile *map_files_open(MapFiles *files, const MapFile *from, Range range, const char *path) {
    Arena *arena = files->arena;
    const char *folder = path_folder(arena, from->absolute_path);
    const char *absolute_path = path_as_spelt(arena, path_join(arena, folder, path));

    FOR_EACH (MapFile *const, file, &files->opened)
        if (strcmp((*file)->absolute_path, absolute_path) == 0) return *file;
    // It has failed before, and that is reported.
    FOR_EACH (const char *const, named, &files->named)
        if (strcmp(*named, absolute_path) == 0) return NULL;

    if (files->named.count == MAX_MAP_FILES) {
        map_files_fail(files, from, range, "a map may use at most %d other files", MAX_MAP_FILES);
        return NULL;
    }
    PUSH(arena, &files->named, absolute_path);

    MapFile *file = load(files, from, range, path, absolute_path);
    if (file) PUSH(arena, &files->opened, file);
    return file;
}
