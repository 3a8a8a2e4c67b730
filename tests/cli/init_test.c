#include "support/support.h"

static void levels_in_the_default_legend_pass_at_once(void **state) {
    put_file("levels/one.txt", ".P..C...G.\n##########\n");
    put_file("levels/notes.txt",
             "The first level is too easy.\nAdd a gap to it some day.\nAnd spikes, too.\n");
    put_file("more/two.lvl", "..........\n.P..C...G.\n##########\n");
    put_file("node_modules/x/three.txt", "..........\n.P..C...G.\n##########\n");
    assert_contains(shell("hoplint init").out, "in 2 files");
    assert_contains(get_file(SETTINGS_FILE), "extends: classic\n");
    assert_contains(get_file(SETTINGS_FILE), "include:\n  - 'levels/one.txt'\n  - 'more/*.lvl'\n");
    assert_string_equal(shell("hoplint check").out, "Checked 2 levels: no findings.\n");
}

static void it_never_overwrites(void **state) {
    put_file(SETTINGS_FILE, "mine");
    assert_int_equal(shell("hoplint init").status, 2);
    assert_string_equal(get_file(SETTINGS_FILE), "mine");
    assert_int_equal(shell("rm .hoplint.yaml; ln -s gone .hoplint.yaml; hoplint init").status, 2);
    assert_int_equal(shell("test -e gone").status, 1);
}

static void an_empty_folder_gets_valid_settings(void **state) {
    assert_contains(shell("hoplint init").out, "found no levels");
    assert_contains(get_file(SETTINGS_FILE), "extends: classic\n");
    assert_int_equal(shell("hoplint envelope").status, 0);
}

static void tokens_between_commas_are_listed(void **state) {
    put_file("one.csv", "0,0,0,0,0,0\n0,12,0,0,9,0\n1,1,1,1,1,1\n");
    shell("hoplint init");
    assert_contains(get_file(SETTINGS_FILE), "separator: ','");
    assert_contains(get_file(SETTINGS_FILE), "empty: [0]");
    assert_contains(get_file(SETTINGS_FILE), "'12'  1 time");
    assert_string_equal(shell("sed -i 's/solid: ../solid: [1]/; s/ spawn: \\[]/ spawn: "
                              "[12]/; s/ goal: \\[]/ goal: [9]/' .hoplint.yaml; hoplint check")
                            .out,
                        "Checked 1 level: no findings.\n");
}

static void levels_in_source_code_get_their_patterns(void **state) {
    put_file("a.js",
             "const title = `\nA game`;\nconst one = `\n..........\n.P..C...G.\n##########`;\n");
    put_file("b.py", "NAMES = ['first', 'second']\nONE = [\n  '..........',\n  '.P..C...G.',\n  "
                     "'##########',\n]\n");
    put_file("c.lua", "one = [[\n  ..........\n  .P..C...G.\n  ##########\n]]\n");
    put_file("d.c",
             "const char *one =\n  \"..........\\n\"\n  \".P..C...G.\\n\"\n  \"##########\\n\";\n");
    put_file("e.py", "ONE = \"\"\"\\\n..........\n.P..C...G.\n##########\"\"\"\n");
    put_file("f.js",
             "function add(first, second) {\n  const sum = first + second;\n  return sum;\n}\n");
    assert_contains(shell("hoplint init").out, "in 5 files");
    assert_contains(shell("hoplint check").out, "Checked 5 levels: no findings");
}

static void comments_and_mixed_styles_lose_no_level(void **state) {
    put_file("a.py",
             "ONE = [  # easy (for now)\n  '..........',  # rows[0]\n  '.P..C...G.',\n  "
             "'##########',\n]\n"
             "TWO = (\n  \"..........\",\n  \".P..C...G.\",  # it's flat\n  \"##########\")\n"
             "THREE = '''\n..........\n.P..C...G.\n##########\n'''\nprint(\"..........\")\n");
    shell("hoplint init");
    assert_string_equal(shell("hoplint check").out, "Checked 3 levels: no findings.\n");
    assert_contains(shell("sed -i '2s/[.]/%%/' a.py; hoplint check").out,
                    "a.py:2:4: error[unknown-tile]");
}

static void json_is_read_in_any_layout(void **state) {
    put_file("a/one.json",
             "{\"id\": 1, \"cells\": [\"..........\", \".P..C...G.\", \"##########\"]}");
    assert_string_equal(shell("cd a; hoplint init >/dev/null; hoplint check").out,
                        "Checked 1 level: no findings.\n");
    put_file("b/one.json", "{\"map\": [[0,\n0,0,0,0,0],\n[0,2,0,\n0,3,0],[1,1,1,1,1,1]]}");
    assert_contains(shell("cd b; hoplint init").out, "place 3 tiles");
    assert_contains(get_file("b/" SETTINGS_FILE), "separator: ','");
}

