// Runs git itself, since what it ignores depends on its index and settings as well as on
// .gitignore.
#include "base/git.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"

// What the program prints, or nothing if it fails.
static Slice output_of(Arena *arena, char *const *words) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) return slice_of("");

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const bool started = posix_spawnp(&child, words[0], &actions, NULL, words, environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);

    Slice output = {0};
    const bool was_read = started && !file_read_stream(arena, ends[0], &output);
    close(ends[0]);

    int status = 0;
    const bool succeeded = started && waitpid(child, &status, 0) == child && status == 0;
    return was_read && succeeded ? output : slice_of("");
}

Strings git_ignored(Arena *arena, const char *folder) {
    // A repository's `core.fsmonitor` would have git run a further program.
    char *const words[] = {"git",
                           "-c",
                           "core.fsmonitor=",
                           "--literal-pathspecs",
                           "ls-files",
                           "-z",
                           "--others",
                           "--ignored",
                           "--exclude-standard",
                           "--directory",
                           "--",
                           slice_copy(arena, slice_of(folder)),
                           NULL};
    const Slice output = output_of(arena, words);

    // A NUL ends each path.
    Strings paths = {0};
    const char *names = slice_copy(arena, output);
    for (size_t at = 0; at < output.length; at += strlen(names + at) + 1)
        PUSH(arena, &paths, path_absolute(arena, names + at));
    return paths;
}
