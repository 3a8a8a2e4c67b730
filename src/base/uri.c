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

const char *uri_path(Arena *arena, const char *uri) {
    if (strncasecmp(uri, "file:/", strlen("file:/")) != 0) return NULL;
    const char *at = uri + strlen("file:");
    if (at[1] == '/') at += 2 + strcspn(at + 2, "/"); // the host

    Buffer path = {.arena = arena};
    buffer_puts(&path, "/");
    while (*at) {
        char byte = *at++;
        if (byte == '%' && isxdigit((uint8_t)at[0]) && isxdigit((uint8_t)at[1])) {
            const char digits[] = {at[0], at[1], '\0'};
            byte = (char)strtol(digits, NULL, 16);
            at += 2;
        }
        buffer_repeat(&path, byte, 1);
    }
    return path_absolute(arena, buffer_text(&path));
}