#define PLAIN "..........\n.P..C...G.\n##########\n"

static const char *init(void) {
    const Result result = shell("rm -f " SETTINGS_FILE "; hoplint init");
    assert_int_equal(result.status, 0);
    return result.out;
}

static void it_says_what_it_read_and_check_asks_for_physics(void **state) {
    put_file("a.txt", PLAIN);
    put_file("b.txt", ".P........G.\n####..######\n\n" PLAIN);
    assert_string_equal(init(), "Wrote .hoplint.yaml, and with it read 3 levels in 2 files:\n"
                                "  ./*.txt: 3 levels of up to 12 by 3 tiles\n"
                                "Next: fill in its `physics`, and run `hoplint check`.\n");
    assert_contains(shell("hoplint check").err, "the physics are not the game's");
}

static void code_that_only_looks_like_a_grid_is_no_level(void **state) {
    put_file("aligned.py",
             "# don't move\nx = (\n    o_x      , o_y_plus ,\n    o_x      , o_y_minus,\n"
             "    o_x_plus , o_y      ,\n)\n");
    put_file("banner.js", "//////////\n//      //\n//////////\nconst s = `\n _   _  ___  \n"
                          "| |_| |/ _ \\\\ \n|  _  | (_) |\n|_| |_|\\\\___/ \n`;\n");
    put_file("blur.c", "int w[5][5] = {\n{0,0,1,0,0},\n{0,1,1,1,0},\n{1,1,1,1,1},\n{0,1,1,1,0},\n"
                       "{0,0,1,0,0}};\n");
    put_file("hero.py", "HERO = [\n'..####..',\n'.#o##o#.',\n'.######.',\n'########']\n");
    put_file("art.lua", "sprites = {[[\n..........\n.P......G.\n##########\n]]}\n");
    put_file("old.py", "# level = ['..........',\n#          '.P......G.',\n#  '##########']\n");
    put_file("names.js", "const LEVELS = ['Green Hill', 'Marble Zone', 'Spring Yard'];\n");
    put_file("scores.csv", "3,14,15,92,65\n35,89,79,32,38\n46,26,43,38,32\n");
    put_file("levels/todo.txt", "Things to do\n============\n\n- more levels\n- better sound\n");
    assert_contains(init(), "found no levels");
}

static void a_table_beside_a_level_is_not_read_as_one(void **state) {
    put_file("game.js", "const kernel = [[0,0,1,0,0],[0,1,1,1,0],[1,1,1,1,1]];\n"
                        "const level1 = [[0,0,0,0,0],[0,2,0,3,0],[1,1,1,1,1]];\n");
    put_file("game.py", "# map = ['..........', '.P......G.', '##########']\n"
                        "map = ['..........', '.P..C...G.', '##########']\n");
    const char *said = init();
    assert_contains(said, "./game.js: 1 level of 5 by 3 tiles");
    assert_contains(said, "./game.py: 1 level of 10 by 3 tiles");
}

