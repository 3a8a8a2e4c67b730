// A pickup is called fatal only if its inputs take it, and no play wins after taking it.
#include "analysis/traps/fatal_pickups.h"
#include "engine/replay.h"
#include "support/move_levels.h"

#define SHAFT "######...#####\n######...#####\n######...#####\n######...#####\n"
#define TOP ".P..C.......G.\n"

static const char OVER_SPIKES[] = TOP SHAFT "######.*.#####\n######...#####\n######^^^#####\n";

static bool touches(const Terrain *terrain, const State *state, int32_t pickup) {
    const Place *place = terrain_place(terrain, pickup);
    return state->status != STATUS_DEAD && span_holds(place->x, state->x) &&
           span_holds(terrain_row(terrain, place->row - 1)->overlap, state->y);
}

static void pickups_in_pits(void **state) {
    assert_string_equal(findings_of(OVER_SPIKES, ""), "fatal-pickup@6:8");
    const Finding *finding = study_of(OVER_SPIKES, "extends: classic")->check.findings.items;
    assert_string_equal(finding->message, "this pickup can be taken only by dying");
    assert_int_equal(finding->severity, SEVERITY_NOTE);
    assert_non_null(finding->inputs);

    const char *const trap = TOP SHAFT "######...#####\n######***#####\n##############\n";
    assert_string_equal(findings_of(trap, ""), "fatal-pickup@7:7 soft-lock@8:7");
    assert_contains(study_of(trap, "")->check.findings.items->message, "being trapped");
    assert_string_equal(findings_of(trap, "rules: {'*': off, fatal-pickup: note}"),
                        "fatal-pickup@7:7");
}

static void pickups_that_can_be_survived(void **state) {
    assert_string_equal(findings_of(".P..C..*..*.G.\n" SHAFT, ""), "");
    assert_string_equal(findings_of(TOP "######.*.#####\n##############\n", ""), "");
    assert_string_equal(findings_of(OVER_SPIKES, "physics: {air_jumps: 2}"), "");
    assert_string_equal(findings_of(OVER_SPIKES, "physics: {wall_jump: {speed: 500, push: 140}}"),
                        "");
}

static void a_pickup_out_of_reach_is_not_fatal(void **state) {
    const char *const level = TOP SHAFT "######^^^#####\n######.*.#####\n######^^^#####\n";
    assert_string_equal(findings_of(level, ""), "unreachable-marker@7:8");
    assert_string_equal(findings_of(level, "rules: {unreachable-marker: off}"), "");
}

static void strew_pickups(Random *random, Grid *grid) {
    for (int32_t i = 0; i < 12; i++) {
        Tiles *tiles = &grid->tiles[random_int(random, 0, grid->width * grid->height - 1)];
        if (*tiles == TILE_EMPTY) *tiles = TILE_PICKUP;
    }
}

// Plays at random from each tick near the end of the inputs, and so takes the pickup in many ways.
static void try_to_survive(Random *random, const Terrain *terrain, const Traps *traps,
                           const FatalPickup *pickup) {
    const World *world = &terrain->world;
    const int32_t ticks = script_ticks(&pickup->inputs);
    Replay replay = replay_start(arena, world, &pickup->inputs);
    while (replay_tick(&replay)) {
        for (int32_t tries = 0; replay.tick > ticks - 40 && tries < 4; tries++) {
            State state = replay.state;
            Masher masher = {.random = random, .climbs = true};
            bool taken = false;
            for (int32_t tick = 0; tick < 200 && state.status == STATUS_ALIVE; tick++) {
                taken |= touches(terrain, &state, pickup->place);
                const int32_t surface = terrain_surface_under(terrain, &state);
                if (taken && surface != NONE) {
                    assert_int_equal(pickup->fate, FATE_TRAP);
                    assert_int_not_equal(traps->dead_ends[surface], NONE);
                }
                step_advance(world, &state, mash(&masher, &world->physics));
            }
            assert_false(taken && state.status == STATUS_GOAL);
        }
    }
    assert_true(touches(terrain, &replay.state, pickup->place));
}

static void random_play_never_survives_one(void **state) {
    Random random = {16};
    int32_t proved = 0;
    for (int32_t round = 0; round < test_cases(26); round++) {
        const Physics physics = round % 3 ? skyline_physics() : random_physics(&random);
        Grid *grid = random_grid(&random, &physics);
        strew_pickups(&random, grid);
        World world = world_make(&physics, grid);
        if (round % 2) world = with_moves(&random, &world, round / 2 % MOVE_TURNS);

        const Judgement *judgement = verdict_judge(arena, envelopes, &world, false);
        if (judgement->verdict != VERDICT_COMPLETABLE) continue;
        const Terrain *terrain = &judgement->terrain;
        Indexes pickups = {0};
        for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
            if (terrain_place(terrain, place)->kind & TILE_PICKUP) PUSH(arena, &pickups, place);

        const Traps traps = traps_find(judgement);
        const FatalPickups found = fatal_pickups_find(judgement, &traps, &pickups);
        FOR_EACH (const FatalPickup, pickup, &found) {
            if (pickup->fate == FATE_UNKNOWN) continue;
            try_to_survive(&random, terrain, &traps, pickup);
            proved++;
        }
    }
    print_message("%d pickups proved fatal\n", proved);
    assert_true(proved >= 5);
}

RUN_TESTS(TEST(pickups_in_pits), TEST(pickups_that_can_be_survived),
          TEST(a_pickup_out_of_reach_is_not_fatal), TEST(random_play_never_survives_one))
