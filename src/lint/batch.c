#include "lint/batch.h"

#include <assert.h>
#include <stdatomic.h>

#include "base/number.h"
#include "base/thread.h"
#include "base/utf8.h"
#include "lint/borrowed_physics.h"
#include "lint/dead_globs.h"
#include "lint/duplicates.h"
#include "lint/idle_selectors.h"

void batch_free_workspace(Workspace *workspace) {
    arena_free(&workspace->file);
    arena_free(&workspace->level);
    arena_free(&workspace->kept);
    arena_free(&workspace->envelopes.arena);
}

void batch_lint_document(Workspace *workspace, const Document *document, const Selection *selection,
                         FileReport *file) {
    for (int32_t i = 0; i < document->levels.count && file->failures.count == 0; i++) {
        Failures failures = {0};
        const Level *level = document_level(&workspace->level, document, i, &failures);
        report_add_failures(&workspace->kept, &file->failures, &failures);
        if (level && workspace->visitor.visit) {
            workspace->visitor.visit(workspace->visitor.context, workspace, level, i + 1, file);
        } else if (level) {
            const Sitting sitting = {
                .game = workspace->game,
                .plan = workspace->plan,
                .level = {.path = document->absolute_path, .number = i + 1, .name = level->name}};
            const Study *study = lint_level_in_game(&workspace->level, &workspace->envelopes, level,
                                                    selection, workspace->game ? &sitting : NULL);
            report_add_level(&workspace->kept, file, study, i + 1);
        }
        arena_reset(&workspace->level);
    }

    // The text is kept only for quoting, so that a large clean pack takes little memory.
    bool has_findings = false;
    FOR_EACH (const LevelReport, level, &file->levels)
        has_findings |= level->findings.count > 0;
    const Slice text = document->source->text;
    if (has_findings && text.length < MAX_FILE_BYTES) {
        const Slice kept = {.bytes = slice_copy(&workspace->kept, text), .length = text.length};
        file->source = source_make(&workspace->kept, file->path, kept);
    }
}

// What the threads share. Each takes the `next` job until none is left.
typedef struct {
    const Batch *batch;
    FileReport *files; // one for each job
    atomic_int next, done, workspaces_taken;
    atomic_llong game_ticks;
    atomic_bool game_is_mute; // it has failed without ever answering, and would again
} Pool;

static void lint_job(const Batch *batch, Workspace *workspace, const Job *job, FileReport *file) {
    Document document;
    const bool opened = job_open(&workspace->file, job, batch->standard_input, &document, file);

    // What opening it had to say lies in scratch memory, and must outlive this file.
    const Failures failures = file->failures;
    file->failures = (Failures){0};
    report_add_failures(&workspace->kept, &file->failures, &failures);
    if (file->skipped) file->skipped = slice_copy(&workspace->kept, slice_of(file->skipped));

    if (opened) batch_lint_document(workspace, &document, &batch->selection, file);
    arena_reset(&workspace->file);
}

static void count_ticks(void *context, int32_t ticks) {
    Pool *pool = context;
    atomic_fetch_add(&pool->game_ticks, ticks);
}

// Why a job cannot be played in the game, or NULL.
static const char *bar_to_game(Pool *pool, const Job *job) {
    if (job->from_stdin) return PLAYTHROUGH_NEEDS_A_FILE;
    return atomic_load(&pool->game_is_mute)
               ? "the other files were not checked, since the game does not answer"
               : NULL;
}

static void *work(void *argument) {
    Pool *pool = argument;
    const Batch *batch = pool->batch;
    const int32_t worker = atomic_fetch_add(&pool->workspaces_taken, 1);
    assert(worker < batch->threads);
    Workspace *workspace = &batch->workspaces[worker];
    workspace->visitor = batch->visitor;
    if (batch->plan) {
        GameOptions options = batch->plan->options;
        options.count_ticks = count_ticks;
        options.context = pool;
        workspace->plan = batch->plan;
        workspace->game = game_new(options);
    }

    for (;;) {
        const int32_t index = atomic_fetch_add(&pool->next, 1);
        if (index >= batch->discovery->jobs.count) break;

        const Job *job = &batch->discovery->jobs.items[index];
        FileReport *file = &pool->files[index];
        workspace->job = index;
        const char *bar = workspace->game ? bar_to_game(pool, job) : NULL;
        if (bar) {
            file->path = job->path;
            PUSH(&workspace->kept, &file->failures, (Failure){.message = bar});
        } else {
            lint_job(batch, workspace, job, file);
        }

        if (workspace->game && game_fault(workspace->game) && !game_has_answered(workspace->game))
            atomic_store(&pool->game_is_mute, true);
        atomic_fetch_add(&pool->done, 1);
    }

    game_free(workspace->game);
    workspace->game = NULL;
    return NULL;
}

static void join_showing_progress(Pool *pool, Thread thread) {
    enum { INTERVAL_MS = 100 };
    const Batch *batch = pool->batch;
    while (!thread_join_within(thread, INTERVAL_MS))
        batch->progress(batch->progress_context, atomic_load(&pool->done),
                        batch->discovery->jobs.count, atomic_load(&pool->game_ticks));
}

// The caller's thread works too, unless it has progress to show.
static void run_pool(Arena *arena, Pool *pool) {
    const Batch *batch = pool->batch;
    const int32_t workers = min_int(batch->threads, batch->discovery->jobs.count);
    const int32_t wanted = batch->progress ? workers : workers - 1;

    // If the system refuses a thread, those that did start do its share.
    Thread *threads = NEW_ARRAY(arena, Thread, max_int(wanted, 0));
    int32_t started = 0;
    while (started < wanted && thread_start(&threads[started], work, pool))
        started++;
    if (!batch->progress || started == 0) work(pool);

    for (int32_t i = 0; i < started; i++) {
        if (batch->progress)
            join_showing_progress(pool, threads[i]);
        else
            thread_join(threads[i]);
    }
}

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
    Pool pool = {.batch = batch, .files = NEW_ARRAY(arena, FileReport, count)};
    run_pool(arena, &pool);

    Report report = {.files = {.items = pool.files, .count = count, .capacity = count}};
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
