// The benchmark behind docs/performance.md. It measures, and asserts nothing about time.
//
//   bench [DIR...]                     everything, and the levels in these folders, a process each
//   bench --only scaling|editing       one part
//   bench --against PROGRAM [PATH...]  CPU time beside that of another build
#include <glob.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/number.h"
#include "bench/against.h"
#include "bench/calibration.h"
#include "bench/drawings.h"
#include "bench/editing.h"
#include "bench/games.h"
#include "bench/scaling.h"
#include "bench/timing.h"
#include "engine/replay.h"
#include "support/castle.h"
#include "support/districts.h"
#include "support/large_map.h"
#include "support/random_levels.h"
#include "support/stress.h"
#include "support/support.h"
#include "support/sweep.h"

enum { DISTRICTS = 1000, REPEATS = 5 };

static void time_levels(const char *title, const char *pattern, int repeats) {
    glob_t files;
    assert_int_equal(glob(pattern, 0, NULL, &files), 0);
    Costs costs = {0};
    int undecided = 0;
    double memory = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        PUSH(arena, &costs, timing_check(THIS_BUILD, files.gl_pathv[i], "1", repeats));
        memory = max_real(memory, LAST(&costs).megabytes);
        undecided += shell("grep -q '\"verdict\": \"undecided\"' report").status == 0;
    }
    const Cost middle = timing_median(&costs);
    if (costs.count > 0)
        printf("%s (%d): median %.1f ms, slowest %.1f ms, %.0f MB, %d undecided\n", title,
               costs.count, middle.seconds * 1e3, LAST(&costs).seconds * 1e3, memory, undecided);
    globfree(&files);
    test_teardown(NULL);
}

static void time_drawn(const char *title, Grid *(*draw)(int), int first, int count, int repeats) {
    const char *folder = timing_draw("levels", draw, first, count);
    time_levels(title, text_format(arena, "%s/*.txt", folder), repeats);
}

static Grid *cave(int seed) {
    return cave_of((uint64_t)seed, 256);
}

static void time_castles(const char *title, CastleFlaw first, CastleFlaw last) {
    put_file(SETTINGS_FILE, CASTLE_SETTINGS);
    for (CastleFlaw flaw = first; flaw <= last; flaw++)
        for (uint64_t seed = 0; seed < 10; seed++)
            put_file(text_format(arena, "%d-%d.txt", (int)flaw, (int)seed),
                     castle_text(arena, seed, flaw));
    time_levels(title, text_format(arena, "%s/*.txt", timing_folder()), REPEATS);
}

// `show` reads and paints a map, and plays nothing. It is written in a process of its own.
static void time_large_map(const char *name, LargeMapForm form) {
    put_file(SETTINGS_FILE, LARGE_MAP_SETTINGS);
    (void)fflush(stdout);
    if (fork() == 0) {
        put_file(name, large_map_text(arena, form));
        _exit(0);
    }
    wait(NULL);

    char *program = THIS_BUILD;
    char *const words[] = {program, "show", "--format", "json", (char *)name, NULL};
    const Cost cost = timing_command(words, REPEATS);
    printf("Reading 1,000 by 1,000 tiles in four layers, %s: %.0f ms, %.0f MB\n", name,
           cost.seconds * 1e3, cost.megabytes);
    test_teardown(NULL);
}

static void time_pack(void) {
    shell("hoplint generate --count 10000 --out pack");
    const Cost one = timing_check(THIS_BUILD, "pack", "1", 3),
               two = timing_check(THIS_BUILD, "pack", "2", 3);
    printf("10,000 files: %.2f s on one thread; %.2f s and %.0f MB on two, %.2f times as fast\n",
           one.seconds, two.seconds, two.megabytes, one.seconds / two.seconds);
    test_teardown(NULL);
}

typedef struct {
    const Config *config;
    Slice text;
    World world;
    Script inputs;
    Platforms platforms;
} Sample;

// From the file's bytes to the findings, with all the default rules.
static void lint(Arena *scratch, const Sample *sample) {
    const Source source = source_make(scratch, "a.txt", sample->text);
    const Document document = document_split(scratch, sample->config, &source, "/game/a.txt");
    assert_non_null(lint_level(scratch, envelopes,
                               document_level(scratch, &document, 0, &(Failures){0}),
                               &(Selection){0})
                        ->inputs);
}

static void replay(Arena *scratch, const Sample *sample) {
    Replay play = replay_start(scratch, &sample->world, &sample->inputs);
    assert_int_equal(replay_finish(&play), STATUS_GOAL);
}

