// `hoplint report --against`: which levels are paired, and what is said to have changed.
#include "support/support.h"

static const char FLAT[] = ".P.C...G.\n#########\n";
static const char GAP[] = ".PC......G.\n####...####\n";
static const char DASH_GAP[] = ".PC..........G.\n####.......####\n";
static const char WIDE_GAP[] = ".PC.................G\n####................#\n";

static void put(const char *path, const char *text) {
    shell("mkdir -p \"$(dirname %s)\"", path);
    put_file(path, text);
}

// The text report's lines about changes.
static const char *changes(const char *arguments) {
    return shell("hoplint report %s | sed -n '/^Against/,/^$/p'", arguments).out;
}

static void verdicts_routes_and_levels_that_come_and_go_are_listed(void **state) {
    put("old/same.txt", FLAT);
    put("new/same.txt", text_format(arena, ".........\n%s", FLAT));
    put("old/broken.txt", GAP);
    put("new/broken.txt", WIDE_GAP);
    put("old/w/route.txt", ".PC....G.\n#########\n");
    put("new/w/route.txt", DASH_GAP);
    put("old/gone.txt", ".PC.G.\n######\n");
    put("new/fresh.txt", ".PC..G.\n#######\n");

    const char *text = changes("new --against old");
    assert_contains(text, "Against old: 2 changed, 1 added, 1 removed, 1 unchanged.\n"
                          "changed new/broken.txt\n"
                          "  verdict: completable -> unreachable-goal\n"
                          "  findings: none -> 1 error\n"
                          "added new/fresh.txt\n"
                          "changed new/w/route.txt\n"
                          "  route: seconds ");
    assert_contains(text, ", hops 0 -> 1, dashes 0 -> 1, stretch 5 -> 11\n");
    assert_contains(text, "\nremoved old/gone.txt\n");

    assert_contains(
        shell("hoplint report new --against old --format markdown").out,
        "- **changed** `new/broken.txt`\n  - verdict: completable -> unreachable-goal\n");
    const char *json = shell("hoplint report new --against old --format json").out;
    assert_contains(json, "{\"status\": \"changed\", \"what\": [\"verdict\", \"findings\"], ");
    assert_contains(json, "\"before\": null, \"after\": {\"path\": \"new/fresh.txt\"");
}

static void a_gap_that_is_widened_at_either_end_is_the_same_hop(void **state) {
    put_file(".hoplint.yaml", "physics: {dash: none}\n");
    put("old/a.txt",
        ".P.C...............................G.\n########...########....######....####\n");
    put("new/a.txt",
        ".P.C...............................G.\n########...#######.....######.....###\n");
    assert_contains(changes("new --against old"), "  narrowest window: 167 ms -> 50 ms\n"
                                                  "  hop 2: 167 ms -> 50 ms\n"
                                                  "  hop 3: 167 ms -> 50 ms\n");
    assert_contains(shell("hoplint report new --against old --format json").out,
                    "\"windows\": [{\"hop\": 2, \"before\": 10, \"after\": 3}, {\"hop\": 3, ");
}

static void levels_in_a_file_are_known_by_name_then_grid_then_number(void **state) {
    put("old/a.txt", text_format(arena, "One\n%s\nTwo\n%s\nGone\n%s", FLAT, GAP, WIDE_GAP));
    put("new/a.txt", text_format(arena, "Two\n%s\nUno\n%s\nNew\n%s", GAP, FLAT, DASH_GAP));
    assert_string_equal(changes("new --against old"),
                        "Against old: 1 changed, 1 added, 1 removed, 1 unchanged.\n"
                        "changed new/a.txt (Uno)\n  was old/a.txt (One)\n"
                        "added new/a.txt (New)\nremoved old/a.txt (Gone)\n\n");

    put("old/a.txt", text_format(arena, "%s\n%s", FLAT, GAP));
    put("new/a.txt", text_format(arena, "%s\n%s\n%s", DASH_GAP, FLAT, GAP));
    assert_contains(changes("new --against old"), "1 added, 2 unchanged.\nadded new/a.txt (1)\n");
    put("new/a.txt", text_format(arena, "%s\n%s", FLAT, WIDE_GAP));
    assert_contains(changes("new --against old"),
                    "1 changed, 1 unchanged.\nchanged new/a.txt (2)\n");
}

static void a_renamed_file_is_known_by_its_grid(void **state) {
    put("old/a.txt", GAP);
    put("new/b.txt", GAP);
    assert_contains(changes("new --against old"), "changed new/b.txt\n  was old/a.txt\n");
    assert_contains(changes("new/b.txt --against old/a.txt"), ": no changes.");
}

static void the_copies_may_be_named_in_other_ways(void **state) {
    put("old/levels/a.txt", GAP);
    put("levels/a.txt", WIDE_GAP);
    static const char *const WAYS[] = {"levels --against old/levels",
                                       "levels --against old",
                                       "--against old",
                                       "levels/a.txt --against old/levels/a.txt",
                                       "levels/a.txt --against old/levels/",
                                       "--stdin-filename levels/a.txt --against old <levels/a.txt"};
    for (int i = 0; i < COUNT_OF(WAYS); i++)
        assert_contains(changes(WAYS[i]), ": 1 changed.\nchanged levels/a.txt\n  verdict: ");
    assert_contains(changes("levels --against levels"), ": no changes.");
}

static void the_older_copy_has_its_own_settings(void **state) {
    put("old/a.txt", DASH_GAP);
    put("new/a.txt", DASH_GAP);
    assert_contains(changes("new --against old --config classic"), ": no changes.");

    put("old/.hoplint.yaml", "extends: skyline\n");
    assert_contains(changes("new --against old --config classic"),
                    "completable -> unreachable-goal");
    put("old/.hoplint.yaml", "extends: classic\n");
    assert_contains(changes("new --against old"), "unreachable-goal -> completable");
}

static void an_older_copy_that_cannot_be_read_fails_the_run(void **state) {
    put("new/a.txt", GAP);
    shell("mkdir empty");
    put("bad/a.txt", GAP);
    put("bad/.hoplint.yaml", "physics: {gravty: 1}\n");
    static const char *const CASES[][2] = {{"gone", "gone: error: cannot read it"},
                                           {"empty", "empty: error: no level found"},
                                           {"bad", "gravty"},
                                           {"-", "not standard input"},
                                           {"bad/a.txt --output bad/a.txt", "would overwrite"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Result result = shell("hoplint report new --against %s", CASES[i][0]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, CASES[i][1]);
        assert_lacks(result.out, "added");
    }
}

RUN_TESTS(TEST(verdicts_routes_and_levels_that_come_and_go_are_listed),
          TEST(a_gap_that_is_widened_at_either_end_is_the_same_hop),
          TEST(levels_in_a_file_are_known_by_name_then_grid_then_number),
          TEST(a_renamed_file_is_known_by_its_grid), TEST(the_copies_may_be_named_in_other_ways),
          TEST(the_older_copy_has_its_own_settings),
          TEST(an_older_copy_that_cannot_be_read_fails_the_run))
