// Each thread takes the next file until none is left, and then helps with the levels of the files
// that others are still at. The thread that opened a file puts its levels' results together, in
// order. Threads are started only once there is work for them.
#include "lint/pool.h"

#include <assert.h>
#include <stdatomic.h>

#include "base/clock.h"
#include "base/number.h"
#include "base/thread.h"

// The levels of a file that is being linted.
typedef struct {
    const Document *document;
    FileReport *parts; // one for each level
    int32_t next;      // the first that nobody has taken
    int32_t end;       // a level that fails is the last
    int32_t busy;      // how many are being linted
} Share;

typedef struct Pool Pool;

typedef struct {
    Pool *pool;
    Workspace *workspace;
    Thread thread;
    Share share;
} Worker;

struct Pool {
    const Batch *batch;
    FileReport *files; // one for each job
    atomic_llong game_ticks;
    atomic_bool game_is_mute; // it has failed without ever answering, and would again

    Monitor monitor; // guards the rest, and the shares
    Worker *workers;
    int32_t started;
    int32_t next, done; // of the jobs
};

static void work(void *argument);

// If the system refuses a thread, those that did start do its share.
static void start_workers(Pool *pool, int32_t wanted) {
    while (pool->started < min_int(wanted, pool->batch->threads)) {
        Worker *worker = &pool->workers[pool->started];
        if (!thread_start(&worker->thread, work, worker)) return;
        pool->started++;
    }
}

// The lock is held on entry and on return.
static void lint_levels(Worker *worker, Share *share) {
    Pool *pool = worker->pool;
    while (share->next < share->end) {
        const int32_t index = share->next++;
        FileReport *part = &share->parts[index];
        share->busy++;

        thread_unlock(&pool->monitor);
        workspace_lint_level(worker->workspace, share->document, index, &pool->batch->selection,
                             part);
        thread_lock(&pool->monitor);

        share->busy--;
        if (part->failures.count > 0) share->end = min_int(share->end, index + 1);
    }
    if (share != &worker->share) thread_wake_all(&pool->monitor);
}

// Returns how many of the parts count, once they are all done.
static int32_t share_levels(Worker *worker, const Document *document, FileReport *parts) {
    Pool *pool = worker->pool;
    Share *share = &worker->share;
    const int32_t count = document->levels.count;

    thread_lock(&pool->monitor);
    *share = (Share){.document = document, .parts = parts, .end = count};
    if (count > 1) {
        start_workers(pool, pool->started + count - 1);
        thread_wake_all(&pool->monitor);
    }

    lint_levels(worker, share);
    while (share->busy > 0)
        thread_wait(&pool->monitor);
    const int32_t end = share->end;
    thread_unlock(&pool->monitor);
    return end;
}

static void lint_document(Worker *worker, const Document *document, FileReport *file) {
    Arena *scratch = &worker->workspace->file, *kept = &worker->workspace->kept;
    const int32_t count = document->levels.count;
    file->levels.items = NEW_ARRAY(kept, LevelReport, count);
    file->levels.capacity = count;

    // Each part has room for its one level in the file's list.
    FileReport *parts = NEW_ARRAY(scratch, FileReport, count);
    for (int32_t i = 0; i < count; i++)
        parts[i] = (FileReport){.path = file->path,
                                .levels = {.items = &file->levels.items[i], .capacity = 1}};

    const int32_t end = share_levels(worker, document, parts);
    bool has_findings = false;
    for (const FileReport *part = parts; part < parts + end; part++) {
        assert(part->levels.count == 1 || part == parts + end - 1);
        file->levels.count += part->levels.count;
        file->silenced += part->silenced;
        term_uses_merge(kept, &file->term_uses, &part->term_uses);
        report_add_failures(kept, &file->warnings, &part->warnings);
        report_add_failures(kept, &file->failures, &part->failures);
        has_findings |= part->levels.items[0].findings.count > 0;
    }

    // The text is kept only for quoting, so that a large clean pack takes little memory.
    const Slice text = document->source->text;
    if (has_findings && text.length < MAX_FILE_BYTES) {
        const Slice copy = {.bytes = slice_copy(kept, text), .length = text.length};
        file->source = source_make(kept, file->path, copy);
    }
}

static void lint_file(Worker *worker, const Job *job, FileReport *file) {
    Workspace *workspace = worker->workspace;
    Document document;
    const bool opened =
        job_open(&workspace->file, job, worker->pool->batch->standard_input, &document, file);

    // What opening it had to say lies in scratch memory, and must outlive this file.
    const Failures failures = file->failures;
    file->failures = (Failures){0};
    report_add_failures(&workspace->kept, &file->failures, &failures);
    if (file->skipped) file->skipped = slice_copy(&workspace->kept, slice_of(file->skipped));

    if (opened && failures.count == 0) lint_document(worker, &document, file);
    arena_reset(&workspace->file);
}

