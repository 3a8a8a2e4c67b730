// Each level should be linted once, in the file where it can be played. So an export gives way to
// the map that it was made from, and of two files that hold one terrain, the one with the spawn
// wins.
#include "author/init/saved_maps.h"

#include "author/init/name_hints.h"
#include "base/file.h"
#include "level/map/map_formats.h"

bool saved_maps_may_be(const char *path) {
    return name_hints_has_suffix(path, ".tmx .tmj .json .xml .world .ldtk .ldtkl .tscn ");
}

// Most scenes are players, menus and props. A level has tiles, or else bodies to walk on.
static bool is_level_scene(Arena *scratch, const char *path, const MapCensus *census) {
    enum { LEAST_TILES = 8, LEAST_BODIES = 3 };
    const bool has_shapes = map_census_find(census, "{collision: solid}") ||
                            map_census_find(census, "{collision: one_way}");
    const bool is_named = name_hints_of_path(scratch, path) == HINT_LEVEL;
    if (census->spawned > 0 && has_shapes) return true;
    if (census->tiles >= LEAST_TILES) return has_shapes || census->spawned > 0 || is_named;
    return census->bodies >= LEAST_BODIES && is_named;
}

// A room's file is linted with its project, and an editor's backup not at all.
static bool is_part(Arena *scratch, const LevelFile *file) {
    const char *path = file->absolute_path;
    if (map_formats_main_file(scratch, file->settings, path).path) return true;
    return text_has_suffix(path, ".ldtk") && map_formats_claim(path) == CLAIM_NONE;
}

bool saved_maps_look_at(Survey *survey, Arena *scratch, const Settings *settings,
                        const Source *source) {
    Arena *arena = survey->arena;
    const LevelFile file = {.source = source,
                            .absolute_path = path_absolute(arena, source->path),
                            .project = path_absolute(scratch, "."),
                            .settings = settings};
    if (!map_formats_find(&file)) return false;
    if (is_part(scratch, &file)) return true;

    const LoadedMaps loaded = map_formats_load(scratch, &file);
    SavedMap saved = {.path = source->path, .absolute_path = file.absolute_path};
    FOR_EACH (const Map, map, &loaded.maps)
        if (map->problems.count == 0)
            map_census_take(arena, &saved.census, map, loaded.format->editor);

    // A map that cannot be read is kept, so that `check` goes on saying why.
    if (text_has_suffix(source->path, ".tscn")) {
        const bool is_level = saved.census.levels > 0
                                  ? is_level_scene(scratch, source->path, &saved.census)
                                  : slice_contains(source->text, "type=\"TileMap");
        if (!is_level) return true;
    }

    FOR_EACH (const char *const, path, &loaded.named)
        PUSH(arena, &saved.named, slice_copy(arena, slice_of(*path)));
    PUSH(arena, &survey->maps, saved);
    return true;
}

static bool holds(const SavedMap *outer, const SavedMap *inner) {
    return outer != inner &&
           names_find(slice_of(inner->absolute_path), outer->named.items, outer->named.count) >= 0;
}

static Slice stem_of(const char *path) {
    const Slice name = slice_of(path_name(path));
    return slice_between(name, 0, name.length - strlen(name_hints_suffix(path)));
}

static bool is_export_of(const SavedMap *map, const SavedMap *original) {
    return text_has_suffix(original->path, ".tmx") &&
           name_hints_has_suffix(map->path, ".json .tmj ") && map->census.levels > 0 &&
           map->census.tiles == original->census.tiles &&
           slice_equals(stem_of(map->path), stem_of(original->path));
}

// Whether the level is best linted in the file that holds the other.
static bool outer_wins(const SavedMap *outer, const SavedMap *inner) {
    const MapCensus *whole = &outer->census, *part = &inner->census;
    if (text_has_suffix(outer->path, ".world"))
        return whole->spawned > 0 && whole->spawned < whole->levels;
    if (part->spawned > 0) return false;
    return whole->spawned > 0 || whole->tiles > part->tiles;
}

// Why a file is left out in favour of another, or NULL.
static const char *reason_to_yield(const SavedMap *map, const SavedMap *other) {
    if (is_export_of(map, other)) return "is an export of";
    if (holds(other, map)) return outer_wins(other, map) ? "is a part of" : NULL;
    if (!holds(map, other) || outer_wins(map, other)) return NULL;

    // A scene that inherits another, and draws more, is a level as well.
    const bool draws_more =
        text_has_suffix(map->path, ".tscn") && map->census.tiles != other->census.tiles;
    return draws_more ? NULL : "only holds";
}

void saved_maps_settle(Survey *survey) {
    bool *is_dropped = NEW_ARRAY(survey->arena, bool, survey->maps.count);
    for (int32_t i = 0; i < survey->maps.count; i++) {
        const SavedMap *map = &survey->maps.items[i];
        FOR_EACH (const SavedMap, other, &survey->maps) {
            const char *reason = reason_to_yield(map, other);
            if (!reason) continue;
            survey_remark(survey, map->path, 0, "left out, since it %s %s", reason, other->path);
            is_dropped[i] = true;
            break;
        }
    }

    int32_t kept = 0;
    for (int32_t i = 0; i < survey->maps.count; i++)
        if (!is_dropped[i]) survey->maps.items[kept++] = survey->maps.items[i];
    survey->maps.count = kept;
}
