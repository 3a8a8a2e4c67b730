// libuv's calls to the file system, for the rest of this folder.
#pragma once

#include <sys/stat.h>
#include <unistd.h>
#include <uv.h>

#include "base/text.h"

static inline int fs_finish(uv_fs_t *request, int result) {
    uv_fs_req_cleanup(request);
    return result;
}

// Makes a call that has only a number to return, such as FS(close, file), and waits for it. The
// request is the caller's `uv_fs_t request`. A negative result is for system_error(), and a path
// comes from system_path().
#define FS(call, ...) fs_finish(&request, uv_fs_##call(NULL, &request, __VA_ARGS__, NULL))

// Whether a status is of this type, such as S_IFDIR.
static inline bool fs_is(const uv_stat_t *status, uint64_t type) {
    return (status->st_mode & S_IFMT) == type;
}

// These return 0, or a negative code.
int fs_status(const char *path, uv_stat_t *status);
int fs_status_of_open(int descriptor, uv_stat_t *status);
// `real` is absolute, has no links in it, and is spelt in the system's way.
int fs_real_path(Arena *arena, const char *path, const char **real);
// What a symbolic link holds; NULL for anything else.
const char *fs_link_target(Arena *arena, const char *path);