static void sweep(Arena *scratch, const Sample *sample) {
    for (const Platform *to = sample->platforms.items + 1; to <= &LAST(&sample->platforms); to++)
        assert_true(sweep_budget(&sample->world, (Cell){to[-1].last, to[-1].row},
                                 (Cell){to->first, to->row}, to->last) >= 0);
}

static double seconds_each(const Sample *samples, void (*work)(Arena *, const Sample *)) {
    Costs costs = {0};
    Arena scratch = {0};
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        const double start = clock_seconds();
        for (int i = 0; i < DISTRICTS; i++) {
            work(&scratch, &samples[i]);
            arena_reset(&scratch);
        }
        PUSH(arena, &costs, (Cost){.seconds = (clock_seconds() - start) / DISTRICTS});
    }
    arena_free(&scratch);
    return timing_median(&costs).seconds;
}

static void time_in_process(void) {
    Sample *samples = NEW_ARRAY(arena, Sample, DISTRICTS);
    const Config *config = config_of("");
    for (int i = 0; i < DISTRICTS; i++) {
        const Grid *grid = clean_district(i);
        const World world = world_make(&config->settings.physics, grid);
        samples[i] = (Sample){config, slice_of(draw_grid(grid)), world,
                              verdict_judge(arena, envelopes, &world, false)->route.script,
                              district_platforms(arena, grid)};
    }
    const double linting = seconds_each(samples, lint), floor = seconds_each(samples, replay),
                 baseline = seconds_each(samples, sweep);
    printf("Clean districts on one core: %.0f a second (%.0f us each)\n", 1 / linting,
           linting * 1e6);
    printf("  against one replay of the winning inputs (%.0f us): %.1f times as long\n",
           floor * 1e6, linting / floor);
    printf("  against Skyline Run's sweep (%.0f us): %.1f times as fast\n", baseline * 1e6,
           baseline / linting);
    test_teardown(NULL);
}

static void time_everything(const Strings *folders) {
    time_drawn("One district, whole process", clean_district, 0, 50, REPEATS);
    time_drawn("A district with one impossible hop", broken_district, 0, 50, REPEATS);
    time_drawn("A district 1 time as long", long_district, 1, 1, REPEATS);
    time_drawn("A district 10 times as long", long_district, 10, 1, REPEATS);
    time_drawn("A district 100 times as long", long_district, 100, 1, REPEATS);
    time_castles("200 columns with ladders, springs and two locks", CASTLE_SOUND, CASTLE_SOUND);
    time_castles("The same, impossible", CASTLE_KEY_BEHIND_DOOR, CASTLE_FLAWS - 1);
    time_drawn("A 256 by 256 cave", cave, 0, 6, 1);
    FOR_EACH (const char *const, folder, folders)
        time_levels(*folder, text_format(arena, "%s/*.txt", path_absolute(arena, *folder)), 3);
    time_large_map("csv.tmx", LARGE_MAP_CSV);
    time_large_map("zlib.tmx", LARGE_MAP_ZLIB);
    time_large_map("array.tmj", LARGE_MAP_JSON);
    time_pack();
    scaling_bench();

    // These make this process large, which would count in the peak memory of any later child.
    editing_bench();
    games_bench();
    calibration_bench();
    time_in_process();
}

int main(int argc, char **argv) {
    (void)setvbuf(stdout, NULL, _IOLBF, 0);
    const char *option = argc > 1 && argv[1][0] == '-' ? argv[1] : "";
    const char *value = argc > 2 ? argv[2] : "";
    const int first_path = *option ? min_int(3, argc) : 1;
    const Strings paths = {.items = (const char **)argv + first_path, .count = argc - first_path};

    FOR_EACH (const char *const, path, &paths) {
        if (access(*path, R_OK) == 0) continue;
        perror(*path);
        return 2;
    }

    const bool only = strcmp(option, "--only") == 0 && paths.count == 0;
    if (!*option) {
        time_everything(&paths);
    } else if (strcmp(option, "--against") == 0 && value[0] == '/') {
        against_bench(value, &paths);
    } else if (only && strcmp(value, "scaling") == 0) {
        scaling_bench();
    } else if (only && strcmp(value, "editing") == 0) {
        editing_bench();
    } else {
        (void)fputs("bench: these are not its arguments; see `./dev help`\n", stderr);
        return 2;
    }
    return 0;
}
