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

RUN_TESTS(TEST(paths_are_worked_out_as_text), TEST(only_regular_files_are_read),
          TEST(replacing_keeps_links_and_modes))
