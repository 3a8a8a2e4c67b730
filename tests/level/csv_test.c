// Levels whose layers are CSV files.
#include "level/map_listing.h"

#define LAYERS "source: {layers: ['*_terrain.csv', '*_player.csv']}\n"
#define LEVEL                                                                                      \
    "one(0,0 48,32) one_terrain.csv@0,0*16[. . ./#4 . #0] one_player.csv@0,0*16[#0 . #1/. . .]"

static const char TERRAIN[] = "-1,-1,-1\n4,-1,0\n";
static const char PLAYER[] = "0,-1,1\n-1,-1,-1\n";

static void any_layer_gives_the_whole_level(void **state) {
    put_file("one_terrain.csv", TERRAIN);
    put_file("one_player.csv", PLAYER);
    assert_listing("one_terrain.csv", LAYERS, LEVEL);
    assert_listing("one_player.csv", LAYERS, LEVEL);
}

static void a_layer_reads_the_same_however_it_is_saved(void **state) {
    static const char *const FORMS[] = {
        "\xef\xbb\xbf-1,-1,-1\r\n4,-1,0\r\n",
        "-1,-1,-1\r4,-1,0",
        "-1,-1,-1\r\r\n4,-1,0\r\r\n",
        "-1;-1;-1\n4;-1;0\n",
        "sep=;\n-1;-1;-1\n4;-1;0\n",
        "-1\t-1\t-1\n4\t-1\t0\n",
        "\"-1\",\"-1\",\"-1\"\n\"4\",\"\",\"0\"\n",
        "\n-1, -1, -1\n 4, -1,  0 \n\n",
        "-1,-1,-1,\n4,-1,0\n",
        "-1,-1,-1,,\n4,-1,0,,\n,,,,\n",
        ",,\n4,,0\n",
        "\t\t\n4\t\t0\n",
        "-1.0,-1.0,-1.0\n4.0,-1.0,0.0\n",
        "-1,-1,-1\n-2147483644,-1,1073741824\n", // flipped in Tiled
    };
    put_file("one_player.csv", PLAYER);
    for (int32_t i = 0; i < COUNT_OF(FORMS); i++) {
        put_file("one_terrain.csv", FORMS[i]);
        assert_listing("one_terrain.csv", LAYERS, LEVEL);
    }

    put_file("one_player.csv", "0,,1\n,,\n");
    assert_listing("one_terrain.csv", LAYERS, LEVEL);
}

static void a_wrong_layer_is_named_with_the_cause(void **state) {
    static const char *const FAULTS[][2] = {
        {"0,-1,1\n", "1:1 %one_player.csv is 3 by 1 cells, but one_terrain.csv is 3 by 2 %"},
        {"0,1\n-1,-1\n", "1:1 %one_player.csv is 2 by 2 cells, but one_terrain.csv is 3 by 2 %"},
        {"0,0,0,1\n0,0,0,1\n", "1:1 %one_terrain.csv is 3 by 2 cells, but one_player.csv is 4 %"},
        {"0,-1,1\n-1,-1\n", "1:1 in one_player.csv:2:1: this row has 2 cells, but another has 3%"},
        {"0,P,1\n-1,-1,-1\n", "1:1 in one_player.csv:1:3: 'P' is not a tile's number%"},
        {"0,-2,1\n-1,-1,-1\n", "%'-2' is not a tile's number%"},
        {"0;1,5;1\n-1;-1;-1\n", "%'1,5' is not a tile's number%"},
        {"Cave,,\n,,\n0,-1,1\n-1,-1,-1\n", "1:1 in one_player.csv:1:1: 'Cave' is not a tile's%"},
        {"# By Ann\n0,-1,1\n-1,-1,-1\n", "1:1 in one_player.csv:1:1: '# By Ann' is not a tile's%"},
        {"0,-1,1\n-1,-1,-1\nTotal,-2,0\n", "1:1 in one_player.csv:3:1: 'Total' is not a tile's%"},
        {"\n", "%this layer has no rows%"},
    };
    put_file("one_terrain.csv", TERRAIN);
    assert_listing("one_terrain.csv", LAYERS,
                   "1:1 cannot read 'one_player.csv'% = a level needs a file for each layer%");

    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        put_file("one_player.csv", FAULTS[i][0]);
        assert_listing("one_terrain.csv", LAYERS, FAULTS[i][1]);
    }
}

static void patterns_may_name_folders_and_overlap(void **state) {
    put_file("walls/1.csv", "1");
    put_file("traps/1.csv", "2");
    assert_listing("traps/1.csv", "source: {layers: ['walls/*.csv', 'traps/*.csv']}",
                   "1(%[#1]%[#2]");

    put_file("cave/walls.csv", "3");
    put_file("cave/traps.csv", "4");
    assert_listing("cave/traps.csv", "source: {layers: ['*/walls.csv', '*/traps.csv']}",
                   "cave(%[#3]%[#4]");
    assert_listing("cave/traps.csv", "source: {layers: [walls.csv, '**/traps.csv']}",
                   "(%[#3]%[#4]");

    put_file("a.csv", "5");
    put_file("a_traps.csv", "6");
    assert_listing("a_traps.csv", "source: {layers: ['*.csv', '*_traps.csv']}", "a(%[#5]%[#6]");
}

RUN_TESTS(TEST(any_layer_gives_the_whole_level), TEST(a_layer_reads_the_same_however_it_is_saved),
          TEST(a_wrong_layer_is_named_with_the_cause), TEST(patterns_may_name_folders_and_overlap))
