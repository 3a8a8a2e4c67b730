// A full buffer moves to over twice the room, and leaves its old bytes to the arena.
#include "base/buffer.h"

#include <assert.h>
#include <stdio.h>

Buffer buffer_on_heap(Arena *arena) {
    return (Buffer){.arena = arena, .on_heap = true};
}

void buffer_free(Buffer *buffer) {
    assert(buffer->on_heap);
    free(buffer->bytes);
    *buffer = buffer_on_heap(buffer->arena);
}

static char *move(const Buffer *buffer, size_t capacity) {
    if (!buffer->on_heap) return arena_grow(buffer->arena, buffer->bytes, buffer->length, capacity);

    char *bytes = realloc(buffer->bytes, capacity);
    if (!bytes) arena_out_of_memory();
    return bytes;
}

// Lengthens the buffer and returns the new part, for the caller to fill.
static char *extend(Buffer *buffer, size_t extra) {
    if (buffer->length + extra >= buffer->capacity) {
        buffer->capacity = 2 * buffer->capacity + extra + 32;
        buffer->bytes = move(buffer, buffer->capacity);
    }
    buffer->length += extra;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + buffer->length - extra;
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    if (buffer->bytes) buffer->bytes[0] = '\0';
}

void buffer_add(Buffer *buffer, Slice text) {
    if (text.length > 0) memcpy(extend(buffer, text.length), text.bytes, text.length);
}

void buffer_puts(Buffer *buffer, const char *text) {
    buffer_add(buffer, slice_of(text));
}

void buffer_repeat(Buffer *buffer, char byte, int32_t count) {
    if (count > 0) memset(extend(buffer, (size_t)count), byte, (size_t)count);
}

void buffer_vprintf(Buffer *buffer, const char *format, va_list arguments) {
    char *text = NULL;
    const int length = vasprintf(&text, format, arguments);
    if (length < 0) arena_out_of_memory();
    buffer_add(buffer, (Slice){text, (size_t)length});
    free(text);
}

void buffer_printf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->bytes : "";
}

Slice buffer_slice(const Buffer *buffer) {
    return (Slice){buffer_text(buffer), buffer->length};
}
