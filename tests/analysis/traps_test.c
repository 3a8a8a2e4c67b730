// Random play never escapes from a place that is reported as a trap.
#include "base/buffer.h"
#include "support/rough_levels.h"

static bool escapes(Random *random, const Terrain *terrain, int surface, int sp,
                    bool death_counts) {
    const World *world = &terrain->world;
    const Place *place = terrain_place(terrain, surface);
    for (int play = 0; play < 30; play++) {
        State state = {.x = random_real(random, place->x.low, place->x.high),
                       .y = axis_stop_before(&world->down, place->row),
                       .facing = 1,
                       .motion = {.sp = (int16_t)sp, .grounded = true, .coyote = 1}};
        Masher masher = {.random = random};
        for (int tick = 0; tick < 8 * world->physics.tick_rate && state.status == STATUS_ALIVE;
             tick++)
            step_advance(world, &state, mash(&masher, &world->physics));
        if (state.status == STATUS_GOAL || (death_counts && state.status == STATUS_DEAD))
            return true;
    }
    return false;
}

static void traps_hold(void **state) {
    int soft_locks = 0, dead_ends = 0;
    for (int seed = 0; seed < test_cases(150); seed++) {
        Random random = {(uint64_t)seed + 5000};
        const Physics physics = seed % 2 ? random_physics(&random) : skyline_physics();
        World world = world_make(&physics, random_grid(&random, &physics));
        if (seed % 15 == 3) world = roughened(&random, &world);
        Arena scratch = {0};
        const Judgement *judgement = verdict_judge(&scratch, envelopes, &world, false);
        const Traps traps =
            judgement->verdict == VERDICT_COMPLETABLE ? traps_find(judgement) : (Traps){0};
        FOR_EACH (const Trap, trap, &traps.found) {
            const int soft_lock = trap->mishaps[PLIGHT_SOFT_LOCK].place;
            const int dead_end = trap->mishaps[PLIGHT_DEAD_END].place;
            soft_locks += soft_lock != NONE;
            dead_ends += dead_end != NONE;
            if ((soft_lock != NONE && escapes(&random, &judgement->terrain, soft_lock,
                                              trap->hopeless ? physics.dash.pool : 0, true)) ||
                (dead_end != NONE &&
                 escapes(&random, &judgement->terrain, dead_end, physics.dash.pool, false)))
                fail_msg("seed %d: random play escapes\n%s", seed, draw_grid(world.grid));
        }
        arena_free(&scratch);
    }
    print_message("%d soft locks, %d dead ends\n", soft_locks, dead_ends);
    assert_true(soft_locks >= 3 && dead_ends >= 10);
}

static void one_trap_is_one_finding(void **state) {
    const char *stepped = ".P..C........G.\n######....#####\n######....#####\n######....#####\n####"
                          "##....#####\n#######...#####\n########.######\n###############\n";
    assert_string_equal(findings_of(stepped, ""), "soft-lock@8:9");
    const char *two = ".PC.........G.\n###..###..####\n###..###..####\n###..###..####\n###..###..##"
                      "##\n##############\n";
    assert_string_equal(findings_of(two, ""), "soft-lock@6:4 soft-lock@6:9");
}

static void a_trap_that_no_play_gets_to_is_none(void **state) {
    assert_string_equal(findings_of(".P..C....G.\n###########\n###...#####\n###########\n", ""),
                        "");
    assert_string_equal(findings_of(".P..C......G.\n#####---#####\n#####...#####\n#####...#####\n##"
                                    "###...#####\n#####...#####\n#############\n",
                                    ""),
                        "");
}

static void a_refill_that_does_not_help_is_still_a_lock(void **state) {
    const char *pit = ".P...........G.\n######....#####\n######....#####\n######....#####\n######."
                      "C..#####\n###############\n";
    assert_string_equal(findings_of(pit, ""), "dead-end-checkpoint@5:8");
    assert_string_equal(findings_of(pit, "rules: {dead-end-checkpoint: off}"), "soft-lock@6:7");
}

