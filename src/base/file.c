// Reading and writing whole files.
#include "base/file.h"

#include <assert.h>

#include "base/fs.h"
#include "base/permissions.h"
#include "base/random.h"
#include "base/source.h"
#include "base/stream.h"
#include "base/system.h"

static const char *read_all(Arena *arena, int descriptor, size_t capacity, Slice *bytes) {
    assert(capacity > 0);
    char *data = arena_grow(arena, NULL, 0, capacity);
    size_t length = 0;

    while (length <= MAX_FILE_BYTES) {
        if (length == capacity) {
            capacity *= 2;
            data = arena_grow(arena, data, length, capacity);
        }

        const int32_t got = stream_read(descriptor, data + length, capacity - length);
        if (got == 0) break;
        if (got < 0) return system_error(arena, got);
        length += (size_t)got;
    }

    *bytes = (Slice){.bytes = data, .length = length};
    return NULL;
}

const char *file_read_stream(Arena *arena, int descriptor, Slice *bytes) {
    return read_all(arena, descriptor, (size_t)1 << 16, bytes);
}

static const char *read_regular(Arena *arena, int descriptor, Slice *bytes) {
    uv_stat_t status;
    const int result = fs_status_of_open(descriptor, &status);
    if (result < 0) return system_error(arena, result);
    if (fs_is(&status, S_IFDIR)) return "it is a folder";
    if (fs_is(&status, S_IFIFO))
        return "it is a pipe (FIFO), not a regular file; send it to standard input and name `-`";
    if (!fs_is(&status, S_IFREG)) return "it is not a regular file";

    if (status.st_size > MAX_FILE_BYTES) {
        const size_t too_long = MAX_FILE_BYTES + 1;
        *bytes = (Slice){.bytes = NEW_ARRAY(arena, char, too_long), .length = too_long};
        return NULL;
    }

    // The spare byte lets the read that finds the end go ahead without growing the room.
    return read_all(arena, descriptor, (size_t)status.st_size + 1, bytes);
}

const char *file_read(Arena *arena, const char *path, Slice *bytes) {
    // If it blocked, opening a FIFO would wait for a writer.
    uv_fs_t request;
    const int descriptor = FS(open, system_path(arena, path), UV_FS_O_RDONLY | UV_FS_O_NONBLOCK, 0);
    if (descriptor < 0) return system_error(arena, descriptor);

    const char *error = read_regular(arena, descriptor, bytes);
    FS(close, descriptor);
    return error;
}

static const char *write_and_close(Arena *arena, int descriptor, Slice bytes, bool durable) {
    uv_fs_t request;
    int result = stream_write(descriptor, bytes);
    if (result == 0 && durable) result = FS(fsync, descriptor);

    const int closed = FS(close, descriptor);
    return system_error(arena, result < 0 ? result : closed);
}

// A write that a signal such as Ctrl-C has to wait for, so that it leaves no half of a file behind.
typedef struct {
    Arena *arena;
    const char *path;
    Slice bytes;
    const Slice *expected; // what the file must still hold, or NULL
    const char *error;
} Writing;

static void create(void *context) {
    Writing *writing = context;
    uv_fs_t request;
    const int flags = UV_FS_O_WRONLY | UV_FS_O_CREAT | UV_FS_O_EXCL;
    const char *path = system_path(writing->arena, writing->path);
    const int descriptor = FS(open, path, flags, 0666);
    writing->error = system_error(writing->arena, descriptor);
    if (writing->error) return;

    writing->error = write_and_close(writing->arena, descriptor, writing->bytes, false);
    if (writing->error) FS(unlink, path);
}

const char *file_create(Arena *arena, const char *path, Slice bytes) {
    Writing writing = {.arena = arena, .path = path, .bytes = bytes};
    system_run_undisturbed(create, &writing);
    return writing.error;
}

// From its start, and without shortening it. `flags` are added to those for writing.
static const char *write_into(Arena *arena, const char *path, int flags, Slice bytes) {
    uv_fs_t request;
    const int descriptor = FS(open, system_path(arena, path), UV_FS_O_WRONLY | flags, 0);
    if (descriptor < 0) return system_error(arena, descriptor);
    return write_and_close(arena, descriptor, bytes, false);
}

// What lies past the old end is written first, so that a full disk leaves the old text whole.
static const char *overwrite(Arena *arena, const char *path, Slice bytes) {
    uv_fs_t request;
    const int descriptor = FS(open, system_path(arena, path), UV_FS_O_WRONLY, 0);
    if (descriptor < 0) return system_error(arena, descriptor);

    uv_stat_t status;
    const char *error = system_error(arena, fs_status_of_open(descriptor, &status));
    if (!error && status.st_size < bytes.length) {
        error = write_into(arena, path, UV_FS_O_APPEND, slice_from(bytes, status.st_size));
        if (error) FS(ftruncate, descriptor, (int64_t)status.st_size);
    }
    if (!error) error = system_error(arena, FS(ftruncate, descriptor, (int64_t)bytes.length));
    if (!error) return write_and_close(arena, descriptor, bytes, true);

    FS(close, descriptor);
    return error;
}

