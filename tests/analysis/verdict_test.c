// The promises of a verdict, on seeded random levels.
#include <math.h>

#include "support/rough_levels.h"

static bool is_no(Verdict verdict) {
    return verdict == VERDICT_UNREACHABLE_GOAL || verdict == VERDICT_SP_EXHAUSTED;
}

// Plays at random, each time from a state that an earlier play got to, so that it gets far.
static bool random_play_wins(Random *random, const World *world) {
    enum { KEPT = 256 };
    State kept[KEPT] = {step_appear_at(world, world->grid->spawn)};
    for (int round = 0, count = 1; round < 300; round++) {
        State state = kept[random_int(random, 0, count - 1)];
        Masher masher = {.random = random};
        for (int tick = 0; tick < world->physics.tick_rate && state.status == STATUS_ALIVE; tick++)
            step_advance(world, &state, mash(&masher, &world->physics));
        if (state.status == STATUS_GOAL) return true;
        if (state.status == STATUS_ALIVE && state.motion.grounded && count < KEPT)
            kept[count++] = state;
    }
    return false;
}

static Verdict kept_promise(Random *random, const Physics *physics, const Grid *grid, int seed) {
    const World world = world_make(physics, grid);
    Arena scratch = {0};
    const Judgement *judgement = verdict_judge(&scratch, envelopes, &world, false);
    const Verdict verdict = judgement->verdict;
    if (verdict == VERDICT_COMPLETABLE &&
        !wins(&world, script_format(arena, &judgement->route.script)))
        fail_msg("seed %d: the inputs lose\n%s", seed, draw_grid(grid));
    if (is_no(verdict) && random_play_wins(random, &world))
        fail_msg("seed %d: random play wins\n%s", seed, draw_grid(grid));
    if (is_no(verdict))
        assert_true(
            judgement->blocks.count + judgement->missed.count + judgement->route.hops.count > 0);
    arena_free(&scratch);
    return verdict;
}

static void try_levels(int levels, bool any_physics) {
    int counts[VERDICT_UNDECIDED + 1] = {0};
    for (int seed = 0; seed < levels; seed++) {
        Random random = {(uint64_t)seed * 2 + any_physics};
        const Physics physics = any_physics ? random_physics(&random) : skyline_physics(),
                      mirrored = mirror_physics(physics);
        const Grid *grid = random_grid(&random, &physics);
        const Verdict verdict = kept_promise(&random, &physics, grid, seed),
                      other = kept_promise(&random, &mirrored, mirror_grid(grid), seed);
        // Whether a hitbox of 7.3 fits a shaft of 7.3 is up to rounding, and so to its column.
        const bool rounding_decides = physics.hitbox.width == physics.tile.width &&
                                      physics.tile.width != (int)physics.tile.width;
        if (!rounding_decides && ((verdict == VERDICT_COMPLETABLE && is_no(other)) ||
                                  (other == VERDICT_COMPLETABLE && is_no(verdict))))
            fail_msg("seed %d: the mirror image disagrees\n%s", seed, draw_grid(grid));
        counts[verdict]++;
        envelope_trim_cache(envelopes);
    }
    print_message("%d completable, %d sp-exhausted, %d unreachable, %d undecided\n",
                  counts[VERDICT_COMPLETABLE], counts[VERDICT_SP_EXHAUSTED],
                  counts[VERDICT_UNREACHABLE_GOAL], counts[VERDICT_UNDECIDED]);
    assert_true(counts[VERDICT_COMPLETABLE] > levels / 10 &&
                counts[VERDICT_UNREACHABLE_GOAL] > levels / 10);
    assert_true(counts[VERDICT_UNDECIDED] * 20 <= levels);
}

static void under_skyline_physics(void **state) {
    try_levels(test_cases(100), false);
}
static void under_random_physics(void **state) {
    try_levels(test_cases(100), true);
}

// A move longer than a cell dies in a hazard that it passes, so finer cells can kill a win that
// grazes one. Whether the two plays are alike until that happens.
static bool wins_by_a_graze(const Physics *physics, const Grid *grid, const World *cut) {
    const World whole = world_make(physics, grid);
    const Script *script = &verdict_judge(arena, envelopes, &whole, false)->route.script;
    State coarse = step_spawn(arena, &whole), fine = step_spawn(arena, cut);

    FOR_EACH (const Run, run, script)
        for (int tick = 0; tick < run->ticks; tick++) {
            step_advance(&whole, &coarse, run->buttons);
            step_advance(cut, &fine, run->buttons);
            if (fabs(coarse.x - fine.x) + fabs(coarse.y - fine.y) > 1e-9) return false;
            if (fine.status == STATUS_DEAD) return true;
        }
    return false;
}

static void cutting_the_tiles_changes_no_verdict(void **state) {
    int undecided = 0;
    const int levels = test_cases(60);
    for (int seed = 0; seed < levels; seed++) {
        Random random = {(uint64_t)seed + 81000};
        const Physics physics = skyline_physics();
        const Grid *grid = random_grid(&random, &physics);
        const World cut =
            world_of_tiles(&physics, cut_grid(grid, (Cuts){2 + seed % 3, 2 + seed % 7}));

        const Verdict whole = kept_promise(&random, &physics, grid, seed);
        const Verdict finer = kept_promise(&random, &cut.physics, cut.grid, seed);
        undecided += finer == VERDICT_UNDECIDED;
        if (whole != VERDICT_UNDECIDED && finer != VERDICT_UNDECIDED &&
            is_no(whole) != is_no(finer) &&
            !(is_no(finer) && wins_by_a_graze(&physics, grid, &cut)))
            fail_msg("seed %d: the cut level disagrees\n%s", seed, draw_grid(grid));
        test_teardown(NULL);
    }
    assert_true(undecided * 20 <= levels);
}

static void a_no_holds_for_every_rounding(void **state) {
    int counts[VERDICT_COUNT] = {0};
    const int levels = test_cases(30);
    for (int seed = 0; seed < levels; seed++) {
        Random random = {(uint64_t)seed + 82000};
        const Physics physics = seed % 2 ? random_physics(&random) : skyline_physics();
        const World plain = world_make(&physics, random_grid(&random, &physics));
        const World world = roughened(&random, &plain);

        const Verdict verdict = kept_promise(&random, &world.physics, world.grid, seed);
        const Grid *other = rounded_otherwise(&random, world.grid);
        if (is_no(verdict) &&
            kept_promise(&random, &world.physics, other, seed) == VERDICT_COMPLETABLE)
            fail_msg("seed %d: another rounding is won\n%s", seed, draw_grid(other));
        counts[verdict]++;
        test_teardown(NULL);
    }
    print_message("%d completable, %d unreachable, %d undecided\n", counts[VERDICT_COMPLETABLE],
                  counts[VERDICT_UNREACHABLE_GOAL], counts[VERDICT_UNDECIDED]);
    assert_true(counts[VERDICT_COMPLETABLE] > levels / 10 &&
                counts[VERDICT_UNREACHABLE_GOAL] > levels / 10);
}

RUN_TESTS(TEST(cutting_the_tiles_changes_no_verdict), TEST(a_no_holds_for_every_rounding),
          TEST(under_skyline_physics), TEST(under_random_physics))
