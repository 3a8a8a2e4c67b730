// Percent-encoding, as in RFC 3986. It works on bytes, so UTF-8 needs no care.
#include "base/uri.h"

#include <ctype.h>
#include <strings.h>

#include "base/file.h"

const char *uri_escape(Arena *arena, const char *path) {
    Buffer escaped = {.arena = arena};
    for (const char *at = path; *at; at++) {
        const uint8_t byte = (uint8_t)*at;
        if (isalnum(byte) || strchr("-._~/", byte))
            buffer_repeat(&escaped, *at, 1);
        else
            buffer_printf(&escaped, "%%%02X", byte);
    }
    return buffer_text(&escaped);
}

const char *uri_of_file(Arena *arena, const char *path) {
    // `//server/share/` brings its own host, and `C:/` needs a slash before it.
    const char *start = path[0] != '/' ? "///" : "//";
    if (path[0] == '/' && path_root_length(path) > 1) start = "";
    return text_format(arena, "file:%s%s", start, uri_escape(arena, path));
}

// `local` is what follows the host. Only on Windows is either `C:` or `//host` a root.
static const char *on_host(Arena *arena, Slice host, const char *local) {
    if (local[0] == '/' && local[1] != '/' && path_is_absolute(local + 1)) return local + 1;
    if (host.length == 0 || slice_is_caseless(host, "localhost")) return local;

    const char *shared = text_format(arena, "//%s%s", slice_copy(arena, host), local);
    return path_root_length(shared) > 1 ? shared : local;
}

const char *uri_path(Arena *arena, const char *uri) {
    if (strncasecmp(uri, "file:/", strlen("file:/")) != 0) return NULL;
    const char *at = uri + strlen("file:");
    Slice host = slice_of("");
    if (at[1] == '/') {
        host = (Slice){.bytes = at + 2, .length = strcspn(at + 2, "/")};
        at = host.bytes + host.length;
    }

    Buffer path = {.arena = arena};
    if (!*at) buffer_puts(&path, "/");
    while (*at) {
        char byte = *at++;
        if (byte == '%' && isxdigit((uint8_t)at[0]) && isxdigit((uint8_t)at[1])) {
            const char digits[] = {at[0], at[1], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            at += 2;
        }
        buffer_repeat(&path, byte, 1);
    }
    return path_absolute(arena, on_host(arena, host, buffer_text(&path)));
}
