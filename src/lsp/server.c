#include "lsp/server.h"

#include <assert.h>

#include "lsp/actions.h"
#include "lsp/frame.h"
#include "lsp/hover.h"
#include "lsp/position.h"
#include "lsp/surrogates.h"

enum { SYNC_WHOLE_TEXT = 1 };

static const char *uri_in(const json_t *params) {
    return json_string_value(json_object_get(json_object_get(params, "textDocument"), "uri"));
}

static Slice text_in(const json_t *object) {
    const json_t *text = json_object_get(object, "text");
    if (!json_is_string(text)) return slice_of("");
    return (Slice){.bytes = json_string_value(text), .length = json_string_length(text)};
}

static size_t first_difference(Slice a, Slice b) {
    size_t at = 0;
    while (at < a.length && at < b.length && a.bytes[at] == b.bytes[at])
        at++;
    return at;
}

// Whole texts are asked for, but a change with a range is understood too.
static void apply_change(OpenFiles *open_files, OpenFile *file, const json_t *change) {
    const json_t *range = json_object_get(change, "range");
    size_t start = 0;
    size_t end = file->bytes.length;
    if (json_is_object(range)) {
        // Offsets count from after the byte order mark, which `bytes` still has.
        const size_t mark = file->bytes.length - file->source.text.length;
        start = mark + position_offset(&file->source, json_object_get(range, "start"));
        end = mark + position_offset(&file->source, json_object_get(range, "end"));
    }
    assert(start <= file->bytes.length && end <= file->bytes.length);

    Arena scratch = {0};
    Buffer text = {.arena = &scratch};
    buffer_add(&text, slice_between(file->bytes, 0, start));
    buffer_add(&text, text_in(change));
    buffer_add(&text, slice_from(file->bytes, end > start ? end : start));
    open_files_visit(open_files, file, first_difference(file->bytes, buffer_slice(&text)));
    open_files_set_text(file, buffer_slice(&text));
    arena_free(&scratch);
}

// Notifications that are not known need no answer, and any of them ends in a look at the settings.
static void take_notification(Agenda *agenda, const char *method, const json_t *params,
                              Buffer *out) {
    OpenFiles *open_files = &agenda->open_files;
    const json_t *about = json_object_get(params, "textDocument");
    const char *uri = uri_in(params);
    if (!uri) return;

    const bool opens = strcmp(method, "textDocument/didOpen") == 0;
    OpenFile *file = opens ? open_files_add(open_files, uri) : open_files_find(open_files, uri);
    if (!file || !(opens || file->open)) return;

    if (opens) {
        // An entry that was made to show an error takes the editor's spelling of its URI.
        if (strcmp(file->uri, uri) != 0) file->uri = slice_copy(&file->arena, slice_of(uri));
        file->open = true;
        open_files_set_text(file, text_in(about));
        open_files_visit(open_files, file, 0);
    } else if (strcmp(method, "textDocument/didChange") == 0) {
        const json_t *changes = json_object_get(params, "contentChanges");
        for (size_t i = 0; i < json_array_size(changes); i++)
            apply_change(open_files, file, json_array_get(changes, i));
    } else if (strcmp(method, "textDocument/didClose") == 0) {
        file->open = false;
    } else {
        return;
    }

    file->version = json_integer_value(json_object_get(about, "version"));
    questions_outdate(&agenda->questions, file, out);
    open_files_outdate(open_files, file);
    agenda_review(agenda, out);
}

static void cancel(Agenda *agenda, const json_t *params, Buffer *out) {
    questions_cancel(&agenda->questions, json_object_get(params, "id"), out);
    agenda_review(agenda, out);
}

// The look ends the wait for more edits, and an answer follows the diagnostics of its file.
static void ask(Agenda *agenda, json_t *id, Answer *answer, json_t *params, Buffer *out) {
    OpenFile *file = open_files_find(&agenda->open_files, uri_in(params));
    if (file && file->open)
        questions_add(&agenda->questions,
                      (Question){.id = id, .params = params, .answer = answer, .file = file});
    else
        frame_reply(out, id, json_null());
    agenda_look(agenda, out);
}

static json_t *capabilities(void) {
    json_t *sync =
        json_pack("{s:b, s:i, s:b}", "openClose", true, "change", SYNC_WHOLE_TEXT, "save", true);
    json_t *actions = json_pack("{s:[s, s, s]}", "codeActionKinds", ACTIONS_QUICK_FIX,
                                ACTIONS_FIX_ALL, ACTIONS_REDRAW_ALL);
    json_t *offered = json_pack("{s:o, s:b, s:o}", "textDocumentSync", sync, "hoverProvider", true,
                                "codeActionProvider", actions);

    json_t *about = json_pack("{s:s, s:s}", "name", "hoplint", "version", HOPLINT_VERSION);
    return json_pack("{s:o, s:o}", "capabilities", offered, "serverInfo", about);
}

