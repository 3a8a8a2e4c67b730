// One lock guards the server. It is not held while a task runs, and what there is to say is sent
// before it is given up, so the editor hears things in the order that they happened.
#include "lsp/service.h"

#include "base/clock.h"
#include "base/thread.h"

static const double PAUSE_SECONDS = 0.01; // the silence that ends a burst of edits
static const double LOOK_SECONDS = 1;     // between looks at the settings, while a file is open

typedef struct {
    Service *service;
    Task *task;
    Thread thread;
} Worker;

struct Service {
    Server *server;
    Sender *send;
    void *context;
    Worker workers[MOST_TASKS];
    int32_t started;

    Monitor monitor; // guards the rest, and the server
    Arena out_arena;
    Buffer out;
    double next_look;
    bool cut_off, stopping;
};

static void deliver(Service *service) {
    if (service->out.length > 0 && !service->cut_off)
        service->cut_off = !service->send(service->context, buffer_slice(&service->out));
    arena_reset(&service->out_arena);
    service->out = (Buffer){.arena = &service->out_arena};
    thread_wake_all(&service->monitor);
}

// The lock is held on entry and on return.
static void carry_out(Service *service, Task *task) {
    Agenda *agenda = &service->server->agenda;
    for (bool goes_on = true; goes_on;) {
        thread_unlock(&service->monitor);
        task_run(task, &agenda->open_files, &service->monitor);
        thread_lock(&service->monitor);
        goes_on = agenda_collect(agenda, task, &service->out);
        deliver(service);
    }

    thread_unlock(&service->monitor);
    task_tidy(task);
    thread_lock(&service->monitor);
}

static void work(void *argument) {
    const Worker *worker = argument;
    Service *service = worker->service;
    Agenda *agenda = &service->server->agenda;

    thread_lock(&service->monitor);
    while (!service->stopping) {
        const double wait = service->next_look - clock_seconds();
        if (wait <= 0) {
            agenda_look(agenda, &service->out);
            service->next_look = clock_seconds() + LOOK_SECONDS;
            deliver(service);
        } else if (agenda_assign(agenda, worker->task)) {
            carry_out(service, worker->task);
        } else if (agenda->open_files.first) {
            thread_wait_at_most(&service->monitor, wait);
        } else {
            thread_wait(&service->monitor);
        }
    }
    thread_unlock(&service->monitor);
}

Service *service_start(Arena *arena, Server *server, Sender *send, void *context) {
    Service *service = NEW(arena, Service);
    *service = (Service){
        .server = server, .send = send, .context = context, .out.arena = &service->out_arena};
    thread_monitor_init(&service->monitor);

    thread_lock(&service->monitor);
    for (; service->started < MOST_TASKS; service->started++) {
        Worker *worker = &service->workers[service->started];
        *worker = (Worker){.service = service, .task = &server->agenda.tasks[service->started]};
        if (!thread_start(&worker->thread, work, worker)) break;
    }
    server->agenda.leads = service->started > 0;
    thread_unlock(&service->monitor);
    return service;
}

bool service_receive(Service *service, Slice *pending) {
    thread_lock(&service->monitor);
    server_receive(service->server, pending, &service->out);
    service->next_look = clock_seconds() + PAUSE_SECONDS;

    // If the system has refused every thread, the editor is still served, if slowly.
    if (service->started == 0) server_rest(service->server, &service->out);
    deliver(service);

    const bool reads_on = !service->cut_off && !server_is_done(service->server);
    thread_unlock(&service->monitor);
    return reads_on;
}

// An editor that says `exit` without `shutdown` wants nothing more than its answers.
static bool is_owed_more(const Service *service) {
    const Server *server = service->server;
    if (service->cut_off) return false;
    if (server->state == SERVER_ABANDONED) return server->agenda.questions.list.count > 0;
    return agenda_owes(&server->agenda);
}

bool service_finish(Service *service) {
    Agenda *agenda = &service->server->agenda;
    thread_lock(&service->monitor);
    agenda_close(agenda, &service->out);
    deliver(service);
    while (service->started > 0 && is_owed_more(service))
        thread_wait(&service->monitor);

    service->stopping = true;
    for (int32_t i = 0; i < MOST_TASKS; i++)
        atomic_store(&agenda->tasks[i].bench.abandoned, true);
    thread_wake_all(&service->monitor);
    thread_unlock(&service->monitor);

    for (int32_t i = 0; i < service->started; i++)
        thread_join(&service->workers[i].thread);
    thread_monitor_free(&service->monitor);
    arena_free(&service->out_arena);
    return !service->cut_off;
}
