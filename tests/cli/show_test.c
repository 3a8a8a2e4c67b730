// `hoplint show` on levels of text, through the real binary.
#include "support/support.h"

static void it_draws_in_the_default_characters_under_a_ruler(void **state) {
    put_file(".hoplint.yaml", "legend: {solid: X, empty: _, hazard: M}\n");
    put_file("cave.txt", "______________M_\nXXXXXXXXXXXXXXXX\n");
    const Result result = shell("hoplint show cave.txt");
    assert_int_equal(result.status, 0);
    assert_string_equal(result.out, "cave.txt: 16×2 tiles\n"
                                    "\n"
                                    "      0         10\n"
                                    "    0 ..............^.\n"
                                    "    1 ################\n"
                                    "\n"
                                    ". empty   # solid   ^ hazard\n");
}

static void a_wide_level_wraps_into_bands(void **state) {
    put_file("wide.txt", ".P.....................G.\n#########################\n");
    assert_contains(shell("COLUMNS=28 hoplint show wide.txt").out,
                    "    1 ####################\n\n      20\n    0 ...G.\n");
}

static void it_gives_every_level_or_the_chosen_one(void **state) {
    put_file("two.txt", "Level one\n..P\n###\n\nLevel two\nG.P\n###\n");
    assert_string_equal(shell("hoplint show two.txt --format json").out,
                        "{\"version\": 1, \"levels\": [\n"
                        "{\"name\": \"Level one\", \"rows\": [\"..P\", \"###\"]},\n"
                        "{\"name\": \"Level two\", \"rows\": [\"G.P\", \"###\"]}\n"
                        "], \"skipped\": []}\n");

    const char *out = shell("hoplint show - --level 2 <two.txt").out;
    assert_contains(out, "-, level 2 (Level two): 3×2 tiles\n");
    assert_lacks(out, "one");
    assert_int_equal(shell("hoplint show two.txt --level 3").status, 2);
}

static void it_says_what_could_not_be_read(void **state) {
    put_file("odd.txt", ".P.Z.G.\n#######\n");
    assert_contains(shell("hoplint show odd.txt").out, "Not in the legend, and drawn as air: 'Z'.");

    put_file("broken.yaml", "tiles: [\n");
    const Result result = shell("hoplint show broken.yaml --format json");
    assert_int_equal(result.status, 2);
    assert_contains(result.out, "\"rows\": []");
    assert_contains(result.out, "\"errors\": [{\"path\": \"broken.yaml\"");
    assert_contains(result.err, "broken.yaml:");
}

RUN_TESTS(TEST(it_draws_in_the_default_characters_under_a_ruler),
          TEST(a_wide_level_wraps_into_bands), TEST(it_gives_every_level_or_the_chosen_one),
          TEST(it_says_what_could_not_be_read))
