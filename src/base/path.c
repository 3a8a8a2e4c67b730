#include "base/path.h"

#include <limits.h>
#include <unistd.h>

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (name[0] == '/' || strcmp(folder, ".") == 0) return slice_copy(arena, slice_of(name));
    Buffer path = {.arena = arena};
    buffer_puts(&path, folder);
    if (!text_has_suffix(folder, "/")) buffer_puts(&path, "/");
    buffer_puts(&path, name);
    return buffer_text(&path);
}

const char *path_folder(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) return ".";
    return slash == path ? "/" : slice_copy(arena, (Slice){path, (size_t)(slash - path)});
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_absolute(Arena *arena, const char *path) {
    char working[PATH_MAX];
    if (path[0] != '/' && getcwd(working, sizeof working)) path = path_join(arena, working, path);
    Buffer clean = {.arena = arena};
    for (Slice name = {path, 0}; *name.bytes;
         name.bytes += name.length + (name.bytes[name.length] == '/')) {
        name.length = strcspn(name.bytes, "/");
        if (slice_is(name, "..") && clean.length > 0) {
            clean.length = (size_t)(strrchr(clean.bytes, '/') - clean.bytes);
            clean.bytes[clean.length] = '\0';
        } else if (name.length > 0 && !slice_is(name, ".") && !slice_is(name, "..")) {
            buffer_puts(&clean, "/");
            buffer_add(&clean, name);
        }
    }
    return clean.length > 0 ? clean.bytes : "/";
}

const char *path_within(const char *folder, const char *path) {
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    if (strncmp(folder, path, length) != 0) return NULL;
    if (path[length] == '/') return path + length + 1;
    return path[length] == '\0' ? path + length : NULL;
}

const char *path_shorten(Arena *arena, const char *path) {
    const char *relative = path_within(path_absolute(arena, "."), path);
    if (!relative) return path;
    return *relative ? relative : ".";
}

const char *path_relative(Arena *arena, const char *folder, const char *path) {
    Buffer relative = {.arena = arena};
    for (; !path_within(folder, path) && strlen(folder) > 1; folder = path_folder(arena, folder))
        buffer_puts(&relative, "../");
    buffer_puts(&relative, path_within(folder, path) ? path_within(folder, path) : path);
    return relative.length > 0 ? relative.bytes : ".";
}

const char *path_from_here(Arena *arena, const char *path) {
    return path_relative(arena, path_absolute(arena, "."), path_absolute(arena, path));
}
