#include "lsp/memos.h"

enum {
    LEAST_WEIGHT = 16 << 10, // an arena's first block
    ALWAYS_KEPT = 16,        // all that one level needs, whatever its size
};

Memo *memos_new(MemoKey key) {
    Arena arena = {0};
    Memo *memo = NEW(&arena, Memo);
    *memo = (Memo){.key = key, .arena = arena, .weight = LEAST_WEIGHT};
    return memo;
}

void memos_discard(Memo *memo) {
    json_decref(memo->action);

    // This arena holds the memo, and so itself: it is freed through a copy.
    Arena own = memo->arena;
    arena_free(&own);
}

void memos_add(Memos *memos, Memo *memo) {
    memo->next = memos->first;
    memos->first = memo;
}

static Memo *unlink_at(Memo **link) {
    Memo *memo = *link;
    *link = memo->next;
    return memo;
}

const Memo *memos_use(Memos *memos, MemoKey key) {
    for (Memo **link = &memos->first; *link; link = &(*link)->next) {
        if (!memos_same_key((*link)->key, key)) continue;
        memos_add(memos, unlink_at(link));
        return memos->first;
    }
    return NULL;
}

void memos_forget(Memos *memos, uint64_t snapshot) {
    for (Memo **link = &memos->first; *link;) {
        if ((*link)->key.snapshot == snapshot)
            memos_discard(unlink_at(link));
        else
            link = &(*link)->next;
    }
}

void memos_trim(Memos *memos) {
    size_t weight = 0;
    int32_t count = 0;
    for (Memo **link = &memos->first; *link;) {
        weight += (*link)->weight;
        if (++count > ALWAYS_KEPT && weight > MEMOS_MOST_WEIGHT)
            memos_discard(unlink_at(link));
        else
            link = &(*link)->next;
    }
}
