#include "base/folder.h"

#include "base/fs.h"
#include "base/random.h"
#include "base/system.h"

static EntryKind kind_of(const uv_stat_t *status) {
    if (fs_is(status, S_IFREG)) return ENTRY_FILE;
    if (fs_is(status, S_IFDIR)) return ENTRY_FOLDER;
    return fs_is(status, S_IFIFO) ? ENTRY_PIPE : ENTRY_OTHER;
}

// Some network drives give every file the number 0.
static uint64_t identity_of(Arena *arena, const char *path, const uv_stat_t *status) {
    if (status->st_ino != 0) return hash_add(status->st_dev, status->st_ino);

    fs_real_path(arena, path, &path);
    return hash_bytes(0, path, strlen(path));
}

EntryStatus folder_entry_status(Arena *arena, const char *path) {
    uv_stat_t status;
    const int result = fs_status(path, &status);
    if (result < 0)
        return (EntryStatus){.error = system_error(arena, result),
                             .link_loops = result == UV_ELOOP,
                             .kind = ENTRY_FILE};
    return (EntryStatus){.kind = kind_of(&status), .identity = identity_of(arena, path, &status)};
}

static int by_name(const void *left, const void *right) {
    return strcmp(((const FolderEntry *)left)->name, ((const FolderEntry *)right)->name);
}

const char *folder_list(Arena *arena, const char *path, FolderEntries *entries) {
    uv_fs_t request;
    const int result = uv_fs_scandir(NULL, &request, system_path(arena, path), 0, NULL);

    uv_dirent_t found;
    while (result >= 0 && uv_fs_scandir_next(&request, &found) == 0) {
        const FolderEntry entry = {.name = slice_copy(arena, slice_of(found.name)),
                                   .is_link = found.type == UV_DIRENT_LINK,
                                   .is_plain_file = found.type == UV_DIRENT_FILE};
        PUSH(arena, entries, entry);
    }

    SORT(entries, by_name);
    return system_error(arena, fs_finish(&request, result));
}
