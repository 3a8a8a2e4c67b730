#include <errno.h>
#include <poll.h>
#include <unistd.h>

#include "cli/cli.h"
#include "lsp/server.h"

// In milliseconds: the pause that ends a burst of edits, and the time between looks at the
// settings.
enum { PAUSE = 10, SETTINGS_INTERVAL = 1000, CHUNK = 1 << 16 };

static const Option OPTIONS[] = {{"stdio", NULL, "does nothing; some editors always pass it"}, {0}};

// Reads what has come, and handles it. False at the end of the input.
static bool receive(Server *server, Buffer *pending, Buffer *out) {
    char chunk[CHUNK];
    const ssize_t got = read(STDIN_FILENO, chunk, sizeof chunk);
    if (got <= 0) return got < 0 && (errno == EINTR || errno == EAGAIN);
    buffer_add(pending, (Slice){chunk, (size_t)got});
    Slice rest = buffer_slice(pending);
    server_receive(server, &rest, out);
    if (rest.length < pending->length) memmove(pending->bytes, rest.bytes, rest.length + 1);
    pending->length = rest.length;
    return true;
}

static ExitStatus run(Invocation *invocation) {
    Server server = {.desk.forced = invocation->finder.forced};
    Buffer pending = {.arena = invocation->arena};
    bool flushed = true;
    for (bool reading = true, rested = true; reading && flushed && !server_is_done(&server);) {
        const int wait = server.desk.tabs ? SETTINGS_INTERVAL : -1;
        rested = poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, rested ? wait : PAUSE) == 0;
        if (!rested) reading = receive(&server, &pending, &invocation->out);
        if (rested || !reading) server_rest(&server, &invocation->out);
        flushed = flush_output(invocation);
    }
    open_files_free(&server.desk);
    if (server.state == SERVER_CHOKED)
        return complain(
            invocation,
            "a message from the editor is past the limit of 192 MiB, or its header of 64 KiB");
    if (!flushed) return EXIT_TROUBLE;
    return server.state == SERVER_EXITED ? EXIT_PASSED : EXIT_FINDINGS;
}

const Command COMMAND_LSP = {
    "lsp",
    "",
    "Serve an editor",
    "Speaks the Language Server Protocol over standard input and output: findings as you type, a "
    "platform's hops on hover, and actions that fix a level or ignore a finding.",
    0,
    0,
    OPTIONS,
    run};
