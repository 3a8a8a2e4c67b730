// Windows, against a count made by replaying every timing.
#include "analysis/windows/fair_widths.h"
#include "analysis/windows/route_windows.h"
#include "support/move_levels.h"

static const char NO_DASH[] = "physics: {dash: none}";

static const char *gaps(int count, int width) {
    Buffer top = {.arena = arena}, floor = {.arena = arena};
    buffer_puts(&top, ".P.C..........");
    buffer_puts(&floor, "##############");
    for (int i = 0; i < count; i++) {
        buffer_repeat(&top, '.', width + 12);
        buffer_repeat(&floor, '.', width);
        buffer_repeat(&floor, '#', 12);
    }
    return text_format(arena, "%sG\n%s#\n", buffer_text(&top), buffer_text(&floor));
}

static RouteHops hops_of(const char *level, const char *settings) {
    Judgement *judgement = study_of(level, settings)->check.judgement;
    assert_int_equal(judgement->verdict, VERDICT_COMPLETABLE);
    route_windows_ensure(judgement, WIDEST_WINDOW_MS);
    return judgement->route.hops;
}

// The most ticks in a row at which a full jump wins, with right held throughout.
static int counted_window(const char *level, const char *settings) {
    const World world = level_world(level_of(level, settings));
    int most = 0;
    for (int tick = 1, in_a_row = 0; tick < 600; tick++) {
        in_a_row = wins(&world, text_format(arena, "%dR 200RJ 900R", tick)) ? in_a_row + 1 : 0;
        most = max_int(most, in_a_row);
    }
    return most;
}

static void a_gap_has_the_window_that_replays_count(void **state) {
    const char *const games[] = {NO_DASH, "extends: classic", "extends: godot",
                                 "physics: {dash: none, tick_rate: 120}"};
    for (int game = 0; game < COUNT_OF(games); game++)
        for (int width = 3; width <= 4; width++) {
            const char *level = gaps(1, width);
            const Physics *physics = &level_of(level, games[game])->settings->physics;
            const int counted = min_int(counted_window(level, games[game]),
                                        window_ticks_for(physics, WIDEST_WINDOW_MS));
            assert_in_range(hops_of(level, games[game]).items[0].window.ticks, counted - 1,
                            counted + 1);
        }
}

static void a_window_says_what_its_play_takes(void **state) {
    const HopWindow five = hops_of(gaps(1, 5), NO_DASH).items[0].window;
    assert_in_range(five.ticks, 2, 4);
    assert_int_equal(five.takes, TAKES_COYOTE_TIME);
    assert_int_equal(hops_of(gaps(1, 3), NO_DASH).items[0].window.takes, 0);
    assert_int_equal(hops_of(gaps(1, 3), "").items[0].window.takes, 0);
    assert_true(hops_of(gaps(1, 12), "").items[0].window.takes & TAKES_DASH_JUMP);
    assert_true(hops_of(gaps(1, 7), "physics: {dash: none, air_jumps: 1}").items[0].window.takes &
                TAKES_AIR_JUMP);

    const char *low = "^^^^^^^^^^^^^^^^^\n.................\n.................\n"
                      ".P.C...........G.\n#######..########\n";
    assert_true(hops_of(low, NO_DASH).items[0].window.takes & TAKES_SHORT_JUMP);
}

static void a_drop_has_nothing_to_time_and_a_wall_any_timing(void **state) {
    assert_int_equal(
        hops_of(".P.C.....\n####.....\n.......G.\n#########\n", "").items[0].window.ticks, 0);
    assert_int_equal(
        hops_of("........G.\n......####\n.P.C..####\n##########\n", "").items[0].window.ticks, 30);
}

static void spare_sp_goes_to_the_narrowest_hops(void **state) {
    const RouteHops hops = hops_of(gaps(4, 5), "");
    int dashes = 0, narrow = 0;
    FOR_EACH (const RouteHop, leg, &hops) {
        assert_int_equal(leg->dashes, 0);
        assert_in_range(leg->window.frugal_ticks, 2, 4);
        dashes += leg->window.dashes;
        narrow += leg->window.ticks < 5;
    }
    assert_int_equal(dashes, 3);
    assert_int_equal(narrow, 1);
}

static void hard_hop_is_quiet_where_sp_or_another_way_eases_it(void **state) {
    assert_string_equal(findings_of(gaps(1, 5), NO_DASH), "hard-hop@2:14");
    assert_string_equal(findings_of(gaps(1, 5), ""), "");
    assert_string_equal(findings_of(gaps(1, 4), NO_DASH), "");
    assert_string_equal(
        findings_of(gaps(1, 4), "{physics: {dash: none}, rules: {hard-hop: {min_window: 250}}}"),
        "hard-hop@2:14");

    // The way over the top costs more, so the route takes the gap.
    const char *round = "..--....--.............\n"
                        ".......................\n"
                        ".P.C.................G.\n"
                        "####.....##############\n";
    assert_in_range(hops_of(round, NO_DASH).items[0].window.ticks, 2, 4);
    assert_string_equal(findings_of(round, NO_DASH), "");
}

