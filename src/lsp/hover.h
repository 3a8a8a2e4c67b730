// The answer to `textDocument/hover`.
#pragma once

#include "lsp/request.h"

json_t *hover_answer(Request *request);
// Fills in a MEMO_LEVEL.
void hover_read_level(Memo *memo, const Document *document);
// Fills in a MEMO_HOVER. The study grows in its own arena.
void hover_prepare(Memo *memo, Study *study);
