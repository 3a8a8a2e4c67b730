// The levels of one file are shared among the threads, which must not show in any output.
#include "support/districts.h"
#include "support/random_levels.h"
#include "support/support.h"

enum { LEVELS = 24 };

// Every third level is impossible, and the last repeats the first.
static const char *pack_text(void) {
    Buffer text = {.arena = arena};
    for (uint64_t i = 0; i <= LEVELS; i++) {
        const Grid *grid = district_of(i % LEVELS);
        buffer_printf(&text, "Level %d\n%s\n", (int)i + 1,
                      draw_grid(i % 3 == 1 ? with_wide_gap(grid, i) : grid));
    }
    return buffer_text(&text);
}

static Result same_for_any_jobs(const char *command) {
    const Result one = shell("hoplint %s --jobs 1", command);
    for (int jobs = 2; jobs <= 8; jobs *= 2) {
        const Result many = shell("hoplint %s --jobs %d", command, jobs);
        assert_int_equal(many.status, one.status);
        assert_string_equal(many.out, one.out);
        assert_string_equal(many.err, one.err);
    }
    return one;
}

static void a_pack_in_one_file_gives_the_same_bytes(void **state) {
    put_file("pack.txt", pack_text());
    put_file(SETTINGS_FILE, "rules: {duplicate-level: warning}");
    const Result checked = same_for_any_jobs("check --format json");
    assert_int_equal(checked.status, 1);
    assert_contains(checked.out, "unreachable-goal");
    assert_contains(checked.out, "duplicate-level");

    put_file("other.txt", ".P.C.G.\n#######\n");
    assert_contains(same_for_any_jobs("report --format json").out, "Level 25");
}

static void a_level_that_fails_is_the_last_of_its_file(void **state) {
    put_file("pack.txt", pack_text());
    put_file(SETTINGS_FILE, "overrides:\n- {level: [7, 9], physics: {dash: none}}\n"
                            "- {files: pack.txt, physics: {dash: {pool: 1}}}\n");
    const Result result = same_for_any_jobs("check --format json");
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "Level 6");
    assert_lacks(result.out, "Level 8");
}

static void each_thread_plays_levels_in_its_own_game(void **state) {
    put_file("pack.txt", "One\n.PC..G.\n#######\nTwo\n.PC...G.\n###..###\nThree\n.G.CP.\n######\n");
    const Result result =
        same_for_any_jobs("check --format json --game " BINARY_DIR "/tests/engine-game");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "Three");
    assert_int_equal(same_for_any_jobs("check --game 'exit 3'").status, 2);
}

RUN_TESTS(TEST(a_pack_in_one_file_gives_the_same_bytes),
          TEST(a_level_that_fails_is_the_last_of_its_file),
          TEST(each_thread_plays_levels_in_its_own_game))
