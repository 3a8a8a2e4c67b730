#include "lint/twins.h"

#include "base/utf8.h"

typedef struct {
    const FileReport *file;
    const LevelReport *level;
} Original;

static void report_twin(Arena *arena, FileReport *file, LevelReport *level, Original original) {
    const Likeness *likeness = &level->likeness;
    file->silenced += likeness->silenced;
    if (!likeness->finding) return;
    const Position start = original.level->likeness.start;
    Finding finding = *likeness->finding;
    finding.message =
        text_format(arena, "this level has the same grid as the one at %s:%d%s",
                    utf8_printable(arena, slice_of(original.file->path)), start.line,
                    likeness->shapes[0] == original.level->likeness.shapes[0] ? "" : ", mirrored");
    PUSH(
        arena, &finding.related,
        (Related){
            "the earlier one", original.file->path, {0, 0}, start, {start.line, start.column + 1}});
    PUSH(arena, &level->findings, finding);
    lint_sort_findings(&level->findings);
}

void twins_report(Arena *arena, Report *report) {
    VEC(Original) originals = {0};
    Table by_shape = {0};
    FOR_EACH (FileReport, file, &report->files)
        FOR_EACH (LevelReport, level, &file->levels) {
            const uint64_t *shapes = level->likeness.shapes;
            if (level->verdict == VERDICT_INVALID) continue;
            int32_t *first = table_slot(arena, &by_shape, shapes[shapes[1] < shapes[0]]);
            if (*first != NONE) {
                report_twin(arena, file, level, ITEM(&originals, *first));
            } else {
                *first = originals.count;
                PUSH(arena, &originals, (Original){file, level});
            }
        }
}
