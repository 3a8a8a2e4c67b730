// Passes text to jansson, and takes what jansson writes into a buffer.
#include "base/json.h"

#include "base/utf8.h"

json_t *json_text(const char *text) {
    if (!text) return json_null();
    json_t *value = json_string(text);
    if (value) return value;

    // jansson refuses what is not UTF-8, and a file's name can be any bytes.
    Arena scratch = {0};
    value = json_string(utf8_valid(&scratch, slice_of(text)));
    arena_free(&scratch);
    return value;
}

static int append(const char *bytes, size_t length, void *buffer) {
    buffer_add(buffer, (Slice){bytes, length});
    return 0;
}

void json_emit(Buffer *out, json_t *value, size_t flags) {
    const size_t all_flags = flags | JSON_ENCODE_ANY | JSON_REAL_PRECISION(10);
    if (!value || json_dump_callback(value, append, out, all_flags) != 0) arena_out_of_memory();
    json_decref(value);
}
