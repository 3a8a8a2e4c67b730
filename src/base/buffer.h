// Owned text that grows at its end, in an arena.
#pragma once

#include <stdarg.h>

#include "base/slice.h"

// To MinGW, `printf` is Microsoft's, which is older than C99. The build uses MinGW's own.
#ifdef __MINGW32__
#define PRINTF_DIALECT gnu_printf
#else
#define PRINTF_DIALECT printf
#endif
#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(PRINTF_DIALECT, format_at, arguments_at)))

// Set `arena` and zero the rest. The text always ends in a NUL.
typedef struct {
    Arena *arena;
    char *bytes;
    size_t length, capacity;
    bool on_heap; // see buffer_on_heap()
} Buffer;

// For text that may be huge: it grows without leaving old copies in the arena. So a slice of it
// lasts only until more is added, and it must be freed.
Buffer buffer_on_heap(Arena *arena);
void buffer_free(Buffer *buffer);

// Empties it, and keeps its room.
void buffer_clear(Buffer *buffer);
void buffer_add(Buffer *buffer, Slice text);
void buffer_puts(Buffer *buffer, const char *text);
void buffer_repeat(Buffer *buffer, char byte, int32_t count);
void buffer_printf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
const char *buffer_text(const Buffer *buffer);
Slice buffer_slice(const Buffer *buffer);
