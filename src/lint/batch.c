#include "lint/batch.h"

#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

#include "base/file.h"
#include "base/number.h"
#include "base/utf8.h"
#include "lint/twins.h"

void batch_free_workspace(Workspace *workspace) {
    arena_free(&workspace->file);
    arena_free(&workspace->level);
    arena_free(&workspace->kept);
    arena_free(&workspace->envelopes.arena);
}

bool batch_split_job(Arena *arena, const Job *job, Slice bytes, Document *document,
                     FileReport *file) {
    Source *source = NEW(arena, Source);
    *source = source_make(arena, job->path, bytes);
    const Settings *settings =
        config_resolve(arena, job->config, (LevelId){job->absolute_path, 0, NULL}, &file->failures);
    if (!settings) return false;
    if (job->claim == CLAIM_IF_IT_LOOKS_SO) file->skipped = document_doubt(arena, settings, source);
    file->skip_is_notable = file->skipped && strcmp(file->skipped, NO_TILES) != 0;
    if (file->skipped) return false;
    *document = document_split(arena, job->config, source, job->absolute_path);
    file->failures = document->failures;
    file->skip_is_notable = document->stray_grid > 0 && file->failures.count == 0;
    if (file->skip_is_notable)
        file->skipped = text_format(
            arena, "the grid on line %d, which no `level` pattern under `source.embedded` matches",
            document->stray_grid);
    if (document->levels.count > 0 || file->failures.count > 0) return document->levels.count > 0;
    const char *const reason = "the `level` pattern under `source.embedded` matches nothing in it";
    if (job->named)
        PUSH(arena, &file->failures,
             (Failure){.path = job->path,
                       .message = text_format(arena, "no level found: %s", reason)});
    else if (!file->skipped)
        file->skipped = reason;
    return false;
}

bool batch_open_job(Arena *arena, const Job *job, Slice standard_input, Document *document,
                    FileReport *file) {
    *file = (FileReport){.path = job->path,
                         .skipped = job->skipped,
                         .skip_is_notable = job->skipped && strcmp(job->skipped, NOT_CLAIMED) != 0};
    if (job->skipped) return false;
    Slice bytes = standard_input;
    const char *error = job->from_stdin ? NULL : file_read(arena, job->path, &bytes);
    if (error)
        PUSH(arena, &file->failures,
             (Failure){.path = job->path,
                       .message = text_format(arena, "cannot read it: %s", error)});
    return !error && batch_split_job(arena, job, bytes, document, file);
}

void batch_lint_document(Workspace *workspace, const Document *document, const Selection *selection,
                         FileReport *file) {
    bool shown = false;
    for (int32_t i = 0; i < document->levels.count && file->failures.count == 0; i++) {
        Failures failures = {0};
        const Level *level = document_level(&workspace->level, document, i, &failures);
        report_add_failures(&workspace->kept, &file->failures, &failures);
        if (level)
            report_add_level(&workspace->kept, file,
                             lint_level(&workspace->level, &workspace->envelopes, level, selection),
                             i + 1);
        shown |= level && LAST(&file->levels).findings.count > 0;
        arena_reset(&workspace->level);
    }
    const Slice text = document->source->text;
    if (shown && text.length < MAX_FILE_BYTES)
        file->source = source_make(&workspace->kept, file->path,
                                   (Slice){slice_copy(&workspace->kept, text), text.length});
}

typedef struct {
    const Batch *batch;
    FileReport *files;
    atomic_int next, done, workspaces_taken;
} Pool;

static void lint_job(const Batch *batch, Workspace *workspace, const Job *job, FileReport *file) {
    Document document;
    const bool opened =
        batch_open_job(&workspace->file, job, batch->standard_input, &document, file);
    const Failures failures = file->failures;
    file->failures = (Failures){0};
    report_add_failures(&workspace->kept, &file->failures, &failures);
    if (file->skipped) file->skipped = slice_copy(&workspace->kept, slice_of(file->skipped));
    if (opened) batch_lint_document(workspace, &document, &batch->selection, file);
    arena_reset(&workspace->file);
}

static void *work(void *argument) {
    Pool *pool = argument;
    const Batch *batch = pool->batch;
    Workspace *workspace = &batch->workspaces[atomic_fetch_add(&pool->workspaces_taken, 1)];
    for (int32_t index; (index = atomic_fetch_add(&pool->next, 1)) < batch->discovery->jobs.count;
         atomic_fetch_add(&pool->done, 1))
        lint_job(batch, workspace, &batch->discovery->jobs.items[index], &pool->files[index]);
    return NULL;
}

static void join_showing_progress(Pool *pool, pthread_t thread) {
    enum { NANOSECONDS = 1000000000, PAUSE = NANOSECONDS / 10 };
    for (;;) {
        struct timespec until;
        clock_gettime(CLOCK_REALTIME, &until);
        until = (struct timespec){until.tv_sec + (until.tv_nsec + PAUSE) / NANOSECONDS,
                                  (until.tv_nsec + PAUSE) % NANOSECONDS};
        if (pthread_timedjoin_np(thread, NULL, &until) == 0) return;
        pool->batch->progress(pool->batch->progress_context, atomic_load(&pool->done),
                              pool->batch->discovery->jobs.count);
    }
}

// The caller's thread works too, unless it has progress to show.
static void run_pool(Arena *arena, Pool *pool) {
    const Batch *batch = pool->batch;
    const int32_t wanted = min_int(batch->threads, batch->discovery->jobs.count) - !batch->progress;
    pthread_t *threads = NEW_ARRAY(arena, pthread_t, max_int(wanted, 0));
    int32_t started = 0;
    while (started < wanted && pthread_create(&threads[started], NULL, work, pool) == 0)
        started++;
    if (!batch->progress || started == 0) work(pool);
    for (int32_t i = 0; i < started; i++) {
        if (batch->progress)
            join_showing_progress(pool, threads[i]);
        else
            pthread_join(threads[i], NULL);
    }
}

static void check_expected_globs(Arena *arena, const Discovery *discovery, Report *report) {
    FOR_EACH (const Glob, glob, &discovery->expected) {
        bool yielded = false;
        for (int32_t i = 0; i < report->files.count && !yielded; i++) {
            const FileReport *file = &report->files.items[i];
            yielded = file->levels.count + file->failures.count > 0 &&
                      glob_matches(glob, discovery->jobs.items[i].absolute_path);
        }
        Failure failure = glob->place;
        failure.message =
            text_format(arena, "no level found under %s", utf8_quote(arena, slice_of(glob->text)));
        failure.help = "a glob is relative to its settings file; under `embedded`, the `level` "
                       "pattern must match too";
        if (!yielded) PUSH(arena, &report->failures, failure);
    }
}

Report batch_lint(Arena *arena, const Batch *batch) {
    const Discovery *discovery = batch->discovery;
    const int32_t count = discovery->jobs.count;
    Pool pool = {.batch = batch, .files = NEW_ARRAY(arena, FileReport, count)};
    run_pool(arena, &pool);
    Report report = {.files = {pool.files, count, count}};
    report_add_failures(arena, &report.failures, &discovery->failures);
    FOR_EACH (const FileReport, file, &report.files)
        report_add_failures(arena, &report.failures, &file->failures);
    check_expected_globs(arena, discovery, &report);
    twins_report(arena, &report);
    return report;
}
