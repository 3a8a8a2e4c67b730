#include "level/reading.h"

#define EMBEDDED(keys) "source: {embedded: [{files: '*.js', " keys "}]}"

static const char TEMPLATES[] = EMBEDDED("level: '(?s)(?<name>\\w+) = `\\n(?<grid>.*?)`'");
static const char ARRAYS[] = EMBEDDED("level: '(?s)\\[(?<grid>.*?)\\]', row: '\"(?<row>[^\"]*)\"'");

static void a_level_may_be_one_string(void **state) {
    static const Case CASES[] = {
        {"a = `\n" GRID "`;\nb = `\n" GRID "`", "a: " ROWS " | b: " ROWS},
        {"a = `\n    .P..G.\n    ######\n  `", "a: " ROWS},
        {"a = `\r\n.P..G.\r\n######\r\n`;\r\n", "a: " ROWS},
        {"a = `\n P  G\n ####`", "a: .P..G/.####"},
        {"a = `\n.P..G.\\n######`", "a: " ROWS},
        {"a = `\n`", "1:1 %no rows%"},
        {"let nothing;", ""},
    };
    assert_readings("a.js", TEMPLATES, CASES);
}

static void a_level_may_be_a_string_for_each_row(void **state) {
    static const Case CASES[] = {
        {"[\".P..G.\", \"######\"]", ROWS},
        {"[\r\n\".P..G.\\n\" +\r\n\"######\\n\"]", ROWS},
        {"[\n// \"^^^^^^\",\n\".P..G.\", // the \"start\"\n\"######\"]", ROWS},
        {"[\n/* \"^^^^^^\",\n\"------\", */\n\".P..G.\", /* a */ \"######\"]", ROWS},
        {"[\n\".P..G.\",\n  '######',\n\"######\"]", "3:4 %`row` pattern does not match%"},
        {"[\n\".P..G.\",\n'######']", "3:2 %`row` pattern does not match%"},
    };
    assert_readings("a.js", ARRAYS, CASES);
}

static void cells_are_placed_in_the_source(void **state) {
    const Level *level = level_in("a.js", "// é\r\na = `\r\n  ..\r\n  .P\r\n`", TEMPLATES);
    assert_string_equal(place_of(level, (Cell){1, 1}), "4:4-5");
    level = level_in("a.js", "é = [\"..\", \"\\x2eP\"]", ARRAYS);
    assert_string_equal(place_of(level, (Cell){1, 1}), "1:17-18");
}

static void a_comment_above_holds_its_settings(void **state) {
    const char *text = "// hoplint: {pacing: {min_gap: 9}}\n// The roof.\na = `\n" GRID "`";
    assert_int_equal(level_in("a.js", text, TEMPLATES)->settings->min_gap, 9);
}

static void a_runaway_pattern_is_stopped_and_blamed(void **state) {
    Buffer text = {.arena = arena};
    buffer_repeat(&text, '#', 200);
    const Document document =
        document_of("a.js", buffer_slice(&text), EMBEDDED("level: '(#+)+[xy]'"));
    assert_int_equal(document.failures.count, 1);
    assert_contains(document.failures.items[0].message, "too many steps on a.js");
    assert_string_equal(document.failures.items[0].path, "/game/.hoplint.yaml");
}

RUN_TESTS(TEST(a_level_may_be_one_string), TEST(a_level_may_be_a_string_for_each_row),
          TEST(cells_are_placed_in_the_source), TEST(a_comment_above_holds_its_settings),
          TEST(a_runaway_pattern_is_stopped_and_blamed))
