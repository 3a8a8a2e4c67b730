// The answer to `textDocument/codeAction`.
#pragma once

#include "lsp/request.h"

json_t *actions_answer(const Request *request);
