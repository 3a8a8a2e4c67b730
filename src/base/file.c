// Reading and writing whole files, through POSIX descriptors.
#include "base/file.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/source.h"

static const char *last_error(Arena *arena) {
    return text_format(arena, "%m");
}

static const char *read_all(Arena *arena, int descriptor, size_t capacity, Slice *bytes) {
    assert(capacity > 0);
    char *data = arena_grow(arena, NULL, 0, capacity);
    size_t length = 0;

    while (length <= MAX_FILE_BYTES) {
        if (length == capacity) {
            capacity *= 2;
            data = arena_grow(arena, data, length, capacity);
        }

        const ssize_t got = read(descriptor, data + length, capacity - length);
        if (got == 0) break;
        if (got < 0 && errno != EINTR) return last_error(arena);
        if (got > 0) length += (size_t)got;
    }

    *bytes = (Slice){.bytes = data, .length = length};
    return NULL;
}

const char *file_read_stream(Arena *arena, int descriptor, Slice *bytes) {
    return read_all(arena, descriptor, (size_t)1 << 16, bytes);
}

static const char *read_regular(Arena *arena, int descriptor, Slice *bytes) {
    struct stat status;
    if (fstat(descriptor, &status) != 0) return last_error(arena);
    if (S_ISDIR(status.st_mode)) return "it is a folder";
    if (S_ISFIFO(status.st_mode))
        return "it is a pipe (FIFO), not a regular file; send it to standard input and name `-`";
    if (!S_ISREG(status.st_mode)) return "it is not a regular file";

    if (status.st_size > MAX_FILE_BYTES) {
        const size_t too_long = MAX_FILE_BYTES + 1;
        *bytes = (Slice){.bytes = NEW_ARRAY(arena, char, too_long), .length = too_long};
        return NULL;
    }

    // The spare byte lets the read that finds the end go ahead without growing the room.
    return read_all(arena, descriptor, (size_t)status.st_size + 1, bytes);
}

const char *file_read(Arena *arena, const char *path, Slice *bytes) {
    // Without O_NONBLOCK, opening a FIFO would wait for a writer.
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return last_error(arena);

    const char *error = read_regular(arena, descriptor, bytes);
    close(descriptor);
    return error;
}

static const char *write_and_close(Arena *arena, int descriptor, Slice bytes, bool durable) {
    const char *error = NULL;
    while (bytes.length > 0 && !error) {
        const ssize_t written = write(descriptor, bytes.bytes, bytes.length);
        if (written >= 0)
            bytes = slice_from(bytes, (size_t)written);
        else if (errno != EINTR)
            error = last_error(arena);
    }
    if (!error && durable && fsync(descriptor) != 0) error = last_error(arena);
    if (close(descriptor) != 0 && !error) error = last_error(arena);
    return error;
}

const char *file_create(Arena *arena, const char *path, Slice bytes) {
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) return last_error(arena);
    const char *error = write_and_close(arena, descriptor, bytes, false);
    if (error) unlink(path);
    return error;
}

static const char *write_in_place(Arena *arena, const char *path, Slice bytes) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return last_error(arena);
    return write_and_close(arena, descriptor, bytes, false);
}

static const char *copy_owner_and_mode(Arena *arena, int descriptor, const struct stat *status) {
    // Only root may give a file away; for anyone else the owner is right or cannot be made so.
    if (fchown(descriptor, status->st_uid, status->st_gid) != 0 && errno != EPERM)
        return last_error(arena);
    if (fchmod(descriptor, status->st_mode & 07777) != 0) return last_error(arena);
    return NULL;
}

const char *file_replace(Arena *arena, const char *path, Slice bytes) {
    struct stat status;
    char target[PATH_MAX];
    if (stat(path, &status) != 0) return file_create(arena, path, bytes);
    if (!S_ISREG(status.st_mode) || !realpath(path, target))
        return write_in_place(arena, path, bytes);

    // A rename asks only the folder's permission, and would replace a read-only file.
    if (access(target, W_OK) != 0) return last_error(arena);

    const char *pattern = path_join(arena, path_folder(arena, target), ".hoplint-XXXXXX");
    char *temporary = slice_copy(arena, slice_of(pattern));
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) return last_error(arena);

    const char *error = copy_owner_and_mode(arena, descriptor, &status);
    const char *write_error = write_and_close(arena, descriptor, bytes, true);
    if (!error) error = write_error;

    if (!error && rename(temporary, target) != 0) error = last_error(arena);
    if (error) unlink(temporary);
    return error;
}

const char *file_real_path(Arena *arena, const char *path) {
    char target[PATH_MAX];
    return realpath(path, target) ? slice_copy(arena, slice_of(target))
                                  : path_absolute(arena, path);
}

const char *file_create_folder(Arena *arena, const char *path) {
    for (size_t end = 1; end <= strlen(path); end++) {
        if (path[end] != '/' && path[end] != '\0') continue;
        if (mkdir(slice_copy(arena, (Slice){path, end}), 0777) != 0 && errno != EEXIST)
            return last_error(arena);
    }
    return NULL;
}

bool file_name_is_taken(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}
