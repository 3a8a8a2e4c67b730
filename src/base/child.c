// What a failed shell leaves behind would keep its output open, so that is killed at once.
#include "base/child.h"

#include <signal.h>

#include "base/fs.h"
#include "base/stream.h"
#include "base/system.h"

enum { STREAMS = 3 };

static void note_exit(Child *child, int64_t status, int32_t signal) {
    child->exited = true;
    child->status = status;
    child->signal = signal;
    if (status != 0 || signal != 0) child_kill(child);
}

#ifdef _WIN32

// The shell is put in a job, which Windows ends when its last handle closes. It has to be there
// before it starts anything, and libuv cannot start a process suspended.

static void on_ended(uv_async_t *ended) {
    Child *child = ended->data;
    DWORD status = 0;
    GetExitCodeProcess(child->process, &status);
    note_exit(child, status, 0);
}

static void CALLBACK wake_loop(void *ended, BOOLEAN timed_out) {
    (void)timed_out;
    uv_async_send(ended);
}

// It inherits only its own streams: another thread may be starting a child too.
static bool start_suspended(Arena *arena, const char *command, const int *streams,
                            PROCESS_INFORMATION *started) {
    HANDLE handles[STREAMS];
    for (int32_t i = 0; i < STREAMS; i++) {
        handles[i] = uv_get_osfhandle(streams[i]);
        SetHandleInformation(handles[i], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }

    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    STARTUPINFOEXW startup = {.StartupInfo = {.cb = sizeof startup,
                                              .dwFlags = STARTF_USESTDHANDLES,
                                              .hStdInput = handles[STREAM_INPUT],
                                              .hStdOutput = handles[STREAM_OUTPUT],
                                              .hStdError = handles[STREAM_ERRORS]},
                              .lpAttributeList = arena_alloc(arena, 1, size)};
    if (!InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) return false;

    // With /s, the outer quotes are dropped and the rest is left as it is.
    wchar_t *line = system_widen(arena, text_format(arena, "cmd.exe /d /s /c \"%s\"", command));
    const DWORD flags = CREATE_SUSPENDED | CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT;
    const bool has_started =
        UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  handles, sizeof handles, NULL, NULL) &&
        CreateProcessW(_wgetenv(L"ComSpec"), line, NULL, NULL, TRUE, flags, NULL, NULL,
                       &startup.StartupInfo, started);
    DeleteProcThreadAttributeList(startup.lpAttributeList);
    return has_started;
}

static bool watch(Child *child) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job &&
           SetInformationJobObject(child->job, JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits) &&
           AssignProcessToJobObject(child->job, child->process) &&
           RegisterWaitForSingleObject(&child->wait, child->process, wake_loop, &child->ended,
                                       INFINITE, WT_EXECUTEONLYONCE);
}

int child_start(Child *child, uv_loop_t *loop, const char *command, const int streams[3]) {
    uv_async_init(loop, &child->ended, on_ended);
    child->ended.data = child;

    Arena scratch = {0};
    PROCESS_INFORMATION started = {0};
    const bool has_started = start_suspended(&scratch, command, streams, &started);
    child->process = started.hProcess;
    const bool runs = has_started && watch(child) && ResumeThread(started.hThread) != (DWORD)-1;
    const int failure = runs ? 0 : uv_translate_sys_error((int)GetLastError());
    arena_free(&scratch);

    if (has_started) CloseHandle(started.hThread);
    if (has_started && !runs) {
        TerminateProcess(child->process, 1);
        child_free(child);
    }
    return runs || failure ? failure : UV_UNKNOWN;
}

void child_kill(const Child *child) {
    TerminateJobObject(child->job, 1);
}

void child_free(Child *child) {
    if (child->wait) UnregisterWaitEx(child->wait, INVALID_HANDLE_VALUE);
    if (child->job) CloseHandle(child->job);
    CloseHandle(child->process);
}

#else

// The command has a process group of its own, with a watcher that kills the group when descriptor 3
// closes. Nothing is written to that lifeline: it closes when this program ends, in whatever way.
static const char WATCHED_SHELL[] = "( (read -r _ <&3; kill -s KILL 0) <&- >&- 2>&- & ); "
                                    "exec /bin/sh -c \"$1\" 3<&-";

static void on_ended(uv_process_t *process, int64_t status, int signal) {
    note_exit(process->data, status, signal);
}

int child_start(Child *child, uv_loop_t *loop, const char *command, const int streams[3]) {
    uv_file lifeline[2];
    int failure = uv_pipe(lifeline, 0, 0);
    if (failure) return failure;

    uv_stdio_container_t inherited[STREAMS + 1];
    for (int32_t i = 0; i < COUNT_OF(inherited); i++)
        inherited[i] = (uv_stdio_container_t){.flags = UV_INHERIT_FD,
                                              .data.fd = i < STREAMS ? streams[i] : lifeline[0]};

    char *words[] = {"/bin/sh", "-c", (char *)WATCHED_SHELL, "sh", (char *)command, NULL};
    const uv_process_options_t options = {.file = words[0],
                                          .args = words,
                                          .flags = UV_PROCESS_DETACHED,
                                          .stdio = inherited,
                                          .stdio_count = COUNT_OF(inherited),
                                          .exit_cb = on_ended};
    failure = uv_spawn(loop, &child->process, &options);
    child->process.data = child;
    child->lifeline = lifeline[1];

    uv_fs_t request;
    FS(close, lifeline[0]);
    if (failure) child_free(child);
    return failure;
}

void child_kill(const Child *child) {
    uv_kill(-child->process.pid, SIGKILL);
}

void child_free(Child *child) {
    uv_fs_t request;
    FS(close, child->lifeline);
}

#endif
