#include "lsp/task.h"

#include <assert.h>

#include "base/thread.h"
#include "lsp/actions.h"
#include "lsp/hover.h"

typedef struct {
    Arena *arena;
    const OpenFiles *open_files;
    Monitor *monitor;
} Lender;

// Settings may point into their text, which the next edit would free.
static bool copy_unsaved(void *context, const char *path, Slice *text) {
    const Lender *lender = context;
    if (lender->monitor) thread_lock(lender->monitor);
    const bool found = open_files_unsaved(lender->open_files, path, text);
    if (found) text->bytes = slice_copy(lender->arena, *text);
    if (lender->monitor) thread_unlock(lender->monitor);
    return found;
}

static void make_hover(Task *task) {
    Workbench *bench = &task->bench;
    if (!task->study) {
        const Document document = snapshot_document(task->snapshot, bench);
        const Level *level =
            document_level(&bench->scratch, &document, task->key.level, &(Failures){0});
        if (!level) return;
        task->study = lint_level(&bench->scratch, &bench->envelopes, level, &(Selection){0});
    }
    if (!atomic_load(&bench->abandoned)) hover_prepare(task->memo, task->study);
}

static void make_memo(Task *task) {
    task->memo = memos_new(task->key);

    if (task->key.kind == MEMO_LEVEL)
        hover_read_level(task->memo, &task->snapshot->document);
    else if (task->key.kind == MEMO_HOVER)
        make_hover(task);
    else
        actions_prepare(task->memo, task->snapshot, &task->bench);
}

void task_run(Task *task, const OpenFiles *open_files, Monitor *monitor) {
    assert(task->kind != TASK_NONE);
    if (task->kind == TASK_MEMO) {
        make_memo(task);
        return;
    }

    Arena *arena = &task->snapshot->arena;
    Lender lender = {.arena = arena, .open_files = open_files, .monitor = monitor};
    Finder finder = {.arena = arena,
                     .catalog = rules_catalog(),
                     .forced = open_files->forced,
                     .unsaved = {.find = copy_unsaved, .context = &lender}};
    task->study = snapshot_lint(task->snapshot, &finder, &task->bench);
}

static void forget_envelopes(Workbench *bench) {
    arena_free(&bench->envelopes.arena);
    bench->envelopes = (Envelopes){0};
}

void task_tidy(Task *task) {
    task->study = NULL;
    arena_reset(&task->bench.scratch);

    // Nothing that was cut short may live on in a cache.
    if (atomic_load(&task->bench.abandoned)) forget_envelopes(&task->bench);
}

void task_free(Task *task) {
    assert(task->kind == TASK_NONE);
    arena_free(&task->bench.scratch);
    forget_envelopes(&task->bench);
}
