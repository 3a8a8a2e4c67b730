#include "cli/progress.h"

#include <inttypes.h>

#include "base/clock.h"
#include "cli/streams.h"

// A run that is over sooner shows nothing, so that it does not flicker.
enum { SILENT_SECONDS = 1 };

static void show(Progress *progress, const char *line) {
    if (clock_seconds() - progress->started_at < SILENT_SECONDS) return;
    streams_write_error(slice_of(line));
    progress->shown = true;
}

static void show_files(void *context, int32_t done, int32_t total, int64_t game_ticks) {
    Progress *progress = context;
    const char *ticks =
        game_ticks > 0
            ? text_format(progress->arena, ", %" PRId64 " ticks of the game played", game_ticks)
            : "";
    show(progress, text_format(progress->arena, "\rChecking: %d of %d file%s done%s", done, total,
                               plural(total), ticks));
}

Progress progress_begin(Arena *arena) {
    return (Progress){.arena = arena, .started_at = clock_seconds()};
}

void progress_count_ticks(void *context, int32_t ticks) {
    enum { STEP = 1000 };
    Progress *progress = context;
    const int64_t before = progress->ticks;
    progress->ticks += ticks;
    if (progress->ticks / STEP > before / STEP)
        show(progress,
             text_format(progress->arena, "\rSearching: %" PRId64 " ticks of the game played",
                         progress->ticks));
}

void progress_end(const Progress *progress) {
    static const char ERASE_LINE[] = "\r\x1b[K";
    if (progress->shown) streams_write_error(slice_of(ERASE_LINE));
}

Report progress_lint(Arena *arena, Batch batch) {
    Progress progress = progress_begin(arena);
    batch.progress = show_files;
    batch.progress_context = &progress;

    const Report report = batch_lint(arena, &batch);
    progress_end(&progress);
    return report;
}
