// The answer to `textDocument/hover`.
#pragma once

#include "lsp/request.h"

json_t *hover_answer(const Request *request);
