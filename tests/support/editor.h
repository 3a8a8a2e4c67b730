// An editor's side of `hoplint lsp`, which runs as a process. Messages last as long as the test.
#pragma once

#include "base/json.h"
#include "base/process.h"

typedef struct {
    Process *process;
    Buffer heard; // and not yet taken
    size_t taken;
    int last_id;
} Editor;

// Starts this program's server, and initializes it.
Editor editor_start(const char *program);
// Shuts it down, and returns every message until it has ended.
Strings editor_stop(Editor *editor);

// Version 1 opens the file, and a later one changes it.
void editor_type(Editor *editor, const char *uri, int version, const char *text);
// Sends `textDocument/METHOD` about a place, and returns its id.
int editor_ask(Editor *editor, const char *method, const char *uri, int line, int character);
void editor_cancel(Editor *editor, int id);

// Passes over messages until one contains `part`, and returns it.
const char *editor_await(Editor *editor, const char *part);
const char *editor_await_response(Editor *editor, int id);
const char *editor_await_diagnostics(Editor *editor, int version);
