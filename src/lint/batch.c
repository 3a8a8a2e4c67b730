#include "lint/batch.h"

#include <assert.h>

#include "base/utf8.h"
#include "lint/borrowed_physics.h"
#include "lint/dead_globs.h"
#include "lint/duplicates.h"
#include "lint/idle_selectors.h"

// A file that failed counts too: it has its own complaint.
static bool yields_level(const Glob *glob, const Discovery *discovery, const Report *report) {
    assert(report->files.count == discovery->jobs.count);
    for (int32_t i = 0; i < report->files.count; i++) {
        const FileReport *file = &report->files.items[i];
        if (file->levels.count == 0 && file->failures.count == 0) continue;
        if (glob_matches(glob, discovery->jobs.items[i].absolute_path)) return true;
    }
    return false;
}

// A mistyped glob would otherwise let its levels pass unchecked.
static void check_expected_globs(Arena *arena, const Discovery *discovery, Report *report) {
    FOR_EACH (const Glob, glob, &discovery->expected) {
        if (yields_level(glob, discovery, report)) continue;

        Failure failure = glob->place;
        failure.message =
            text_format(arena, "no level found under %s", utf8_quote(arena, slice_of(glob->text)));
        failure.help = "a glob is relative to its settings file; under `embedded`, the `level` "
                       "pattern must match too";
        PUSH(arena, &report->failures, failure);
    }
}

Report batch_lint(Arena *arena, const Batch *batch) {
    const Discovery *discovery = batch->discovery;
    const int32_t count = discovery->jobs.count;
    Report report = {
        .files = {.items = pool_lint(arena, batch), .count = count, .capacity = count}};
    report_add_failures(arena, &report.failures, &discovery->failures);
    FOR_EACH (const FileReport, file, &report.files) {
        report_add_failures(arena, &report.failures, &file->failures);
        report_add_failures(arena, &report.warnings, &file->warnings);
    }

    check_expected_globs(arena, discovery, &report);
    dead_globs_report(arena, discovery, &report);
    if (!batch->plan) borrowed_physics_report(arena, discovery, &report);
    duplicates_report(arena, &report);

    // This comes after the globs, since it may load settings that the run has nothing to do with.
    idle_selectors_report(arena, discovery, batch->standard_input, &report);
    return report;
}
