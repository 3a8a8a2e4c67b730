// Each system keeps access lists in its own way, and libuv knows none of them.
#include "base/permissions.h"

#include "base/fs.h"
#include "base/system.h"

#if defined(_WIN32)

static bool copy_access_list(Arena *arena, const char *original, const char *copy) {
    const wchar_t *from = system_widen(arena, system_path(arena, original));
    const wchar_t *to = system_widen(arena, system_path(arena, copy));
    DWORD size = 0;
    GetFileSecurityW(from, DACL_SECURITY_INFORMATION, NULL, 0, &size);

    char *list = NEW_ARRAY(arena, char, size);
    return GetFileSecurityW(from, DACL_SECURITY_INFORMATION, list, size, &size) &&
           SetFileSecurityW(to, DACL_SECURITY_INFORMATION, list) &&
           SetFileAttributesW(to, GetFileAttributesW(from));
}

#elif defined(__APPLE__)

#include <copyfile.h>

static bool copy_access_list(Arena *arena, const char *original, const char *copy) {
    (void)arena;
    return copyfile(original, copy, NULL, COPYFILE_ACL) == 0;
}

#else

#include <sys/xattr.h>

static bool copy_access_list(Arena *arena, const char *original, const char *copy) {
    static const char NAME[] = "system.posix_acl_access";
    const ssize_t size = getxattr(original, NAME, NULL, 0);
    if (size <= 0) return true;

    char *list = NEW_ARRAY(arena, char, size);
    return getxattr(original, NAME, list, (size_t)size) == size &&
           lsetxattr(copy, NAME, list, (size_t)size, 0) == 0;
}

#endif

bool permissions_copy(Arena *arena, const char *original, const char *copy, int descriptor) {
    uv_stat_t status;
    if (fs_status(original, &status) < 0) return false;

    // Only root may give a file away, but any member of its group may keep that.
    uv_fs_t request;
    if (FS(fchown, descriptor, (uv_uid_t)status.st_uid, (uv_gid_t)status.st_gid) < 0 &&
        FS(fchown, descriptor, (uv_uid_t)-1, (uv_gid_t)status.st_gid) < 0)
        return false;

    if (!copy_access_list(arena, original, copy)) return false;
#ifdef _WIN32
    return true; // the mode is one of the attributes
#else
    return FS(fchmod, descriptor, (int)(status.st_mode & 07777)) == 0;
#endif
}
