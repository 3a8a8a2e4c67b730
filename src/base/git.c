// Runs git itself, since what it ignores depends on its index and settings as well as on
// .gitignore.
#include "base/git.h"

#include "base/file.h"
#include "base/fs.h"

static void note_exit(uv_process_t *git, int64_t status, int signal) {
    *(bool *)git->data = status == 0 && signal == 0;
}

// Windows looks for a program in the folder that it is to run in, which must not be the project's.
static const char *starting_folder(void) {
#ifdef _WIN32
    return getenv("SystemRoot");
#else
    return NULL;
#endif
}

// False if it fails. The pipe is closed.
static bool run(Arena *arena, uv_loop_t *loop, char **words, const uv_file pipe[2], Slice *output) {
    uv_stdio_container_t streams[] = {
        {.flags = UV_IGNORE}, {.flags = UV_INHERIT_FD, .data.fd = pipe[1]}, {.flags = UV_IGNORE}};
    const uv_process_options_t options = {.file = words[0],
                                          .args = words,
                                          .cwd = starting_folder(),
                                          .stdio = streams,
                                          .stdio_count = COUNT_OF(streams),
                                          .exit_cb = note_exit};
    uv_process_t git;
    const bool started = uv_spawn(loop, &git, &options) == 0;
    bool succeeded = false;
    git.data = &succeeded;

    uv_fs_t request;
    FS(close, pipe[1]);
    const bool was_read = started && !file_read_stream(arena, pipe[0], output);
    FS(close, pipe[0]);

    uv_run(loop, UV_RUN_DEFAULT);
    uv_close((uv_handle_t *)&git, NULL);
    uv_run(loop, UV_RUN_DEFAULT);
    return was_read && succeeded;
}

// What the program prints, or nothing if it fails.
static Slice output_of(Arena *arena, char **words) {
    uv_loop_t loop;
    if (uv_loop_init(&loop) != 0) return slice_of("");

    uv_file pipe[2];
    Slice output = {0};
    const bool succeeded = uv_pipe(pipe, 0, 0) == 0 && run(arena, &loop, words, pipe, &output);
    uv_loop_close(&loop);
    return succeeded ? output : slice_of("");
}

Strings git_ignored(Arena *arena, const char *folder) {
    // A repository's `core.fsmonitor` would have git run a further program.
    char *words[] = {"git",
                     "-C",
                     slice_copy(arena, slice_of(path_absolute(arena, "."))),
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
