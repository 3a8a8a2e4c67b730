#include "support/editor.h"

#include "base/clock.h"
#include "lsp/frame.h"
#include "support/support.h"

static const double PATIENCE_SECONDS = 300;

static void send_message(Editor *editor, json_t *message) {
    Buffer frame = {.arena = arena};
    frame_put(&frame, message);
    process_send(editor->process, buffer_slice(&frame));
}

static int send_request(Editor *editor, const char *method, json_t *params) {
    send_message(editor, json_pack("{s:i, s:s, s:o*}", "id", ++editor->last_id, "method", method,
                                   "params", params));
    return editor->last_id;
}

// NULL once the server has ended.
static const char *next_message(Editor *editor) {
    const double deadline = clock_seconds() + PATIENCE_SECONDS;
    for (;;) {
        Slice rest = slice_from(buffer_slice(&editor->heard), editor->taken), body, more;
        if (frame_take(&rest, &body) == FRAME_WHOLE) {
            editor->taken = editor->heard.length - rest.length;
            return slice_copy(arena, body);
        }

        if (!process_listen(editor->process, deadline, &more)) return NULL;
        assert_true(clock_seconds() < deadline);
        buffer_add(&editor->heard, more);
    }
}

const char *editor_await(Editor *editor, const char *part) {
    for (const char *message; (message = next_message(editor));)
        if (strstr(message, part)) return message;
    fail_msg("the server ended before %s: %s", part,
             slice_copy(arena, process_last_errors(editor->process)));
    return "";
}

const char *editor_await_response(Editor *editor, int id) {
    return editor_await(editor, text_format(arena, "{\"id\":%d,", id));
}

const char *editor_await_diagnostics(Editor *editor, int version) {
    return editor_await(editor, text_format(arena, "\"version\":%d}", version));
}

Editor editor_start(const char *program) {
    const char *error = NULL;
    Editor editor = {.process =
                         process_start(arena, text_format(arena, "exec '%s' lsp", program), &error),
                     .heard.arena = arena};
    assert_non_null(editor.process);
    editor_await_response(&editor, send_request(&editor, "initialize", json_object()));
    return editor;
}

Strings editor_stop(Editor *editor) {
    send_request(editor, "shutdown", NULL);
    send_message(editor, json_pack("{s:s}", "method", "exit"));

    Strings messages = {0};
    for (const char *message; (message = next_message(editor));)
        PUSH(arena, &messages, message);
    assert_string_equal(slice_copy(arena, process_last_errors(editor->process)), "");
    assert_contains(process_ending(arena, editor->process), "status 0");
    process_stop(editor->process, 0);
    return messages;
}

void editor_type(Editor *editor, const char *uri, int version, const char *text) {
    json_t *about = json_pack("{s:s, s:i}", "uri", uri, "version", version);
    json_t *params = json_pack("{s:o}", "textDocument", about);
    if (version == 1)
        json_object_set_new(about, "text", json_string(text));
    else
        json_object_set_new(params, "contentChanges", json_pack("[{s:s}]", "text", text));

    const char *method = version == 1 ? "textDocument/didOpen" : "textDocument/didChange";
    send_message(editor, json_pack("{s:s, s:o}", "method", method, "params", params));
}

int editor_ask(Editor *editor, const char *method, const char *uri, int line, int character) {
    json_t *at = json_pack("{s:i, s:i}", "line", line, "character", character);
    json_t *params = json_pack("{s:{s:s}, s:o, s:{s:O, s:O}}", "textDocument", "uri", uri,
                               "position", at, "range", "start", at, "end", at);
    return send_request(editor, text_format(arena, "textDocument/%s", method), params);
}

void editor_cancel(Editor *editor, int id) {
    send_message(editor,
                 json_pack("{s:s, s:{s:i}}", "method", "$/cancelRequest", "params", "id", id));
}
