// Paths are names with `/` between them. The system is asked only for the working folder, and
// where a link that comes before `..` leads.
#include "base/path.h"

#include <ctype.h>
#include <strings.h>

#include "base/fs.h"

#ifdef _WIN32
enum { HAS_DRIVES = true };
#else
enum { HAS_DRIVES = false };
#endif

static bool has_drive(const char *path) {
    return HAS_DRIVES && isalpha((uint8_t)path[0]) && path[1] == ':';
}

static bool has_server(const char *path) {
    return HAS_DRIVES && path[0] == '/' && path[1] == '/' && path[2] != '/' && path[2] != '\0';
}

const char *path_from_system(Arena *arena, const char *path) {
    char *copy = slice_copy(arena, slice_of(path));
    if (!HAS_DRIVES) return copy;

    for (char *at = copy; *at; at++)
        if (*at == '\\') *at = '/';

    // `\\?\C:\a` is a long way to write `C:\a`, and `\\?\UNC\server` to write `\\server`.
    if (strncasecmp(copy, "//?/UNC/", 8) == 0) return text_format(arena, "//%s", copy + 8);
    if (strncmp(copy, "//?/", 4) == 0 && has_drive(copy + 4)) copy += 4;
    if (has_drive(copy)) copy[0] = (char)toupper((uint8_t)copy[0]);
    return copy;
}

size_t path_root_length(const char *path) {
    size_t length = 0;
    if (has_drive(path)) {
        length = strlen("C:");
    } else if (has_server(path)) {
        length = 2 + strcspn(path + 2, "/");
        if (path[length]) length += 1 + strcspn(path + length + 1, "/");
    }
    return length + (path[length] == '/');
}

bool path_is_absolute(const char *path) {
    return path_root_length(path) > 0;
}

bool path_is_root(const char *path) {
    return path_is_absolute(path) && path[path_root_length(path)] == '\0';
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    if (HAS_DRIVES) name = path_from_system(arena, name);
    if (path_is_absolute(name) || strcmp(folder, ".") == 0)
        return slice_copy(arena, slice_of(name));

    Buffer path = {.arena = arena};
    buffer_puts(&path, folder);
    if (!text_has_suffix(folder, "/")) buffer_puts(&path, "/");
    buffer_puts(&path, name);
    return buffer_text(&path);
}

// Where the last name starts, or the slash before it if that is not the root's.
static size_t folder_length(const char *path) {
    const size_t root = path_root_length(path);
    const char *slash = strrchr(path + root, '/');
    return slash ? (size_t)(slash - path) : root;
}

const char *path_folder(Arena *arena, const char *path) {
    const size_t length = folder_length(path);
    return length > 0 ? slice_copy(arena, (Slice){path, length}) : ".";
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static void follow_link(Buffer *path) {
    const char *target = NULL;
    if (!fs_link_target(path->arena, path->bytes)) return;
    if (fs_real_path(path->arena, path->bytes, &target) < 0) return;

    buffer_clear(path);
    buffer_puts(path, path_from_system(path->arena, target));
}

// The root, if the working folder is gone.
static const char *working_folder(Arena *arena) {
    char working[4096];
    size_t size = sizeof working;
    return uv_cwd(working, &size) == 0 ? path_from_system(arena, working) : "/";
}

// On Windows `/a` lies on the working folder's drive, and `C:a` in that folder if it is on C.
static const char *with_root(Arena *arena, const char *path) {
    if (!HAS_DRIVES) return path[0] == '/' ? path : path_join(arena, working_folder(arena), path);

    path = path_from_system(arena, path);
    if (has_server(path) || (has_drive(path) && path[2] == '/')) return path;

    const char *working = working_folder(arena);
    if (path[0] == '/')
        return text_format(arena, "%.*s/%s", (int)path_root_length(working), working, path);
    if (!has_drive(path)) return path_join(arena, working, path);
    return path[0] == working[0] ? path_join(arena, working, path + 2) : path;
}

static const char *make_absolute(Arena *arena, const char *path, bool follows_links) {
    path = with_root(arena, path);
    Buffer clean = {.arena = arena};
    buffer_add(&clean, (Slice){.bytes = path, .length = path_root_length(path)});
    path += clean.length;
    if (!text_has_suffix(buffer_text(&clean), "/")) buffer_puts(&clean, "/");

    while (*path) {
        const Slice name = {.bytes = path, .length = strcspn(path, "/")};
        path += name.length;
        if (*path == '/') path++;

        if (slice_is(name, "..")) {
            // To Windows, `link/..` cancels out.
            if (follows_links && !HAS_DRIVES) follow_link(&clean);
            clean.length = folder_length(clean.bytes);
            clean.bytes[clean.length] = '\0';
        } else if (name.length > 0 && !slice_is(name, ".")) {
            if (!path_is_root(clean.bytes)) buffer_puts(&clean, "/");
            buffer_add(&clean, name);
        }
    }
    return clean.bytes;
}

const char *path_absolute(Arena *arena, const char *path) {
    return make_absolute(arena, path, true);
}

const char *path_as_spelt(Arena *arena, const char *path) {
    return make_absolute(arena, path, false);
}

const char *path_within(const char *folder, const char *path) {
    const size_t length = strlen(folder) - (path_is_root(folder) && text_has_suffix(folder, "/"));
    if ((HAS_DRIVES ? strncasecmp : strncmp)(folder, path, length) != 0) return NULL;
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
    while (!path_within(folder, path)) {
        if (path_is_root(folder) || strlen(folder) <= 1) return slice_copy(arena, slice_of(path));
        buffer_puts(&relative, "../");
        folder = path_folder(arena, folder);
    }

    buffer_puts(&relative, path_within(folder, path));
    return relative.length > 0 ? relative.bytes : ".";
}

const char *path_from_here(Arena *arena, const char *path) {
    return path_relative(arena, path_absolute(arena, "."), path_absolute(arena, path));
}
