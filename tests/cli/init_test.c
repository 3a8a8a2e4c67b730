#include "support/support.h"

static void levels_in_the_default_legend_pass_at_once(void **state) {
    put_file("levels/one.txt", ".P..C...G.\n##########\n");
    put_file("levels/notes.txt",
             "The first level is too easy.\nAdd a gap to it some day.\nAnd spikes, too.\n");
    put_file("more/two.lvl", "..........\n.P..C...G.\n##########\n");
    put_file("node_modules/x/three.txt", "..........\n.P..C...G.\n##########\n");
    assert_contains(shell("hoplint init").out, "in 2 files");
    assert_contains(get_file(SETTINGS_FILE), "extends: skyline\n");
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
    assert_contains(shell("hoplint init").out, "in 0 files");
    assert_int_equal(shell("hoplint envelope").status, 0);
}

static void tokens_between_commas_are_listed(void **state) {
    put_file("one.csv", "0,0,0,0,0,0\n0,12,0,0,9,0\n1,1,1,1,1,1\n");
    shell("hoplint init");
    assert_contains(get_file(SETTINGS_FILE), "separator: ','");
    assert_contains(get_file(SETTINGS_FILE), "'0'  10 times, the most of all: empty?");
    assert_contains(get_file(SETTINGS_FILE), "'12'  1 time");
    assert_string_equal(
        shell("sed -i 's/empty: ../empty: [0]/; s/solid: ../solid: [1]/; s/ spawn: \\[]/ spawn: "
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
    assert_contains(shell("cd b; hoplint init").out, "place 4 characters");
    assert_contains(get_file("b/" SETTINGS_FILE), "separator: ','");
}

RUN_TESTS(TEST(comments_and_mixed_styles_lose_no_level), TEST(json_is_read_in_any_layout),
          TEST(levels_in_the_default_legend_pass_at_once), TEST(it_never_overwrites),
          TEST(an_empty_folder_gets_valid_settings), TEST(tokens_between_commas_are_listed),
          TEST(levels_in_source_code_get_their_patterns))
