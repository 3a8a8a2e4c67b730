#include "bench/scaling.h"

#include <stdio.h>

#include "base/thread.h"
#include "bench/drawings.h"
#include "bench/timing.h"
#include "support/support.h"

enum { REPEATS = 3 };

// Each side is `count` levels, of that size and the next ones.
static void time_areas(const char *title, Grid *(*draw)(int), int small, int large, int count) {
    const Cost less =
        timing_check(THIS_BUILD, timing_draw("less", draw, small, count), "1", REPEATS);
    const Cost more = timing_check(THIS_BUILD, timing_draw("more", draw, large, count), "1", 1);
    printf("%s of %d and of %d, ten times the area: %.0f and %.0f ms of CPU (%.1f times), %.0f and "
           "%.0f MB (%.1f times); the larger has %d soft-locks, %d undecided\n",
           title, small, large, less.cpu_seconds * 1e3, more.cpu_seconds * 1e3,
           more.cpu_seconds / less.cpu_seconds, less.megabytes, more.megabytes,
           more.megabytes / less.megabytes, timing_count(REPORTED_TRAP),
           timing_count(REPORTED_UNDECIDED));
    test_teardown(NULL);
}

static void time_one_file(const char *title, char *command, Grid *(*draw)(int), int count,
                          int repeats) {
    char *path = (char *)timing_draw_pack("pack.txt", draw, count);
    char *cores = (char *)text_format(arena, "%d", thread_count_cores());
    char *program = THIS_BUILD;

    const Cost one =
        timing_command((char *const[]){program, command, "--jobs", "1", path, NULL}, repeats);
    const Cost all =
        timing_command((char *const[]){program, command, "--jobs", cores, path, NULL}, repeats);
    printf("%s in one file, `%s`: %.2f s on one thread; %.2f s and %.0f MB on %s, %.2f times as "
           "fast\n",
           title, command, one.seconds, all.seconds, all.megabytes, cores,
           one.seconds / all.seconds);
    test_teardown(NULL);
}

// Two ledges and a gap that is too wide, in a hundred shapes.
static Grid *tiny_impossible(int number) {
    const int ledge = 3 + number % 10, gap = 16 + number / 10 % 10, width = ledge + gap + 3;
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, width, 2);
    grid->tiles[1] = TILE_SPAWN;
    grid->tiles[2] = TILE_CHECKPOINT;
    grid->tiles[width - 2] = TILE_GOAL;
    for (int column = 0; column < width; column++)
        if (column < ledge || column >= ledge + gap) grid->tiles[width + column] = TILE_SOLID;
    return grid;
}

void scaling_bench(void) {
    time_areas("Five streets each", street_by_width, 400, 4000, 5);
    time_areas("Room mazes", rooms_by_size, 512, 1616, 1);
    // Caves of one size differ widely in cost.
    time_areas("Five caves each", cave_by_size, 75, 255, 5);
    time_one_file("2,000 districts", "check", clean_district, 2000, REPEATS);
    time_one_file("100 districts", "report", clean_district, 100, REPEATS);
    time_one_file("5,000 tiny impossible levels", "check", tiny_impossible, 5000, 1);
}
