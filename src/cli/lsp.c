// `hoplint lsp`: carries bytes between the editor and the server, and tells it of pauses.
#include "cli/lsp.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "cli/streams.h"
#include "lsp/server.h"

enum {
    PAUSE_MS = 10,               // the silence that ends a burst of edits
    SETTINGS_INTERVAL_MS = 1000, // between looks at the settings, while a file is open
    FOREVER = -1,
    CHUNK = 1 << 16,
};

static const Option OPTIONS[] = {
    {.name = "stdio", .help = "does nothing; some editors always pass it"},
    {0},
};

// Reads what has come, and handles it. False at the end of the input.
static bool receive(Server *server, Buffer *pending, Buffer *out) {
    char chunk[CHUNK];
    const ssize_t got = read(STDIN_FILENO, chunk, sizeof chunk);
    if (got <= 0) return got < 0 && (errno == EINTR || errno == EAGAIN);
    buffer_add(pending, (Slice){.bytes = chunk, .length = (size_t)got});

    Slice rest = buffer_slice(pending);
    server_receive(server, &rest, out);

    // What is left is the start of a frame. It moves to the front, with the NUL after it.
    if (rest.length < pending->length) memmove(pending->bytes, rest.bytes, rest.length + 1);
    pending->length = rest.length;
    return true;
}

static bool input_comes_within(int milliseconds) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&input, 1, milliseconds) != 0;
}

// Runs until the editor is done. False after a complaint.
static bool serve(Invocation *invocation, Server *server) {
    Buffer pending = {.arena = invocation->arena};
    bool reading = true;
    bool paused = true;

    while (reading && !server_is_done(server)) {
        const int idle_wait = server->open_files.first ? SETTINGS_INTERVAL_MS : FOREVER;
        paused = !input_comes_within(paused ? idle_wait : PAUSE_MS);

        if (!paused) reading = receive(server, &pending, &invocation->out);
        if (paused || !reading) server_rest(server, &invocation->out);
        if (!streams_flush(invocation)) return false;
    }
    return true;
}

static ExitStatus run(Invocation *invocation) {
    Server server = {.open_files.forced = invocation->finder.forced};
    const bool flushed = serve(invocation, &server);
    open_files_free(&server.open_files);

    if (server.state == SERVER_CHOKED)
        return streams_complain(
            invocation,
            "a message from the editor is past the limit of 192 MiB, or its header of 64 KiB");
    if (!flushed) return EXIT_TROUBLE;

    // The protocol asks for status 1 unless `shutdown` came before `exit`.
    return server.state == SERVER_EXITED ? EXIT_PASSED : EXIT_FINDINGS;
}

const Command LSP_COMMAND = {
    .name = "lsp",
    .arguments = "",
    .summary = "Serve an editor",
    .details = "Speaks the Language Server Protocol over standard input and output: findings as "
               "you type, a "
               "platform's hops on hover, and actions that fix a level or ignore a finding.",
    .options = OPTIONS,
    .run = run,
};
