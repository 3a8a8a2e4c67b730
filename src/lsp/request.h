// An editor's question about an open file that holds levels.
#pragma once

#include "lsp/open_files.h"

typedef struct {
    Arena *arena;
    Envelopes *envelopes;
    const OpenFile *file;
    const Document *document;
    const json_t *params;
} Request;

typedef json_t *Answer(const Request *request);