static void nothing_is_a_trap_near_an_unmodelled_tile(void **state) {
    const char *ladder = ".P..C.......G.\n######...#####\n######...#####\n######...#####\n######H.."
                         "#####\n##############\n";
    assert_string_equal(
        findings_of(
            ladder,
            "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G, unmodelled: H}"),
        "");
}

static void a_pit_that_is_reached_only_after_winning_is_no_trap(void **state) {
    const char *yaml = "extends: classic\nsource: {goal: pickups}",
               *pit = "######.##\n######.##\n######.##\n######.##\n######.##\n#########\n";
    assert_string_equal(findings_of(text_format(arena, "#########\n.P..*....\n%s", pit), yaml), "");
    assert_string_equal(findings_of(text_format(arena, "#########\n.P.**....\n%s", pit), yaml), "");
    assert_string_equal(findings_of(text_format(arena, "#########\n*P..*....\n%s", pit), yaml),
                        "soft-lock@8:7");
}

static void a_lock_that_dashes_would_open_says_so(void **state) {
    const char *chamber = ".P..C...............\n"
                          "######...###########\n"
                          "######.............#\n"
                          "######.............#\n"
                          "######............G#\n"
                          "######...........###\n"
                          "#...##...........###\n"
                          "#...##...........###\n"
                          "#---##.#.........###\n"
                          "#................###\n"
                          "#................###\n"
                          "####################\n";
    assert_contains(study_of(chamber, "rules: {tight-hop: off, hard-hop: off}")
                        ->check.findings.items[0]
                        .message,
                    "with no SP left");
    const char *pit = ".P..C.......G.\n######...#####\n######...#####\n######...#####\n######...###"
                      "##\n##############\n";
    assert_contains(study_of(pit, "")->check.findings.items[0].message, "gets here is stuck");
}

static void the_inputs_of_a_trap_get_there(void **state) {
    const Study *study = study_of(".P..C.......G.\n######...#####\n######...#####\n######...#####\n"
                                  "######...#####\n##############\n",
                                  "");
    const Terrain *terrain = &study->check.judgement->terrain;
    Script script = {0};
    Problem problem = {0};
    assert_true(
        script_parse(arena, slice_of(study->check.findings.items[0].inputs), &script, &problem));

    State now = step_spawn(arena, &terrain->world);
    FOR_EACH (const Run, run, &script)
        for (int tick = 0; tick < run->ticks; tick++)
            step_advance(&terrain->world, &now, run->buttons);
    assert_int_equal(terrain_place(terrain, terrain_surface_under(terrain, &now))->row, 5);
}

static void one_floor_is_one_finding(void **state) {
    const char *split = ".P.......................G.\n"
                        "###..################..####\n"
                        "###..################..####\n"
                        "###..################..####\n"
                        "###..################..####\n"
                        "###..^^^^^^^^^^^^^^^^..####\n"
                        "###########################\n";
    assert_string_equal(findings_of(split, "extends: classic"), "dead-end@7:4");
}

static void a_checkpoint_is_judged_from_where_the_player_appears(void **state) {
    const char *yaml = "extends: classic\nrules: {deadly-spawn: off}";
    assert_string_equal(findings_of("......C....\n...........\n.P.......G.\n#####...###\n", yaml),
                        "");
    assert_string_equal(findings_of(".P.......G.\n#####.C.###\n#####...###\n", yaml),
                        "dead-end-checkpoint@2:7");
    assert_string_equal(
        findings_of(".P.......G.\n#####...###\n#####...###\n#####.C.###\n#####...###\n", yaml),
        "dead-end-checkpoint@4:7");
}

static void a_pit_with_a_pickup_is_a_trap_if_another_is_then_lost(void **state) {
    const char *yaml = "extends: classic\nsource: {goal: pickups}";
    const char *pit = "######...####\n######...####\n######...####\n######...####\n"
                      "######...####\n######...####\n######.*.####\n#############\n";
    assert_string_equal(findings_of(text_format(arena, ".P.........*.\n%s", pit), yaml),
                        "soft-lock@9:7");
    // This one lies on the way, and has to be jumped over.
    assert_string_equal(findings_of(text_format(arena, ".P.*.........\n%s", pit), yaml),
                        "soft-lock@9:7");
    assert_string_equal(findings_of(text_format(arena, ".P...........\n%s", pit), yaml), "");
}

