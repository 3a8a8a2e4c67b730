// Lints come first, then the memos that a request waits for, and last those that one may soon want.
// An abandoned task ends as if its budget were spent, so its result is never used.
#include "lsp/agenda.h"

#include <assert.h>

#include "lsp/frame.h"
#include "lsp/lead.h"
#include "lsp/publish.h"

static bool is_abandoned(const Task *task) {
    return atomic_load(&task->bench.abandoned);
}

static int32_t count_tasks(const Agenda *agenda, TaskKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < MOST_TASKS; i++)
        count += agenda->tasks[i].kind == kind;
    return count;
}

static bool is_being_made(const Agenda *agenda, MemoKey key) {
    for (const Task *task = agenda->tasks; task < agenda->tasks + MOST_TASKS; task++)
        if (task->kind == TASK_MEMO && !is_abandoned(task) && memos_same_key(task->key, key))
            return true;
    return false;
}

// The oldest question that lacks a memo which nobody is making, or NULL.
static const Question *first_unserved(const Agenda *agenda) {
    FOR_EACH (const Question, question, &agenda->questions.list)
        if (question->lacks.snapshot && !is_being_made(agenda, question->lacks)) return question;
    return NULL;
}

// A memo of one level outlives a cancelled request, since editors soon ask again.
static bool is_of_use(const Agenda *agenda, const Task *task) {
    if (!open_files_owner(&agenda->open_files, task->snapshot)) return false;
    if (task->kind == TASK_LINT || questions_lack(&agenda->questions, task->key)) return true;

    const bool of_whole_file =
        task->key.kind == MEMO_SAFE_REPAIRS || task->key.kind == MEMO_ALL_REPAIRS;
    return !of_whole_file && !agenda->closing;
}

// If a question finds every place taken, a memo that nobody waits for gives way.
static void make_room(Agenda *agenda) {
    if (count_tasks(agenda, TASK_MEMO) < MOST_MEMOS || !first_unserved(agenda)) return;

    Task *unwanted = NULL;
    for (Task *task = agenda->tasks; task < agenda->tasks + MOST_TASKS; task++) {
        if (task->kind != TASK_MEMO) continue;
        if (is_abandoned(task)) return;
        if (!questions_lack(&agenda->questions, task->key)) unwanted = task;
    }
    if (unwanted) atomic_store(&unwanted->bench.abandoned, true);
}

void agenda_review(Agenda *agenda, Buffer *out) {
    questions_answer(&agenda->questions, &agenda->open_files, out);
    // A question may need several memos at once.
    if (agenda->questions.list.count == 0) memos_trim(&agenda->open_files.memos);

    for (Task *task = agenda->tasks; task < agenda->tasks + MOST_TASKS; task++)
        if (task->kind != TASK_NONE && !is_of_use(agenda, task))
            atomic_store(&task->bench.abandoned, true);
    make_room(agenda);

    if (!agenda->shutdown_id || agenda_owes(agenda)) return;
    frame_reply(out, agenda->shutdown_id, json_null());
    json_decref(agenda->shutdown_id);
    agenda->shutdown_id = NULL;
}

void agenda_look(Agenda *agenda, Buffer *out) {
    if (!agenda->closing) {
        open_files_look(&agenda->open_files);
        publish_diagnostics(&agenda->open_files, out);
    }
    agenda_review(agenda, out);
}

void agenda_close(Agenda *agenda, Buffer *out) {
    agenda_look(agenda, out);
    agenda->closing = true;
    agenda_review(agenda, out);
}

bool agenda_owes(const Agenda *agenda) {
    return agenda->questions.list.count > 0 || !open_files_are_linted(&agenda->open_files);
}

static bool begin(Task *task, TaskKind kind, Snapshot *snapshot, MemoKey key) {
    task->kind = kind;
    task->snapshot = snapshot;
    task->key = key;
    atomic_store(&task->bench.abandoned, false);
    snapshot->users++;
    return true;
}

// The one that a request waits for, or else where the user was last; or NULL.
static OpenFile *most_due(const Agenda *agenda) {
    OpenFile *best = NULL;
    for (OpenFile *file = agenda->open_files.first; file; file = file->next) {
        if (file->stage != FILE_DUE) continue;
        if (questions_are_about(&agenda->questions, file)) return file;
        if (!best || file->visited > best->visited) best = file;
    }
    return best;
}

// The files are tried from the one last visited, backward.
static bool assign_lead(Agenda *agenda, Task *task) {
    for (;;) {
        OpenFile *latest = NULL;
        for (OpenFile *file = agenda->open_files.first; file; file = file->next)
            if (file->stage == FILE_LINTED && !lead_is_done(file) &&
                (!latest || file->visited > latest->visited))
                latest = file;
        if (!latest) return false;

        MemoKey key;
        if (lead_next(latest, &agenda->open_files.memos, &key))
            return begin(task, TASK_MEMO, latest->snapshot, key);
    }
}

bool agenda_assign(Agenda *agenda, Task *task) {
    assert(task->kind == TASK_NONE);
    OpenFile *due = count_tasks(agenda, TASK_LINT) < MOST_LINTS ? most_due(agenda) : NULL;
    if (due) {
        open_files_begin_lint(&agenda->open_files, due);
        return begin(task, TASK_LINT, due->snapshot, (MemoKey){0});
    }

    const int32_t memos = count_tasks(agenda, TASK_MEMO);
    const Question *question = memos < MOST_MEMOS ? first_unserved(agenda) : NULL;
    if (question) return begin(task, TASK_MEMO, question->file->snapshot, question->lacks);
    return agenda->leads && !agenda->closing && memos == 0 && assign_lead(agenda, task);
}

// A lint leaves the study of its last level at hand, which saves that level's hover a second one.
static bool go_on_to_hover(Agenda *agenda, Task *task) {
    const int32_t last = task->snapshot->report.levels.count - 1;
    if (!task->study || !agenda->leads || agenda->closing) return false;
    if (count_tasks(agenda, TASK_MEMO) == MOST_MEMOS) return false;

    task->kind = TASK_MEMO;
    task->key = (MemoKey){.snapshot = task->snapshot->serial, .kind = MEMO_HOVER, .level = last};
    return true;
}

bool agenda_collect(Agenda *agenda, Task *task, Buffer *out) {
    OpenFiles *open_files = &agenda->open_files;
    OpenFile *file = open_files_owner(open_files, task->snapshot);
    bool goes_on = false;

    if (task->kind == TASK_LINT && file && !is_abandoned(task)) {
        open_files_end_lint(file);
        publish_diagnostics(open_files, out);
        goes_on = go_on_to_hover(agenda, task);
    } else if (task->kind == TASK_MEMO && file && !is_abandoned(task)) {
        file->lead.weight += task->memo->weight;
        memos_add(&open_files->memos, task->memo);
    } else if (task->kind == TASK_MEMO) {
        memos_discard(task->memo);
    }

    if (!goes_on) {
        snapshot_release(task->snapshot);
        task->kind = TASK_NONE;
    }
    agenda_review(agenda, out);
    return goes_on;
}

void agenda_free(Agenda *agenda) {
    for (int32_t i = 0; i < MOST_TASKS; i++)
        task_free(&agenda->tasks[i]);
    questions_free(&agenda->questions);
    open_files_free(&agenda->open_files);
    json_decref(agenda->shutdown_id);
    agenda->shutdown_id = NULL;
}