// Why a job cannot be played in the game, or NULL.
static const char *bar_to_game(Pool *pool, const Job *job) {
    if (job->from_stdin) return PLAYTHROUGH_NEEDS_A_FILE;
    return atomic_load(&pool->game_is_mute)
               ? "the other files were not checked, since the game does not answer"
               : NULL;
}

static void do_job(Worker *worker, int32_t index) {
    Pool *pool = worker->pool;
    const Game *game = worker->workspace->game;
    const Job *job = &pool->batch->discovery->jobs.items[index];
    FileReport *file = &pool->files[index];

    const char *bar = game ? bar_to_game(pool, job) : NULL;
    if (bar) {
        file->path = job->path;
        PUSH(&worker->workspace->kept, &file->failures, (Failure){.message = bar});
    } else {
        lint_file(worker, job, file);
    }

    if (game && game_fault(game) && !game_has_answered(game))
        atomic_store(&pool->game_is_mute, true);
}

// NULL if every level has been taken.
static Share *find_share(Pool *pool) {
    for (Worker *worker = pool->workers; worker < pool->workers + pool->started; worker++)
        if (worker->share.next < worker->share.end) return &worker->share;
    return NULL;
}

static void take_work(Worker *worker) {
    Pool *pool = worker->pool;
    const int32_t jobs = pool->batch->discovery->jobs.count;

    thread_lock(&pool->monitor);
    while (pool->next < jobs) {
        const int32_t index = pool->next++;
        thread_unlock(&pool->monitor);
        do_job(worker, index);
        thread_lock(&pool->monitor);
        if (++pool->done == jobs) thread_wake_all(&pool->monitor);
    }

    while (pool->done < jobs) {
        Share *share = find_share(pool);
        if (share)
            lint_levels(worker, share);
        else
            thread_wait(&pool->monitor);
    }
    thread_unlock(&pool->monitor);
}

static void count_ticks(void *context, int32_t ticks) {
    Pool *pool = context;
    atomic_fetch_add(&pool->game_ticks, ticks);
}

static void work(void *argument) {
    Worker *worker = argument;
    const Batch *batch = worker->pool->batch;
    Workspace *workspace = worker->workspace;
    workspace->visitor = batch->visitor;
    if (batch->plan) {
        GameOptions options = batch->plan->options;
        options.count_ticks = count_ticks;
        options.context = worker->pool;
        workspace->plan = batch->plan;
        workspace->game = game_new(options);
    }

    take_work(worker);
    game_free(workspace->game);
    workspace->game = NULL;
}

static void show_progress(Pool *pool) {
    static const double INTERVAL_SECONDS = 0.1;
    const Batch *batch = pool->batch;
    const int32_t jobs = batch->discovery->jobs.count;

    for (;;) {
        const double due = clock_seconds() + INTERVAL_SECONDS;
        thread_lock(&pool->monitor);
        while (pool->done < jobs && clock_seconds() < due)
            thread_wait_at_most(&pool->monitor, due - clock_seconds());
        const int32_t done = pool->done;
        thread_unlock(&pool->monitor);

        if (done == jobs) return;
        batch->progress(batch->progress_context, done, jobs, atomic_load(&pool->game_ticks));
    }
}

FileReport *pool_lint(Arena *arena, const Batch *batch) {
    const int32_t jobs = batch->discovery->jobs.count;
    Pool pool = {.batch = batch,
                 .files = NEW_ARRAY(arena, FileReport, jobs),
                 .workers = NEW_ARRAY(arena, Worker, batch->threads)};
    for (int32_t i = 0; i < batch->threads; i++)
        pool.workers[i] = (Worker){.pool = &pool, .workspace = &batch->workspaces[i]};
    thread_monitor_init(&pool.monitor);

    // The caller's thread is the first worker, unless it has progress to show.
    thread_lock(&pool.monitor);
    if (batch->progress) start_workers(&pool, 1);
    const bool caller_works = pool.started == 0;
    pool.started = 1;
    start_workers(&pool, jobs);
    thread_unlock(&pool.monitor);

    if (caller_works)
        work(&pool.workers[0]);
    else
        show_progress(&pool);

    // Every job is done, so no more threads will start.
    for (int32_t i = caller_works ? 1 : 0; i < pool.started; i++)
        thread_join(&pool.workers[i].thread);
    thread_monitor_free(&pool.monitor);
    return pool.files;
}
