// Paths are names with `/` between them. The system is asked only for the working folder, and
// where a link that comes before `..` leads.
#include "base/path.h"

#include <assert.h>
#include <limits.h>
#include <sys/stat.h>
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

static void drop_last_name(Buffer *path) {
    if (path->length == 0) return; // above the root is the root
    assert(path->bytes[0] == '/');
    path->length = (size_t)(strrchr(path->bytes, '/') - path->bytes);
    path->bytes[path->length] = '\0';
}

static void follow_link(Buffer *path) {
    struct stat status;
    char target[PATH_MAX];
    const bool is_link = lstat(buffer_text(path), &status) == 0 && S_ISLNK(status.st_mode);
    if (!is_link || !realpath(path->bytes, target)) return;

    path->length = 0;
    buffer_puts(path, target);
}

static const char *make_absolute(Arena *arena, const char *path, bool follows_links) {
    char working[PATH_MAX];
    if (path[0] != '/' && getcwd(working, sizeof working)) path = path_join(arena, working, path);

    Buffer clean = {.arena = arena};
    while (*path) {
        const Slice name = {.bytes = path, .length = strcspn(path, "/")};
        path += name.length;
        if (*path == '/') path++;

        if (slice_is(name, "..")) {
            if (follows_links) follow_link(&clean);
            drop_last_name(&clean);
        } else if (name.length > 0 && !slice_is(name, ".")) {
            buffer_puts(&clean, "/");
            buffer_add(&clean, name);
        }
    }
    return clean.length > 0 ? clean.bytes : "/";
}

const char *path_absolute(Arena *arena, const char *path) {
    return make_absolute(arena, path, true);
}

const char *path_as_spelt(Arena *arena, const char *path) {
    return make_absolute(arena, path, false);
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
    while (!path_within(folder, path) && strlen(folder) > 1) {
        buffer_puts(&relative, "../");
        folder = path_folder(arena, folder);
    }

    const char *way_down = path_within(folder, path);
    buffer_puts(&relative, way_down ? way_down : path);
    return relative.length > 0 ? relative.bytes : ".";
}

const char *path_from_here(Arena *arena, const char *path) {
    return path_relative(arena, path_absolute(arena, "."), path_absolute(arena, path));
}
