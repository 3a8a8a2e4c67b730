// The builds take turns, so that a machine that speeds up or slows down does so for both. Each row
// also counts what they found, since time must not be won by finding less.
#include "bench/against.h"

#include <glob.h>
#include <stdio.h>

#include "base/path.h"
#include "bench/drawings.h"
#include "bench/timing.h"
#include "support/support.h"

enum { OTHER, THIS, BUILDS };
enum { MOST_ROUNDS = 9, ENOUGH_SECONDS = 4, MOST_APART = 100 };

typedef struct {
    double seconds; // of the CPU
    int rounds, traps, undecided;
} Outcome;

typedef struct {
    Outcome of[BUILDS];
} Race;

static Race race(const char *other, const char *path, int most_rounds) {
    const char *const programs[BUILDS] = {other, THIS_BUILD};
    Costs costs[BUILDS] = {0};
    Race result = {0};

    double spent = 0;
    for (int round = 0; round < most_rounds && spent < ENOUGH_SECONDS; round++) {
        for (int turn = 0; turn < BUILDS; turn++) {
            const int build = (round + turn) % BUILDS;
            PUSH(arena, &costs[build], timing_check(programs[build], path, "1", 1));
            spent += LAST(&costs[build]).cpu_seconds;
            if (round > 0) continue;
            result.of[build].traps = timing_count(REPORTED_TRAP);
            result.of[build].undecided = timing_count(REPORTED_UNDECIDED);
        }
    }

    for (int build = 0; build < BUILDS; build++) {
        result.of[build].seconds = timing_median(&costs[build]).cpu_seconds;
        result.of[build].rounds = costs[build].count;
    }
    return result;
}

static void print_row(const char *title, Race result) {
    const Outcome other = result.of[OTHER], own = result.of[THIS];
    printf("| %s | %.1f | %.1f | %.2f | %d | %d, %d | %d, %d |\n", title, other.seconds * 1e3,
           own.seconds * 1e3, other.seconds / own.seconds, own.rounds, other.traps, own.traps,
           other.undecided, own.undecided);
}

// A process for each level, so that none gains from those before it. The row is the median level's.
static void race_apart(const char *other, const char *title, const char *folder) {
    glob_t files;
    if (glob(text_format(arena, "%s/*.txt", folder), 0, NULL, &files) != 0) return;

    Costs costs[BUILDS] = {0};
    Race all = {0};
    for (size_t i = 0; i < files.gl_pathc && files.gl_pathc <= MOST_APART; i++) {
        const Race one = race(other, files.gl_pathv[i], 3);
        for (int build = 0; build < BUILDS; build++) {
            PUSH(arena, &costs[build], (Cost){.cpu_seconds = one.of[build].seconds});
            all.of[build].rounds = max_int(all.of[build].rounds, one.of[build].rounds);
            all.of[build].traps += one.of[build].traps;
            all.of[build].undecided += one.of[build].undecided;
        }
    }
    globfree(&files);

    for (int build = 0; build < BUILDS; build++)
        all.of[build].seconds = timing_median(&costs[build]).cpu_seconds;
    if (costs[THIS].count > 0)
        print_row(
            text_format(arena, "%s, a process each: the median of %d", title, costs[THIS].count),
            all);
}

static Grid *street(int seed) {
    return big_street((uint64_t)seed, 400);
}

void against_bench(const char *other_program, const Strings *paths) {
    static const struct {
        const char *title;
        Grid *(*draw)(int);
        int first, count;
    } ROWS[] = {
        {"1,000 districts", clean_district, 0, 1000},
        {"60 streets of 400 columns", street, 0, 60},
        {"50 districts with one impossible hop", broken_district, 0, 50},
        {"A room maze of 512 by 512", rooms_by_size, 512, 1},
        {"A cave of 64 that is a trap", cave_by_size, 64, 1},
        {"A cave of 256 that is a trap", cave_by_size, 256, 1},
    };

    printf("CPU time of `check --jobs 1`, as the median of the rounds. Pairs are that build, then "
           "this.\n\n"
           "| Work | That build, ms | This build, ms | Times as fast | Rounds | Soft-locks | "
           "Undecided |\n"
           "|---|---|---|---|---|---|---|\n");
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        const char *folder = timing_draw("levels", ROWS[i].draw, ROWS[i].first, ROWS[i].count);
        print_row(ROWS[i].title, race(other_program, folder, MOST_ROUNDS));
        test_teardown(NULL);
    }

    FOR_EACH (const char *const, path, paths) {
        const char *absolute = path_absolute(arena, *path);
        print_row(*path, race(other_program, absolute, MOST_ROUNDS));
        race_apart(other_program, *path, absolute);
        test_teardown(NULL);
    }
}
