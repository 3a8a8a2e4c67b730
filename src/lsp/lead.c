#include "lsp/lead.h"

#include "lsp/actions.h"

enum { FARTHEST = 50, MOST_WEIGHT = MEMOS_MOST_WEIGHT / 4 };

// Within a level the quick ones come first.
enum { READING, FIRST_IGNORE, HOVER = FIRST_IGNORE + MOST_IGNORES, REPAIR, MEMOS_OF_A_LEVEL };

// False if the level has no use for that one.
static bool key_for(const Snapshot *snapshot, int32_t level, int32_t memo, MemoKey *key) {
    *key = (MemoKey){.snapshot = snapshot->serial, .level = level};
    if (memo == READING || memo == HOVER) {
        key->kind = memo == READING ? MEMO_LEVEL : MEMO_HOVER;
        return true;
    }
    if (memo == REPAIR) {
        key->kind = MEMO_REPAIR;
        return actions_may_repair(snapshot, level, false);
    }

    key->kind = MEMO_IGNORE;
    key->finding = memo - FIRST_IGNORE;
    return actions_are_offered(snapshot, level) &&
           key->finding < snapshot->report.levels.items[level].findings.count;
}

bool lead_is_done(const OpenFile *file) {
    return !file->snapshot->opened || file->lead.level > 2 * FARTHEST;
}

bool lead_next(OpenFile *file, Memos *memos, MemoKey *key) {
    const Snapshot *snapshot = file->snapshot;
    Lead *lead = &file->lead;
    const int32_t focus = document_level_at(&snapshot->document, file->focus);

    // The order is the focus, the level after it, the one before it, and so on.
    for (; !lead_is_done(file); lead->level++, lead->memo = 0) {
        const int32_t distance = (lead->level + 1) / 2;
        const int32_t level = lead->level % 2 ? focus + distance : focus - distance;
        if (level < 0 || level >= snapshot->document.levels.count) continue;
        if (level != focus && lead->weight > MOST_WEIGHT) continue;

        while (lead->memo < MEMOS_OF_A_LEVEL)
            if (key_for(snapshot, level, lead->memo++, key) && !memos_use(memos, *key)) return true;
    }
    return false;
}
