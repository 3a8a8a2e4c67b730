// One version of an open file, with what a lint finds in it. It has its own copy of the text, so
// that the editor can go on meanwhile. Once it is linted it does not change, and any thread may
// read it.
#pragma once

#include "base/json.h"
#include "lint/job.h"

typedef struct {
    Arena arena;
    int32_t users;
    uint64_t serial;
    const char *uri, *path;
    bool on_disk;
    Slice bytes;
    bool is_level; // until it is linted, whether the version before was

    bool opened; // else `document` holds no level
    Document document;
    FileReport report; // the paths of its failures are absolute
    json_t *diagnostics;
    uint64_t settings_stamp, parts_stamp;
} Snapshot;

// What a thread lints with. `abandoned` tells it that the result is no longer wanted.
typedef struct {
    Arena scratch;
    Envelopes envelopes;
    atomic_bool abandoned;
} Workbench;

// Copies the names and the bytes of `model`. The caller is its one user.
Snapshot *snapshot_new(const Snapshot *model);
void snapshot_release(Snapshot *snapshot);

// The finder's arena must be the snapshot's. Returns the study of the last level, which lasts as
// long as the bench's scratch; or NULL.
Study *snapshot_lint(Snapshot *snapshot, Finder *finder, Workbench *bench);
// Its document, for work that ends when the bench is abandoned.
Document snapshot_document(const Snapshot *snapshot, const Workbench *bench);
// Changes when one of the other files that a map uses does.
uint64_t snapshot_stamp_parts(const Snapshot *snapshot);
