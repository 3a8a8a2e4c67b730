#include "lsp/server.h"

#include "lsp/diagnostics.h"
#include "lsp/frame.h"
#include "lsp/position.h"
#include "lsp/requests.h"

typedef enum {
    PARSE_ERROR = -32700,
    INVALID_REQUEST = -32600,
    METHOD_NOT_FOUND = -32601,
    INVALID_PARAMS = -32602,
    NOT_INITIALIZED = -32002
} ErrorCode;

enum { SYNC_WHOLE_TEXT = 1 };

static void refuse(Buffer *out, json_t *id, ErrorCode code, const char *message) {
    frame_put(out, json_pack("{s:O?, s:{s:i, s:o}}", "id", id, "error", "code", (int)code,
                             "message", json_text(message)));
}

static void reply(Buffer *out, json_t *id, json_t *result) {
    frame_put(out, json_pack("{s:O, s:o}", "id", id, "result", result));
}

static const char *uri_in(const json_t *params) {
    return json_string_value(json_object_get(json_object_get(params, "textDocument"), "uri"));
}

static Slice text_in(const json_t *object) {
    const json_t *text = json_object_get(object, "text");
    return json_is_string(text) ? (Slice){json_string_value(text), json_string_length(text)}
                                : slice_of("");
}

// Whole texts are asked for, but a change with a range is understood too.
static void apply_change(OpenFile *tab, const json_t *change) {
    const json_t *range = json_object_get(change, "range");
    const size_t mark = tab->bytes.length - tab->source.text.length;
    const bool partial = json_is_object(range);
    const size_t start = partial
                             ? mark + position_offset(&tab->source, json_object_get(range, "start"))
                             : 0,
                 end = partial ? mark + position_offset(&tab->source, json_object_get(range, "end"))
                               : tab->bytes.length;
    Arena scratch = {0};
    Buffer text = {.arena = &scratch};
    buffer_add(&text, slice_between(tab->bytes, 0, start));
    buffer_add(&text, text_in(change));
    buffer_add(&text, slice_from(tab->bytes, end > start ? end : start));
    open_files_set_text(tab, buffer_slice(&text));
    arena_free(&scratch);
}

// Notifications that are not known need no answer, and any of them ends in a look at the settings.
static void take_notification(Server *server, const char *method, const json_t *params) {
    const json_t *about = json_object_get(params, "textDocument"),
                 *changes = json_object_get(params, "contentChanges");
    const char *uri = uri_in(params);
    const bool opens = strcmp(method, "textDocument/didOpen") == 0;
    OpenFile *tab = NULL;
    if (uri) tab = opens ? open_files_add(&server->desk, uri) : open_files_find(&server->desk, uri);
    if (!tab || !(opens || tab->open)) return;
    if (opens) {
        tab->uri = strcmp(tab->uri, uri) == 0 ? tab->uri : slice_copy(&tab->arena, slice_of(uri));
        tab->open = true;
        open_files_set_text(tab, text_in(about));
    } else if (strcmp(method, "textDocument/didChange") == 0) {
        for (size_t i = 0; i < json_array_size(changes); i++)
            apply_change(tab, json_array_get(changes, i));
    } else if (strcmp(method, "textDocument/didClose") == 0) {
        tab->open = false;
    } else {
        return;
    }
    tab->version = json_integer_value(json_object_get(about, "version"));
    tab->stale = true;
}

static json_t *ask(Server *server, Answer *answer, const json_t *params) {
    Arena scratch = {0};
    Finder finder = open_files_finder(&server->desk, &scratch);
    const OpenFile *tab = open_files_find(&server->desk, uri_in(params));
    Document document;
    const bool is_level =
        tab && tab->open && open_files_document(tab, &finder, &document, &(Failures){0});
    json_t *result = is_level ? answer(&(Request){&scratch, &server->desk.workspace.envelopes, tab,
                                                  &document, params})
                              : json_null();
    arena_free(&scratch);
    return result;
}

static json_t *capabilities(void) {
    return json_pack("{s:{s:{s:b, s:i, s:b}, s:b, s:{s:[s, s]}}, s:{s:s, s:s}}", "capabilities",
                     "textDocumentSync", "openClose", true, "change", SYNC_WHOLE_TEXT, "save", true,
                     "hoverProvider", true, "codeActionProvider", "codeActionKinds", "quickfix",
                     "source.fixAll.hoplint", "serverInfo", "name", "hoplint", "version",
                     HOPLINT_VERSION);
}

static void take_request(Server *server, json_t *id, const char *method, const json_t *params,
                         Buffer *out) {
    const bool initializes = strcmp(method, "initialize") == 0;
    Answer *answer = strcmp(method, "textDocument/hover") == 0 ? answer_hover : NULL;
    if (strcmp(method, "textDocument/codeAction") == 0) answer = answer_code_action;
    server_rest(server, out);
    if (server->state == SERVER_NEW && !initializes) {
        refuse(out, id, NOT_INITIALIZED, "`initialize` must come first");
    } else if (server->state == SERVER_NEW) {
        server->state = SERVER_RUNNING;
        reply(out, id, capabilities());
    } else if (server->state == SERVER_SHUT_DOWN || initializes) {
        refuse(out, id, INVALID_REQUEST,
               server->state == SERVER_SHUT_DOWN ? "only `exit` may follow `shutdown`"
                                                 : "`initialize` may come only once");
    } else if (strcmp(method, "shutdown") == 0) {
        server->state = SERVER_SHUT_DOWN;
        reply(out, id, json_null());
    } else if (!answer) {
        refuse(out, id, METHOD_NOT_FOUND, "hoplint does not serve this method");
    } else if (!uri_in(params)) {
        refuse(out, id, INVALID_PARAMS, "`textDocument.uri` is missing");
    } else {
        reply(out, id, ask(server, answer, params));
    }
}

static void take_message(Server *server, Slice body, Buffer *out) {
    json_error_t error;
    json_t *message = json_loadb(body.bytes, body.length, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error),
           *id = json_object_get(message, "id");
    const char *method = json_string_value(json_object_get(message, "method"));
    const json_t *params = json_object_get(message, "params");
    const bool is_response =
                   json_object_get(message, "result") || json_object_get(message, "error"),
               valid_id = json_is_number(id) || json_is_string(id);
    if (!message)
        refuse(out, NULL, PARSE_ERROR, error.text);
    else if (method ? id && !valid_id : !is_response)
        refuse(out, valid_id ? id : NULL, INVALID_REQUEST,
               "this is neither a request nor a notification");
    else if (method && id)
        take_request(server, id, method, params, out);
    else if (method && strcmp(method, "exit") == 0)
        server->state = server->state == SERVER_SHUT_DOWN ? SERVER_EXITED : SERVER_ABANDONED;
    else if (method && server->state == SERVER_RUNNING)
        take_notification(server, method, params);
    json_decref(message);
}

void server_receive(Server *server, Slice *pending, Buffer *out) {
    Slice body;
    for (FrameResult frame;
         !server_is_done(server) && (frame = frame_take(pending, &body)) != FRAME_PARTIAL;) {
        if (frame == FRAME_WHOLE)
            take_message(server, body, out);
        else if (frame == FRAME_NO_LENGTH)
            refuse(out, NULL, PARSE_ERROR, "the header has no Content-Length");
        else
            server->state = SERVER_CHOKED;
    }
}

void server_rest(Server *server, Buffer *out) {
    if (server->state == SERVER_RUNNING) publish_diagnostics(&server->desk, out);
}
