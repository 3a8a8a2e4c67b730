#include "game/runs.h"
#include "support/game_levels.h"
#include "support/support.h"

#define CHECK                                                                                      \
    "hoplint check --quiet --runs runs.json --game \"" ENGINE_GAME                                 \
    " --config game.yaml --tally tally\" "

// As it was stored by the first release with this format. It must open in every later one.
static const char VERSION_1[] =
    "{\"version\": 1, \"runs\": [\n"
    "{\"path\": \"levels/a.txt\", \"number\": 1, \"name\": null, \"inputs\": \"60R\"},\n"
    "{\"path\": \"pack.yaml\", \"number\": 1, \"name\": \"Cellar\", \"inputs\": \"3. 12RJX\"},\n"
    "{\"path\": \"pack.yaml\", \"number\": 2, \"name\": \"Café\", \"inputs\": \"9L\"}\n"
    "]}\n";

static StoredRuns runs_of(const char *text) {
    const Source source = source_make(arena, "/game/runs.json", slice_of(text));
    StoredRuns runs;
    assert_true(runs_read(arena, &source, &runs, &(Failure){0}));
    return runs;
}

static void version_1_opens_whole(void **state) {
    const StoredRuns runs = runs_of(VERSION_1);
    assert_string_equal(runs_find(arena, &runs, (GameLevel){"/game/levels/a.txt", 1, NULL}), "60R");
    assert_null(runs_find(arena, &runs, (GameLevel){"/game/a.txt", 1, NULL}));
    assert_string_equal(runs_text(arena, &runs).bytes, VERSION_1);
}

static void a_level_keeps_its_run_when_it_is_moved_or_renamed(void **state) {
    StoredRuns runs = runs_of(VERSION_1);
    assert_string_equal(runs_find(arena, &runs, (GameLevel){"/game/pack.yaml", 1, "Café"}), "9L");
    assert_string_equal(runs_find(arena, &runs, (GameLevel){"/game/pack.yaml", 2, "Bar"}), "9L");

    Win win = {.level = {"/game/pack.yaml", 3, "Café"}, .inputs = "8L"};
    assert_true(runs_update(arena, &runs, &(Wins){&win, 1, 1}));
    assert_false(runs_update(arena, &runs, &(Wins){&win, 1, 1}));
    assert_int_equal(runs.all.count, 3);
    assert_contains(runs_text(arena, &runs).bytes,
                    "\"number\": 3, \"name\": \"Café\", \"inputs\": \"8L\"");

    win.level.name = "Bar";
    assert_true(runs_update(arena, &runs, &(Wins){&win, 1, 1}));
}

static void a_blank_file_has_no_runs(void **state) {
    assert_int_equal(runs_of("").all.count, 0);
    assert_int_equal(runs_of("\n").all.count, 0);
    assert_int_equal(runs_of("\xef\xbb\xbf \r\n\r\n").all.count, 0);
}

static void lay_out(void) {
    put_file("game.yaml", GAME_LEVELS_SETTINGS);
    put_file(SETTINGS_FILE, GAME_LEVELS_NO_MODEL);
    put_file("a.txt", game_levels_long(arena, 1));
    put_file("b.txt", game_levels_long(arena, 2));
}

static void a_second_check_is_one_replay(void **state) {
    lay_out();
    const char *first = shell(CHECK "--format json a.txt").out;
    shell("rm tally; sed -i 's/$/\\r/' runs.json");
    const char *stored = get_file("runs.json");
    assert_string_equal(shell(CHECK "--format json a.txt").out, first);
    assert_string_equal(get_file("runs.json"), stored);

    const Result replay = shell("hoplint replay a.txt --runs runs.json --game \"" ENGINE_GAME
                                " --config game.yaml\"");
    assert_int_equal(replay.status, 0);
    assert_string_equal(
        get_file("tally"),
        text_format(arena, "%ld 1 0\n", strtol(replay.out + strlen("goal "), NULL, 10)));
}

static void the_search_goes_on_from_where_a_run_fails(void **state) {
    lay_out();
    shell(CHECK "a.txt b.txt");
    const char *other = shell("grep b.txt runs.json").out;
    const char *beginning = shell("grep a.txt runs.json | cut -c 1-200").out;

    shell("sed -i '13s/......G/#.....G/' a.txt");
    assert_int_equal(shell(CHECK "a.txt").status, 0);
    assert_string_equal(shell("grep a.txt runs.json | cut -c 1-200").out, beginning);
    assert_string_equal(shell("grep b.txt runs.json").out, other);

    // A run that no longer wins may again, once the level is mended.
    const char *stored = get_file("runs.json");
    shell("sed -i '1,13s/.\\(.....\\)$/D\\1/' a.txt");
    assert_contains(shell(CHECK "a.txt --game-ticks 5000").out, "the stored run no longer wins");
    assert_string_equal(get_file("runs.json"), stored);
}

static void another_file_is_left_alone(void **state) {
    lay_out();
    const char *const cases[][2] = {
        {"{\"version\": 2, \"runs\": []}", "1:1: error: not a runs file: its version is 2"},
        {"{\"version\": 1, \"findings\": []}", "no list of `runs`"},
        {"{\"version\": 1, \"runs\": [\n<<<<<<< HEAD\n]}", "runs.json:2:1: error: not a runs file"},
        {"{\"version\": 1, \"runs\": [\n{\"path\": \"a.txt\", \"number\": 1, \"inputs\": \"R\"}]}",
         "2:1: error: not a runs file: the run"},
        {"{\"version\": \"1\", \"runs\": []}", "no `version` that is a number"},
        {"{\"version\": 1, \"runs\": [{\"path\": \"a\", \"number\": 1, \"inputs\": "
         "\"1R\\u00a01L\"}]}",
         "such as a no-break space"},
        {"{\"version\": 1, \"runs\": [{\"path\": \"a\", \"number\": 1, \"inputs\": "
         "\"50000000R 1L\"}]}",
         "the run '1L' takes the script past the limit of 50 million ticks"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        put_file("runs.json", cases[i][0]);
        const Result result = shell(CHECK "a.txt");
        assert_int_equal(result.status, 2);
        assert_contains(result.err, cases[i][1]);
        assert_string_equal(get_file("runs.json"), cases[i][0]);
    }

    assert_contains(shell("rm runs.json; " CHECK "a.txt --output runs.json").err,
                    "it is the runs file");
}

RUN_TESTS(TEST(version_1_opens_whole), TEST(a_level_keeps_its_run_when_it_is_moved_or_renamed),
          TEST(a_blank_file_has_no_runs), TEST(a_second_check_is_one_replay),
          TEST(the_search_goes_on_from_where_a_run_fails), TEST(another_file_is_left_alone))
