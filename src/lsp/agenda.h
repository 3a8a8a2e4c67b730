// What the server owes the editor, and which task should run next. With threads, all of this needs
// the server's lock.
#pragma once

#include "lsp/questions.h"
#include "lsp/task.h"

// Each kind of task has places of its own, so that neither waits for the other.
enum { MOST_LINTS = 2, MOST_MEMOS = 2, MOST_TASKS = MOST_LINTS + MOST_MEMOS };

// Set `open_files.forced` and zero the rest.
typedef struct {
    OpenFiles open_files;
    Questions questions;
    Task tasks[MOST_TASKS];
    bool leads;          // memos are made before anyone asks
    bool closing;        // nothing more will be asked
    json_t *shutdown_id; // answered when nothing else is owed; or NULL
} Agenda;

// Notices edits, and changes to settings and tilesets.
void agenda_look(Agenda *agenda, Buffer *out);
// Sends the answers that are ready, and abandons the tasks that are of no more use.
void agenda_review(Agenda *agenda, Buffer *out);
// Takes a last look, and from then on does only what is owed.
void agenda_close(Agenda *agenda, Buffer *out);
bool agenda_owes(const Agenda *agenda);

// Gives an idle task something to do. False if there is nothing.
bool agenda_assign(Agenda *agenda, Task *task);
// Takes the result of a task that has run. True if it has been given more, and must run again.
bool agenda_collect(Agenda *agenda, Task *task, Buffer *out);
// Every task must be idle.
void agenda_free(Agenda *agenda);
