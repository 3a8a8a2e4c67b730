#include <grp.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "support/support.h"

static const char *in_folder(const char *name) {
    return path_join(arena, shell("printf %%s \"$PWD\"").out, name);
}

static void paths_are_worked_out_as_text(void **state) {
    assert_string_equal(path_absolute(arena, "/a/./b//../c/"), "/a/c");
    assert_string_equal(path_absolute(arena, "/a/../.."), "/");
    assert_string_equal(path_join(arena, ".", "a"), "a");
    assert_string_equal(path_join(arena, "a", "/b"), "/b");
    assert_string_equal(path_folder(arena, "/a"), "/");
    assert_string_equal(path_folder(arena, "a"), ".");
    assert_string_equal(path_within("/", "/a/b"), "a/b");
    assert_null(path_within("/a", "/ab"));
    assert_string_equal(path_shorten(arena, path_absolute(arena, "a/b")), "a/b");
}

static void only_regular_files_are_read(void **state) {
    Slice bytes = {0};
    assert_int_equal(shell("mkfifo pipe").status, 0);
    assert_contains(file_read(arena, in_folder("pipe"), &bytes), "FIFO");
    assert_contains(file_read(arena, in_folder("."), &bytes), "folder");
    assert_contains(file_read(arena, in_folder("gone"), &bytes), "No such file");
}

static void replacing_keeps_links_and_modes(void **state) {
    assert_int_equal(shell("echo old >real && chmod 640 real && ln -s real link").status, 0);
    assert_contains(file_create(arena, in_folder("real"), slice_of("new")), "exists");
    assert_null(file_replace(arena, in_folder("link"), slice_of("new")));
    assert_string_equal(get_file("real"), "new");
    assert_string_equal(shell("ls -A; readlink link; find . -perm 640").out,
                        "link\nreal\nreal\n./real\n");
}

static void two_dots_after_a_link_leave_its_target(void **state) {
    assert_int_equal(shell("mkdir -p real/deep && ln -s real/deep link").status, 0);
    assert_string_equal(path_absolute(arena, in_folder("link/../a")),
                        path_join(arena, file_real_path(arena, in_folder("real")), "a"));
    assert_string_equal(path_absolute(arena, in_folder("link/a")), in_folder("link/a"));
    assert_string_equal(path_as_spelt(arena, in_folder("link/../a")), in_folder("a"));
}

static void an_update_spares_a_file_that_has_changed(void **state) {
    put_file("a", "saved meanwhile");
    assert_contains(file_update(arena, in_folder("a"), slice_of("old"), slice_of("new")),
                    "it was changed");
    assert_string_equal(shell("ls -A; cat a").out, "a\nsaved meanwhile");

    assert_null(file_update(arena, in_folder("a"), slice_of("saved meanwhile"), slice_of("new")));
    assert_string_equal(get_file("a"), "new");
}

static void a_signal_leaves_no_temporary_file(void **state) {
    // The limit raises SIGXFSZ in the middle of the write.
    put_file("a.lvl", ".P.C.G.\n######\n");
    put_file("report", "old");
    shell("ulimit -c 0; ulimit -f 0; hoplint fix a.lvl; hoplint check a.lvl --output report; "
          "hoplint check a.lvl --write-baseline new; hoplint generate --out .; hoplint init");
    assert_string_equal(shell("ls -A; cat a.lvl report").out,
                        "a.lvl\nreport\n.P.C.G.\n######\nold");
}

static void a_shared_file_keeps_its_group(void **state) {
    enum { OWNER = 61001, COLLEAGUE = 61002, TEAM = 61003 };
    put_file("a", "old");
    if (shell("chown %d:%d a && chmod 664 a && chmod 777 . ..", OWNER, TEAM).status != 0) skip();

    const char *path = in_folder("a");
    const pid_t child = fork();
    if (child == 0) {
        const gid_t team = TEAM;
        if (setgroups(1, &team) != 0 || setgid(COLLEAGUE) != 0 || setuid(COLLEAGUE) != 0) _exit(2);
        _exit(file_replace(arena, path, slice_of("new")) != NULL);
    }

    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    assert_string_equal(shell("stat -c '%%g %%a' a; cat a").out, "61003 664\nnew");
}

static void a_file_of_another_group_is_written_in_place(void **state) {
    enum { OWNER = 61001, STRANGER = 61002, TEAM = 61003 };
    put_file("a", "old");
    if (shell("chown %d:%d a && chmod 666 a && chmod 777 . ..", OWNER, TEAM).status != 0) skip();

    const char *path = in_folder("a");
    static const char *const TEXTS[] = {"longer than before", "short"};
    for (int32_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const pid_t child = fork();
        if (child == 0) {
            if (setgroups(0, NULL) != 0 || setgid(STRANGER) != 0 || setuid(STRANGER) != 0) _exit(2);
            _exit(file_replace(arena, path, slice_of(TEXTS[i])) != NULL);
        }

        assert_int_equal(waitpid(child, NULL, 0), child);
        assert_string_equal(get_file("a"), TEXTS[i]);
    }
    assert_string_equal(shell("ls -A; stat -c '%%u %%g' a").out, "a\n61001 61003\n");
}

static void a_stream_is_added_to(void **state) {
    put_file("a.lvl", ".P.C.G.\n#######\n");
    put_file("log", "earlier\n");
    shell("hoplint check a.lvl --format junit --output /dev/stdout >>log;"
          "hoplint check a.lvl --format sarif --output /dev/fd/3 3>>log;"
          "hoplint check a.lvl --write-baseline /dev/stderr 2>>log");
    assert_contains(get_file("log"), "earlier\n<?xml");
    assert_contains(get_file("log"), "\"runs\"");
    assert_contains(get_file("log"), "\"findings\"");
}

RUN_TESTS(TEST(paths_are_worked_out_as_text), TEST(only_regular_files_are_read),
          TEST(replacing_keeps_links_and_modes), TEST(two_dots_after_a_link_leave_its_target),
          TEST(an_update_spares_a_file_that_has_changed), TEST(a_signal_leaves_no_temporary_file),
          TEST(a_shared_file_keeps_its_group), TEST(a_file_of_another_group_is_written_in_place),
          TEST(a_stream_is_added_to))
