// A world lists maps with their positions in pixels, or has patterns: each file beside it whose
// name matches one is a map, and the two numbers in that name say where it lies.
#include "level/tiled/tiled_world.h"

#include <math.h>

#include "base/file.h"
#include "base/folder.h"
#include "base/path.h"
#include "base/table.h"
#include "base/utf8.h"
#include "config/config.h"
#include "config/regex.h"
#include "level/map/outline.h"
#include "level/map/rooms.h"
#include "level/tiled/tiled_map.h"

typedef struct {
    const char *path; // from the world's folder
    Range range;
    Point position;
} Entry;

typedef VEC(Entry) Entries;

static void add_entry(const TiledFile *file, Entries *entries, Entry entry) {
    if (entries->count == MAX_MAP_FILES)
        TILED_FAIL(file, entry.range, "a world may have at most %d maps", MAX_MAP_FILES);
    else
        PUSH(file->arena, entries, entry);
}

static void add_listed(const TiledFile *file, Entries *entries, const XmlElement *element) {
    Entry entry = {.path = tiled_file_text(file, element, "fileName", NULL)};
    if (!entry.path) {
        TILED_FAIL(file, element->range, "this map has no `fileName`");
        return;
    }

    entry.range = xml_tree_attribute(element, "fileName")->range;
    entry.position.x = tiled_file_real(file, element, "x", 0);
    entry.position.y = tiled_file_real(file, element, "y", 0);
    add_entry(file, entries, entry);
}

static bool read_captured(const Matcher *matcher, int32_t group, double *number) {
    return slice_to_real(regex_numbered_group(matcher, group), number) &&
           fabs(*number) <= TILED_LARGEST;
}

static void add_matching(const TiledFile *file, Entries *entries, const XmlElement *element,
                         const FolderEntries *names, Matcher *matcher) {
    const XmlAttribute *pattern = xml_tree_attribute(element, "regexp");
    const Regex *regex = pattern ? regex_make(file->arena, pattern->value) : NULL;
    if (!regex || regex_group_count(regex) != 2) {
        TILED_FAIL(file, pattern ? pattern->range : element->range,
                   "`regexp` must be a valid pattern with two groups, for x and y");
        return;
    }

    const double x_multiplier = tiled_file_real(file, element, "multiplierX", 1);
    const double y_multiplier = tiled_file_real(file, element, "multiplierY", 1);
    const double x_offset = tiled_file_real(file, element, "offsetX", 0);
    const double y_offset = tiled_file_real(file, element, "offsetY", 0);
    FOR_EACH (const FolderEntry, candidate, names) {
        if (tiled_file_failed(file)) return;
        const Slice name = slice_of(candidate->name);
        if (utf8_first_invalid(name) < name.length) continue;

        const MatchResult result = regex_find(matcher, regex, name, 0, false);
        double x = 0, y = 0;
        if (result == MATCH_NONE) continue;
        if (result == MATCH_RUNAWAY)
            TILED_FAIL(file, pattern->range, "this pattern takes too many steps");
        else if (!read_captured(matcher, 1, &x) || !read_captured(matcher, 2, &y))
            TILED_FAIL(file, pattern->range, "this pattern does not take two numbers from %s",
                       utf8_quote(file->arena, name));
        else
            add_entry(file, entries,
                      (Entry){.path = candidate->name,
                              .range = pattern->range,
                              .position = {.x = x * x_multiplier + x_offset,
                                           .y = y * y_multiplier + y_offset}});
    }
}

static Entries list_entries(const TiledFile *file) {
    Entries entries = {0};
    FOR_EACH_CHILD (element, file->root, "map")
        if (!tiled_file_failed(file)) add_listed(file, &entries, element);
    if (!xml_tree_child(file->root, "pattern")) return entries;

    FolderEntries names = {0};
    const char *folder = path_folder(file->arena, file->file->absolute_path);
    const char *error = folder_list(file->arena, folder, &names);
    if (error) TILED_FAIL(file, file->root->range, "cannot list the world's folder: %s", error);

    enum { BYTES_IN_A_NAME = 256 };
    Matcher *matcher = regex_matcher(file->arena, (size_t)names.count * BYTES_IN_A_NAME);
    FOR_EACH_CHILD (element, file->root, "pattern")
        if (!tiled_file_failed(file)) add_matching(file, &entries, element, &names, matcher);
    return entries;
}

