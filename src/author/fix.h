// Repairs the levels of a file. A level's repairs are kept or dropped together.
#pragma once

#include "author/edit.h"
#include "author/repair.h"
#include "lint/lint.h"

// Something done, or the reason why nothing was, at a place in the file as it was.
typedef struct {
    const RuleInfo *rule;
    Position at;
    const char *text;
    Cell added; // of a new marker, whose place in the repaired file ends the text; else NONE
} Remark;

typedef struct {
    VEC(Remark) repairs; // none if the level is left alone
    Remark refusal;      // why a finding that has a repair is left; else its text is NULL
    Edits edits;
    int32_t errors_before, errors;
    int32_t repairable; // findings that are left, and have a repair
    uint64_t shape;     // of the grid, as it should read afterward
    int32_t height;
} LevelFix;

// Which repairs to make. A zeroed one allows them all.
typedef struct {
    Strings select; // rule ids, which may hold `*`
    bool safe_only;
} FixScope;

typedef struct {
    VEC(LevelFix) levels;
    Edits edits; // of all the levels, in order
    Slice text;  // afterward, without any byte order mark
    Failures failures;
} Fix;

enum { EVERY_LEVEL = -1 };

// `only` is the index of the one level to repair, or EVERY_LEVEL.
Fix fix_document(Arena *arena, Envelopes *envelopes, const Document *document, int32_t only,
                 FixScope scope);
