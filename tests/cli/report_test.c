// `hoplint report` in each format, through the real binary. tests/clients/page.mjs tries the page.
#include <jansson.h>

#include "base/utf8.h"
#include "support/support.h"

static const char FLAT[] = ".P.C...G.\n#########\n";
static const char TWO_GAPS[] = "tiles: |\n"
                               "  .P......C..............G.\n"
                               "  ####...######.......#####\n"
                               "encounters: [11]\n";
static const char WIDE_GAP[] = ".PC.................G\n####................#\n";

// The text report, with one space between its columns.
static const char *squeezed(const char *arguments) {
    return shell("hoplint report %s | tr -s ' '", arguments).out;
}

static void a_row_has_the_measures_of_the_route(void **state) {
    put_file("a.yaml", TWO_GAPS);
    json_t *document = json_loads(shell("hoplint report --format json").out, 0, NULL);
    const char *inputs = NULL;
    double seconds = 0;
    int hops = 0, dashes = 0, stretch = 0, encounters = 0;
    assert_int_equal(json_unpack(document, "{s:[{s:s, s:{s:F, s:i, s:i, s:i, s:i}}!]}", "levels",
                                 "inputs", &inputs, "measures", "seconds", &seconds, "hops", &hops,
                                 "dashes", &dashes, "stretch", &stretch, "encounters", &encounters),
                     0);

    Script script = {0};
    assert_true(script_parse(arena, slice_of(inputs), &script, &(Problem){0}));
    assert_float_equal(seconds, script_ticks(&script) / 60.0, 0.001);
    assert_int_equal(hops, 2);
    assert_int_equal(dashes, 1);
    assert_int_equal(stretch, 15); // from the checkpoint in column 8 to the goal in column 23
    assert_int_equal(encounters, 1);
    json_decref(document);
}

static void the_narrowest_window_makes_the_curve(void **state) {
    put_file(".hoplint.yaml", "physics: {dash: none}\n");
    put_file("1.txt", ".P.C..........G.\n########...#####\n");
    put_file("2.txt", WIDE_GAP);
    put_file("3.txt", ".P.C......................G.\n########...########.....####\n");
    put_file("4.txt", ".P.C....................G.\n#######.....#######.....##\n");
    put_file("5.txt", FLAT);

    const char *text = squeezed("");
    assert_contains(text, " 2 0 50 ms 23 0 spike 1 note\n");
    assert_contains(text,
                    "\n\nspike at 3.txt: the narrowest window is 50 ms, at hop 2, after 283 ms\n"
                    "drop at 5.txt: no press to time, after 50 ms\n\n");
    assert_contains(shell("hoplint report --format markdown").out, "\n- **spike** at `3.txt`: ");

    const char *json = shell("hoplint report --format json").out;
    assert_contains(json, "\"window\": 3, \"window_ms\": 50, \"window_hop\": 2, ");
    assert_contains(json, "\"window\": null, \"window_ms\": null, \"window_hop\": null, ");
    assert_contains(json, "\"curve\": \"drop\"}\n]");
}

static void levels_come_in_natural_order(void **state) {
    put_file("level10.txt", FLAT);
    put_file("level2.txt", "Zed\n.P.C.G.\n#######\n\nAbe\n.P.C..G.\n########\n");
    put_file("level1.txt", ".P.C.G..\n########\n\n.P..C.G.\n########\n");
    assert_string_equal(shell("hoplint report | grep -o '^level[0-9][^ ]*\\( (.*)\\)\\?'").out,
                        "level1.txt (1)\nlevel1.txt (2)\nlevel2.txt (Zed)\nlevel2.txt (Abe)\n"
                        "level10.txt\n");
}

static void levels_that_are_not_won_have_rows_and_pass(void **state) {
    put_file("a.txt", WIDE_GAP);
    put_file("b.txt", ".P.P.G.\n#######\n");
    put_file("c.txt", ".P.C...\n#######\n");
    put_file(".hoplint.yaml", "overrides: [{files: [c.txt], source: {goal: open}}]\n");
    const char *out = squeezed("");
    assert_contains(out, "\na.txt unreachable-goal - - - - - - 1 error\n");
    assert_contains(out, "\nb.txt invalid - - - - - - 1 error\n");
    assert_contains(out, "\nc.txt open - - - - - - none\n");
    assert_contains(out, "\n3 levels: 1 unreachable-goal, 1 open, 1 invalid.\n");
    assert_contains(shell("hoplint report a.txt --format json").out, "\"measures\": null");
    assert_int_equal(shell("hoplint report --format html").status, 0);
}

