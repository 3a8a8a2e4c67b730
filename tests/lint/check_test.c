// Which files a run takes for levels.
#include "support/support.h"

static const char LEVEL[] = ".P.C.G.\n#######\n";

static void put_levels(const char *names) {
    for (char *rest = slice_copy(arena, slice_of(names)); rest;)
        put_file(strsep(&rest, " "), LEVEL);
}

// The paths of the levels that a run checks, each followed by a space.
static const char *checked(const char *arguments) {
    return shell("hoplint check --format json %s | tr -d ' \\n' | sed 's/\"skipped\".*//' | "
                 "grep -o '\"path\":\"[^\"]*' | cut -d '\"' -f 4 | tr '\\n' ' '",
                 arguments)
        .out;
}

static void a_folder_yields_what_looks_like_a_level(void **state) {
    put_levels("z.txt a/b.lvl a/c.level a/d.md .hidden/e.txt");
    put_file("m.yaml", "tiles: |\n  .P.C.G.\n  #######\n");
    put_file("notes.txt", "Remember to draw the second world.\n");
    put_file("package.json", "{\"name\": \"game\"}\n");
    put_file("latin.txt", "caf\xe9\n");
    assert_string_equal(checked(""), "a/b.lvl a/c.level m.yaml z.txt ");
    assert_string_equal(checked("z.txt ./a a/b.lvl"), "a/b.lvl a/c.level z.txt ");
    assert_string_equal(checked(".hidden a/d.md"), ".hidden/e.txt a/d.md ");
    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "3 files passed over");
    assert_contains(result.out, "latin.txt");
    assert_lacks(result.out, "notes.txt");
    assert_contains(shell("hoplint check . notes.txt").out, "notes.txt:1:1: error");
}

static void include_says_what_is_a_level(void **state) {
    put_levels("maps/a.map maps/deep/b.map maps/c.txt");
    put_file(".hoplint.yaml", "include: ['maps/**/*.map']\n");
    assert_string_equal(checked(""), "maps/a.map maps/deep/b.map ");
    put_file(".hoplint.yaml", "include: ['maps/*.map', 'gone/*.map']\n");
    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "no level found under 'gone/*.map'");
    assert_int_equal(shell("hoplint check maps").status, 0);
}

static void exclude_yields_to_a_name(void **state) {
    put_levels("a.txt old/b.txt old/deep/c.txt old/deep/c.wip.txt old/junk/d.txt");
    put_file(".hoplint.yaml", "exclude: [old, junk, '*.wip.txt']\n");
    assert_string_equal(checked(""), "a.txt ");
    assert_string_equal(checked("old"), "old/b.txt old/deep/c.txt ");
    assert_string_equal(checked("old/deep"), "old/deep/c.txt ");
    assert_string_equal(checked(". old"), "a.txt old/b.txt old/deep/c.txt ");
    assert_string_equal(checked("old/junk/d.txt"), "old/junk/d.txt ");
    assert_string_equal(checked("--only-levels a.txt old old/b.txt"), "a.txt ");
}

static void the_nearest_settings_apply(void **state) {
    put_file("a.txt", ".P...G.\n#######\n");
    put_file("other/b.txt", ".P...G.\n#######\n");
    put_file("other/.hoplint.yaml", "extends: classic\n");
    put_file("wrong/.hoplint.yaml", "physic: {}\n");
    put_levels("wrong/c.txt wrong/deep/d.txt");
    const Result result = shell("hoplint check --format short");
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "a.txt:1:2: error[missing-checkpoint]");
    assert_lacks(result.out, "b.txt");
    assert_string_equal(shell("hoplint check 2>&1 | grep -c 'wrong/.hoplint.yaml:1:1'").out, "1\n");
}

static void loops_and_pipes_are_passed_over(void **state) {
    put_levels("a/b.txt");
    const Result result =
        shell("ln -s .. a/up && ln -s self self && mkfifo pipe.txt && hoplint check");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "Checked 1 level:");
    assert_contains(result.out, "a/up: it is a symbolic link that loops");
    assert_contains(result.out, "self: it is a symbolic link that goes in a loop");
    assert_contains(result.out, "pipe.txt: it is a pipe");
    assert_int_equal(shell("hoplint check pipe.txt").status, 2);
}

static void only_levels_sieves_named_files(void **state) {
    put_levels("a.txt b.txt .git/c.txt main.c");
    put_file("notes.txt", "Remember to draw the second world.\n");
    put_file(".hoplint.yaml", "pacing: {min_gap: 3}\n");
    assert_string_equal(checked("--only-levels a.txt notes.txt main.c .git/c.txt"), "a.txt ");
    assert_string_equal(checked("--only-levels .hoplint.yaml"), "a.txt b.txt ");
    assert_int_equal(shell("hoplint check --only-levels notes.txt main.c").status, 0);
    assert_int_equal(shell("hoplint check notes.txt").status, 1);
}

