// `hoplint lsp`: carries bytes between the editor and the server.
#include "cli/lsp.h"

#include "cli/streams.h"
#include "lsp/service.h"

enum { CHUNK = 1 << 16 };

static const Option OPTIONS[] = {
    {.name = "stdio", .help = "does nothing; some editors always pass it"},
    {0},
};

// Waits for more input. False at its end.
static bool read_more(Buffer *pending) {
    char chunk[CHUNK];
    const int32_t got = stream_read(STREAM_INPUT, chunk, sizeof chunk);
    if (got > 0) buffer_add(pending, (Slice){.bytes = chunk, .length = (size_t)got});
    return got > 0;
}

static bool send_frames(void *context, Slice frames) {
    return streams_write(context, frames);
}

// Runs until the editor is done. False after a complaint.
static bool serve(Invocation *invocation, Server *server) {
    Service *service = service_start(invocation->arena, server, send_frames, invocation);

    // The invocation's arena is left to whichever thread has to complain.
    Arena arena = {0};
    Buffer pending = {.arena = &arena};
    for (bool reads_on = true; reads_on && read_more(&pending);) {
        Slice rest = buffer_slice(&pending);
        reads_on = service_receive(service, &rest);

        // What is left is the start of a frame. It moves to the front, with the NUL after it.
        if (rest.length < pending.length) memmove(pending.bytes, rest.bytes, rest.length + 1);
        pending.length = rest.length;
    }

    arena_free(&arena);
    return service_finish(service);
}

static ExitStatus run(Invocation *invocation) {
    Server server = {.agenda.open_files.forced = invocation->finder.forced};
    const bool flushed = serve(invocation, &server);
    server_free(&server);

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
               "you type, a platform's hops on hover, and actions that fix a level or ignore a "
               "finding.",
    .options = OPTIONS,
    .run = run,
};
