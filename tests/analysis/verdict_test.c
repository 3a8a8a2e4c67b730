// The promises of a verdict, on seeded random levels.
#include "support/random_levels.h"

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

RUN_TESTS(TEST(under_skyline_physics), TEST(under_random_physics))
