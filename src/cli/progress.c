#include "cli/progress.h"

#include "base/clock.h"
#include "cli/streams.h"

// A run that is over sooner shows nothing, so that it does not flicker.
enum { SILENT_SECONDS = 1 };

typedef struct {
    Arena *arena;
    double started_at;
    bool shown;
} Progress;

static void show(void *context, int32_t done, int32_t total) {
    Progress *progress = context;
    if (clock_seconds() - progress->started_at < SILENT_SECONDS) return;

    const char *line = text_format(progress->arena, "\rChecking: %d of %d file%s done", done, total,
                                   plural(total));
    streams_write_error(slice_of(line));
    progress->shown = true;
}

Report progress_lint(Arena *arena, Batch batch) {
    static const char ERASE_LINE[] = "\r\x1b[K";
    Progress progress = {.arena = arena, .started_at = clock_seconds()};
    batch.progress = show;
    batch.progress_context = &progress;

    const Report report = batch_lint(arena, &batch);
    if (progress.shown) streams_write_error(slice_of(ERASE_LINE));
    return report;
}
