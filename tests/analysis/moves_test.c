// The promises of verdicts and traps under each move, alone and mixed, on seeded random levels.
#include "search/any_route.h"
#include "support/move_levels.h"

typedef enum { ENDED_ALIVE, ENDED_DEAD = 1, ENDED_WON = 2 } Ending;

// Plays at random, each time from a state that an earlier play got to. Returns the endings met.
static int play_on(Random *random, const World *world, State start, int rounds) {
    enum { KEPT = 512 };
    State kept[KEPT] = {start};
    int endings = ENDED_ALIVE;
    for (int round = 0, count = 1; round < rounds; round++) {
        State state = kept[random_int(random, 0, count - 1)];
        Masher masher = {.random = random, .climbs = true};
        for (int tick = 0; tick < world->physics.tick_rate && state.status == STATUS_ALIVE; tick++)
            step_advance(world, &state, mash(&masher, &world->physics));

        if (state.status != STATUS_ALIVE)
            endings |= state.status == STATUS_GOAL ? ENDED_WON : ENDED_DEAD;
        else if (count < KEPT)
            kept[count++] = state;
    }
    return endings;
}

static State after(const World *world, const Script *script) {
    State state = step_spawn(arena, world);
    FOR_EACH (const Run, run, script)
        for (int tick = 0; tick < run->ticks; tick++)
            step_advance(world, &state, run->buttons);
    return state;
}

typedef struct {
    int verdicts[VERDICT_COUNT];
    int ridden; // undecided, for want of what moves
    int traps, unsettled;
} Tally;

// The player is put back at rest, since the trap is one for a player who stands in it.
static bool escapes(Random *random, const World *world, const Trap *trap, Plight plight) {
    const Mishap *mishap = &trap->mishaps[plight];
    if (mishap->place == NONE) return false;
    State state = after(world, &mishap->inputs);
    assert_int_equal(state.status, STATUS_ALIVE);

    if (state.motion.grounded) state.motion.vx = 0;
    if (plight == PLIGHT_SOFT_LOCK && !trap->hopeless) state.motion.sp = 0;
    return play_on(random, world, state, 100) &
           (plight == PLIGHT_SOFT_LOCK ? ENDED_WON | ENDED_DEAD : ENDED_WON);
}

// A surface that a play gets to, that is proved to have no way to the goal, and that the hunt took
// for safe; or NONE.
static int missed_trap(const Judgement *judgement, const Traps *traps) {
    const Terrain *terrain = &judgement->terrain;
    if (traps->unsupported || traps->keys_untried || terrain_prize(terrain) != TILE_GOAL)
        return NONE;

    Indexes surfaces = {0};
    for (int surface = 0; surface < terrain->surface_count; surface++)
        if (traps->dead_ends[surface] == NONE) PUSH(arena, &surfaces, surface);
    Search *search = search_copy(arena, judgement->search, NULL);
    search_survey(search, &surfaces);
    any_route_explore(search, 20000, true);

    FOR_EACH (const int32_t, surface, &surfaces) {
        const int node = play_tree_best(search_tree(search), *surface);
        if (node == NONE) continue;

        Arena scratch = {0};
        Bound *bound =
            bound_new(&scratch, terrain, &terrain->world, (BoundOptions){.max_ticks = 20000});
        bound_start_on(bound, *surface, terrain->world.physics.dash.pool,
                       play_tree_state(search_tree(search), node)->motion.keys);
        const bool hopeless = bound_rules_out_win(bound);
        arena_free(&scratch);
        if (hopeless) return *surface;
    }
    return NONE;
}

static void try_level(int seed, int turn, Tally *tally) {
    Random random = {(uint64_t)seed * MOVE_TURNS + (uint64_t)turn + 900000};
    const Physics physics = seed % 2 ? random_physics(&random) : skyline_physics();
    const World plain = world_make(&physics, random_grid(&random, &physics));
    const World world = with_moves(&random, &plain, turn);
    const Judgement *judgement = verdict_judge(arena, envelopes, &world, false);
    const Verdict verdict = judgement->verdict;
    tally->ridden += judgement->leaves_model;
    tally->verdicts[verdict] += !judgement->leaves_model;

    const char *fault = NULL;
    if (verdict == VERDICT_COMPLETABLE) {
        if (after(&world, &judgement->route.script).status != STATUS_GOAL)
            fault = "the inputs lose";
        const Traps traps = traps_find(judgement);
        tally->traps += traps.found.count;
        tally->unsettled += traps.unsettled.count > 0;
        FOR_EACH (const Trap, trap, &traps.found)
            if (escapes(&random, &world, trap, PLIGHT_SOFT_LOCK) ||
                escapes(&random, &world, trap, PLIGHT_DEAD_END))
                fault = "random play escapes a trap";

        const int missed = missed_trap(judgement, &traps);
        if (missed != NONE) {
            const Place *floor = terrain_place(&judgement->terrain, missed);
            fault =
                text_format(arena, "the trap at %d:%d is missed", floor->row + 1, floor->first + 1);
        }
    } else if (verdict != VERDICT_UNDECIDED) {
        if (play_on(&random, &world, step_spawn(arena, &world), 400) & ENDED_WON)
            fault = "random play wins";
    }
    if (fault) fail_msg("seed %d, %s: %s\n%s", seed, turn_name(turn), fault, draw_grid(world.grid));
}

static void each_move_keeps_the_promises(void **state) {
    const int levels = test_cases(20);
    Tally all = {0};
    for (int turn = 0; turn < MOVE_TURNS; turn++) {
        Tally tally = {0};
        for (int seed = 0; seed < levels; seed++) {
            try_level(seed, turn, &tally);
            test_teardown(NULL);
        }

        const int *verdicts = tally.verdicts;
        const int no = verdicts[VERDICT_UNREACHABLE_GOAL] + verdicts[VERDICT_SP_EXHAUSTED];
        print_message(
            "%-14s %d yes, %d no, %d undecided, %d need a ride; %d traps, unsettled in %d levels\n",
            turn_name(turn), verdicts[VERDICT_COMPLETABLE], no, verdicts[VERDICT_UNDECIDED],
            tally.ridden, tally.traps, tally.unsettled);
        all.verdicts[VERDICT_UNREACHABLE_GOAL] += no;
        all.verdicts[VERDICT_UNDECIDED] += verdicts[VERDICT_UNDECIDED];
        all.traps += tally.traps;
    }

    assert_true(all.verdicts[VERDICT_UNREACHABLE_GOAL] > levels && all.traps > levels);
    assert_true(all.verdicts[VERDICT_UNDECIDED] * 100 <= 3 * levels * MOVE_TURNS);
}

// The hunt for traps starts a tall player on a spring under a low ceiling, with no room to appear.
// In the first level no corner of the tile has room either.
static void a_spring_under_a_ceiling_is_no_trap(void **state) {
    enum { SPRING_TURN = 8, WEDGED = 59, HANGING = 119 };
    assert_string_equal(turn_name(SPRING_TURN), "spring");

    Tally wedged = {0}, hanging = {0};
    try_level(WEDGED, SPRING_TURN, &wedged);
    try_level(HANGING, SPRING_TURN, &hanging);
    assert_int_equal(wedged.verdicts[VERDICT_COMPLETABLE], 1);
    assert_int_equal(hanging.verdicts[VERDICT_COMPLETABLE], 1);
    assert_int_equal(hanging.traps + hanging.unsettled, 0);
}

RUN_TESTS(TEST(a_spring_under_a_ceiling_is_no_trap), TEST(each_move_keeps_the_promises))