// An infinite map is as large as its chunks and objects.
static void give_bounds(Map *map) {
    Rectangle bounds = RECTANGLE_NONE;
    FOR_EACH (const Patch, patch, &map->patches) {
        const Point far_corner = {.x = patch->corner.x + patch->width * patch->cell_width,
                                  .y = patch->corner.y + patch->height * patch->cell_height};
        bounds = rectangle_with(rectangle_with(bounds, patch->corner), far_corner);
    }
    FOR_EACH (const MapObject, object, &map->objects) {
        bounds = rectangle_with(bounds, object->foot);
        if (object->shape.count > 0)
            bounds = rectangle_join(bounds, outline_bounds(&object->shape));
    }

    map->bounded = true;
    if (bounds.left <= bounds.right) map->bounds = bounds;
}

Maps tiled_world_read(const TiledFile *file) {
    const Entries entries = list_entries(file);
    if (entries.count == 0 && !tiled_file_failed(file))
        TILED_FAIL(file, file->root->range, "this world has no maps");

    Maps maps = {0};
    Table seen = {0};
    Map world = {.range = file->root->range};
    const bool joined = file->files->settings->world;
    FOR_EACH (const Entry, entry, &entries) {
        if (tiled_file_failed(file)) break;
        TiledFile *room_file = tiled_file_open(file, entry->range, slice_of(entry->path), "map");
        if (!room_file) break;
        // As in Tiled, a map that is named twice lies in its first place.
        if (!table_add(file->arena, &seen, (uintptr_t)room_file)) continue;

        Map room = tiled_map_read(room_file);
        room.name = entry->path;
        if (joined && !room.bounded) give_bounds(&room);
        if (joined)
            rooms_add(file->arena, &world, &room, entry->position);
        else
            PUSH(file->arena, &maps, room);
    }

    if (joined) PUSH(file->arena, &maps, world);
    return maps;
}

// What is wrong with the world is left for when it is linted.
static bool holds(Arena *arena, const char *world_path, const char *map_path) {
    Slice bytes = {0};
    if (file_read(arena, world_path, &bytes)) return false;
    const Source source = source_make(arena, world_path, bytes);
    if (!source_check(arena, &source, &(Problem){0})) return false;

    const char *folder = path_folder(arena, world_path);
    const LevelFile world = {.source = &source, .absolute_path = world_path, .project = folder};
    MapFiles files = map_files_begin(arena, &world);
    const TiledFile *file = tiled_file_begin(&files, "world");
    if (!file) return false;

    const Entries entries = list_entries(file);
    FOR_EACH (const Entry, entry, &entries) {
        if (strcmp(path_name(entry->path), path_name(map_path)) != 0) continue;
        const char *path = path_as_spelt(arena, path_join(arena, folder, entry->path));
        if (strcmp(path, map_path) == 0) return true;
    }
    return false;
}

const char *tiled_world_around(Arena *arena, const char *map_path) {
    for (const char *folder = path_folder(arena, map_path);; folder = path_folder(arena, folder)) {
        FolderEntries names = {0};
        folder_list(arena, folder, &names);

        bool is_top = path_is_root(folder);
        FOR_EACH (const FolderEntry, entry, &names) {
            is_top |= strcmp(entry->name, SETTINGS_FILE) == 0;
            if (!text_has_suffix(entry->name, ".world")) continue;
            const char *path = path_join(arena, folder, entry->name);
            if (holds(arena, path, map_path)) return path;
        }
        if (is_top) return NULL;
    }
}
