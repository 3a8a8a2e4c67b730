// Each function is here twice: for Windows, and for the rest.
#include "base/system.h"

#include <ctype.h>
#include <signal.h>
#include <uv.h>

#ifdef _WIN32

// The C runtime's own parser of the command line, which no header declares.
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands, int *mode);

wchar_t *system_widen(Arena *arena, const char *text) {
    const int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(arena, wchar_t, length + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

static const char *narrow(Arena *arena, const wchar_t *wide) {
    const int length = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = NEW_ARRAY(arena, char, length + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, length, NULL, NULL);
    return text;
}

// Unless a machine is set up otherwise, a long path works only as `\\?\C:\a` or `\\?\UNC\server\a`.
// libuv leaves that to its caller. Such a path is taken as it stands, so it is first made whole.
const char *system_path(Arena *arena, const char *path) {
    enum { SHORTEST_LONG = MAX_PATH - 12 }; // a new folder must leave room for an 8.3 name
    const wchar_t *wide = system_widen(arena, path);
    const DWORD size = GetFullPathNameW(wide, 0, NULL, NULL);
    if (size < SHORTEST_LONG && wcslen(wide) < SHORTEST_LONG) return path;

    wchar_t *room = NEW_ARRAY(arena, wchar_t, size + 1);
    const DWORD length = GetFullPathNameW(wide, size, room, NULL);
    if (length == 0 || length >= size) return path;

    const char *whole = narrow(arena, room);
    if (whole[0] != '\\') return text_format(arena, "\\\\?\\%s", whole);
    const bool has_prefix = strncmp(whole, "\\\\?\\", 4) == 0 || strncmp(whole, "\\\\.\\", 4) == 0;
    return has_prefix ? whole : text_format(arena, "\\\\?\\UNC%s", whole + 1);
}

// What main() is given has lost the characters that the local code page lacks.
Strings system_arguments(Arena *arena, int count, char **words) {
    (void)words;
    wchar_t **wide = NULL, **environment = NULL;
    int mode = 0;
    if (__wgetmainargs(&count, &wide, &environment, true, &mode) < 0) arena_out_of_memory();

    Strings arguments = {0};
    for (int i = 0; i < count; i++)
        PUSH(arena, &arguments, narrow(arena, wide[i]));
    return arguments;
}

void system_survive_failed_writes(void) {
    // Windows has no such signals.
}

// With a capital, libuv's words for the common causes are those of strerror() elsewhere.
const char *system_error(Arena *arena, int64_t result) {
    enum { MOST_BYTES = 128 };
    if (result >= 0) return NULL;

    char *text = uv_strerror_r((int)result, NEW_ARRAY(arena, char, MOST_BYTES), MOST_BYTES);
    text[0] = (char)toupper((uint8_t)text[0]);
    return text;
}

// A handler is given no context, so this cannot be passed to it.
static SRWLOCK working = SRWLOCK_INIT;

// It runs in a thread of its own, and the program ends once it has returned.
static BOOL WINAPI await_work(DWORD event) {
    (void)event;
    AcquireSRWLockExclusive(&working);
    ReleaseSRWLockExclusive(&working);
    return FALSE;
}

void system_run_undisturbed(void (*work)(void *context), void *context) {
    AcquireSRWLockExclusive(&working);
    SetConsoleCtrlHandler(await_work, TRUE);
    work(context);
    ReleaseSRWLockExclusive(&working);
    SetConsoleCtrlHandler(await_work, FALSE);
}

#else

const char *system_path(Arena *arena, const char *path) {
    (void)arena;
    return path;
}

Strings system_arguments(Arena *arena, int count, char **words) {
    Strings arguments = {0};
    for (int i = 0; i < count; i++)
        PUSH(arena, &arguments, words[i]);
    return arguments;
}

void system_survive_failed_writes(void) {
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

// Here libuv's codes are those of errno, negated, and it has no words for some of them.
const char *system_error(Arena *arena, int64_t result) {
    return result < 0 ? slice_copy(arena, slice_of(strerror((int)-result))) : NULL;
}

void system_run_undisturbed(void (*work)(void *context), void *context) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);

    pthread_sigmask(SIG_BLOCK, &all, &before);
    work(context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

#endif
