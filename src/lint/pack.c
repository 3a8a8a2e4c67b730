#include "lint/pack.h"

#include "base/natural.h"
#include "base/utf8.h"

static void measure(void *context, Workspace *workspace, const Level *level, int32_t number,
                    FileReport *file) {
    const PackSurvey *survey = context;
    const Chart chart = chart_make(&workspace->level, &workspace->envelopes, level, number);
    report_add_level(&workspace->kept, file, chart.study, number);
    if (chart_caveat(&chart))
        PUSH(&workspace->kept, &file->warnings,
             (Failure){.path = file->path,
                       .message = text_format(&workspace->kept, "level %d: %s", number,
                                              chart_caveat(&chart))});

    PackLevel *kept = NEW(&workspace->kept, PackLevel);
    kept->profile = profile_of(&workspace->kept, &chart);
    if (survey->sketcher) {
        const char *sketch = survey->sketcher(&workspace->level, &chart);
        kept->sketch = slice_copy(&workspace->kept, slice_of(sketch));
    }
    LAST(&file->levels).extra = kept;
}

PackSurvey *pack_survey(Arena *arena, Batch *batch, Sketcher *sketcher) {
    PackSurvey *survey = NEW(arena, PackSurvey);
    *survey = (PackSurvey){.discovery = batch->discovery, .sketcher = sketcher};
    batch->visitor = (LevelVisitor){.visit = measure, .context = survey};
    return survey;
}

static int compare_levels(const void *left, const void *right) {
    const PackLevel *a = left, *b = right;
    if (a->file == b->file) return compare_int(a->report->number, b->report->number);

    const int order = natural_compare(a->file->path, b->file->path);
    return order != 0 ? order : compare_int(a->file - b->file, 0);
}

static void mark_bends(PackLevels *levels) {
    Curve curve = {0};
    const PackLevel *before = NULL;
    FOR_EACH (PackLevel, level, levels) {
        if (!level->profile.measured) continue;
        level->bend = curve_add(&curve, level->profile.window);
        if (level->bend != BEND_NONE) level->bends_from = before;
        before = level;
    }
}

Pack pack_make(Arena *arena, const PackSurvey *survey, Report report) {
    Pack pack = {.report = report};
    for (int32_t job = 0; job < report.files.count; job++) {
        const FileReport *file = &report.files.items[job];
        for (int32_t i = 0; i < file->levels.count; i++) {
            PackLevel level = *(const PackLevel *)file->levels.items[i].extra;
            level.file = file;
            level.report = &file->levels.items[i];
            level.absolute_path = survey->discovery->jobs.items[job].absolute_path;
            PUSH(arena, &pack.levels, level);
        }
    }

    SORT(&pack.levels, compare_levels);
    mark_bends(&pack.levels);
    return pack;
}

const char *pack_label(Arena *arena, const PackLevel *level) {
    const char *label = level->file->path;
    if (level->report->name)
        label = text_format(arena, "%s (%s)", label, level->report->name);
    else if (level->file->levels.count > 1)
        label = text_format(arena, "%s (%d)", label, level->report->number);
    return utf8_printable(arena, slice_of(label));
}

int32_t pack_count_findings(const PackLevel *level, Severity severity) {
    int32_t count = 0;
    FOR_EACH (const Finding, finding, &level->report->findings)
        if (finding->severity == severity) count += finding->stands_for;
    return count;
}
