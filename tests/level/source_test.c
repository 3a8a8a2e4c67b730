// Other games' files: legends, separators, placed markers, and which files are levels.
#include "level/reading.h"

#define NUMBERS "legend: {empty: [0, -1], solid: [1, 10], spawn: [2], goal: [3]}\n"

static void a_character_is_what_a_reader_sees_as_one(void **state) {
    static const Case CASES[] = {
        {"·👨‍🔧·é\n🧱🧱❤️█\n", ".P.G/##^#"},
        {"·👨‍🔧·e\u0301\n🧱🧱❤█\n", ".P.G/##^#"},
        {".👨‍🔧··\n██#█\n", "!P../##!#"},
    };
    const char *yaml =
        "legend: {empty: ·, solid: 🧱█, hazard: ❤️, spawn: 👨‍🔧, goal: é}";
    assert_readings("a.txt", yaml, CASES);
    assert_string_equal(place_of(level_of(CASES[0].text, yaml), (Cell){3, 0}), "1:6-7");
}

static void a_separator_makes_tokens(void **state) {
    const char *commas = NUMBERS "source: {separator: ','}";
    static const Case TEXT[] = {
        {"-1,2,3\n10,1,1\n", ".PG/###"},
        {"Level 1: Roof\n-1, 2, 3,\r\n10, 1, 1,\r\n", "Roof: .PG/###"},
        {"0,2,3\n1,,7\n", ".PG/#!!"},
    };
    assert_readings("a.csv", commas, TEXT);
    static const Case JSON[] = {{"{\"map\": [[-1, 2, 3], [10, 1, 1]]}", ".PG/###"},
                                {"{\"map\": [[0, [2]]]}", "1:14 a cell must be%"}};
    assert_readings("a.json", commas, JSON);
    assert_string_equal(place_of(level_in("a.json", JSON[0].text, commas), (Cell){0, 1}),
                        "1:23-25");
    assert_string_equal(
        reading("a.txt", slice_of(" 0  2 3\n10  1 1\n"), NUMBERS "source: {separator: ' '}"),
        ".PG/###");
    assert_string_equal(
        reading("a.tsv", slice_of("0\t2\t3\n10\t1\t1\n"), NUMBERS "source: {separator: \"\\t\"}"),
        ".PG/###");
}

static void settings_name_the_grid_and_place_markers(void **state) {
    const char *yaml = "source: {grid: cells, spawn: {col: 0, row: 0}, goal: {key: exit}}";
    static const Case CASES[] = {
        {"exit: {x: 3, y: 0, to: b}\ncells: ['.PG.', '####']", "P..G/####"},
        {"cells: ['..G.', '####']", "P.G./####"},
        {"exit: {x: 4, y: 0}\ncells: ['....']", "1:7 the goal at column 4, row 0 is outside%"},
        {"exit: [3, 0]\ncells: ['....']", "1:7 'exit' must be a cell%"},
        {"tiles: ['....']", "1:1 %no grid under cells%"},
    };
    assert_readings("a.yaml", yaml, CASES);
    assert_string_equal(place_of(level_in("a.yaml", CASES[0].text, yaml), (Cell){3, 0}), "1:7-8");
    assert_true(level_of(GRID, "source: {goal: pickups}")->grid.goal == GOAL_PICKUPS);
}

static void names_and_globs_claim_files(void **state) {
    static const struct {
        const char *yaml, *path;
        Claim claim;
    } CASES[] = {
        {"", "/game/a.LVL", CLAIM_CERTAIN},
        {"", "/game/a.json", CLAIM_IF_IT_LOOKS_SO},
        {"", "/game/a.md", CLAIM_NONE},
        {"include: ['*']", "/game/.hoplint.yaml", CLAIM_NONE},
        {"include: ['*.map']", "/game/x/a.map", CLAIM_CERTAIN},
        {"include: ['*.map']", "/game/a.lvl", CLAIM_NONE},
        {"{include: ['*.map'], exclude: [old]}", "/game/old/a.map", CLAIM_NONE},
        {"source: {embedded: [{files: '*.js', level: x}]}", "/game/a.js", CLAIM_CERTAIN},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_int_equal(document_claim(&config_of(CASES[i].yaml)->settings, CASES[i].path),
                         CASES[i].claim);
}

static void only_lines_of_tiles_look_like_a_level(void **state) {
    static const char *const LEVELS[] = {GRID, "tiles:\n  - .P..G.\n  - ######\n",
                                         "{\"map\": \".P..G.\\n######\""},
                             *const OTHERS[] = {"", "Notes\n-----\nBuy milk...\n",
                                                "########\n# Banner\n########\n"};
    const Settings *settings = &config_of("")->settings;
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        const Source level = source_make(arena, "a.txt", slice_of(LEVELS[i])),
                     other = source_make(arena, "a.txt", slice_of(OTHERS[i]));
        assert_null(document_doubt(arena, settings, &level));
        assert_string_equal(document_doubt(arena, settings, &other), DOCUMENT_NO_TILES);
    }
}

RUN_TESTS(TEST(a_character_is_what_a_reader_sees_as_one), TEST(a_separator_makes_tokens),
          TEST(settings_name_the_grid_and_place_markers), TEST(names_and_globs_claim_files),
          TEST(only_lines_of_tiles_look_like_a_level))
