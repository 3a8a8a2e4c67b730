#include "support/support.h"

static void globs_match_paths(void **state) {
    static const struct {
        const char *glob, *match, *miss;
    } CASES[] = {
        {"*.txt", "/game/a/b/c.txt", "/game/c.txt2"},
        {"old/", "/game/a/old/c.txt", "/game/older/c.txt"},
        {"./*.txt", "/game/c.txt", "/game/a/c.txt"},
        {".", "/game/a/c.txt", "/games/c.txt"},
        {"a/*.txt", "/game/a/c.txt", "/game/a/b/c.txt"},
        {"a/b", "/game/a/b/c/d.txt", "/game/x/a/b"},
        {"a/**/*.txt", "/game/a/c.txt", "/game/c.txt"},
        {"**/b/*.txt", "/game/b/x/b/c.txt", "/game/b/x/c.txt"},
        {"?[0-9].txt", "/game/a1.txt", "/game/ab.txt"},
        {"\\[old\\]*", "/game/[old] a.txt", "/game/o.txt"},
        {"*.{lvl, txt}", "/game/a.txt", "/game/a.TXT"},
        {"*.{lvl,{txt,map}}", "/game/a.lvl", "/game/a.lvl}"},
        {"../other/*", "/other/a", "/game/other/a"},
        {"/other/*", "/other/a", "/game/other/a"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Glob glob = glob_make(arena, "/game", slice_of(CASES[i].glob));
        assert_null(glob_fault(slice_of(CASES[i].glob)));
        if (!glob_matches(&glob, CASES[i].match) || glob_matches(&glob, CASES[i].miss))
            fail_msg("%s", CASES[i].glob);
    }
}

static void a_glob_lies_in_the_folder_of_its_fixed_part(void **state) {
    const Glob fixed = glob_make(arena, "/game", slice_of("levels/{a,b}/*.txt")),
               anywhere = glob_make(arena, "/game", slice_of("levels"));
    assert_true(glob_lies_in(arena, &fixed, "/game/levels"));
    assert_false(glob_lies_in(arena, &fixed, "/game/levels/a"));
    assert_true(glob_lies_in(arena, &anywhere, "/game"));
    assert_false(glob_lies_in(arena, &anywhere, "/game/levels"));
}

RUN_TESTS(TEST(globs_match_paths), TEST(a_glob_lies_in_the_folder_of_its_fixed_part))
