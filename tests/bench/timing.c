#include "bench/timing.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/number.h"
#include "base/path.h"
#include "support/random_levels.h"
#include "support/support.h"

const char *timing_folder(void) {
    return slice_copy(arena, slice_of(shell("printf %%s \"$PWD\"").out));
}

static int by_time(const void *a, const void *b) {
    return compare_int(real_rank(((const Cost *)a)->seconds),
                       real_rank(((const Cost *)b)->seconds));
}

static int by_cpu_time(const void *a, const void *b) {
    return compare_int(real_rank(((const Cost *)a)->cpu_seconds),
                       real_rank(((const Cost *)b)->cpu_seconds));
}

Cost timing_median(Costs *costs) {
    if (costs->count == 0) return (Cost){0};
    SORT(costs, by_cpu_time);
    const double cpu_seconds = costs->items[costs->count / 2].cpu_seconds;

    SORT(costs, by_time);
    Cost middle = costs->items[costs->count / 2];
    middle.cpu_seconds = cpu_seconds;
    return middle;
}

static double seconds_of(struct timeval time) {
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

Cost timing_command(char *const *words, int repeats) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, timing_folder());
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "report",
                                     O_WRONLY | O_CREAT | O_TRUNC, 0644);

    Costs costs = {0};
    for (int i = 0; i < repeats; i++) {
        pid_t child = 0;
        int status = 0;
        struct rusage usage;
        const double start = clock_seconds();
        assert_int_equal(posix_spawn(&child, words[0], &actions, NULL, words, environ), 0);
        wait4(child, &status, 0, &usage);
        PUSH(arena, &costs,
             (Cost){.seconds = clock_seconds() - start,
                    .cpu_seconds = seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
                    .megabytes = (double)usage.ru_maxrss * 1024 / 1e6});
        assert_true(WIFEXITED(status) && WEXITSTATUS(status) < 2);
    }
    posix_spawn_file_actions_destroy(&actions);
    return timing_median(&costs);
}

Cost timing_check(const char *program, const char *path, const char *jobs, int repeats) {
    char *const words[] = {(char *)program, "check",      "--format",   "json",
                           "--jobs",        (char *)jobs, (char *)path, NULL};
    return timing_command(words, repeats);
}

int timing_count(const char *text) {
    return (int)strtol(shell("grep -oF '%s' report | wc -l", text).out, NULL, 10);
}

// True in a new process. In this one it is false, once that has ended.
static bool is_child(void) {
    (void)fflush(stdout);
    const pid_t child = fork();
    if (child == 0) return true;

    int status = 0;
    waitpid(child, &status, 0);
    assert_int_equal(status, 0);
    return false;
}

const char *timing_draw(const char *name, Grid *(*draw)(int), int first, int count) {
    const char *path = path_join(arena, timing_folder(), name);
    if (!is_child()) return path;

    for (int i = first; i < first + count; i++)
        put_file(text_format(arena, "%s/%d.txt", name, i), draw_grid(draw(i)));
    _exit(0);
}

const char *timing_draw_pack(const char *name, Grid *(*draw)(int), int count) {
    const char *path = path_join(arena, timing_folder(), name);
    if (!is_child()) return path;

    Buffer text = {.arena = arena};
    for (int i = 0; i < count; i++)
        buffer_printf(&text, "Level %d\n%s\n", i + 1, draw_grid(draw(i)));
    put_file(name, buffer_text(&text));
    _exit(0);
}