static void every_way_of_writing_a_level_in_code_is_read(void **state) {
    static const struct {
        const char *name, *text, *said;
    } CASES[] = {
        {"a.js", "var L = [`   \n" PLAIN "`,`\n" PLAIN "`];", "2 levels of up to 10 by 3"},
        {"a.js", "var L = `\r\n..........\r\n.P..C...G.\r\n##########\r\n`", "1 level of 10 by 3"},
        {"a.js", "LEVELS = [['@  ^ $$ >', '========='], ['@   $   >', '=   =   =']]",
         "2 levels of up to 9 by 2"},
        {"a.js", "map = [0,0,0,0,0,0,\n  0,2,0,0,3,0,\n  1,1,1,1,1,1];", "1 level of 6 by 3"},
        {"a.py", "level = \"..........\\n.P..C...G.\\n##########\"", "1 level of 10 by 3"},
        {"a.py", "world = [' ', '      ', ' P   x', 'XXXXXXXX']", "1 level of 8 by"},
        {"a.cs", "var level = @\"\n" PLAIN "\";", "1 level of 10 by 3"},
        {"a.cpp", "auto level = R\"(\n" PLAIN ")\";", "1 level of 10 by 3"},
        {"a.rs", "const LEVEL: &'static str = \"\\\n" PLAIN "\";", "1 level of 10 by 3"},
        {"a.lua", "map = {\n{0,0,0,0,0}, -- sky\n{0,2,0,3,0},\n{1,1,1,1,1}}", "1 level of 5 by 3"},
        {"levels.json", "{\"one\": [\".P..G\", \"#####\"], \"two\": [\".P...G\", \"######\"]}",
         "2 levels of up to 6 by 2"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        put_file(CASES[i].name, CASES[i].text);
        assert_contains(init(), CASES[i].said);
        shell("rm %s", CASES[i].name);
    }
}

static void sparse_and_ragged_levels_are_found(void **state) {
    put_file("data/a.txt", "\n S        O\n\n-----  -----\n  H\n  H\n--------\n");
    put_file("data/b.txt", "S   O\n-- --\n");
    put_file("maps/one.zz", "12 3\n\n S      O\n----  ------\n");
    const char *said = init();
    assert_contains(said, "data/*.txt: 2 levels");
    assert_contains(said, "maps/*.zz: 1 level of 12 by 2 tiles");
    assert_lacks(get_file(SETTINGS_FILE), "'1'");
}

static void a_character_gets_no_meaning_from_its_looks(void **state) {
    put_file("a.txt", "----------\n-P------G-\n####--####\n");
    init();
    assert_contains(get_file(SETTINGS_FILE), "empty: '-' ");
    assert_contains(get_file(SETTINGS_FILE), "one_way: '' ");

    put_file("a.txt", "...G.G.G..\n.P......G.\n##########\n");
    assert_contains(init(), "place 2 tiles");
    assert_contains(get_file(SETTINGS_FILE), " goal: ''\n");
    assert_contains(get_file(SETTINGS_FILE), "# goal: right");
}

static void each_file_gets_its_own_separator(void **state) {
    put_file("a.txt", "000000\n020030\n111111\n");
    put_file("b.csv", "0,0,0,0,0,0\n0,2,0,0,3,0\n1,1,1,1,1,1\n");
    put_file("c.txt", "0 0 0 0 0 0\n0 2 0 0 3 0\n1 1 1 1 1 1\n");
    put_file("d.csv", "0;0;0;0;0;0\r\n0;2;0;0;3;0\r\n1;1;1;1;1;1\r\n");
    put_file("e.tsv", "0\t0\t0\t0\t0\t0\n0\t2\t0\t0\t3\t0\n1\t1\t1\t1\t1\t1\n");
    put_file("f.json", "{\"cols\": 6, \"data\": [0,0,0,0,0,0, 0,2,0,0,3,0, 1,1,1,1,1,1]}");
    put_file("g.txt", PLAIN);
    assert_contains(init(), "read 7 levels in 7 files");
    assert_string_equal(shell("sed -i 's/solid: \\[]/solid: [1]/; s/ spawn: \\[]/ spawn: [2]/; "
                              "s/ goal: \\[]/ goal: [3]/' .hoplint.yaml; hoplint check")
                            .out,
                        "Checked 7 levels: no findings.\n");
}

static void check_odd_name(const char *file) {
    put_file(file, PLAIN);
    put_file("d/notes.txt", "Nothing to see here.\n");
    shell("mv d \"it's [1] {a}\"");
    put_file("z.txt", "..........\n.P.'\".\x1b.G.\n##########\n");
    assert_contains(init(), "read 2 levels in 2 files");
    assert_lacks(get_file(SETTINGS_FILE), "\x1b");
}

static void odd_names_and_tiles_are_written_safely(void **state) {
    check_odd_name("d/a #b.txt");
}

static void a_tab_in_a_name_is_written_safely(void **state) {
    skip_under_wine("Windows allows no tab in a file's name");
    check_odd_name("d/a\tb.txt");
}

static void what_is_left_out_is_named(void **state) {
    put_file("levels/latin.txt", "caf\xe9\n" PLAIN);
    put_file("other/" SETTINGS_FILE, "");
    put_file("other/a.txt", PLAIN);
    const char *said = init();
    assert_contains(said, "levels/latin.txt: left out: ");
    assert_contains(said, "other: left out, since it has a .hoplint.yaml of its own");
}

RUN_TESTS(TEST(levels_in_the_default_legend_pass_at_once), TEST(it_never_overwrites),
          TEST(an_empty_folder_gets_valid_settings), TEST(tokens_between_commas_are_listed),
          TEST(levels_in_source_code_get_their_patterns),
          TEST(comments_and_mixed_styles_lose_no_level), TEST(json_is_read_in_any_layout),
          TEST(it_says_what_it_read_and_check_asks_for_physics),
          TEST(code_that_only_looks_like_a_grid_is_no_level),
          TEST(a_table_beside_a_level_is_not_read_as_one),
          TEST(every_way_of_writing_a_level_in_code_is_read),
          TEST(sparse_and_ragged_levels_are_found),
          TEST(a_character_gets_no_meaning_from_its_looks), TEST(each_file_gets_its_own_separator),
          TEST(odd_names_and_tiles_are_written_safely), TEST(a_tab_in_a_name_is_written_safely),
          TEST(what_is_left_out_is_named))
