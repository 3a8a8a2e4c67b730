// Runs the real binary, in a folder that each test has to itself.
#include <sys/wait.h>

#include "base/file.h"
#include "support/support.h"

static char *root;

static int run(const char *command) {
    const int status = system(command); // NOLINT(cert-env33-c): the tests' own commands
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static const char *folder(void) {
    if (!root) {
        const char *temporary = getenv("TMPDIR");
        root = mkdtemp(slice_copy(arena, slice_of(path_join(arena, temporary ? temporary : "/tmp",
                                                            "hoplint-test-XXXXXX"))));
        assert_non_null(root);
        assert_int_equal(run(text_format(arena, "mkdir '%s/work'", root)), 0);
    }
    return path_join(arena, root, "work");
}

void shell_teardown(void) {
    if (root) run(text_format(arena, "rm -rf '%s'", root));
    root = NULL;
}

void put_file(const char *name, const char *text) {
    const char *path = path_join(arena, folder(), name);
    if (strchr(name, '/')) run(text_format(arena, "mkdir -p '%s'", path_folder(arena, path)));
    assert_null(file_replace(arena, path, slice_of(text)));
}

const char *get_file(const char *name) {
    Slice bytes = {0};
    const char *error = file_read(arena, path_join(arena, folder(), name), &bytes);
    if (error) fail_msg("%s: %s", name, error);
    return slice_copy(arena, bytes);
}

static bool is_under_wine(void) {
    return getenv("HOPLINT_EXE") != NULL;
}

void skip_under_wine(const char *reason) {
    if (!is_under_wine()) return;
    print_message("Not under wine: %s.\n", reason);
    skip();
}

Result shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = text_vformat(arena, format, arguments);
    va_end(arguments);

    const char *programs =
        is_under_wine() ? PROJECT_DIR "/tests/windows/bin" : BINARY_DIR ":" BINARY_DIR "/tests";
    const int status =
        run(text_format(arena,
                        "cd '%s' && unset NO_COLOR COLUMNS && export PATH='%s':\"$PATH\" "
                        "PROJECT='" PROJECT_DIR "' && {\n%s\n} </dev/null >../out 2>../err",
                        folder(), programs, command));
    return (Result){status, get_file("../out"), get_file("../err")};
}