static void the_findings_are_those_of_check(void **state) {
    shell("cp -R \"$PROJECT/examples/broken\" . && cp broken/pit.txt broken/twin.txt && "
          "echo 'rules: {duplicate-level: warning}' >.hoplint.yaml");
    const char *checked = shell("hoplint check --format json").out;
    assert_contains(checked, "duplicate-level");
    assert_string_equal(shell("hoplint report --format json | sed 's/, \"number\".*}/}/'").out,
                        checked);
}

static void a_failure_is_told_in_every_format(void **state) {
    assert_contains(shell("hoplint report").err, "no level found");
    assert_int_equal(shell("hoplint report --format html").status, 2);

    put_file("a.txt", FLAT);
    static const char *const FORMATS[] = {"text", "markdown", "html", "json"};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const Result result = shell("hoplint report a.txt gone.txt --format %s", FORMATS[i]);
        assert_int_equal(result.status, 2);
        assert_contains(result.err, "gone.txt: error: cannot read it");
        assert_contains(result.out, "a.txt");
        assert_contains(result.out, i < 3 ? "the run was not complete" : "\"errors\"");
    }
}

static void output_goes_by_its_ending_and_spares_levels(void **state) {
    put_file("a.txt", FLAT);
    static const char *const FILES[][2] = {{"r.html", "<!DOCTYPE html>"},
                                           {"r.md", "| `a.txt` | completable |"},
                                           {"r.json", "{\"version\": 1"},
                                           {"r.txt", "a.txt  completable"}};

    // In the second round the reports are there, and must not be taken for levels.
    for (int i = 0; i < 2 * COUNT_OF(FILES); i++) {
        const char *const *file = FILES[i % COUNT_OF(FILES)];
        const Result result = shell("hoplint report --output %s", file[0]);
        assert_string_equal(result.err, "1 level: 1 completable.\n");
        assert_string_equal(result.out, "");
        assert_contains(get_file(file[0]), file[1]);
    }

    assert_contains(shell("hoplint report --format json --output r.md; cat r.md").out,
                    "\"version\"");
    assert_contains(shell("hoplint report --output a.txt").err, "would overwrite a.txt");
    assert_string_equal(get_file("a.txt"), FLAT);
    assert_int_equal(shell("hoplint report --output no/such/r.html").status, 2);
    assert_contains(shell("hoplint report - <a.txt").out, "-      completable");
}

static void check_names_stay_text(const char *file) {
    put_file(file, "name: \"</script><!-- & | \\e[2J \\u202e {{data}}\"\n"
                   "tiles: |\n  .P.C.G.\n  #######\n");
    static const char *const FORMATS[] = {"text", "json", "markdown", "html"};
    for (int i = 0; i < COUNT_OF(FORMATS); i++) {
        const Result result = shell("hoplint report --format %s", FORMATS[i]);
        assert_int_equal(result.status, 0);
        assert_int_equal(utf8_first_invalid(slice_of(result.out)), strlen(result.out));
        assert_lacks(result.out, "\x1b");
        assert_lacks(result.out, "\n`.yaml");
    }

    const char *page = shell("hoplint report --format html").out;
    assert_contains(page, "\\u003c/script>\\u003c!-- & | ");
    assert_lacks(page, "<!--");
    assert_contains(shell("hoplint report --format markdown").out,
                    "&#96;&#46;yaml &#40;&#60;&#47;script&#62;&#60;&#33;&#45;&#45; &#38; &#124; ");
}

static void names_stay_text(void **state) {
    check_names_stay_text("a`.yaml");
}

static void a_file_s_name_may_hold_any_byte(void **state) {
    skip_under_wine("on Windows a file's name is Unicode, and has no line end");
    check_names_stay_text("a\xff\n`.yaml");
}

static void any_number_of_threads_gives_the_same_bytes(void **state) {
    const char *const command = "cd \"$PROJECT/examples\" && hoplint report levels broken maps "
                                "--format html --against moves --jobs";
    const Result alone = shell("%s 1", command);
    assert_int_equal(alone.status, 0);
    assert_true(strcmp(alone.out, shell("%s 5", command).out) == 0);
}

RUN_TESTS(TEST(a_row_has_the_measures_of_the_route), TEST(the_narrowest_window_makes_the_curve),
          TEST(levels_come_in_natural_order), TEST(levels_that_are_not_won_have_rows_and_pass),
          TEST(the_findings_are_those_of_check), TEST(a_failure_is_told_in_every_format),
          TEST(output_goes_by_its_ending_and_spares_levels), TEST(names_stay_text),
          TEST(a_file_s_name_may_hold_any_byte), TEST(any_number_of_threads_gives_the_same_bytes))
