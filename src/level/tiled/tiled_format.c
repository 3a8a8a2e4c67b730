#include "level/tiled/tiled_format.h"

#include "level/tiled/tiled_map.h"
#include "level/tiled/tiled_world.h"

static bool is_named_map(const char *path) {
    return text_has_suffix(path, ".tmx") || text_has_suffix(path, ".tmj");
}

static bool is_named_world(const char *path) {
    return text_has_suffix(path, ".world");
}

static Claim claim(const char *path) {
    if (is_named_map(path)) return CLAIM_CERTAIN;
    return text_has_suffix(path, ".json") ? CLAIM_IF_IT_LOOKS_SO : CLAIM_NONE;
}

static bool is_listed(const Settings *settings, const char *absolute_path) {
    return settings->world && is_named_world(absolute_path);
}

// Once rooms are joined, none is a level by itself.
static MainFile main_file(Arena *arena, const Settings *settings, const char *absolute_path) {
    if (!settings->world || claim(absolute_path) == CLAIM_NONE) return (MainFile){0};
    return (MainFile){.path = tiled_world_around(arena, absolute_path)};
}

// By a few words, since a broken map should be told what is wrong with it too.
static bool looks_like_map(Slice text) {
    if (slice_starts_with(text, "<"))
        return slice_contains(text, "<map ") && slice_contains(text, " tilewidth=");

    if (!slice_contains(text, "\"layers\"")) return false;
    return slice_contains(text, "\"tilelayer\"") || slice_contains(text, "\"objectgroup\"") ||
           slice_contains(text, "\"tiledversion\"");
}

static bool takes(const LevelFile *file) {
    const char *path = file->absolute_path;
    const Slice text = file->source->text;
    if (is_named_map(path)) return true;
    if (is_named_world(path))
        return slice_contains(text, "\"maps\"") || slice_contains(text, "\"patterns\"");

    const bool may_be_map = text_has_suffix(path, ".json") || text_has_suffix(path, ".xml");
    return may_be_map && looks_like_map(text);
}

static Maps load(MapFiles *files) {
    const bool is_world = is_named_world(files->map->absolute_path);
    TiledFile *file = tiled_file_begin(files, is_world ? "world" : "map");
    if (file && is_world) return tiled_world_read(file);

    Maps maps = {0};
    if (file) PUSH(files->arena, &maps, tiled_map_read(file));
    return maps;
}

const MapFormat TILED_FORMAT = {.editor = "Tiled",
                                .claim = claim,
                                .is_listed = is_listed,
                                .main_file = main_file,
                                .takes = takes,
                                .load = load};
