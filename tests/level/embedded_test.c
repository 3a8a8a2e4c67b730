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

static void patterns_know_all_of_unicode(void **state) {
    static const char *const PATTERNS[] = {
        "\\w+",
        "\\b[\\w-]+\\b",
        "(?i)CAFÉ|\\w\\B\\w+",
        "(?#[)[]\\w]+\\Q\\E",
        "[[:alpha:]\\w]+(?=\\W)",
    };
    static const Case CASES[] = {
        {"café = `\n" GRID "`", "café: " ROWS},
        {"cafe\u0301 = `\n" GRID "`", "cafe\u0301: " ROWS},
        {"let पहली = `\n" GRID "`", "पहली: " ROWS},
    };
    for (int32_t i = 0; i < COUNT_OF(PATTERNS); i++) {
        const char *yaml = text_format(
            arena, EMBEDDED("level: '(?s)(?<name>%s) = `\\n(?<grid>.*?)`'"), PATTERNS[i]);
        assert_readings("a.js", yaml, CASES);
    }
    assert_string_equal(reading("a.js", slice_of("é\\w`" GRID "`"),
                                EMBEDDED("level: '(?si)É\\Q\\w\\E`(?<grid>.*?)`'")),
                        ROWS);
}

static void no_missed_row_hides_behind_other_text(void **state) {
    static const Case CASES[] = {
        {"[\n\".P..G.\",\n/* a */ '^^^^^^',\n\"######\"]", "3:10 %does not match%"},
        {"[\n/* a */ /* b */ '^^^^^^',\n\".P..G.\"]", "2:18 %does not match%"},
        {"[\n\".P..G.\", /* a\nb */ '^^^^^^']", "3:7 %does not match%"},
        {"[\n\".P..G.\",\n/* a */ SKY,\n\"######\"]", "3:9 %computed%"},
        {"[\n\".P..G.\",\nété,\n\"######\"]", "3:1 %computed%"},
        {"[\nr'^^^^^^',\n\".P..G.\"]", "2:3 %does not match%"},
        {"[\n\".P..G.\",\nrow(2, '^^^^^^'),\n\"######\"]", "3:9 %does not match%"},
        {"[\n\".P..G.\",\n/* a */ // '^^^^^^',\n\"######\"]", ROWS},
        {"[\n\".P..G.\", f(), // as '^^^^^^'\nf('...') /* '^^^^^^' */,\n\"######\"]", ROWS},
        {"[\n\".P..G.\", // rows[0]\n/* a */ \"######\"]", "3:10 %ends before it%"},
    };
    assert_readings("a.js", ARRAYS, CASES);
}

static void a_level_may_be_a_string_for_each_row(void **state) {
    static const Case CASES[] = {
        {"[\".P..G.\", \"######\"]", ROWS},
        {"[\r\n\".P..G.\\n\" +\r\n\"######\\n\"]", ROWS},
        {"[\n// \"^^^^^^\",\n\".P..G.\", // the \"start\"\n\"######\"]", ROWS},
        {"[\n/* \"^^^^^^\",\n\"------\", */\n\".P..G.\", /* a */ \"######\"]", ROWS},
        {"[\n\".P..G.\",\n  '######',\n\"######\"]", "3:4 %`row` pattern does not match%"},
        {"[\n\".P..G.\",\n'######']", "3:2 %`row` pattern does not match%"},
        {"[\n\".P..G.\",\n'^^^^^^', /* a */\n\"######\"]", "3:2 %`row` pattern does not match%"},
        {"[\n\".P..G.\", // maps/*\n'^^^^^^',\n\"######\"]", "3:2 %`row` pattern does not match%"},
        {"[\n\".P..G.\", // maps/*\n\"^^^^^^\",\n\"######\" /* a */]", ".P..G./^^^^^^/######"},
        {"[\n\".P..G.\",\n/*/\n'^^^^^^',\n*/\n\"######\"]", ROWS},
        {"[\n\".P..G.\",\n/* a\n# b */ \"######\"]", ROWS},
        {"[\n\".P..G.\",\n#if A /* b\n\"^^^^^^\" */\n\"######\"]", ROWS},
        {"[\n\".P..G.\",\n#\"^^^^^^\",\n--\"^^^^^^\",\n\"######\"]", ROWS},
        {"[\n\".P..G.\",\n/*********\n'^^^^^^',\n*********/\n\"######\"]", ROWS},
    };
    assert_readings("a.js", ARRAYS, CASES);
}

static void a_lua_block_is_a_comment(void **state) {
    static const Case CASES[] = {
        {"{\n--[[\n\"^^^^^^\",\n]] \".P..G.\",\n--[[ a ]] \"######\"}", ROWS},
        {"{\n--[[ a ]] '^^^^^^',\n\".P..G.\"}", "2:12 %does not match%"},
    };
    assert_readings("a.js", EMBEDDED("level: '(?s){(?<grid>.*?)}', row: '\"(?<row>[^\"]*)\"'"),
                    CASES);
}

static void a_level_is_never_read_in_part(void **state) {
    static const Case CASES[] = {
        {"[\n\".P..G.\", // rows[0]\n\"######\"]", "3:2 %`level` pattern ends before it%"},
        {"[\n\".P..G.\",\n// rows[0]\n\n\"      \",\n\"######\"]", "6:2 %ends before it%"},
        {"[\".P..G.\",\n\"######\"],\n[\".P..G.\",\n\"######\"]", ROWS " | " ROWS},
        {"[\".P..G.\",\n\"##\" + \"####\"]", "2:1 %computed%"},
        {"[\".P..G.\",\n\"##\" \"####\"]", "2:1 %computed%"},
        {"[\".P..G.\",\n\"##\" .. floor]", "2:1 %computed%"},
        {"[\".P..G.\",\n\"#\" * 6]", "2:1 %computed%"},
        {"[\".P..G.\",\n6 * \"#\"]", "2:5 %computed%"},
        {"[\".P..G.\",\n\"#\".repeat(6)]", "2:1 %computed%"},
        {"[\".P..G.\",\n  SKY,\n\"######\"]", "2:3 %computed%"},
        {"[\".P..G.\" + \"\\n\" +\n\"######\" + \"\\n\"]", ROWS},
        {"[\".P..G.\\n\" \"######\\n\"]", ROWS},
        {"[\".P..G.\" + // start\n\"######\",\nNULL,\n]", ROWS},
        {"[\".P..G.\".split(''), /* a */ \"######\"]", ROWS},
    };
    assert_readings("a.js", ARRAYS, CASES);
}

static void a_grid_that_no_pattern_takes_is_named(void **state) {
    put_file(SETTINGS_FILE, TEMPLATES);
    put_file("a.js", "a = `\n.P.C.G.\n#######`;\n// ---------\n// #########\n");
    assert_string_equal(shell("hoplint check").out, "Checked 1 level: no findings.\n");
    put_file("a.js", "a = `\n.P.C.G.\n#######`;\nb = [\n  '.P.C.G.',\n  '#######',\n];\n");
    assert_string_equal(shell("hoplint check").out,
                        "Passed over a.js: the grid on line 5, which no `level` pattern under "
                        "`source.embedded` matches.\nChecked 1 level: no findings.\n");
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
          TEST(patterns_know_all_of_unicode), TEST(no_missed_row_hides_behind_other_text),
          TEST(a_lua_block_is_a_comment), TEST(a_level_is_never_read_in_part),
          TEST(a_grid_that_no_pattern_takes_is_named), TEST(cells_are_placed_in_the_source),
          TEST(a_comment_above_holds_its_settings), TEST(a_runaway_pattern_is_stopped_and_blamed))
