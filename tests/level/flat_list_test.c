// Grids that are one flat list, with a width beside it.
#include "level/reading.h"

#define TOKENS                                                                                     \
    "source: {separator: ',', grid: data, width: w}\n"                                             \
    "legend: {empty: [0, ''], solid: [11], spawn: [2], goal: [3]}\n"

static void a_width_cuts_the_list_into_rows(void **state) {
    static const Case JSON[] = {
        {"{\"w\": 3, \"data\": [2, 0, 3, 11, 11, 11]}", "P.G/###"},
        {"{\"data\": [2, 3, 11, \"\"], \"w\": \"2\"}", "PG/#."},
        {"{\"w\": 1, \"data\": [2, 3]}", "P/G"},
        {"{\"w\": 2, \"data\": [2, 3, 7, 11]}", "PG/!#"},
        {"{\"w\": 2, \"data\": \"2,3,11,11\"}", "PG/##"},
        {"{\"w\": 2, \"data\": [[2, 3], [11, 11]]}", "PG/##"},
        {"{\"w\": 2, \"levels\": [{\"data\": [2, 3, 0, 0]}, {\"w\": 4, \"data\": [2, 3, 0, 0]}]}",
         "PG/.. | PG.."},
    };
    assert_readings("a.json", TOKENS, JSON);

    static const Case CHARACTERS[] = {
        {"w: 3\ntiles: [P, ' ', G, '#', '#', '#']", "P.G/###"},
        {"w: 3\ntiles: 'P.G###'", "P.G/###"},
        {"w: 3\ntiles: [P.G, '###']", "P.G/###"},
    };
    assert_readings("a.yaml", "source: {width: w}", CHARACTERS);
}

static void a_list_that_cannot_be_cut_says_why(void **state) {
    static const Case JSON[] = {
        {"{\"data\": [2, 3]}", "1:10 %the level has no 'w'%"},
        {"{\"w\": 4, \"data\": [2, 0, 3, 11, 11, 11]}",
         "1:7 %6 cells do not make whole rows of 4%"},
        {"{\"w\": 0, \"data\": [2, 3]}", "1:7 %width must be a whole number%"},
        {"{\"w\": 1.5, \"data\": [2, 3]}", "1:7 %width must be a whole number%"},
        {"{\"w\": 2, \"data\": [2, 3, \"0,0\"]}", "1:25 %not one cell%"},
        {"{\"w\": 2, \"data\": [2, 3, 0, [0]]}", "1:28 %not one cell%"},
    };
    assert_readings("a.json", TOKENS, JSON);

    static const Case CHARACTERS[] = {
        {"w: 2\ntiles: [2, 13]", "2:12 %not one cell = %separator%"},
        {"w: 2\ntiles:\n- P\n- G\n- .\n- #\n", "6:% %not one cell = put quotes%"},
    };
    assert_readings("a.yaml", "source: {width: w}", CHARACTERS);

    static const Case NO_SETTING[] = {{"w: 2\ntiles: [P, G]", "2:8 % = %`source: {width: KEY}`%"}};
    assert_readings("a.yaml", "", NO_SETTING);
}

static void a_cell_is_found_at_its_item(void **state) {
    const Level *level = level_in("a.json", "{\"w\": 2, \"data\": [2, 3, 0,\n  11]}", TOKENS);
    assert_string_equal(place_of(level, (Cell){.column = 0, .row = 1}), "1:25-26");
    assert_string_equal(place_of(level, (Cell){.column = 1, .row = 1}), "2:3-5");
}

static void fix_keeps_the_width_in_step(void **state) {
    put_file(".hoplint.yaml", "extends: classic\n" TOKENS);
    put_file("a.json", "{\"w\": 9, \"data\": [2,0,0,0,0,0,0,0,3, 11,0,0,0,0,0,0,0,11]}");
    assert_int_equal(shell("hoplint check a.json").status, 1);
    assert_int_equal(shell("hoplint fix a.json && hoplint check a.json").status, 0);
    assert_string_equal(get_file("a.json"), "{\"w\": 6, \"data\": [2,0,0,0,0,3, 11,0,0,0,0,11]}");
}

RUN_TESTS(TEST(a_width_cuts_the_list_into_rows), TEST(a_list_that_cannot_be_cut_says_why),
          TEST(a_cell_is_found_at_its_item), TEST(fix_keeps_the_width_in_step))
