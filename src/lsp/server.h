// The language server, without its input and output: bytes in, bytes out. Edits only mark a file
// as stale; it is linted when the editor pauses or asks something, so a burst costs one lint.
#pragma once

#include "lsp/open_files.h"

typedef enum {
    SERVER_NEW,
    SERVER_RUNNING,
    SERVER_SHUT_DOWN,
    SERVER_EXITED,    // after `shutdown`, as it should
    SERVER_ABANDONED, // by `exit` without that
    SERVER_CHOKED,    // on a frame that is too long
} ServerState;

// Set `open_files.forced` and zero the rest.
typedef struct {
    ServerState state;
    OpenFiles open_files;
} Server;

static inline bool server_is_done(const Server *server) {
    return server->state >= SERVER_EXITED;
}

// Handles every whole frame, and takes those off `pending`.
void server_receive(Server *server, Slice *pending, Buffer *out);
// For when the editor has paused. It also notices settings and tilesets that have changed on disk.
void server_rest(Server *server, Buffer *out);
