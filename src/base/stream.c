#include "base/stream.h"

#include "base/clock.h"
#include "base/fs.h"

#ifndef _WIN32
#include <sys/ioctl.h>
#endif

enum { MOST_AT_ONCE = 1 << 30 };

static uv_buf_t buffer_of(char *bytes, size_t length) {
    return uv_buf_init(bytes, (unsigned)(length < MOST_AT_ONCE ? length : MOST_AT_ONCE));
}

// Another program may hand over a stream that does not block.
static bool is_worth_retrying(int result) {
    static const double RETRY_SECONDS = 0.001;
    if (result == UV_EAGAIN) clock_pause(RETRY_SECONDS);
    return result == UV_EAGAIN || result == UV_EINTR;
}

int32_t stream_read(int descriptor, char *room, size_t size) {
    const uv_buf_t buffer = buffer_of(room, size);
    for (;;) {
        uv_fs_t request;
        const int got = FS(read, descriptor, &buffer, 1, -1);
        if (!is_worth_retrying(got)) return got == UV_EOF ? 0 : got;
    }
}

bool stream_is_terminal(int descriptor) {
    return uv_guess_handle(descriptor) == UV_TTY;
}

#ifdef _WIN32

// libuv turns UTF-8 and colour codes into what a console of any age takes.
typedef struct {
    uv_loop_t loop;
    uv_tty_t tty;
} Console;

static bool open_console(Console *console, int descriptor) {
    if (!stream_is_terminal(descriptor) || uv_loop_init(&console->loop) != 0) return false;
    if (uv_tty_init(&console->loop, &console->tty, descriptor, false) == 0) return true;

    uv_loop_close(&console->loop);
    return false;
}

static void close_console(Console *console) {
    uv_close((uv_handle_t *)&console->tty, NULL);
    uv_run(&console->loop, UV_RUN_DEFAULT);
    uv_loop_close(&console->loop);
}

static int write_some(int descriptor, uv_buf_t buffer) {
    Console console;
    if (open_console(&console, descriptor)) {
        const int written = uv_try_write((uv_stream_t *)&console.tty, &buffer, 1);
        close_console(&console);
        return written;
    }

    uv_fs_t request;
    const int written = FS(write, descriptor, &buffer, 1, -1);
    return written == UV_EOF ? UV_EPIPE : written;
}

int32_t stream_columns(int descriptor) {
    Console console;
    if (!open_console(&console, descriptor)) return 0;

    int columns = 0, rows = 0;
    uv_tty_get_winsize(&console.tty, &columns, &rows);
    close_console(&console);
    return columns;
}

#else

static int write_some(int descriptor, uv_buf_t buffer) {
    uv_fs_t request;
    return FS(write, descriptor, &buffer, 1, -1);
}

// libuv would open the terminal anew for this, and put that in the descriptor's place.
int32_t stream_columns(int descriptor) {
    struct winsize size;
    return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

#endif

int32_t stream_write(int descriptor, Slice bytes) {
    while (bytes.length > 0) {
        const int written = write_some(descriptor, buffer_of((char *)bytes.bytes, bytes.length));
        if (written >= 0)
            bytes = slice_from(bytes, (size_t)written);
        else if (!is_worth_retrying(written))
            return written;
    }
    return 0;
}