static const char *check_unchanged(Arena *arena, const char *path, Slice expected) {
    Slice found = {0};
    const char *error = file_read(arena, path, &found);
    if (error || slice_equals(found, expected)) return error;
    return "it was changed while hoplint ran; run the command again";
}

static void swap_in(void *context) {
    Writing *writing = context;
    Arena *arena = writing->arena;
    const char *target = writing->path;

    uv_fs_t request;
    const char *pattern = path_join(arena, path_folder(arena, target), ".hoplint-XXXXXX");
    const int descriptor = uv_fs_mkstemp(NULL, &request, system_path(arena, pattern), NULL);
    const char *temporary = descriptor < 0 ? NULL : slice_copy(arena, slice_of(request.path));
    writing->error = system_error(arena, fs_finish(&request, descriptor));
    if (!temporary) return;

    const bool same_access = permissions_copy(arena, target, temporary, descriptor);
    const char *error = write_and_close(arena, descriptor, writing->bytes, true);

    // This comes after the slow write, to leave an editor the least time to slip a save in.
    if (!error && writing->expected) error = check_unchanged(arena, target, *writing->expected);
    if (!error && same_access) {
        error = system_error(arena, FS(rename, temporary, system_path(arena, target)));
        if (!error) return;
    }

    FS(unlink, temporary);
    writing->error = error ? error : overwrite(arena, target, writing->bytes);
}

static const char *replace_regular(Arena *arena, const char *path, Slice bytes,
                                   const Slice *expected) {
    // A rename asks only the folder's permission, and would replace a read-only file.
    uv_fs_t request;
    const int allowed = FS(access, system_path(arena, path), W_OK);
    if (allowed < 0) return system_error(arena, allowed);

    Writing writing = {
        .arena = arena, .path = file_real_path(arena, path), .bytes = bytes, .expected = expected};
    system_run_undisturbed(swap_in, &writing);
    return writing.error;
}

static bool is_open_as(int descriptor, const uv_stat_t *file) {
    uv_stat_t status;
    return fs_status_of_open(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino && status.st_ino != 0;
}

// The descriptor that the path stands for, or -1.
static int stream_of(Arena *arena, const char *path) {
    uv_stat_t file;
    if (fs_status(path, &file) < 0) return -1;

    // /dev/stdout leads to /proc/self/fd/1, a link that is named after its descriptor; on macOS to
    // /dev/fd/1, which is no link. The chain ends, or there would have been no status.
    while (path) {
        const char *folder = path_folder(arena, path), *next = fs_link_target(arena, path);
        char *end = NULL;
        const int64_t number = strtoll(path_name(path), &end, 10);
        const bool is_number = end != path_name(path) && !*end && number >= 0 && number <= INT_MAX;
        if (is_number && (next ? is_open_as((int)number, &file) : strcmp(folder, "/dev/fd") == 0))
            return (int)number;
        path = next ? path_join(arena, folder, next) : NULL;
    }

    if (is_open_as(STREAM_OUTPUT, &file)) return STREAM_OUTPUT;
    return is_open_as(STREAM_ERRORS, &file) ? STREAM_ERRORS : -1;
}

bool file_is_stream(Arena *arena, const char *path) {
    return stream_of(arena, path) >= 0;
}

const char *file_replace(Arena *arena, const char *path, Slice bytes) {
    uv_stat_t status;
    if (fs_status(path, &status) < 0) return file_create(arena, path, bytes);

    const int stream = stream_of(arena, path);
    if (stream >= 0) return system_error(arena, stream_write(stream, bytes));
    if (fs_is(&status, S_IFDIR)) return system_error(arena, UV_EISDIR);
    if (!fs_is(&status, S_IFREG)) return write_into(arena, path, 0, bytes);
    return replace_regular(arena, path, bytes, NULL);
}

const char *file_update(Arena *arena, const char *path, Slice before, Slice after) {
    return replace_regular(arena, path, after, &before);
}

const char *file_real_path(Arena *arena, const char *path) {
    const char *real = NULL;
    return fs_real_path(arena, path, &real) < 0 ? path_absolute(arena, path)
                                                : path_from_system(arena, real);
}

uint64_t file_stamp(const char *path) {
    uv_stat_t status;
    if (fs_status(path, &status) < 0) return 0;

    uint64_t stamp = hash_add(status.st_ino, status.st_size);
    stamp = hash_add(stamp, (uint64_t)status.st_ctim.tv_sec);
    return hash_add(stamp, (uint64_t)status.st_ctim.tv_nsec);
}

const char *file_create_folder(Arena *arena, const char *path) {
    for (size_t end = path_root_length(path) + 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0') continue;

        uv_fs_t request;
        const char *folder = slice_copy(arena, (Slice){path, end});
        const int result = FS(mkdir, system_path(arena, folder), 0777);
        if (result < 0 && result != UV_EEXIST) return system_error(arena, result);
    }
    return NULL;
}

bool file_name_is_taken(const char *path) {
    Arena scratch = {0};
    uv_fs_t request;
    const bool is_taken = FS(lstat, system_path(&scratch, path)) == 0;
    arena_free(&scratch);
    return is_taken;
}
