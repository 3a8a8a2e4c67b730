// Reading and writing whole files, through POSIX descriptors.
#include "base/file.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/random.h"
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

static const char *write_all(Arena *arena, int descriptor, Slice bytes) {
    while (bytes.length > 0) {
        const ssize_t written = write(descriptor, bytes.bytes, bytes.length);
        if (written >= 0)
            bytes = slice_from(bytes, (size_t)written);
        else if (errno != EINTR)
            return last_error(arena);
    }
    return NULL;
}

static const char *write_and_close(Arena *arena, int descriptor, Slice bytes, bool durable) {
    const char *error = write_all(arena, descriptor, bytes);
    if (!error && durable && fsync(descriptor) != 0) error = last_error(arena);
    if (close(descriptor) != 0 && !error) error = last_error(arena);
    return error;
}

// A signal such as Ctrl-C waits until it is released, so that it leaves no half of a file behind.
// Files are written when no other thread is running, which could take the signal instead.
static sigset_t hold_signals(void) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

static void release_signals(const sigset_t *before) {
    pthread_sigmask(SIG_SETMASK, before, NULL);
}

const char *file_create(Arena *arena, const char *path, Slice bytes) {
    const sigset_t signals = hold_signals();
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    const char *error =
        descriptor < 0 ? last_error(arena) : write_and_close(arena, descriptor, bytes, false);
    if (error && descriptor >= 0) unlink(path);

    release_signals(&signals);
    return error;
}

static const char *write_to_device(Arena *arena, const char *path, Slice bytes) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return last_error(arena);
    return write_and_close(arena, descriptor, bytes, false);
}

// The room is claimed first, so that a full disk leaves the old text whole.
static const char *overwrite(Arena *arena, const char *path, Slice bytes) {
    const int descriptor = open(path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0) return last_error(arena);

    const off_t length = (off_t)bytes.length;
    errno = length > 0 ? posix_fallocate(descriptor, 0, length) : 0;
    if (errno == 0 && ftruncate(descriptor, length) == 0)
        return write_and_close(arena, descriptor, bytes, true);

    const char *error = last_error(arena);
    close(descriptor);
    return error;
}

// False if the copy would not be open to the same group, or to those on the file's access list.
static bool copy_access(Arena *arena, int descriptor, const char *path, const struct stat *status) {
    // Only root may give a file away, but any member of its group may keep that.
    if (fchown(descriptor, status->st_uid, status->st_gid) != 0 &&
        fchown(descriptor, (uid_t)-1, status->st_gid) != 0)
        return false;

    static const char ACCESS_LIST[] = "system.posix_acl_access";
    const ssize_t size = getxattr(path, ACCESS_LIST, NULL, 0);
    if (size > 0) {
        char *list = NEW_ARRAY(arena, char, size);
        if (getxattr(path, ACCESS_LIST, list, (size_t)size) != size ||
            fsetxattr(descriptor, ACCESS_LIST, list, (size_t)size, 0) != 0)
            return false;
    }
    return fchmod(descriptor, status->st_mode & 07777) == 0;
}

static const char *check_unchanged(Arena *arena, const char *path, Slice expected) {
    Slice found = {0};
    const char *error = file_read(arena, path, &found);
    if (error || slice_equals(found, expected)) return error;
    return "it was changed while hoplint ran; run the command again";
}

// `expected` is what the file must still hold, or NULL.
static const char *swap_in(Arena *arena, const char *target, const struct stat *status, Slice bytes,
                           const Slice *expected) {
    const char *pattern = path_join(arena, path_folder(arena, target), ".hoplint-XXXXXX");
    char *temporary = slice_copy(arena, slice_of(pattern));
    const int descriptor = mkstemp(temporary);
    if (descriptor < 0) return last_error(arena);

    const bool same_access = copy_access(arena, descriptor, target, status);
    const char *error = write_and_close(arena, descriptor, bytes, true);

    // This comes after the slow write, to leave an editor the least time to slip a save in.
    if (!error && expected) error = check_unchanged(arena, target, *expected);
    if (!error && same_access) {
        if (rename(temporary, target) == 0) return NULL;
        error = last_error(arena);
    }

    unlink(temporary);
    return error ? error : overwrite(arena, target, bytes);
}

static const char *replace_regular(Arena *arena, const char *path, Slice bytes,
                                   const Slice *expected) {
    // A rename asks only the folder's permission, and would replace a read-only file.
    char target[PATH_MAX];
    struct stat status;
    if (!realpath(path, target) || stat(target, &status) != 0 || access(target, W_OK) != 0)
        return last_error(arena);

    const sigset_t signals = hold_signals();
    const char *error = swap_in(arena, target, &status, bytes, expected);
    release_signals(&signals);
    return error;
}

static bool is_open_as(int descriptor, const struct stat *file) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && status.st_dev == file->st_dev &&
           status.st_ino == file->st_ino;
}

// The descriptor that the path stands for, or -1.
static int stream_of(Arena *arena, const char *path) {
    struct stat file;
    if (stat(path, &file) != 0) return -1;

    // /dev/stdout leads to /proc/self/fd/1, a link that is named after its descriptor. The chain
    // ends, or stat() would have failed.
    char target[PATH_MAX];
    ssize_t length = 0;
    while ((length = readlink(path, target, sizeof target)) > 0) {
        char *end = NULL;
        const long number = strtol(path_name(path), &end, 10);
        if (*end == '\0' && number <= INT_MAX && is_open_as((int)number, &file)) return (int)number;

        const Slice next = {.bytes = target, .length = (size_t)length};
        path = path_join(arena, path_folder(arena, path), slice_copy(arena, next));
    }

    if (is_open_as(STDOUT_FILENO, &file)) return STDOUT_FILENO;
    return is_open_as(STDERR_FILENO, &file) ? STDERR_FILENO : -1;
}

bool file_is_stream(Arena *arena, const char *path) {
    return stream_of(arena, path) >= 0;
}

const char *file_replace(Arena *arena, const char *path, Slice bytes) {
    struct stat status;
    if (stat(path, &status) != 0) return file_create(arena, path, bytes);

    const int stream = stream_of(arena, path);
    if (stream >= 0) return write_all(arena, stream, bytes);
    if (!S_ISREG(status.st_mode)) return write_to_device(arena, path, bytes);
    return replace_regular(arena, path, bytes, NULL);
}

const char *file_update(Arena *arena, const char *path, Slice before, Slice after) {
    return replace_regular(arena, path, after, &before);
}

const char *file_real_path(Arena *arena, const char *path) {
    char target[PATH_MAX];
    return realpath(path, target) ? slice_copy(arena, slice_of(target))
                                  : path_absolute(arena, path);
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;

    uint64_t stamp = hash_add(status.st_ino, (uint64_t)status.st_size);
    stamp = hash_add(stamp, (uint64_t)status.st_ctim.tv_sec);
    return hash_add(stamp, (uint64_t)status.st_ctim.tv_nsec);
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
