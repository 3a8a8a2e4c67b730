// The language server, without its input, output and threads: bytes in, bytes out. Taking a message
// lints nothing. An edit outdates a file, and a request that cannot be answered from what is known
// waits on the agenda.
#pragma once

#include "lsp/agenda.h"

typedef enum {
    SERVER_NEW,
    SERVER_RUNNING,
    SERVER_SHUT_DOWN,
    SERVER_EXITED,    // after `shutdown`, as it should
    SERVER_ABANDONED, // by `exit` without that
    SERVER_CHOKED,    // on a frame that is too long
} ServerState;

// Set `agenda.open_files.forced` and zero the rest.
typedef struct {
    ServerState state;
    Agenda agenda;
} Server;

static inline bool server_is_done(const Server *server) {
    return server->state >= SERVER_EXITED;
}

// Handles every whole frame, and takes those off `pending`.
void server_receive(Server *server, Slice *pending, Buffer *out);
// For a server without threads: takes a look, and does all that is owed on the caller's.
void server_rest(Server *server, Buffer *out);
void server_free(Server *server);
