#include "bench/calibration.h"

#include <stdio.h>
#include <time.h>

#include "support/recordings.h"

enum { GAMES = 100, TICKS = 900, FIRST_SEED = 500000 };
#define ALLOWED_SECONDS 2.0

static void recover(const char *title, bool whole_pixels, double allowed_error) {
    int recovered = 0, in_time = 0;
    double total = 0, slowest = 0;
    for (int game = 0; game < GAMES; game++) {
        Random random = {FIRST_SEED + game};
        Physics physics = recorded_physics(&random);
        const Grid *room = recorded_room(&random, &physics);
        const World world = world_make(&physics, room);
        const Trace trace = recorded_play(&random, &world, TICKS, whole_pixels);

        const clock_t start = clock();
        const Evidence evidence = recorded_evidence(&world, trace);
        const bool is_near = calibration_fit(arena, &evidence, NULL)->match.error <= allowed_error;
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;

        recovered += is_near;
        in_time += is_near && seconds <= ALLOWED_SECONDS;
        total += seconds;
        slowest = max_real(slowest, seconds);
        test_teardown(NULL);
    }
    printf("%s: %d of %d within %g px, %d of them in %g s; mean %.2f s, slowest %.2f s of CPU\n",
           title, recovered, GAMES, allowed_error, in_time, ALLOWED_SECONDS, total / GAMES,
           slowest);
}

void calibration_bench(void) {
    recover("Random physics calibrated from exact positions", false, 1);
    recover("The same from whole pixels", true, 2);
}
