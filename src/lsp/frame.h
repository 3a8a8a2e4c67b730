// The protocol's framing: a header with the length in bytes, a blank line, and JSON.
#pragma once

#include "base/json.h"

typedef enum {
    FRAME_WHOLE,
    FRAME_PARTIAL,   // more must be read first
    FRAME_NO_LENGTH, // the header is dropped, and reading can go on
    FRAME_TOO_LONG,  // reading cannot go on
} FrameResult;

// Takes the first frame off `pending`.
FrameResult frame_take(Slice *pending, Slice *body);
// Adds `"jsonrpc"` to a message, appends it with its header, and releases it.
void frame_put(Buffer *out, json_t *message);
