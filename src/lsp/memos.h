// What hover and code actions need beyond the findings, each worked out once for a text. Those that
// have gone unused longest are forgotten, so that memory is bounded however much is open.
#pragma once

#include "base/json.h"
#include "level/level.h"

typedef enum {
    MEMO_LEVEL,        // as it is read
    MEMO_HOVER,        // what to say over each of its tiles
    MEMO_IGNORE,       // the action for one of its findings
    MEMO_REPAIR,       // the action that fixes it
    MEMO_SAFE_REPAIRS, // the actions for the whole file
    MEMO_ALL_REPAIRS,
} MemoKind;

// What a kind has no use for is zero.
typedef struct {
    uint64_t snapshot; // its serial number
    MemoKind kind;
    int32_t level, finding;
} MemoKey;

typedef struct Memo {
    MemoKey key;
    Arena arena;
    size_t weight; // an estimate of its bytes

    const Level *level;     // NULL if it cannot be read
    Strings texts;          // of a hover
    int32_t *text_of_tiles; // an index into those, or NONE; NULL if the level was not played
    json_t *action;         // NULL if there is none to offer
    struct Memo *next;
} Memo;

enum { MEMOS_MOST_WEIGHT = 64 << 20 };

// A zeroed one is empty.
typedef struct {
    Memo *first; // the latest used
} Memos;

static inline bool memos_same_key(MemoKey a, MemoKey b) {
    return a.snapshot == b.snapshot && a.kind == b.kind && a.level == b.level &&
           a.finding == b.finding;
}

// An empty memo, which is the caller's until it is added or discarded.
Memo *memos_new(MemoKey key);
void memos_discard(Memo *memo);
void memos_add(Memos *memos, Memo *memo);
// NULL if there is none.
const Memo *memos_use(Memos *memos, MemoKey key);
void memos_forget(Memos *memos, uint64_t snapshot);
void memos_trim(Memos *memos);
