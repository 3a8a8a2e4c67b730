// Standard output and standard error.
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cli/cli.h"

Style style_for(const Invocation *invocation, int descriptor) {
    enum { AUTO, ALWAYS, DEFAULT_WIDTH = 120 };
    const int32_t when = option_choice(invocation, "color", AUTO);
    const char *no_color = getenv("NO_COLOR"), *term = getenv("TERM"), *columns = getenv("COLUMNS");
    const bool terminal = descriptor >= 0 && isatty(descriptor);
    const bool wanted =
        terminal && !(no_color && *no_color) && !(term && strcmp(term, "dumb") == 0);
    Style style = {when == ALWAYS || (when == AUTO && wanted), DEFAULT_WIDTH};
    struct winsize size;
    double width = 0;
    if (terminal && ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0)
        style.width = size.ws_col;
    else if (columns && slice_to_real(slice_of(columns), &width) && width >= 1 && width <= 100000)
        style.width = (int32_t)width;
    return style;
}

void write_error_stream(Slice text) {
    // If standard error fails too, there is nowhere left to say so.
    (void)fwrite(text.bytes, 1, text.length, stderr);
}

ExitStatus complain_of(const Invocation *invocation, const Failures *failures) {
    enum { MOST_SHOWN = 100 };
    Buffer text = {.arena = invocation->arena};
    for (int32_t i = 0; i < failures->count && i < MOST_SHOWN; i++)
        terminal_write_failure(&text, &failures->items[i], style_for(invocation, STDERR_FILENO));
    if (failures->count > MOST_SHOWN)
        buffer_printf(&text, "hoplint: and %d more errors\n", failures->count - MOST_SHOWN);
    write_error_stream(buffer_slice(&text));
    return EXIT_TROUBLE;
}

ExitStatus complain(const Invocation *invocation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Failure failure = {.message = text_vformat(invocation->arena, format, arguments)};
    va_end(arguments);
    return complain_of(invocation, &(Failures){&failure, 1, 1});
}

bool flush_output(Invocation *invocation) {
    const Slice text = buffer_slice(&invocation->out);
    invocation->out.length = 0;
    if (text.length == 0 ||
        (fwrite(text.bytes, 1, text.length, stdout) == text.length && fflush(stdout) == 0))
        return true;
    complain(invocation, "cannot write to standard output: %m");
    return false;
}
