// The answers to an editor's questions about an open file.
#pragma once

#include "lsp/open_files.h"

typedef struct {
    Arena *arena;
    Envelopes *envelopes;
    const OpenFile *tab;
    const Document *document;
    const json_t *params;
} Request;

typedef json_t *Answer(const Request *request);

Answer answer_hover, answer_code_action;
