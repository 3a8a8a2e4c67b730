// Formatting and testing strings that end in a NUL.
#include "base/text.h"

#include <strings.h>

bool text_has_suffix(const char *text, const char *suffix) {
    const size_t length = strlen(text), wanted = strlen(suffix);
    return length >= wanted && strcasecmp(text + length - wanted, suffix) == 0;
}

const char *text_vformat(Arena *arena, const char *format, va_list arguments) {
    Buffer buffer = {.arena = arena};
    buffer_vprintf(&buffer, format, arguments);
    return buffer_text(&buffer);
}

const char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
