// Only a map knows which files it uses. So the maps around a changed file are all loaded, though
// not painted or played, and asked.
#include "lint/dependents.h"

#include "base/file.h"
#include "base/text_key.h"
#include "lint/job.h"

// The files that the editors let a map refer to. Any other change loads no map.
static const char *const PART_SUFFIXES[] = {
    ".tsx",   ".tsj",  ".tx",    ".tj",  ".tmx", ".tmj", ".xml", ".json", // Tiled
    ".ldtkl",                                                             // LDtk
    ".tres",  ".tscn", ".godot", ".res", ".scn",                          // Godot
    ".csv",                                                               // layers
};

static bool may_be_part(const char *path) {
    for (int32_t i = 0; i < COUNT_OF(PART_SUFFIXES); i++)
        if (text_has_suffix(path, PART_SUFFIXES[i])) return true;
    return false;
}

static uint64_t key_of(Arena *arena, const char *path) {
    const char *real_path = file_real_path(arena, path);
    return text_key(real_path);
}

static bool may_be_map(Arena *arena, const Job *job) {
    if (job->skipped) return false;

    const LevelId whole_file = {.absolute_path = job->absolute_path};
    const Settings *settings = config_resolve(arena, job->config, whole_file, &(Failures){0});
    return settings && legend_has_selectors(settings->legend);
}

static bool uses_any(const Job *job, const Table *parts) {
    Arena scratch = {0};
    Document document = {0};
    FileReport file;
    if (may_be_map(&scratch, job)) job_open(&scratch, job, (Slice){0}, &document, &file);

    bool uses = false;
    FOR_EACH (const char *const, path, &document.named)
        uses = uses || table_get(parts, key_of(&scratch, *path)) != NONE;
    arena_free(&scratch);
    return uses;
}

// A tileset often lies beside the folder of the maps and their settings. A hook runs at the top of
// the repository, which holds both.
static const char *folder_to_search(Finder *finder, const char *path) {
    Arena *arena = finder->arena;
    const char *absolute_path = path_absolute(arena, path);
    if (path_within(path_absolute(arena, "."), absolute_path)) return ".";

    const Config *config = finder_config(finder, path_folder(arena, absolute_path));
    return path_shorten(arena, document_project(arena, config));
}

void dependents_discover(Discovery *discovery, const Strings *changed) {
    Arena *arena = discovery->finder->arena;
    Table parts = {0};
    Strings folders = {0};
    FOR_EACH (const char *const, path, changed) {
        if (!may_be_part(*path)) continue;
        table_add(arena, &parts, key_of(arena, *path));

        const char *folder = folder_to_search(discovery->finder, *path);
        if (names_find(slice_of(folder), folders.items, folders.count) < 0)
            PUSH(arena, &folders, folder);
    }

    // What is wrong elsewhere in those folders has not changed, and is not reported.
    Finder finder = {
        .arena = arena, .catalog = discovery->finder->catalog, .forced = discovery->finder->forced};
    Discovery around = {.finder = &finder, .only_levels = true};
    discover_levels(&around, &folders);

    Strings maps = {0};
    FOR_EACH (const Job, job, &around.jobs)
        if (uses_any(job, &parts)) PUSH(arena, &maps, job->path);
    discover_levels(discovery, &maps);
}
