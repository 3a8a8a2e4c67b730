#include "level/reading.h"

#define BLOCK "|\n  .P..G.\n  ######\n"
#define LIST "[\".P..G.\", \"######\"]"

static void a_grid_may_be_written_in_many_ways(void **state) {
    static const Case CASES[] = {
        {"name: Roof\ntiles: " BLOCK, "Roof: " ROWS},
        {"\ufeffgrid: |+\r\n    .P..G.\r\n    ######\r\n\r\n", ROWS},
        {"map: |2\n   P  G\n  ######\n", ROWS},
        {"rows: 2\nlayout:\n  - .P..G. # the start\n  - '######'\n", ROWS},
        {"tiles:\n  -  .P..G.\n  - '######'\n", ROWS},
        {"tiles:\n  # the roof\n  - .P..G.\n  # - '......'\n  - '######'\n", ROWS},
        {"######\ntiles: " BLOCK "##########\nmusic: a\n", ROWS},
        {"tiles: \".P..G.\\n######\\n\"", ROWS},
        {"{\n\t\"name\": \"\\ud83d\\ude00\",\n\t\"tiles\": " LIST "\n}", "😀: " ROWS},
        {LIST, ROWS},
        {"base: &base {tiles: " LIST "}\n<<: *base\n", ROWS},
        {"loop: &loop [*loop]\ntiles: " BLOCK, ROWS},
        {"tiles: " BLOCK "---\nname: B\ntiles: " BLOCK "---\n", ROWS " | B: " ROWS},
        {"levels:\n- tiles: &same " LIST "\n- tiles: *same\n", ROWS " | " ROWS},
        {"[{tiles: " LIST "}, {tiles: " LIST "}]", ROWS " | " ROWS},
    };
    assert_readings("a.yaml", "", CASES);
}

static void no_row_is_lost_without_a_word(void **state) {
    static const Case CASES[] = {
        {"tiles:\n  - .P..G.\n  - ######\n", "3:% as a comment%quotes%"},
        {"tiles:\n  - P. #.#\n", "2:5 %end of this row as a comment%"},
        {"tiles: |\n   P  G\n  ######\n", "3:3 %as a comment%`|2`%"},
        {"tiles: | ######\n  .P..G.\n  ######\n", "1:10 %as a comment%"},
        {"tiles:\n  ######\n  - .P..G.\n", "2:3 %as a comment%"},
        {"tiles:\n  - .P..G.\n  ######\n", "3:3 %as a comment%"},
        {"tiles: [\n  ######,\n  .P..G.]\n", "2:3 %as a comment%"},
        {"tiles: [\n  .P..G.,\n  ######,\n  ]\n", "3:3 %as a comment%"},
        {"tiles:\n  ######\n  #P..G#\n", "1:7 `tiles` is empty%comments%"},
        {"tiles: >\n  .P..G.\n  ......\n", "1:8 `>` folds%"},
        {"tiles:\n  ......\n  .P..G.\n", "2:3 YAML joins%"},
        {"tiles: '.P..G.\n  ######'\n", "1:8 YAML joins%"},
        {"tiles:\n  .P..G.\n  ######\n", "2:3 %one plain line%"},
        {"tiles:\n  - &oo\n", "2:5 %anchor%"},
        {"tiles:\n  - - -\n", "2:5 %as a list%"},
        {"tiles:\n  - *P\n", "2:5 %alias%"},
        {"tiles:\n  - P  G\n  -   ^^\n", "3:7 %drops the spaces%"},
        {"tiles:\n  -   P  G\n  - '######'\n", "2:7 %drops the spaces%"},
        {"tiles: |\n  .P.\u2028  .G.\n", "%takes for a line end%"},
        {"tiles: " BLOCK "tiles: " BLOCK, "4:1 `tiles` is given twice%"},
    };
    assert_readings("a.yaml", "", CASES);
}

static void broken_files_are_told_the_cause(void **state) {
    static const Case CASES[] = {
        {"", "1:1 the file is empty%"},
        {"music: a\n", "1:1 this is not a level%"},
        {"tiles: []\n", "1:8 the grid is empty%"},
        {"name: \"Roof\ntiles: " BLOCK, "1:7 this quote is never closed%"},
        {"tiles: |\n\t.P..G.\n", "2:1 %indent with spaces%"},
        {"tiles: |\r  .P..G.\r", "1:9 %carriage return%"},
        {"```yaml\ntiles: " BLOCK "```\n", "1:1 %Markdown fence%"},
        {"name:\u00a0Roof\ntiles: " BLOCK, "2:6 %no-break space%"},
        {"é: \x01\n", "1:4 %control characters%"},
        {"\xff\xfet", "1:1 %UTF-16%"},
        {"tiles: [[0, 1]]", "1:9 this row is a list%separator%"},
        {"tiles: " BLOCK "encounters: [1.5]\n", "4:14 `encounters` must be a whole number%"},
        {"tiles: " BLOCK "---\ntiles: [\n", ROWS " | 6:1 not valid YAML%"},
    };
    assert_readings("a.yaml", "", CASES);
    static const Case JSON[] = {
        {"{\n// note\n\"tiles\": " LIST "}", "2:1 not valid JSON: comments are not allowed%"}};
    assert_readings("a.json", "", JSON);
}

