// A move that the bound has not declared gives no proof.
#include "bound/fall_pruning.h"
#include "support/random_levels.h"

static const char WIDE_GAP[] = ".P....................G.\n"
                               "###..................###\n";
static const char PIT[] = ".P..C.......G.\n"
                          "######...#####\n"
                          "######...#####\n"
                          "######...#####\n"
                          "######...#####\n"
                          "##############\n";

// The spare bytes stand in for a key that was added to the physics and nowhere else.
static Physics with_a_new_key(void) {
    Physics physics = skyline_physics();
    physics.unused[0] = 1;
    return physics;
}

static const Judgement *judge(const Physics *physics, const Grid *grid) {
    const World world = world_make(physics, grid);
    return verdict_judge(arena, envelopes, &world, false);
}

static void a_new_key_leaves_a_gap_undecided(void **state) {
    const Physics known = skyline_physics(), unknown = with_a_new_key();
    const Grid *grid = &level_of(WIDE_GAP, "")->grid;
    assert_int_equal(judge(&known, grid)->verdict, VERDICT_UNREACHABLE_GOAL);
    assert_int_equal(judge(&unknown, grid)->verdict, VERDICT_UNDECIDED);
}

static void a_new_key_still_wins_but_proves_no_trap(void **state) {
    const Physics known = skyline_physics(), unknown = with_a_new_key();
    const Grid *grid = &level_of(PIT, "")->grid;
    assert_int_equal(traps_find(judge(&known, grid)).found.count, 1);

    const Judgement *judgement = judge(&unknown, grid);
    assert_int_equal(judgement->verdict, VERDICT_COMPLETABLE);
    assert_true(traps_find(judgement).unsupported);
    assert_null(
        fall_pruning_new(arena, &judgement->terrain, &judgement->terrain.world, NULL, false));
}

RUN_TESTS(TEST(a_new_key_leaves_a_gap_undecided), TEST(a_new_key_still_wins_but_proves_no_trap))
