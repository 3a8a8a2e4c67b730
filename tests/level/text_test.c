#include "level/reading.h"

static void files_are_read_as_editors_save_them(void **state) {
    static const Case CASES[] = {
        {GRID, ROWS},
        {".P..G.\n######", ROWS},
        {".P..G.\r\n######\r\n", ROWS},
        {"\xef\xbb\xbf" GRID, ROWS},
        {"\n  \n.P..G.  \n###### \n\n", ROWS},
        {" P  G\n#######\n", ".P..G../#######"},
        {"..-^*E\n\n" GRID, "..-^*E/....../" ROWS},
        {".P\t.g.\n######\n", ".P!.!./######"},
        {"", "1:1 the file is empty%"},
        {"; only a note\n", "1:1 the file is empty%"},
        {".P..G.\r######\r", "1:7 %carriage return%"},
        {GRID "; note\r######\n", "3:7 %carriage return%"},
        {"Caf\xe9\n" GRID, "1:4 %not UTF-8: byte 0xE9%"},
        {"\xff\xfe.", "1:1 %UTF-16%"},
    };
    assert_readings("a.txt", "", CASES);
    assert_contains(reading("a.txt", (Slice){".\0P\0", 4}, ""), "1:2 the file is not UTF-8 text");
}

static void headers_give_the_name(void **state) {
    static const Case CASES[] = {
        {"Level 1: Rooftops\n" GRID, "Rooftops: " ROWS},
        {"# Rooftops\n" GRID, "Rooftops: " ROWS},
        {"=== Rooftops ===\n" GRID, "Rooftops: " ROWS},
        {"AUTHOR: me\nNAME: \"Rooftops\"\n" GRID, "Rooftops: " ROWS},
        {"---\ntitle: Rooftops\n---\n" GRID, "Rooftops: " ROWS},
        {"Rooftops\n========\n\n" GRID, "Rooftops: " ROWS},
        {"Level 1:\u00a0Café\u00a0\n" GRID, "Café: " ROWS},
        {"屋上\n" GRID, "屋上: " ROWS},
        {"1-1\n\n" GRID, "1-1: " ROWS},
        {"# hoplint: {}\n# Rooftops\n" GRID, "Rooftops: " ROWS},
        {GRID "\nTODO: coins\n", ROWS " | 4:1 %no grid follows%"},
    };
    assert_readings("a.txt", "", CASES);
}

static void no_row_vanishes_as_a_title(void **state) {
    static const Case CASES[] = {
        {"======\n" GRID, "!!!!!!/" ROWS},
        {"XYZXYZ\n" GRID, "!!!!!!/" ROWS},
        {"xxx\n" GRID, "!!!.../" ROWS},
        {".a.b.d.\n" GRID, ".!.!.!./.P..G../######."},
        {"..^... // a spike\n" GRID, "1:8 a comment cannot follow%"},
        {"......\n P  G ; start here\n######\n", "2:7 a comment cannot follow%"},
        {"..#... <- roof\n" GRID, "..#....!-.!!!!/.P..G........./######........"},
    };
    assert_readings("a.txt", "", CASES);
}

static void comments_are_dropped_unless_their_sign_is_a_tile(void **state) {
    assert_string_equal(reading("a.txt", slice_of("; a\n.P..G.\n  // b\n######\n;"), ""), ROWS);
    assert_string_equal(reading("a.txt", slice_of(";P ;\n////\n"),
                                "legend: {empty: ' ', hazard: ;, solid: /, spawn: P}"),
                        "^P.^/####");
}

static void a_file_may_hold_several_levels(void **state) {
    static const Case CASES[] = {
        {GRID "\n" GRID, ROWS " | " ROWS},
        {"One\n" GRID "Two\n" GRID, "One: " ROWS " | Two: " ROWS},
        {"\ufeffOne\n" GRID "\ufeffTwo\n" GRID, "One: " ROWS " | Two: " ROWS},
        {"; one\n" GRID "\n; two\n" GRID, ROWS " | " ROWS},
        {GRID "\n######\n", ROWS "/....../######"},
    };
    assert_readings("a.txt", "", CASES);
}

static void a_comment_holds_the_levels_own_settings(void **state) {
    static const char *const SIGNS[] = {"; hoplint", ";;hoplint", "// Hoplint", "# hoplint"};
    for (int32_t i = 0; i < COUNT_OF(SIGNS); i++) {
        const char *text = text_format(arena, "%s: {pacing: {min_gap: 9}}\n" GRID, SIGNS[i]);
        assert_int_equal(level_of(text, "")->settings->min_gap, 9);
    }
    const Document pack =
        document_of("a.txt", slice_of(GRID "\n; hoplint: {pacing: {min_gap: 9}}\n" GRID), "");
    assert_int_equal(document_level(arena, &pack, 1, &(Failures){0})->settings->min_gap, 9);
    assert_int_equal(document_level(arena, &pack, 0, &(Failures){0})->settings->min_gap, 4);
    static const Case CASES[] = {
        {"; hoplint:\n;   ignore: [tight-hop]\n" GRID, "1:3 no settings follow%"},
        {"; hoplint: {pasing: {}}\n" GRID, "1:13 %did you mean `pacing`%"},
        {"; hoplint: {physics: {gravity: 1}}\n" GRID, "1:22 %cannot set its own `physics`%"},
        {"; hoplint: {ignore: [syntax]}\n" GRID, "1:22 %cannot be lowered%"},
    };
    assert_readings("a.txt", "", CASES);
}

static void cells_are_placed_in_code_points(void **state) {
    const Level *level = level_of("\ufeffCafé au lait\r\n; note\r\né.P.G.\r\n###\r\n", "");
    assert_string_equal(place_of(level, (Cell){2, 0}), "3:3-4");
    assert_string_equal(place_of(level, (Cell){5, 1}), "4:4-4");
}

static const char *block(int32_t columns, int32_t rows) {
    Buffer text = {.arena = arena};
    for (int32_t row = 0; row < rows; row++) {
        buffer_repeat(&text, '#', columns);
        buffer_puts(&text, "\n");
    }
    return buffer_text(&text);
}

static void each_limit_is_exact_and_named(void **state) {
    assert_int_equal(level_of(block(65536, 1), "")->grid.width, 65536);
    assert_int_equal(level_of(block(1, 4096), "")->grid.height, 4096);
    assert_int_equal(level_of(block(2000, 2000), "")->grid.height, 2000);
    Buffer pack = {.arena = arena};
    for (int32_t i = 0; i <= MAX_LEVELS; i++)
        buffer_puts(&pack, "P\n\n");
    const Case cases[] = {
        {block(65537, 1), "1:1 %65,536 columns%"},
        {block(1, 4097), "4097:1 %4,096 rows%"},
        {block(2001, 2000), "1:1 %4 million cells%"},
        {buffer_text(&pack), "1:1 %100,000 levels%"},
    };
    assert_readings("a.txt", "", cases);
    const Slice huge = {NEW_ARRAY(arena, char, MAX_FILE_BYTES + 1), MAX_FILE_BYTES + 1};
    assert_contains(reading("a.txt", huge, ""), "64 MiB");
}

RUN_TESTS(TEST(files_are_read_as_editors_save_them), TEST(headers_give_the_name),
          TEST(no_row_vanishes_as_a_title), TEST(comments_are_dropped_unless_their_sign_is_a_tile),
          TEST(a_file_may_hold_several_levels), TEST(a_comment_holds_the_levels_own_settings),
          TEST(cells_are_placed_in_code_points), TEST(each_limit_is_exact_and_named))
