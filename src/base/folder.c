#include "base/folder.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "base/random.h"

static EntryKind kind_of(mode_t mode) {
    if (S_ISREG(mode)) return ENTRY_FILE;
    if (S_ISDIR(mode)) return ENTRY_FOLDER;
    return S_ISFIFO(mode) ? ENTRY_PIPE : ENTRY_OTHER;
}

EntryStatus folder_entry_status(Arena *arena, const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        const bool link_loops = errno == ELOOP;
        return (EntryStatus){
            .error = text_format(arena, "%m"), .link_loops = link_loops, .kind = ENTRY_FILE};
    }
    return (EntryStatus){.kind = kind_of(status.st_mode),
                         .identity = hash_add(status.st_dev, status.st_ino)};
}

// Unlike alphasort(), this is the same in every locale.
static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

const char *folder_list(Arena *arena, const char *path, FolderEntries *entries) {
    struct dirent **found = NULL;
    const int count = scandir(path, &found, NULL, by_name);
    if (count < 0) return text_format(arena, "%m");

    for (int i = 0; i < count; i++) {
        const FolderEntry entry = {.name = slice_copy(arena, slice_of(found[i]->d_name)),
                                   .is_link = found[i]->d_type == DT_LNK,
                                   .is_plain_file = found[i]->d_type == DT_REG};
        PUSH(arena, entries, entry);
        free(found[i]);
    }
    free((void *)found);
    return NULL;
}
