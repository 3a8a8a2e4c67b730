// The answer to `textDocument/codeAction`.
#pragma once

#include "lsp/request.h"

// The kinds of action. Editors run those under `source` on saving, so repairs that redraw a level
// have a kind outside it.
#define ACTIONS_QUICK_FIX "quickfix"
#define ACTIONS_FIX_ALL "source.fixAll.hoplint"
#define ACTIONS_REDRAW_ALL "refactor.rewrite.hoplint"

enum { MOST_IGNORES = 10 }; // in one answer

json_t *actions_answer(Request *request);
// Whether any action can be offered for this level's findings, and whether a repair may be.
bool actions_are_offered(const Snapshot *snapshot, int32_t level);
bool actions_may_repair(const Snapshot *snapshot, int32_t level, bool safe_only);
// Fills in a memo of any kind that holds an action.
void actions_prepare(Memo *memo, const Snapshot *snapshot, Workbench *bench);