static void a_flat_list_is_not_one_column(void **state) {
    static const Case CHARACTERS[] = {
        {"{\"tiles\": [\"P\", \" \", \"G\", \"#\"]}", "1:11 %flat list of 4 cells%"},
        {"tiles:\n- P\n- é\n- G\n", "2:1 %flat list of 3 cells%"},
        {"[2, 0, 0, 13]", "1:1 %flat list%"},
        {"tiles: [1001, 1111]", "!!!!/!!!!"},
        {"tiles: [P, .G]", "P./.G"},
        {"tiles: \"P\\nG\"", "P/G"},
    };
    assert_readings("a.yaml", "", CHARACTERS);

    static const Case TOKENS[] = {
        {"{\"tiles\": [20, -1, 30, 1, 1, 999]}", "1:11 %flat list of 6 cells%"},
        {"tiles: [air, air, '20', lava]", "1:8 %flat list%"},
        {"tiles: ['20,30', '1,1']", "PG/##"},
        {"tiles: [[20], [30]]", "P/G"},
    };
    assert_readings("a.json",
                    "source: {separator: ','}\n"
                    "legend: {empty: [-1, air], solid: [1], spawn: [20], goal: [30]}",
                    TOKENS);
}

static void depth_and_aliases_are_bounded(void **state) {
    Buffer deep = {.arena = arena}, laughs = {.arena = arena};
    buffer_repeat(&deep, '[', 40000);
    buffer_puts(&laughs, "a0: &a0 [x, x]\n");
    for (int32_t i = 1; i < 50; i++)
        buffer_printf(&laughs, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
    const Case cases[] = {
        {buffer_text(&deep), "1:65 %64 deep%"},
        {text_format(arena, "%stiles: " BLOCK, buffer_text(&laughs)), ROWS},
        {text_format(arena, "%stiles: *a49", buffer_text(&laughs)), "%aliases expanded%"},
    };
    assert_readings("a.yaml", "", cases);
}

static void cells_keep_their_place(void **state) {
    static const Case CASES[] = {
        {"tiles: " BLOCK, "2:4-5"},
        {"\ufeffname: é\r\ntiles: &a !!str |-\r\n\r\n     .P\r\n", "4:7-8"},
        {"é: 1\ntiles:\n- &row .P\n", "3:9-10"},
        {"{\"é\": 1, \"tiles\": [\"\\u002e\\u0050\"]}", "1:27-33"},
        {"tiles: \"..\\n.P\"", "1:14-15"},
        {"tiles: ['''P']", "1:12-13"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Level *level = level_in("a.yaml", CASES[i].text, "");
        assert_string_equal(place_of(level, level->grid.spawn), CASES[i].expected);
    }
}

static void a_level_adds_to_the_settings_of_its_pack(void **state) {
    const Level *level = level_in("a.yaml",
                                  "hoplint: {pacing: {min_gap: 7, rest_every: 8}}\n"
                                  "levels:\n- tiles: " LIST "\n  encounters: [3, -1]\n"
                                  "  hoplint: {pacing: {min_gap: 2}}\n",
                                  "");
    assert_int_equal(level->settings->min_gap, 2);
    assert_int_equal(level->settings->rest_every, 8);
    assert_int_equal(level->encounters.count, 2);
    assert_int_equal(level->encounters.items[1].position, -1);
}

static void content_decides_where_the_name_does_not(void **state) {
    static const Case ANY[] = {{"name: Roof\ntiles: " BLOCK, "Roof: " ROWS},
                               {"name: Roof\nmap: forest\n" GRID, "Roof: " ROWS}};
    assert_readings("a.lvl", "", ANY);
    assert_readings("a.txt", "", ANY);
    assert_string_equal(reading("-", slice_of("{\"tiles\": " LIST "}"), ""), ROWS);
}

RUN_TESTS(TEST(a_grid_may_be_written_in_many_ways), TEST(no_row_is_lost_without_a_word),
          TEST(broken_files_are_told_the_cause), TEST(a_flat_list_is_not_one_column),
          TEST(depth_and_aliases_are_bounded), TEST(cells_keep_their_place),
          TEST(a_level_adds_to_the_settings_of_its_pack),
          TEST(content_decides_where_the_name_does_not))
