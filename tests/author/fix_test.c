#include "author/fix.h"
#include "support/districts.h"
#include "support/random_levels.h"
#include "support/support.h"

static Fix fix_of(const char *name, const char *text, const char *yaml) {
    const Document document = document_of(name, slice_of(text), yaml);
    return fix_document(arena, envelopes, &document, EVERY_LEVEL, (FixScope){0});
}

// Also checks that a second run changes nothing.
static const char *fixed(const char *name, const char *text, const char *yaml) {
    const char *once = slice_copy(arena, fix_of(name, text, yaml).text);
    assert_string_equal(slice_copy(arena, fix_of(name, once, yaml).text), once);
    return once;
}

static int occurrences(const char *text, char tile) {
    int count = 0;
    for (; *text; text++)
        count += *text == tile;
    return count;
}

static void each_repair(void **state) {
    static const char *const CASES[][2] = {
        // a gap is narrowed until two dashes cross it, in either direction
        {".PC...............G.\n###..............###\n...^^^^^^^^^^^^^^...\n",
         ".PC............G.\n###...........###\n...^^^^^^^^^^^...\n"},
        {".G...............CP.\n###..............###\n", ".G............CP.\n###...........###\n"},
        // a hop over budget
        {".PC.............G.\n###............###\n", ".PC............G.\n###...........###\n"},
        // where the columns hold other things, the target is extended
        {"####################\n"
         "....................\n"
         "....................\n"
         "....................\n"
         "....................\n"
         ".PC...............G.\n"
         "###..............###\n",
         "####################\n"
         "....................\n"
         "....................\n"
         "....................\n"
         "....................\n"
         ".PC...............G.\n"
         "###...........######\n"},
        // a ledge comes down with its goal, and no column goes
        {".........G.\n"
         "........###\n"
         "...........\n"
         "...........\n"
         "...........\n"
         ".PC........\n"
         "###........\n",
         "...........\n"
         "...........\n"
         ".........G.\n"
         "........###\n"
         "...........\n"
         ".PC........\n"
         "###........\n"},
        // a wall loses its top
        {".....G.\n....###\n....###\n....###\n.PC.###\n#######\n",
         ".......\n.....G.\n....###\n....###\n.PC.###\n#######\n"},
        // indoors too
        {"##############\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#...........G#\n"
         "#......#######\n"
         "#......#######\n"
         "#......#######\n"
         "#PC....#######\n"
         "##############\n",
         "##############\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#...........G#\n"
         "#......#######\n"
         "#......#######\n"
         "#PC....#######\n"
         "##############\n"},
        {".P..C.........................G.\n######..........###..........###\n",
         ".P..C............C............G.\n######..........###..........###\n"},
        {".PC.............................G.\n####...###...###...###...###...###\n",
         ".PC.......................C.....G.\n####...###...###...###...###...###\n"},
        {".P...........G.\n###..#####..###\n", ".P.....C.....G.\n###..#####..###\n"},
        {"....C...G.\n..........\n.P........\n##########\n",
         "..........\n..........\n.P..C...G.\n##########\n"},
        {".....\n.P..C...G.\n##########\n", "..........\n.P..C...G.\n##########\n"},
        {" P\n    C   G\n#########\n", "  \n P  C   G\n#########\n"},
        {" PC               G\n###              ###\n", " PC            G\n###           ###\n"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_string_equal(fixed("a.txt", CASES[i][0], ""), CASES[i][1]);
        assert_string_equal(findings_of(CASES[i][1], ""), "");
    }
}

static void only_cells_change(void **state) {
    static const char *const CASES[][4] = {
        {"a.txt", "",
         "One\r\n; note\r\n..C...  \r\n.P....G.\r\n########\r\n\r\nTwo\r\n.P.C..G.\r\n########",
         "One\r\n; note\r\n........  \r\n.PC...G.\r\n########\r\n\r\nTwo\r\n.P.C..G.\r\n########"},
        {"a.yaml", "",
         "tiles:  # hi\n  - '.PC.............G.'\n  - \"\\x23##............###\" # end\nx: 1\n",
         "tiles:  # hi\n  - '.PC............G.'\n  - \"\\x23##...........###\" # end\nx: 1\n"},
        {"a.yaml", "", "tiles: |\n  .....G\n\n  .PC..#\n  ######\n",
         "tiles: |\n  ......\n  .....G\n  .PC..#\n  ######\n"},
        {"a.json", "", "{\"tiles\": \".P...G.\\n#######\"}", "{\"tiles\": \".P.C.G.\\n#######\"}"},
        {"a.yaml", "", "levels:\n- tiles: &a ['...', '.PC..G.', '#######']\n- tiles: *a\n",
         "levels:\n- tiles: &a ['.......', '.PC..G.', '#######']\n- tiles: *a\n"},
        {"a.js", "source: {embedded: {files: a.js, level: '(?s)`\\n(?<grid>.*?)`'}}",
         "x = `\n  .P...G.\n  #######`; // P\n", "x = `\n  .P.C.G.\n  #######`; // P\n"},
        {"a.txt", "legend: {empty: ·, solid: █, spawn: 🙂, goal: 🏁, checkpoint: 🚩}",
         "·🙂···🏁·\n███████\n",
         "·🙂·🚩·🏁·\n███████\n"},
        {"a.yaml",
         "extends: classic\nsource: {separator: ','}\n"
         "legend: {empty: [0], solid: [11], spawn: [2], goal: [3]}",
         "tiles:\n- [2, 0, 0, 0, 0, 0, 0, 3]\n- [11, 0, 0, 0, 0, 0, 0, 11]\n- [0, 0]\n",
         "tiles:\n- [2, 0, 0, 0, 0, 3]\n- [11, 0, 0, 0, 0, 11]\n- [0, 0, 0, 0, 0, 0]\n"},
        // a goal that is a key cannot move, so no column before it goes
        {"a.yaml", "extends: classic\nsource: {goal: {key: exit}}",
         "exit: {x: 9, y: 0}\ntiles: ['.P........', '##......##']",
         "exit: {x: 9, y: 0}\ntiles: ['.P........', '##....####']"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(fixed(CASES[i][0], CASES[i][2], CASES[i][1]), CASES[i][3]);
}

static void a_level_that_cannot_be_saved_is_left_alone(void **state) {
    static const char *const CASES[][2] = {
        {".PC...............................G.\n###..............................###\n",
         "too far out of reach"},
        {"...C.....\n.........\n.P..^..G.\n#########\n", "new error, marker-hazard"},
        {".PC...G..\n####...##\n", "no free place on solid ground"},
        {".PC..G..\n#######\n#######\n", "too long"},
        {"#######\n#PC#.G#\n#######\n", "not a gap or a ledge"},
        // a maze's shaft, narrow or wide
        {"########\n"
         "#......#\n"
         "#.....G#\n"
         "#..#####\n"
         "#..#####\n"
         "#..#####\n"
         "#..#####\n"
         "#......#\n"
         "#PC....#\n"
         "########\n",
         "climbs a shaft"},
        {"##############\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#...........G#\n"
         "#......#######\n"
         "#............#\n"
         "#............#\n"
         "#............#\n"
         "#PC..........#\n"
         "##############\n",
         "climbs a shaft"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Fix fix = fix_of("a.txt", CASES[i][0], "");
        assert_true(slice_is(fix.text, CASES[i][0]));
        assert_contains(fix.levels.items[0].refusal.text, CASES[i][1]);
    }
}

static void a_checkpoint_keeps_its_distance_from_an_encounter(void **state) {
    const char *text = fixed("a.txt",
                             ".PC.................E.............G.\n"
                             "####..........#########..........###\n",
                             "");
    assert_int_equal(occurrences(text, 'C'), 2);
    assert_string_equal(findings_of(text, ""), "");
}

static const char *row_of_roofs(int gaps, int gap) {
    Buffer top = {.arena = arena}, floor = {.arena = arena};
    buffer_puts(&top, ".P.C..");
    buffer_puts(&floor, "######");
    for (int i = 0; i < gaps; i++) {
        buffer_printf(&top, "%*s    %c ", gap, "", i == gaps - 1 ? 'G' : ' ');
        buffer_printf(&floor, "%*s######", gap, "");
    }
    char *text = (char *)text_format(arena, "%s\n%s\n", buffer_text(&top), buffer_text(&floor));
    for (char *space = text; (space = strchr(space, ' '));)
        *space = '.';
    return text;
}

static void more_faults_than_are_listed_are_all_repaired(void **state) {
    // Too wide; short of SP; too long without a checkpoint.
    static const int CASES[][3] = {{15, 11, 120}, {10, 10, 120}, {2, 2, 30}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = fixed("a.txt", row_of_roofs(120, CASES[i][0]), "");
        assert_string_equal(strchr(text, '\n'), strchr(row_of_roofs(120, CASES[i][1]), '\n'));
        assert_int_equal(occurrences(text, 'C'), CASES[i][2]);
        assert_string_equal(findings_of(text, ""), "");
    }
}

static void an_ignored_overdraft_gets_no_checkpoint(void **state) {
    const char *text = fixed("a.txt", row_of_roofs(3, 10),
                             "ignore: [{rule: sp-exhausted, at: {column: 21, row: 1}}]");
    assert_int_equal(occurrences(text, 'C'), 2);
    assert_true(strrchr(text, 'C') - text > 21);
}

static void select_limits_the_repairs_and_only_a_pass_counts_as_fixed(void **state) {
    put_file("a.txt", "...\n.P...................G.\n####...............####\n");
    const Result part = shell("hoplint fix --select 'ragged-*,unreachable-goal' a.txt");
    assert_int_equal(part.status, 1);
    assert_contains(part.out, "Fixed 0 of 1 level; 1 repaired in part; 1 error left");
    assert_string_equal(get_file("a.txt"),
                        "...................\n.P...............G.\n####...........####\n");

    const Result rest = shell("hoplint fix a.txt");
    assert_int_equal(rest.status, 0);
    assert_contains(rest.out, "Fixed 1 of 1 level.");

    const Result none = shell("hoplint fix --select soft-lock a.txt");
    assert_int_equal(none.status, 2);
    assert_contains(none.err, "no repair for 'soft-lock'");
    assert_contains(shell("hoplint fix --select raged-row a.txt").err, "`ragged-row`");
}

static void districts_with_a_wide_gap_are_completable_again(void **state) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        const char *text = fixed("a.txt", draw_grid(with_wide_gap(district_of(seed), seed)), "");
        if (study_of(text, "")->verdict != VERDICT_COMPLETABLE)
            fail_msg("seed %d\n%s", (int)seed, text);
        test_teardown(NULL);
    }
}

static void repairs_converge_on_random_levels(void **state) {
    int repaired = 0;
    for (int seed = 0; seed < test_cases(40); seed++) {
        Random random = {(uint64_t)seed};
        const Physics physics = skyline_physics();
        const char *text = draw_grid(random_grid(&random, &physics));
        repaired +=
            strcmp(fixed("a.txt", text, "rules: {tight-hop: off, dead-end: off}"), text) != 0;
        test_teardown(NULL);
    }
    assert_true(repaired > 10);
}

static void files_survive(void **state) {
    put_file("real/a b.txt", "\xef\xbb\xbf.P...G.\r\n#######");
    shell("chmod 640 real/*; ln -s 'real/a b.txt' link.txt; cp -R real copy");
    const Result diff =
        shell("hoplint fix --diff copy >patch; echo $?; patch -s -p1 --binary <patch");
    assert_string_equal(diff.out, "1\n");
    assert_contains(diff.err,
                    "copy/a b.txt:1:2: would fix[missing-checkpoint]: added a checkpoint at 1:4\n");
    assert_string_equal(shell("hoplint fix --diff link.txt real | grep -c '^+++ .*real/a b.txt'; "
                              "hoplint fix --diff link.txt real | grep -c '^+++'")
                            .out,
                        "1\n1\n");
    assert_string_equal(shell("hoplint fix - <link.txt").out, get_file("copy/a b.txt"));
    const Result full =
        shell("(ulimit -f 0; hoplint fix link.txt; echo $?) 2>&1 | cat; ls -A real");
    assert_contains(full.out, "left as it was: File too large\n2\na b.txt\n");
    assert_string_equal(get_file("link.txt"), "\xef\xbb\xbf.P...G.\r\n#######");
    assert_int_equal(shell("hoplint fix link.txt").status, 0);
    assert_string_equal(get_file("real/a b.txt"), "\xef\xbb\xbf.P.C.G.\r\n#######");
    assert_string_equal(get_file("copy/a b.txt"), get_file("link.txt"));
    assert_string_equal(shell("stat -c %%a real/*; readlink link.txt").out, "640\nreal/a b.txt\n");
}

RUN_TESTS(TEST(each_repair), TEST(only_cells_change),
          TEST(a_level_that_cannot_be_saved_is_left_alone),
          TEST(a_checkpoint_keeps_its_distance_from_an_encounter),
          TEST(more_faults_than_are_listed_are_all_repaired),
          TEST(an_ignored_overdraft_gets_no_checkpoint),
          TEST(select_limits_the_repairs_and_only_a_pass_counts_as_fixed),
          TEST(districts_with_a_wide_gap_are_completable_again),
          TEST(repairs_converge_on_random_levels), TEST(files_survive))