static const char *sealed_room(const char *inside, const char *outside) {
    return text_format(arena,
                       ".............#######\n"
                       ".............#.....#\n"
                       "1..P..C.%s..G.#%s#\n"
                       "####################\n",
                       outside, inside);
}

static void a_sealed_room_that_a_portal_leads_to_is_a_trap(void **state) {
    const char *yaml = "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G,"
                       " portals: [{from: '1', to: '2'}, {from: '3', to: '4'}]}";
    assert_string_equal(findings_of(sealed_room("..2..", "."), yaml), "soft-lock@4:15");
    assert_string_equal(findings_of(sealed_room(".2.C.", "."), yaml), "dead-end-checkpoint@3:18");
    assert_string_equal(findings_of(sealed_room(".2..3", "4"), yaml), "");
}

static void a_solid_bottom_edge_past_an_open_side_is_a_trap(void **state) {
    const char *level = ".P..C..G.#\n##########\n##########\n##########\n##########\n##########\n";
    assert_string_equal(findings_of(level, "physics: {edges: {left: open, bottom: wall}}"),
                        "soft-lock@6:1");
}

// A street of steps, with something in its middle.
static const char *long_street(const char *const middle[static 8]) {
    static const char *const BLOCK[] = {"..........", "..........", "....##....", "##########",
                                        "##########", "##########", "##########", "##########"};
    Buffer text = {.arena = arena};
    for (int row = 0; row < 8; row++) {
        buffer_puts(&text, row == 2 ? ".PC." : row > 2 ? "####" : "....");
        for (int block = 0; block < 600; block++)
            buffer_puts(&text, block == 500 ? middle[row] : BLOCK[row]);
        buffer_puts(&text, row == 2 ? ".G\n" : row > 2 ? "##\n" : "..\n");
    }
    return buffer_text(&text);
}

static void a_long_level_is_checked_to_its_end(void **state) {
    const char *yaml = "physics: {tick_rate: 240, coyote_ticks: 16, dash: {ticks: 28}}";
    const char *const pit[] = {"....", "....", "....", "#..#", "#..#", "#..#", "#..#", "####"};
    assert_string_equal(findings_of(long_street(pit), yaml), "soft-lock@8:5006");

    const char *air = "................";
    const char *const gap[] = {air, air, "................", air, air, air, air, air};
    assert_int_equal(study_of(long_street(gap), "physics: {dash: {pool: 1}}")->verdict,
                     VERDICT_UNREACHABLE_GOAL);
}

static void what_is_not_checked_is_said(void **state) {
    const char *pit = ".P..C.......G.\n######...#####\n######...#####\n######...#####\n"
                      "######...#####\n##############\n";
    assert_string_equal(findings_of(pit, "source: {unmodelled: true}"), "incomplete@6:7");
    assert_string_equal(findings_of(pit, "source: {unmodelled: true}\nignore: [soft-lock]"), "");
    assert_string_equal(findings_of(".P..C..G.\n#########\n", "source: {unmodelled: true}"), "");
}

RUN_TESTS(TEST(a_sealed_room_that_a_portal_leads_to_is_a_trap),
          TEST(a_solid_bottom_edge_past_an_open_side_is_a_trap),
          TEST(the_inputs_of_a_trap_get_there), TEST(one_floor_is_one_finding),
          TEST(a_checkpoint_is_judged_from_where_the_player_appears),
          TEST(a_pit_with_a_pickup_is_a_trap_if_another_is_then_lost),
          TEST(a_long_level_is_checked_to_its_end), TEST(what_is_not_checked_is_said),
          TEST(a_pit_that_is_reached_only_after_winning_is_no_trap),
          TEST(a_lock_that_dashes_would_open_says_so), TEST(traps_hold),
          TEST(one_trap_is_one_finding), TEST(a_trap_that_no_play_gets_to_is_none),
          TEST(a_refill_that_does_not_help_is_still_a_lock),
          TEST(nothing_is_a_trap_near_an_unmodelled_tile))