static void tight_hop_looks_past_a_hop_with_a_wide_window(void **state) {
    const char *const settings =
        "{physics: {jump_speed: 466, run_speed: 150}, rules: {hard-hop: off, hop-budget: off}}";
    const char *wall = "..........G.\n......######\n......######\n.P.C..######\n############\n";
    assert_string_equal(findings_of(wall, settings), "");

    const char *then_a_gap = "..........................G.\n"
                             "......######..............##\n"
                             "......######................\n"
                             ".P.C..######................\n"
                             "############................\n";
    assert_contains(findings_of(then_a_gap, settings), "tight-hop@2:12");
}

// `check` stops at a window that is wide enough, and `route` measures it all.
static void a_window_is_narrow_however_far_it_is_followed(void **state) {
    int narrow = 0;
    for (int seed = 0; seed < test_cases(130); seed++) {
        Random random = {(uint64_t)seed};
        const Physics physics = seed % 3 ? skyline_physics() : random_physics(&random);
        World world = world_make(&physics, random_grid(&random, &physics));
        if (seed % 2) world = with_moves(&random, &world, seed / 2 % MOVE_TURNS);
        Judgement *judgement = verdict_judge(arena, envelopes, &world, false);
        if (judgement->verdict != VERDICT_COMPLETABLE) continue;

        route_windows_ensure(judgement, 80);
        RouteHops quick = judgement->route.hops;
        UNSHARE(arena, &quick);
        route_windows_ensure(judgement, WIDEST_WINDOW_MS);
        for (int i = 0; i < quick.count && !judgement->windows_cut_short; i++) {
            const RouteHop *full = &judgement->route.hops.items[i];
            const bool under = route_windows_is_under(judgement, full, 80);
            if (under != route_windows_is_under(judgement, &quick.items[i], 80) ||
                (under && full->window.ticks != quick.items[i].window.ticks))
                fail_msg("seed %d, hop %d: %d or %d", seed, i, quick.items[i].window.ticks,
                         full->window.ticks);
            narrow += under;
        }
    }
    assert_true(narrow > 0);
}

// Each level is linted with all that the others have left in the cache, and with an empty one.
static void what_is_known_of_hops_changes_no_finding(void **state) {
    for (int seed = 0; seed < test_cases(40); seed++) {
        Random random = {(uint64_t)seed};
        const Physics physics = skyline_physics();
        const Level *level = level_of(draw_grid(random_grid(&random, &physics)), NO_DASH);
        Envelopes fresh = {0};
        const Findings warm = lint_level(arena, envelopes, level, &(Selection){0})->check.findings;
        const Findings cold = lint_level(arena, &fresh, level, &(Selection){0})->check.findings;
        arena_free(&fresh.arena);

        assert_int_equal(warm.count, cold.count);
        for (int i = 0; i < warm.count; i++)
            assert_string_equal(warm.items[i].message, cold.items[i].message);
    }
    assert_true(envelopes->fair_hops.count > 0);
}

static void the_fair_widths_are_those_that_hard_hop_accepts(void **state) {
    const Physics *physics = &level_of(gaps(1, 3), NO_DASH)->settings->physics;
    assert_int_equal(fair_widths_widest(envelopes, physics, (Crossing){0}, 0), 5);
    assert_int_equal(fair_widths_widest(envelopes, physics, (Crossing){0}, 80), 4);
    assert_int_equal(fair_widths_widest(envelopes, physics, (Crossing){.rise = 4}, 0), -1);
    assert_int_equal(fair_widths_widest(envelopes, physics, (Crossing){.spikes = true}, 0), 2);
    assert_int_equal(fair_widths_widest(envelopes, physics, (Crossing){.headroom = 2}, 0), 3);

    assert_int_equal(study_of(".P.C...^^....G\n##############\n", NO_DASH)->verdict,
                     VERDICT_COMPLETABLE);
    assert_int_equal(study_of(".P.C...^^^^..G\n##############\n", NO_DASH)->verdict,
                     VERDICT_UNREACHABLE_GOAL);
}

RUN_TESTS(TEST(what_is_known_of_hops_changes_no_finding),
          TEST(a_gap_has_the_window_that_replays_count), TEST(a_window_says_what_its_play_takes),
          TEST(a_drop_has_nothing_to_time_and_a_wall_any_timing),
          TEST(spare_sp_goes_to_the_narrowest_hops),
          TEST(hard_hop_is_quiet_where_sp_or_another_way_eases_it),
          TEST(tight_hop_looks_past_a_hop_with_a_wide_window),
          TEST(a_window_is_narrow_however_far_it_is_followed),
          TEST(the_fair_widths_are_those_that_hard_hop_accepts))
