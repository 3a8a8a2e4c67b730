// Levels are linted apart, so none knows whether it is a repeat. Each leaves the hashes of its
// grid and a finding in readiness, and this pass over the whole report keeps those that apply.
#include "lint/duplicates.h"

#include "base/utf8.h"
#include "lint/findings.h"

// The first level with some grid.
typedef struct {
    const FileReport *file;
    const LevelReport *level;
} Original;

static void report_duplicate(Arena *arena, FileReport *file, LevelReport *level,
                             Original original) {
    const Likeness *likeness = &level->likeness;
    file->silenced += likeness->silenced;
    if (!likeness->finding) return;

    const Likeness *earlier = &original.level->likeness;
    const char *path = utf8_printable(arena, slice_of(original.file->path));
    const bool mirrored = likeness->shapes[0] != earlier->shapes[0];
    Finding finding = *likeness->finding;
    finding.message = text_format(arena, "this level has the same grid as the one at %s:%d%s", path,
                                  earlier->start.line, mirrored ? ", mirrored" : "");

    const Related related = {
        .message = "the earlier one",
        .path = original.file->path,
        .start = earlier->start,
        .end = {.line = earlier->start.line, .column = earlier->start.column + 1}};
    PUSH(arena, &finding.related, related);

    PUSH(arena, &level->findings, finding);
    findings_sort(&level->findings);
}

void duplicates_report(Arena *arena, Report *report) {
    VEC(Original) originals = {0};
    Table by_shape = {0};

    FOR_EACH (FileReport, file, &report->files)
        FOR_EACH (LevelReport, level, &file->levels) {
            if (level->verdict == VERDICT_INVALID) continue;

            // The lesser hash is the same for a grid and for its mirror image.
            const uint64_t *shapes = level->likeness.shapes;
            const uint64_t shape = shapes[0] < shapes[1] ? shapes[0] : shapes[1];
            int32_t *first = table_slot(arena, &by_shape, shape);
            if (*first != NONE) {
                report_duplicate(arena, file, level, ITEM(&originals, *first));
            } else {
                *first = originals.count;
                PUSH(arena, &originals, (Original){.file = file, .level = level});
            }
        }
}