// NULL for a method that is not served.
static Answer *answer_for(const char *method) {
    if (strcmp(method, "textDocument/hover") == 0) return hover_answer;
    if (strcmp(method, "textDocument/codeAction") == 0) return actions_answer;
    return NULL;
}

static void take_request(Server *server, json_t *id, const char *method, json_t *params,
                         Buffer *out) {
    const bool initializes = strcmp(method, "initialize") == 0;
    Answer *answer = answer_for(method);
    if (server->state == SERVER_NEW && !initializes) {
        frame_refuse(out, id, NOT_INITIALIZED, "`initialize` must come first");
    } else if (server->state == SERVER_NEW) {
        server->state = SERVER_RUNNING;
        frame_reply(out, id, capabilities());
    } else if (server->state == SERVER_SHUT_DOWN) {
        frame_refuse(out, id, INVALID_REQUEST, "only `exit` may follow `shutdown`");
    } else if (initializes) {
        frame_refuse(out, id, INVALID_REQUEST, "`initialize` may come only once");
    } else if (strcmp(method, "shutdown") == 0) {
        server->state = SERVER_SHUT_DOWN;
        server->agenda.shutdown_id = json_incref(id);
        agenda_close(&server->agenda, out);
    } else if (!answer) {
        frame_refuse(out, id, METHOD_NOT_FOUND, "hoplint does not serve this method");
    } else if (!uri_in(params)) {
        frame_refuse(out, id, INVALID_PARAMS, "`textDocument.uri` is missing");
    } else {
        ask(&server->agenda, id, answer, params, out);
    }
}

static json_t *parse_message(Slice body, json_error_t *error) {
    const size_t flags = JSON_ALLOW_NUL | JSON_DECODE_ANY;
    json_t *message = json_loadb(body.bytes, body.length, flags, error);
    if (message) return message;

    // A notification gets no answer, so one that was refused would lose its file without a word.
    Arena scratch = {0};
    const Slice mended = surrogates_replace_lone(&scratch, body);
    message = json_loadb(mended.bytes, mended.length, flags, error);
    arena_free(&scratch);
    return message;
}

static void take_message(Server *server, Slice body, Buffer *out) {
    json_error_t error;
    json_t *message = parse_message(body, &error);
    if (!message) {
        frame_refuse(out, NULL, PARSE_ERROR, error.text);
        return;
    }

    // A request has a method and an id, and a notification only a method. A response is let be.
    json_t *id = json_object_get(message, "id");
    const char *method = json_string_value(json_object_get(message, "method"));
    json_t *params = json_object_get(message, "params");
    const bool valid_id = json_is_number(id) || json_is_string(id);
    const bool is_response =
        json_object_get(message, "result") || json_object_get(message, "error");
    const bool well_formed = method ? !id || valid_id : is_response;

    if (!well_formed)
        frame_refuse(out, valid_id ? id : NULL, INVALID_REQUEST,
                     "this is neither a request nor a notification");
    else if (method && id)
        take_request(server, id, method, params, out);
    else if (method && strcmp(method, "exit") == 0)
        server->state = server->state == SERVER_SHUT_DOWN ? SERVER_EXITED : SERVER_ABANDONED;
    else if (method && strcmp(method, "$/cancelRequest") == 0)
        cancel(&server->agenda, params, out);
    else if (method && server->state == SERVER_RUNNING)
        take_notification(&server->agenda, method, params, out);
    json_decref(message);
}

void server_receive(Server *server, Slice *pending, Buffer *out) {
    while (!server_is_done(server)) {
        Slice body;
        const FrameResult frame = frame_take(pending, &body);
        if (frame == FRAME_PARTIAL) return;

        if (frame == FRAME_WHOLE)
            take_message(server, body, out);
        else if (frame == FRAME_NO_LENGTH)
            frame_refuse(out, NULL, PARSE_ERROR, "the header has no Content-Length");
        else
            server->state = SERVER_CHOKED;
    }
}

void server_rest(Server *server, Buffer *out) {
    Agenda *agenda = &server->agenda;
    Task *task = &agenda->tasks[0];
    agenda_look(agenda, out);

    while (agenda_assign(agenda, task)) {
        do
            task_run(task, &agenda->open_files, NULL);
        while (agenda_collect(agenda, task, out));
        task_tidy(task);
    }
}

void server_free(Server *server) {
    agenda_free(&server->agenda);
}
