#include "lsp/frame.h"

#include <ctype.h>
#include <strings.h>

#include "base/source.h"

// A file at the limit, with room for JSON's escapes.
enum { LONGEST_HEADER = 1 << 16, LONGEST_BODY = 3 * MAX_FILE_BYTES };

// The number that the text starts with, or -1. It stops growing once it is past LONGEST_BODY.
static int64_t leading_number(Slice text) {
    if (text.length == 0 || !isdigit((uint8_t)text.bytes[0])) return -1;

    int64_t number = 0;
    for (size_t i = 0; i < text.length && isdigit((uint8_t)text.bytes[i]); i++) {
        number = number * 10 + text.bytes[i] - '0';
        if (number > LONGEST_BODY) break;
    }
    return number;
}

// The field may stand anywhere, so that what is left of a broken frame is passed over.
static int64_t content_length(Slice header) {
    static const char FIELD[] = "Content-Length:";
    for (size_t at = 0; at + strlen(FIELD) < header.length; at++) {
        if (strncasecmp(header.bytes + at, FIELD, strlen(FIELD)) != 0) continue;

        const Slice value = slice_trim(slice_from(header, at + strlen(FIELD)));
        const int64_t length = leading_number(value);
        if (length >= 0) return length;
    }
    return -1;
}

FrameResult frame_take(Slice *pending, Slice *body) {
    static const char BLANK_LINE[] = "\r\n\r\n";
    const size_t searched = pending->length < LONGEST_HEADER ? pending->length : LONGEST_HEADER;
    const Slice start = slice_between(*pending, 0, searched);
    const size_t end = slice_find(start, 0, slice_of(BLANK_LINE));
    if (end == start.length) return start.length < LONGEST_HEADER ? FRAME_PARTIAL : FRAME_TOO_LONG;

    const int64_t length = content_length(slice_between(start, 0, end));
    const Slice rest = slice_from(*pending, end + strlen(BLANK_LINE));
    if (length > LONGEST_BODY) return FRAME_TOO_LONG;
    if (length > (int64_t)rest.length) return FRAME_PARTIAL;

    *body = slice_between(rest, 0, length > 0 ? (size_t)length : 0);
    *pending = slice_from(rest, body->length);
    return length < 0 ? FRAME_NO_LENGTH : FRAME_WHOLE;
}

void frame_put(Buffer *out, json_t *message) {
    Arena scratch = {0};
    Buffer body = {.arena = &scratch};
    json_object_set_new(message, "jsonrpc", json_string("2.0"));
    json_emit(&body, message, JSON_COMPACT);

    buffer_printf(out, "Content-Length: %zu\r\n\r\n", body.length);
    buffer_add(out, buffer_slice(&body));
    arena_free(&scratch);
}

void frame_refuse(Buffer *out, json_t *id, ErrorCode code, const char *message) {
    frame_put(out, json_pack("{s:O?, s:{s:i, s:o}}", "id", id, "error", "code", (int)code,
                             "message", json_text(message)));
}

void frame_reply(Buffer *out, json_t *id, json_t *result) {
    frame_put(out, json_pack("{s:O, s:o}", "id", id, "result", result));
}