static void a_report_never_replaces_the_users_work(void **state) {
    static const char *const CASES[][2] = {
        {"--output a.txt b.txt", "a.txt: it is a level"},
        {"--write-baseline a.txt", "a.txt: it is a level"},
        {"--output notes.md notes.md", "one of the files to check"},
        {"--output link b.txt", "link: it is a level"},
        {"--output .hoplint.yaml", "it holds settings"},
        {"--output base.yml", "it holds settings"},
        {"--output ./new.json --write-baseline new.json", "it is the baseline"},
    };
    put_levels("a.txt b.txt");
    put_file("notes.md", "mine");
    put_file("base.yml", "pacing: {min_gap: 3}");
    put_file(SETTINGS_FILE, "extends: base.yml");
    const char *before = shell("ln -s a.txt link; cat * .hoplint.yaml").out;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Result result = shell("hoplint check %s", CASES[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, CASES[i][1]);
    }
    assert_string_equal(shell("cat * .hoplint.yaml").out, before);
}

static void its_own_reports_are_not_levels(void **state) {
    put_file("a.txt", "...............\n.P..C^.......G.\n###############\n");
    for (int run = 0; run < 2; run++)
        assert_string_equal(shell("for f in text json sarif gitlab; do hoplint check --format $f "
                                  "--output $f.txt; printf $?; done")
                                .out,
                            "1111");
    assert_string_equal(checked(""), "a.txt ");
}

static void side_files_are_no_levels(void **state) {
    put_levels("a.lvl ._a.lvl ._b.txt .~a.lvl .draft.lvl a.lvl~ #a.lvl# .a.lvl.swp");
    put_file(".gitkeep", "");
    assert_int_equal(shell("ln -s me@host.1 '.#a.lvl' && hoplint check").status, 0);
    assert_string_equal(checked(""), ".draft.lvl a.lvl ");
    assert_string_equal(checked("--only-levels a.lvl ._a.lvl"), "a.lvl ");
    assert_int_equal(shell("hoplint check --only-levels a.lvl '.#a.lvl'").status, 0);
    assert_string_equal(checked("._a.lvl"), "._a.lvl ");

    put_file(SETTINGS_FILE, "include: ['*']\n");
    assert_string_equal(checked(""), ".draft.lvl a.lvl ");
}

static void the_hook_leaves_out_what_git_ignores(void **state) {
    if (shell("git init -q").status != 0) skip();
    put_levels("a.lvl build/b.lvl maps/c.bak.lvl maps/kept.bak.lvl");
    put_file(".gitignore", "build/\n*.bak.lvl\n");
    put_file(SETTINGS_FILE, "pacing: {min_gap: 3}\n");
    assert_int_equal(shell("git add -f maps/kept.bak.lvl").status, 0);

    assert_string_equal(checked("--only-levels .hoplint.yaml"), "a.lvl maps/kept.bak.lvl ");
    assert_string_equal(checked(""), "a.lvl build/b.lvl maps/c.bak.lvl maps/kept.bak.lvl ");
}

static void a_path_through_a_link_gets_its_real_folders_settings(void **state) {
    put_file("other/a.txt", ".P...G.\n#######\n");
    put_file("other/.hoplint.yaml", "extends: classic\n");
    assert_int_equal(shell("mkdir other/deep && ln -s other/deep link").status, 0);
    assert_int_equal(shell("hoplint check link/../a.txt").status, 0);
    assert_int_equal(shell("hoplint check link/..").status, 0);
}

static void a_glob_that_can_match_nothing_is_a_warning(void **state) {
    static const char *const DEAD[] = {
        "include: ['levels/*', '/levels/*']",
        "exclude: ['/levels/*']",
        "exclude: ['~/levels']",
        "exclude: ['levels/../old']",
        "overrides: [{files: ['Levels/*.txt'], rules: {tight-hop: off}}]",
    };
    put_levels("levels/a.txt");
    for (int i = 0; i < COUNT_OF(DEAD); i++) {
        put_file(SETTINGS_FILE, DEAD[i]);
        const Result result = shell("hoplint check --fail-on warning");
        assert_int_equal(result.status, 0);
        assert_contains(result.err, ".hoplint.yaml:1:");
        assert_contains(result.err, "matches nothing");
    }

    put_file(SETTINGS_FILE, "include: ['levels/*']\nexclude: ['build/*']");
    assert_string_equal(shell("hoplint check").err, "");
}

RUN_TESTS(TEST(a_report_never_replaces_the_users_work), TEST(its_own_reports_are_not_levels),
          TEST(a_folder_yields_what_looks_like_a_level), TEST(include_says_what_is_a_level),
          TEST(exclude_yields_to_a_name), TEST(the_nearest_settings_apply),
          TEST(loops_and_pipes_are_passed_over), TEST(only_levels_sieves_named_files),
          TEST(side_files_are_no_levels), TEST(the_hook_leaves_out_what_git_ignores),
          TEST(a_path_through_a_link_gets_its_real_folders_settings),
          TEST(a_glob_that_can_match_nothing_is_a_warning))
