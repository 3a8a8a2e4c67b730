#include "cli/streams.h"

#include "base/file.h"
#include "base/system.h"

static bool uses_color(const Invocation *invocation, bool is_terminal) {
    enum { COLOR_AUTO, COLOR_ALWAYS, COLOR_NEVER }; // in the order of --color
    const int32_t when = invocation_choice(invocation, "color", COLOR_AUTO);
    if (when != COLOR_AUTO) return when == COLOR_ALWAYS;

    const char *no_color = getenv("NO_COLOR");
    const char *term = getenv("TERM");
    const bool declined = no_color && *no_color;
    const bool dumb = term && strcmp(term, "dumb") == 0;
    return is_terminal && !declined && !dumb;
}

static int32_t width_of(int descriptor, bool is_terminal) {
    enum { DEFAULT_WIDTH = 120, MOST_WIDTH = 100000 };

    const int32_t measured = is_terminal ? stream_columns(descriptor) : 0;
    if (measured > 0) return measured;

    const char *columns = getenv("COLUMNS");
    double width = 0;
    if (!columns || !slice_to_real(slice_of(columns), &width)) return DEFAULT_WIDTH;
    return width >= 1 && width <= MOST_WIDTH ? (int32_t)width : DEFAULT_WIDTH;
}

Style streams_style(const Invocation *invocation, int descriptor) {
    const bool is_terminal = descriptor != STREAMS_FILE && stream_is_terminal(descriptor);
    return (Style){.color = uses_color(invocation, is_terminal),
                   .width = width_of(descriptor, is_terminal)};
}

bool streams_flush(Invocation *invocation) {
    const bool written = streams_write(invocation, buffer_slice(&invocation->out));
    buffer_clear(&invocation->out);
    return written;
}

bool streams_flush_if_full(Invocation *invocation) {
    enum { FULL = 1 << 16 };
    return invocation->out.length <= FULL || streams_flush(invocation);
}

bool streams_write(const Invocation *invocation, Slice text) {
    const char *error = system_error(invocation->arena, stream_write(STREAM_OUTPUT, text));
    if (error) streams_complain(invocation, "cannot write to standard output: %s", error);
    return !error;
}

void streams_write_error(Slice text) {
    // If standard error fails too, there is nowhere left to say so.
    stream_write(STREAM_ERRORS, text);
}

bool streams_read(const Invocation *invocation, Slice *bytes) {
    const char *error = file_read_stream(invocation->arena, STREAM_INPUT, bytes);
    if (error) streams_complain(invocation, "cannot read standard input: %s", error);
    return !error;
}

ExitStatus streams_complain(const Invocation *invocation, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_vformat(invocation->arena, format, arguments);
    va_end(arguments);

    return streams_complain_of(invocation, (Failure){.message = message});
}

ExitStatus streams_complain_of(const Invocation *invocation, Failure failure) {
    const Failures failures = {.items = &failure, .count = 1, .capacity = 1};
    return streams_complain_of_all(invocation, &failures);
}

ExitStatus streams_complain_of_all(const Invocation *invocation, const Failures *failures) {
    enum { MOST_SHOWN = 100 };
    const Style style = streams_style(invocation, STREAM_ERRORS);

    Buffer text = {.arena = invocation->arena};
    for (int32_t i = 0; i < failures->count && i < MOST_SHOWN; i++)
        terminal_write_failure(&text, &failures->items[i], style);
    if (failures->count > MOST_SHOWN)
        buffer_printf(&text, "hoplint: and %d more errors\n", failures->count - MOST_SHOWN);

    streams_write_error(buffer_slice(&text));
    return EXIT_TROUBLE;
}
