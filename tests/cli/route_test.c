// `hoplint route` in each format, through the real binary.
#include <jansson.h>

#include "support/support.h"

static const char CLEAN[] = "name: Two gaps\n"
                            "tiles: |\n"
                            "  .P......C..............G.\n"
                            "  ####...######.......#####\n"
                            "encounters: [11]\n";
static const char WIDE_GAP[] = ".PC.................G\n####................#\n";
static const char OVERDRAWN[] = ".PC.......................G\n####..........##..........#\n";

static Result route(const char *level, const char *options) {
    put_file("level", level);
    return shell("hoplint route level %s", options);
}

static void text_lists_hops_and_pacing(void **state) {
    const Result result = route(CLEAN, "");
    assert_int_equal(result.status, 0);
    assert_contains(result.out, "level (Two gaps): completable\n");
    assert_contains(result.out, "\n    4 ####...######.......#####\n");
    assert_contains(
        shell("hoplint route level | tr -s ' '").out,
        "\n 1 4:6 4:10 3 0 0 3 30+ 500+ with 1 spare dash (16 ticks without) refills to 3\n"
        " 2 4:15 4:23 7 0 1 2 13 217\n\n"
        "length 23\nrests 7\nencounters 11\n");
    assert_int_equal(
        shell("hoplint route level | sed -n 's/^inputs *//p' | hoplint replay level -").status, 0);
}

static void a_wide_level_wraps_into_bands(void **state) {
    put_file("level", CLEAN);
    const char *out = shell("COLUMNS=26 hoplint route level").out;
    assert_contains(out, "\n      3         13\n");
    assert_contains(out, "\n    4 ####...######.......\n\n      23\n");
    assert_contains(out, "\n    4 #####\n");
}

static void text_shows_where_a_broken_level_fails(void **state) {
    const Result result = route(WIDE_GAP, "");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "\n    2 ###!");
    assert_contains(result.out, "x the best attempt that fails");
    assert_contains(result.out, "level:2:4: error[unreachable-goal]");
    assert_lacks(result.out, "inputs");
    assert_contains(route(OVERDRAWN, "").out, "-1  overdrawn\n");
    assert_contains(route(".P...G.\n#######\n", "").out, "completable, with 1 finding\n");
    assert_contains(route(".P.P.G.\n#######\n", "").out, "level: invalid\n");
}

static void a_level_is_chosen_from_several(void **state) {
    const char *const two = "One\n.P.C.G.\n#######\n\nTwo\n.G.C.P.\n#######\n";
    assert_int_equal(route(two, "").status, 2);
    assert_contains(route(two, "--level 2").out, "(Two): completable");
    assert_int_equal(shell("hoplint route gone.txt").status, 2);
}

// One key of the level in the JSON, written compactly with sorted keys.
static const char *json_of(const char *level, const char *key) {
    json_t *document = json_loads(route(level, "--format json").out, 0, NULL);
    const json_t *value =
        json_object_get(json_array_get(json_object_get(document, "levels"), 0), key);
    assert_non_null(value);
    enum { ROOM = 1000 };
    char *text = NEW_ARRAY(arena, char, ROOM);
    json_dumpb(value, text, ROOM - 1, JSON_COMPACT | JSON_SORT_KEYS | JSON_ENCODE_ANY);
    json_decref(document);
    return text;
}

static void json_has_the_route_as_data(void **state) {
    assert_string_equal(json_of(CLEAN, "verdict"), "\"completable\"");
    assert_string_equal(json_of(CLEAN, "length"), "23");
    assert_string_equal(json_of(CLEAN, "rests"), "[7]");
    assert_string_equal(json_of(CLEAN, "encounters"), "[{\"accepted\":true,\"position\":11}]");
    assert_contains(json_of(CLEAN, "hops"),
                    "},{\"dashes\":1,\"from\":{\"column\":15,\"line\":4},\"gap\":7,\"rise\":0,"
                    "\"sp\":2,\"takes\":[],\"to\":{\"column\":23,\"line\":4},"
                    "\"window\":13,\"window_ms\":217}]");
    assert_contains(json_of(OVERDRAWN, "hops"), "\"sp\":-1");
    assert_string_equal(json_of(WIDE_GAP, "length"), "null");
    assert_string_equal(json_of(".P.P.G.\n#######\n", "hops"), "[]");
}

static void svg_labels_hops_and_findings(void **state) {
    const char *clean = route(CLEAN, "--format svg").out;
    assert_contains(clean, "<title>Two gaps: completable</title>");
    assert_contains(clean, ">1 dash</text>");
    assert_contains(clean, ">encounter</text>");
    assert_lacks(clean, "best attempt");
    const Result broken = route(WIDE_GAP, "--format svg");
    assert_int_equal(broken.status, 1);
    assert_contains(broken.out, "<polyline class=\"path\" stroke=\"#dc2626\"");
    assert_contains(broken.out, ">2:4 unreachable-goal: no jump crosses this gap of 16 tiles<");
    assert_contains(broken.out, "narrow the gap by 5");
}

static void svg_places_the_finding_of_a_listed_encounter(void **state) {
    // Position 2 is column 3; the frame starts a pixel before 16 of margin and three tiles of 16.
    assert_contains(
        route("tiles: |\n  .P....C.G.\n  ##########\nencounters: [2]\n", "--format svg").out,
        "<rect x=\"63\"");
}

static void svg_keeps_names_and_tiles_as_text(void **state) {
    const char *svg =
        route("name: <b>R&D</b>\ntiles: |\n  .P.C.<.G.\n  #########\n", "--format svg").out;
    assert_contains(svg, "<title>&lt;b&gt;R&amp;D&lt;/b&gt;: invalid</title>");
    assert_contains(svg, ">&lt;</text>");
    assert_lacks(svg, "<b>");
    assert_lacks(svg, "'<'");
}

RUN_TESTS(TEST(text_lists_hops_and_pacing), TEST(a_wide_level_wraps_into_bands),
          TEST(text_shows_where_a_broken_level_fails), TEST(a_level_is_chosen_from_several),
          TEST(json_has_the_route_as_data), TEST(svg_labels_hops_and_findings),
          TEST(svg_places_the_finding_of_a_listed_encounter),
          TEST(svg_keeps_names_and_tiles_as_text))
