// `by_folder` remembers, for each folder asked about and each that holds a settings file, which of
// the loaded settings apply there.
#include "config/finder.h"

#include "base/file.h"
#include "base/random.h"

// Stands for the settings that belong to no folder: the forced ones, or the default preset.
#define NO_FOLDER ""

static int32_t *slot_of(Finder *finder, const char *folder) {
    return table_slot(finder->arena, &finder->by_folder, hash_bytes(0, folder, strlen(folder)));
}

// A broken link counts, so that it is reported and not passed over.
static bool exists(const Finder *finder, const char *path) {
    if (file_name_is_taken(path)) return true;

    Slice text;
    return finder->unsaved.find && finder->unsaved.find(finder->unsaved.context, path, &text);
}

static const char *folder_above(Arena *arena, const char *folder) {
    const bool below_root = path_is_absolute(folder) && !path_is_root(folder);
    return below_root ? path_folder(arena, folder) : NO_FOLDER;
}

const Config *finder_config(Finder *finder, const char *absolute_folder) {
    Arena *arena = finder->arena;
    const char *folder = finder->forced ? NO_FOLDER : absolute_folder;
    const char *name = finder->forced ? finder->forced : "skyline";

    // Climb to a folder that is known already, or that holds a settings file.
    while (*folder && *slot_of(finder, folder) == NONE) {
        const char *path = path_join(arena, folder, SETTINGS_FILE);
        if (exists(finder, path)) {
            name = path_shorten(arena, path);
            break;
        }
        folder = folder_above(arena, folder);
    }

    if (*slot_of(finder, folder) == NONE) {
        *slot_of(finder, folder) = finder->loaded.count;
        PUSH(arena, &finder->loaded, config_load(arena, finder->catalog, name, finder->unsaved));
    }

    const int32_t index = *slot_of(finder, folder);
    *slot_of(finder, absolute_folder) = index;
    return finder->loaded.items[index];
}
