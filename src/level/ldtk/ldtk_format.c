// A project holds rooms, either itself or in several worlds. Each room is a level, unless the
// settings join them.
//
// `NAME/room.ldtkl` is one room of the project `NAME.ldtk`, and is linted with it. Named alone, it
// gives only the level that it is in, and takes the names of values and tiles from the project.
#include "level/ldtk/ldtk_format.h"

#include "base/file.h"
#include "base/wildcard.h"
#include "level/ldtk/ldtk_world.h"

static bool is_room_file(const char *path) {
    return text_has_suffix(path, ".ldtkl");
}

// The editor keeps old copies of a project beside it.
static bool is_backup(const char *path) {
    return wildcard_matches("*/backups/*_[0-9]*-*-*_*-*-*/*", slice_of(path)) ||
           text_has_suffix(path, ".backup.ldtk");
}

static Claim claim(const char *path) {
    return text_has_suffix(path, ".ldtk") && !is_backup(path) ? CLAIM_CERTAIN : CLAIM_NONE;
}

// A project may also be saved as `.json`.
static bool takes(const LevelFile *file) {
    const char *path = file->source->path;
    if (text_has_suffix(path, ".ldtk") || is_room_file(path)) return true;

    const Slice text = file->source->text;
    return slice_starts_with(text, "{") && slice_contains(text, "\"layerInstances\"") &&
           slice_contains(text, "\"pxWid\"");
}

// The project beside the folder of a room's file, or NULL.
static const char *find_project(Arena *arena, const char *room_path) {
    static const char *const SUFFIXES[] = {".ldtk", ".json"};
    for (int32_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        const char *path = text_format(arena, "%s%s", path_folder(arena, room_path), SUFFIXES[i]);
        if (file_name_is_taken(path)) return path;
    }
    return NULL;
}

static MainFile main_file(Arena *arena, const Settings *settings, const char *absolute_path) {
    if (!is_room_file(absolute_path)) return (MainFile){0};
    return (MainFile){.path = find_project(arena, absolute_path),
                      .part_stands_alone = !settings->world};
}

// Before 0.6, tiles and entities had other keys.
static bool check_version(LdtkJson json, const JsonNode *project) {
    const char *version = ldtk_json_text(json, project, "jsonVersion");
    if (!version || !wildcard_matches("0.[0-5].*", slice_of(version))) return true;

    Problem *problem = ldtk_json_fail(json, ldtk_json_get(project, "jsonVersion"),
                                      "this project is from before LDtk 0.6, which is not read");
    problem->help = "open it in a newer LDtk, and save it";
    return false;
}

// `world` is an item of `worlds`, or the project itself.
static void add_world(LdtkJson json, const JsonNode *world, const LdtkDefinitions *definitions,
                      Maps *maps) {
    MapFiles *files = json.files;
    LdtkRooms rooms = {0};
    JsonCursor levels = ldtk_json_items(json, world, "levels");
    for (JsonNode level; json_tree_next(&levels, &level);) {
        if (maps->count + rooms.count >= MAX_LEVELS) {
            ldtk_json_fail(json, &level, "the file is past the limit of 100,000 levels");
            return;
        }
        PUSH(files->arena, &rooms, ldtk_room_read(json, &level, definitions));
    }

    if (!files->settings->world) {
        FOR_EACH (const LdtkRoom, room, &rooms)
            PUSH(files->arena, maps, room->map);
        return;
    }

    const Maps joined = ldtk_world_join(json, world, rooms, json.file != files->map);
    FOR_EACH (const Map, map, &joined)
        PUSH(files->arena, maps, *map);
}

static Maps read_worlds(LdtkJson json, const JsonNode *project,
                        const LdtkDefinitions *definitions) {
    Maps maps = {0};
    add_world(json, project, definitions, &maps);

    JsonCursor worlds = ldtk_json_items(json, project, "worlds");
    for (JsonNode world; json_tree_next(&worlds, &world);)
        add_world(json, &world, definitions, &maps);
    return maps;
}

static Maps load_project(LdtkJson json, const JsonNode *project) {
    if (!check_version(json, project)) return (Maps){0};

    const LdtkDefinitions definitions = ldtk_definitions_read(json, project);
    const Maps maps = read_worlds(json, project, &definitions);
    if (maps.count == 0 && !ldtk_json_failed(json))
        ldtk_json_fail(json, project, "this LDtk project has no levels");
    return maps;
}

static Maps load_room(LdtkJson json, const JsonNode *room) {
    MapFiles *files = json.files;
    Maps maps = {0};
    LdtkDefinitions definitions = {0};

    const char *path = find_project(files->arena, json.file->absolute_path);
    if (path) {
        const Range range = ldtk_json_range(json, room, "identifier");
        const char *relative = path_join(files->arena, "..", path_name(path));
        const LdtkJson of_project = {.files = files,
                                     .file = map_files_open(files, json.file, range, relative)};
        const JsonNode *project = of_project.file ? ldtk_json_parse(of_project) : NULL;
        if (!project) return maps;

        definitions = ldtk_definitions_read(of_project, project);
        if (files->settings->world) maps = read_worlds(of_project, project, &definitions);
    }

    // A room that no project lists is a world of its own.
    if (maps.count == 0) PUSH(files->arena, &maps, ldtk_room_read(json, room, &definitions).map);
    return maps;
}

static Maps load(MapFiles *files) {
    const LdtkJson json = {.files = files, .file = files->map};
    const JsonNode *root = ldtk_json_parse(json);
    if (!root) return (Maps){0};

    if (json_tree_get(root, "layerInstances")) return load_room(json, root);
    return load_project(json, root);
}

const MapFormat LDTK_FORMAT = {
    .editor = "LDtk", .claim = claim, .takes = takes, .main_file = main_file, .load = load};
