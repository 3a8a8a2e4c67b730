#include "config/finder.h"

#include <sys/stat.h>

#include "base/file.h"
#include "base/random.h"

static int32_t *slot_of(Finder *finder, const char *folder) {
    return table_slot(finder->arena, &finder->by_folder, hash_bytes(0, folder, strlen(folder)));
}

// A broken link counts, so that it is reported and not passed over.
static bool exists(const Finder *finder, const char *path) {
    struct stat status;
    Slice text;
    return lstat(path, &status) == 0 ||
           (finder->unsaved.find && finder->unsaved.find(finder->unsaved.context, path, &text));
}

const Config *finder_config(Finder *finder, const char *absolute_folder) {
    Arena *arena = finder->arena;
    const char *folder = finder->forced ? "" : absolute_folder,
               *name = finder->forced ? finder->forced : "skyline";
    for (; *folder && *slot_of(finder, folder) == NONE;
         folder = folder[0] == '/' && folder[1] ? path_folder(arena, folder) : "") {
        const char *path = path_join(arena, folder, SETTINGS_FILE);
        if (!exists(finder, path)) continue;
        name = path_shorten(arena, path);
        break;
    }
    if (*slot_of(finder, folder) == NONE) {
        *slot_of(finder, folder) = finder->loaded.count;
        PUSH(arena, &finder->loaded, config_load(arena, finder->catalog, name, finder->unsaved));
    }
    const int32_t index = *slot_of(finder, folder);
    *slot_of(finder, absolute_folder) = index;
    return finder->loaded.items[index];
}
