#include "support/support.h"

static const char OLD[] = "Old one\n.P.C^.....G.\n############\n";

// As version 1 was first written. Every later release must still read it, and match it.
static const char STORED[] =
    "{\"version\": 1, \"findings\": [\n"
    "{\"path\": \"../levels/a.txt\", \"level\": \"Old one\", \"rule\": "
    "\"marker-hazard\", \"fingerprint\": \"844585ad553d431f\", \"count\": 1},\n"
    "{\"path\": \"../levels/b.yaml\", \"rule\": \"encounter-gap\", "
    "\"fingerprint\": \"dc0ee3b36db92d6c\", \"count\": 1}\n]}\n";

static void put_pack(void) {
    put_file("levels/a.txt", OLD);
    put_file("levels/b.yaml", "tiles: [.P.C......G., '############']\nencounters: [3]\n");
    put_file("ci/known.json", STORED);
}

static void a_stored_baseline_still_holds(void **state) {
    put_pack();
    assert_int_equal(shell("hoplint check levels --write-baseline ci/new.json").status, 0);
    assert_string_equal(get_file("ci/new.json"), STORED);
    assert_string_equal(
        shell("cd levels && hoplint check \"$PWD\" --baseline ../ci/known.json").out,
        "Checked 2 levels: no findings; 2 silenced by the baseline.\n");
}

static void lines_above_do_not_matter_and_new_findings_do(void **state) {
    put_pack();
    const char *check = "hoplint check levels --baseline ci/known.json --format short";
    put_file("levels/a.txt",
             "New one\n.PCG\n####\n; a note\nOld one\n............\n.P.C^.....G.\n############\n");
    assert_int_equal(shell("%s", check).status, 0);
    put_file("levels/a.txt", "Old one\n.P.C^....^G.\n############\n");
    const Result result = shell("%s", check);
    assert_int_equal(result.status, 1);
    assert_string_equal(
        result.out, "levels/a.txt:2:11: error[marker-hazard]: a hazard is right beside the goal\n");
    put_file("levels/a.txt", text_format(arena, "%s%s", OLD, OLD));
    assert_int_equal(shell("%s", check).status, 1);
}

static void one_unnamed_level_does_not_excuse_another(void **state) {
    const char *bad = ".P.C^.....G.\n############\n\n", *good = ".P.C......G.\n############\n\n",
               *check = "hoplint check --baseline known.json";
    put_file("a.txt", text_format(arena, "%s%s", bad, good));
    shell("hoplint check --write-baseline known.json");
    assert_string_equal(
        get_file("known.json"),
        "{\"version\": 1, \"findings\": [\n{\"path\": \"a.txt\", \"number\": 1, \"of\": 2, "
        "\"rule\": \"marker-hazard\", \"fingerprint\": \"844585ad553d431f\", \"count\": 1}\n]}\n");
    assert_int_equal(shell("%s", check).status, 0);
    put_file("a.txt", text_format(arena, "%s%s", good, bad));
    assert_int_equal(shell("%s", check).status, 1);
    put_file("a.txt", text_format(arena, "%s%s%s", good, bad, good));
    assert_int_equal(shell("%s", check).status, 0);
}

static void a_level_that_was_not_played_cannot_be_excused(void **state) {
    put_file("a.lvl", ".P.C....\n########\n");
    assert_int_equal(shell("hoplint check --write-baseline known.json").status, 1);
    assert_lacks(get_file("known.json"), "goal-count");
    put_file("known.json", "mine");
    assert_int_equal(shell("hoplint check a.lvl missing.lvl --write-baseline known.json").status,
                     2);
    assert_string_equal(get_file("known.json"), "mine");
}

static void a_bad_baseline_is_named(void **state) {
    static const char *const CASES[][2] = {
        {"{\"version\": 1,\n<<<<<<<", "known.json:2:1: error: not a baseline"},
        {"{\"version\": 1,\n<<<<<<<", "this marks a merge conflict"},
        {"{\"version\": 1,\n\"version\": 1}", "known.json:2:9: error: not a baseline: duplicate"},
        {"[]", "no `version`"},
        {"{\"version\": 2}", "a later hoplint"},
        {"{\"version\": 1, \"levels\": []}", "no list of `findings`"},
        {"{\"version\": 1, \"findings\": [{}]}", "in finding 1"},
        {"\xff\xfe{", "UTF-16"},
    };
    put_file("a.lvl", OLD);
    assert_contains(shell("hoplint check --baseline known.json").err, "cannot read the baseline");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        put_file("known.json", CASES[i][0]);
        const Result result = shell("hoplint check --baseline known.json");
        assert_int_equal(result.status, 2);
        assert_contains(result.err, CASES[i][1]);
    }
}

RUN_TESTS(TEST(a_stored_baseline_still_holds), TEST(lines_above_do_not_matter_and_new_findings_do),
          TEST(a_level_that_was_not_played_cannot_be_excused),
          TEST(one_unnamed_level_does_not_excuse_another), TEST(a_bad_baseline_is_named))
