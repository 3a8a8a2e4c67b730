// The formats for CI, on a level whose file name, name and tiles are all awkward.
#include "base/json.h"
#include "support/support.h"

static const char *report_in(const char *format) {
    put_file("a \"b\"%,::<\n\x1b\xff.yaml",
             "name: \"<N&\\\"\\e>\"\ntiles: [\".P{\\e<.G\", \"#######\"]\n");
    put_file("warn.txt", "....\n.PCG.\n#####\n");
    const Result result =
        shell("hoplint check --format %s ./*.yaml \"$PWD/warn.txt\" missing.txt", format);
    assert_int_equal(result.status, 2);
    assert_lacks(result.out, "\x1b");
    assert_lacks(result.out, "\xff");
    assert_lacks(result.err, "\x1b");
    return result.out;
}

static size_t json_count(const char *text, const char *key) {
    json_t *root = json_loads(text, 0, NULL);
    assert_non_null(root);
    const size_t count = json_array_size(
        key ? json_object_get(json_array_get(json_object_get(root, "runs"), 0), key) : root);
    json_decref(root);
    return count;
}

static void github(void **state) {
    const char *out = report_in("github");
    assert_contains(out, "\n::error file=a "
                         "\"b\"%25%2C%3A%3A<%0A␛�.yaml,line=2,col=12,endLine=2,endColumn=13,title="
                         "hoplint (unknown-tile)::'{' is not a tile%0A");
    assert_contains(out, "\n::warning file=warn.txt,line=1,col=5,");
    assert_contains(out, "::error file=missing.txt,title=hoplint::cannot read it");
}

static void sarif(void **state) {
    const char *out = report_in("sarif");
    assert_int_equal(json_count(out, "results"), 4);
    assert_contains(out, "\"uri\": \"a%20%22b%22%25%2C%3A%3A%3C%0A%1B%FF.yaml\"");
    assert_contains(out, "'{{' is not a tile");
    assert_contains(out, "{\"uri\": \"warn.txt\"}, \"region\": {\"startLine\": 1, \"startColumn\": "
                         "5, \"endLine\": 1, \"endColumn\": 6}");
    assert_contains(out, "\"executionSuccessful\": false");
}

static void sarif_keeps_within_what_github_takes(void **state) {
    Buffer pack = {.arena = arena};
    for (int i = 0; i < 2600 * 10; i++)
        buffer_puts(&pack, i % 10 ? "...?...\n" : "Level one\n.P.?.G.\n");
    put_file("pack.lvl", pack.bytes);
    const char *out = shell("hoplint check --format sarif").out;
    assert_int_equal(json_count(out, "results"), 25000);
    assert_contains(out, "the 1000 least severe findings are left out");
}

static void gitlab(void **state) {
    const char *out = report_in("gitlab");
    assert_int_equal(json_count(out, NULL), 4);
    assert_contains(out, "\"severity\": \"minor\", \"location\": {\"path\": \"warn.txt\", "
                         "\"lines\": {\"begin\": 1}}");
    put_file("two.txt", ".P.G.\n#####\n\n.P.G.\n#####\n");
    const char *list =
        "hoplint check --format gitlab two.txt | grep -o 'print\": \"[0-9a-f]*' | sort -u";
    const char *before = shell("%s", list).out;
    assert_string_equal(shell("%s | wc -l", list).out, "2\n");
    assert_string_equal(shell("sed -i '1i ; a note' two.txt; %s", list).out, before);
}

static void junit(void **state) {
    const char *out = report_in("junit");
    assert_contains(out, "tests=\"3\" failures=\"1\" errors=\"1\"");
    assert_contains(out, "name=\"a &quot;b&quot;%,::&lt;␊␛�.yaml, level 1: "
                         "&lt;N&amp;&quot;␛&gt;\"><failure type=\"unknown-tile\"");
    assert_contains(out, "warn.txt, level 1\"><system-out>");
    assert_contains(shell("hoplint check --format junit --fail-on warning warn.txt").out,
                    "failures=\"1\"");
}

static void the_rest(void **state) {
    assert_contains(report_in("json"), "\"name\": \"<N&\\\"\\u001B>\"");
    assert_contains(report_in("text"), "a \"b\"%,::<␊␛�.yaml:2:12: error");
    assert_contains(report_in("short"), "'␛' (U+001B) is not a tile");
}

static void sarif_fingerprints_differ_and_outlast_a_move(void **state) {
    put_file("two.txt", ".P.G.\n#####\n\n.P.G.\n#####\n");
    const char *list = "hoplint check --format sarif two.txt | grep -o "
                       "'\"partialFingerprints\": {\"primaryLocationLineHash\": [^}]*' | sort -u";
    const char *before = shell("%s", list).out;
    assert_string_equal(shell("%s | wc -l", list).out, "2\n");
    assert_string_equal(shell("sed -i '1i ; a note' two.txt; %s", list).out, before);
}

static void junit_paths_start_from_the_working_folder(void **state) {
    put_file("a.txt", ".P.G.\n#####\n");
    const char *out = shell("hoplint check --format junit \"$PWD/a.txt\" \"$PWD/gone.txt\"").out;
    assert_contains(out, "classname=\"a.txt\" file=\"a.txt\"");
    assert_contains(out, "classname=\"gone.txt\"");
    assert_lacks(out, "/work/");
}

static void a_patch_for_a_file_above_applies(void **state) {
    if (shell("git --version").status != 0) skip();
    put_file("a.txt", ".P.C.G.\n######\n");
    put_file("below/b.txt", ".P.C.G.\n######\n");
    shell("cd below && hoplint fix --diff ../a.txt b.txt >../patch");
    assert_contains(get_file("patch"), "Apply this patch in the folder ../\n--- a/a.txt\n");
    assert_int_equal(shell("git apply patch && hoplint fix --diff a.txt below").status, 0);
}

static void a_flood_of_unknown_tiles_is_one_finding(void **state) {
    put_file("a.lvl", ".P.?.?.?.?.?.%.G.\n.?.?.?.?.?.......\n#################\n");
    assert_string_equal(shell("hoplint check --format short").out,
                        "a.lvl:1:4: error[unknown-tile]: '?', '%' are not tiles, in 11 places from "
                        "here on\n");

    put_file(".hoplint.yaml", "legend: {solid: []}\n");
    assert_contains(shell("hoplint check").out, "`legend` in .hoplint.yaml is empty");
}

static void a_gap_in_the_legend_is_summed_up_for_people(void **state) {
    put_file("slip.lvl", ".P.C%G.\n#######\n");
    shell("for n in 1 2 3 4; do printf '.P?C?G.\\n#######\\n' >$n.lvl; done");

    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "1.lvl:1:3: error[unknown-tile]: '?' is not a tile, so 4 levels");
    assert_lacks(result.out, "2.lvl");
    assert_contains(result.out, "slip.lvl:1:5: error[unknown-tile]: '%' is not a tile\n");
    assert_string_equal(shell("hoplint check --format short | wc -l").out, "9\n");
}

RUN_TESTS(TEST(github), TEST(sarif), TEST(sarif_keeps_within_what_github_takes), TEST(gitlab),
          TEST(junit), TEST(the_rest), TEST(sarif_fingerprints_differ_and_outlast_a_move),
          TEST(junit_paths_start_from_the_working_folder), TEST(a_patch_for_a_file_above_applies),
          TEST(a_flood_of_unknown_tiles_is_one_finding),
          TEST(a_gap_in_the_legend_is_summed_up_for_people))
