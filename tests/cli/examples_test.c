// The levels under examples/ are as clean, or as broken, as they say.
#include "support/support.h"

static void the_pack_is_clean_and_leaves_the_broken_ones_out(void **state) {
    const Result result = shell("cd \"$PROJECT\" && hoplint check examples --fail-on note");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "no findings");
    const char *json = shell("cd \"$PROJECT\" && hoplint check examples --format json").out;
    assert_contains(json, "examples/levels/rooftops.txt");
    assert_contains(json, "examples/levels/market.yaml");
    assert_lacks(json, "examples/broken");
}

static void the_broken_ones_show_their_rules_when_named(void **state) {
    const Result result = shell("cd \"$PROJECT\" && hoplint check examples/broken --format short");
    assert_int_equal(result.status, 1);
    put_file("report", result.out);
    assert_string_equal(shell("cut -d ' ' -f 1,2 report | cut -d / -f 3").out,
                        "high-ledge.txt:7:18: error[unreachable-goal]:\n"
                        "markers.txt:2:13: error[marker-support]:\n"
                        "markers.txt:4:23: error[marker-hazard]:\n"
                        "overdrawn.txt:4:29: error[sp-exhausted]:\n"
                        "pacing.yaml:7:17: error[encounter-gap]:\n"
                        "pacing.yaml:7:20: error[encounter-on-rest]:\n"
                        "pacing.yaml:7:28: error[encounter-bounds]:\n"
                        "pit.txt:9:12: error[soft-lock]:\n"
                        "wide-gap.txt:4:16: error[unreachable-goal]:\n");
}

static void each_editor_s_project_is_one_level_that_can_be_won(void **state) {
    static const char *const EDITORS[] = {"tiled", "ldtk", "csv"};
    for (int i = 0; i < COUNT_OF(EDITORS); i++) {
        const char *check = text_format(
            arena, "cd \"$PROJECT/examples/maps/%s\" && hoplint check --fail-on note", EDITORS[i]);
        const Result result = shell("%s", check);
        assert_int_equal(result.status, 0);
        assert_string_equal(result.out, "Checked 1 level: no findings.\n");
        assert_string_equal(result.err, "");
        assert_contains(shell("%s --format json", check).out, "\"verdict\": \"completable\"");
    }
}

static void each_move_s_level_needs_its_move(void **state) {
    const Result with = shell("cd \"$PROJECT/examples/moves\" && hoplint check --fail-on note");
    assert_string_equal(with.out, "Checked 12 levels: no findings.\n");
    assert_contains(shell("hoplint check \"$PROJECT/examples/moves/lift.yaml\"").out,
                    "note[unmodelled-tile]");

    shell("for level in \"$PROJECT\"/examples/moves/*.yaml; do "
          "sed '/^  /y/HSrb12~/......./' \"$level\" >\"${level##*/}\"; done; "
          "sed '/^exclude/,$d' \"$PROJECT/examples/moves/.hoplint.yaml\" >.hoplint.yaml");
    assert_string_equal(
        shell("hoplint check --format json | grep -c '\"verdict\": \"unreachable-goal'").out,
        "13\n");
}

RUN_TESTS(TEST(each_move_s_level_needs_its_move),
          TEST(the_pack_is_clean_and_leaves_the_broken_ones_out),
          TEST(each_editor_s_project_is_one_level_that_can_be_won),
          TEST(the_broken_ones_show_their_rules_when_named))
