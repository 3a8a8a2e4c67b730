// The protocol's framing: a header with the length in bytes, a blank line, and JSON.
#pragma once

#include "base/json.h"

typedef enum {
    FRAME_WHOLE,
    FRAME_PARTIAL,   // more must be read first
    FRAME_NO_LENGTH, // the header is dropped, and reading can go on
    FRAME_TOO_LONG,  // reading cannot go on
} FrameResult;

// As JSON-RPC and the protocol number them.
typedef enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    NOT_INITIALIZED = -32002,
    REQUEST_CANCELLED = -32800,
    CONTENT_MODIFIED = -32801,
} ErrorCode;

// Takes the first frame off `pending`.
FrameResult frame_take(Slice *pending, Slice *body);
// Adds `"jsonrpc"` to a message, appends it with its header, and releases it.
void frame_put(Buffer *out, json_t *message);
// The responses to a request. This one releases the result, and the next takes NULL for an id.
void frame_reply(Buffer *out, json_t *id, json_t *result);
void frame_refuse(Buffer *out, json_t *id, ErrorCode code, const char *message);
