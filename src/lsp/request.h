// An editor's question about an open file that holds levels, and has been linted.
#pragma once

#include "lsp/memos.h"
#include "lsp/snapshot.h"

typedef struct {
    Arena *arena;
    const Snapshot *snapshot;
    const json_t *params;
    Memos *memos;
    bool waits;    // for a memo that is not there, and then its answer does not count
    MemoKey lacks; // the first such
} Request;

// Plays nothing, and so takes no time to speak of.
typedef json_t *Answer(Request *request);

// NULL if the request must wait for it.
static inline const Memo *request_memo(Request *request, MemoKey key) {
    key.snapshot = request->snapshot->serial;
    const Memo *memo = memos_use(request->memos, key);
    if (!memo && !request->waits) request->lacks = key;
    request->waits |= !memo;
    return memo;
}
