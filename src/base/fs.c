#include "base/fs.h"

#include "base/system.h"

int fs_status(const char *path, uv_stat_t *status) {
    Arena scratch = {0};
    uv_fs_t request = {0};
    const int result = uv_fs_stat(NULL, &request, system_path(&scratch, path), NULL);
    arena_free(&scratch);

    *status = request.statbuf;
    return fs_finish(&request, result);
}

int fs_status_of_open(int descriptor, uv_stat_t *status) {
    uv_fs_t request = {0};
    const int result = uv_fs_fstat(NULL, &request, descriptor, NULL);
    *status = request.statbuf;
    return fs_finish(&request, result);
}

int fs_real_path(Arena *arena, const char *path, const char **real) {
    uv_fs_t request;
    const int result = uv_fs_realpath(NULL, &request, system_path(arena, path), NULL);
    if (result >= 0) *real = slice_copy(arena, slice_of(request.ptr));
    return fs_finish(&request, result);
}

const char *fs_link_target(Arena *arena, const char *path) {
    uv_fs_t request;
    const bool is_link = uv_fs_readlink(NULL, &request, system_path(arena, path), NULL) >= 0;
    const char *target = is_link ? slice_copy(arena, slice_of(request.ptr)) : NULL;
    uv_fs_req_cleanup(&request);
    return target;
}
