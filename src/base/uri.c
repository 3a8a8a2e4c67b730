#include "base/uri.h"

#include <ctype.h>
#include <strings.h>

#include "base/file.h"

const char *uri_escape(Arena *arena, const char *path) {
    Buffer escaped = {.arena = arena};
    for (const char *at = path; *at; at++)
        buffer_printf(&escaped, isalnum((uint8_t)*at) || strchr("-._~/", *at) ? "%c" : "%%%02X",
                      (uint8_t)*at);
    return buffer_text(&escaped);
}

const char *uri_path(Arena *arena, const char *uri) {
    if (strncasecmp(uri, "file:/", strlen("file:/")) != 0) return NULL;
    const char *at = uri + strlen("file:");
    if (at[1] == '/') at += 2 + strcspn(at + 2, "/"); // the host
    Buffer path = {.arena = arena};
    buffer_puts(&path, "/");
    for (; *at; at++) {
        const bool escaped = at[0] == '%' && isxdigit((uint8_t)at[1]) && isxdigit((uint8_t)at[2]);
        buffer_repeat(&path, (char)(escaped ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at),
                      1);
        at += escaped ? 2 : 0;
    }
    return path_absolute(arena, buffer_text(&path));
}
