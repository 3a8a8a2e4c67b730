// Which way the route takes, and the rules about what it leaves out.
#include "analysis/meant/meant_route.h"
#include "analysis/meant/shortcut.h"
#include "support/move_levels.h"

// The floor row at which each hop lands, counted from 0.
static const char *landings(const char *level, const char *settings) {
    const Study *study = study_of(level, settings);
    const World world = level_world(study->check.level);
    assert_true(wins(&world, study->inputs));

    Buffer rows = {.arena = arena};
    FOR_EACH (const RouteHop, leg, &study->check.judgement->route.hops)
        buffer_printf(&rows, "%s%d", rows.length > 0 ? " " : "", leg->hop.landing.row);
    return buffer_text(&rows);
}

static void no_detour_only_splits_an_easy_hop(void **state) {
    const char *const street = ".P.C..............G.\n########....########\n";
    assert_string_equal(
        landings(text_format(arena, ".........--.........\n....................\n%s", street), ""),
        "3");

    assert_string_equal(landings(".P.C..............G.\n########...#########\n########...#########"
                                 "\n####################\n",
                                 ""),
                        "3 1");

    // A stone in the way is no detour, and a hard hop is worth one.
    assert_string_equal(landings(".P.C..............G.\n########..#.########\n", ""), "1 1");
    assert_string_equal(landings(".........--.........\n....................\n"
                                 ".P.C..............G.\n########.....#######\n",
                                 ""),
                        "0 3");
}

static const char FORK[] = "...............%c................\n"
                           "..........###########...........\n"
                           "................................\n"
                           "......##........................\n"
                           "................................\n"
                           ".PC............%c..............G.\n"
                           "#########...#######...##########\n";

static const char *fork_with(char above, char below) {
    return text_format(arena, FORK, above, below);
}

static void the_route_takes_the_branch_with_the_landmarks(void **state) {
    assert_string_equal(landings(fork_with('.', '.'), ""), "6 6");
    assert_string_equal(landings(fork_with('C', '.'), ""), "3 1 6");
    assert_string_equal(landings(fork_with('E', '.'), ""), "3 1 6");
    assert_string_equal(landings(fork_with('*', '.'), ""), "6 6");
    assert_string_equal(findings_of(fork_with('E', 'E'), ""), "off-route-encounter@1:16");
    assert_string_equal(findings_of(fork_with('E', 'E'), "extends: classic"), "");
}

static void a_side_trip_is_left_off_unless_via_names_it(void **state) {
    const char *const level = ".E......P...C...........G.\n##########################\n";
    assert_string_equal(findings_of(level, ""), "off-route-encounter@1:2");

    const char *const via = "route: {via: {column: 1, row: 0}}";
    assert_string_equal(findings_of(level, via), "");
    assert_int_equal(study_of(level, via)->check.judgement->route.length, 7 + 23 + 1);
}

// Each bay has a street with a checkpoint on a ledge above it, and a cellar with another.
static void a_long_route_is_steered_section_by_section(void **state) {
    enum { BAYS = 30 };
    static const char *const BAY[] = {
        "###############################", "...............................",
        "...............................", "...............................",
        "...............................", "...............C...............",
        "..........###########..........", "...............................",
        "......##.......................", "...............................",
        "...............................", "##--#####^^^#######^^^#########",
        "##..###########################", "##--...........C.......########",
        "###############################"};
    Buffer level = {.arena = arena};
    for (int row = 0; row < COUNT_OF(BAY); row++) {
        buffer_puts(&level, row == 10 ? "P" : BAY[row][0] == '#' ? "#" : ".");
        for (int bay = 0; bay < BAYS; bay++)
            buffer_puts(&level, BAY[row]);
        buffer_puts(&level, row == 10 ? "G\n" : BAY[row][0] == '#' ? "#\n" : ".\n");
    }

    int by_row[COUNT_OF(BAY)] = {0};
    FOR_EACH (const RouteHop, leg, &study_of(buffer_text(&level), "")->check.judgement->route.hops)
        by_row[leg->hop.landing.row]++;
    assert_int_equal(by_row[6], BAYS);
    assert_int_equal(by_row[14], 0);
}

static void via_is_followed_in_order(void **state) {
    const char *const level = fork_with('.', '.');
    assert_string_equal(landings(level, "route: {via: [{column: 15, row: 1}]}"), "3 1 6");
    assert_string_equal(landings(level, "route: {via: [{x: 15, y: 5}, {x: 15, y: 0}]}"),
                        "6 6 3 1 6");
    assert_string_equal(landings(text_format(arena, "; hoplint: {route: {via: none}}\n%s", level),
                                 "route: {via: [{column: 15, row: 1}]}"),
                        "6 6");
}

static void via_comes_back_down_to_the_street_rather_than_spend_a_dash(void **state) {
    const char *const level = "........................................\n"
                              "................######..................\n"
                              "........................................\n"
                              "...........---..........................\n"
                              "........................................\n"
                              ".P.......C............................G.\n"
                              "##########################...........###\n";
    assert_string_equal(landings(level, "route: {via: {column: 20, row: 0}}"), "3 1 6 6");
}

static const char *message_for(const char *level, const char *settings) {
    const Findings findings = study_of(level, settings)->check.findings;
    FOR_EACH (const Finding, finding, &findings)
        if (finding->rule == &RULE_MISSED_VIA.info) return finding->message;
    return "";
}

static void a_cell_that_is_not_passed_is_reported(void **state) {
    const char *const level = "......##.....\n.............\n.............\n.............\n"
                              ".............\n.P.C*......G.\n######...####\n######...####\n"
                              "######...####\n######...####\n######...####\n#############\n";
    assert_contains(message_for(level, "route: {via: {x: 6, y: 0}}"), "no way to it was found");
    assert_contains(message_for(level, "route: {via: {x: 7, y: 10}}"), "no way on from it");
    assert_contains(message_for(level, "route: {via: {x: 1, y: 0}}"), "too far from any floor");
    assert_contains(message_for(level, "route: {via: {x: 90, y: 0}}"), "outside the level");
    assert_contains(message_for(level, "{source: {goal: pickups}, route: {via: {x: 11, y: 5}}}"),
                    "cannot be steered");
    assert_string_equal(message_for(level, "route: {via: {x: 7, y: 4}}"), "");
    assert_true(config_of("route: {via: [3]}")->failures.count > 0);
}

static void a_shortcut_carries_its_inputs(void **state) {
    const char *const level = ".P.C........................G.\n"
                              "######........################\n";
    assert_string_equal(findings_of(level, ""), "");

    const char *const hole = ".P............C.......\n"
                             "###..#############..##\n"
                             "......................\n"
                             "......................\n"
                             "......................\n"
                             ".G............C.......\n"
                             "######################\n";
    const Study *study = study_of(hole, "");
    assert_string_equal(findings_of(hole, ""), "shortcut@2:3");
    const World world = level_world(study->check.level);
    assert_true(wins(&world, study->check.findings.items[0].inputs));
    assert_string_equal(findings_of(hole, "rules: {shortcut: {share: 0.1}}"), "");
}

static void every_meant_route_and_shortcut_wins(void **state) {
    int steered = 0;
    for (int seed = 0; seed < test_cases(130); seed++) {
        Random random = {(uint64_t)seed};
        const Physics physics = seed % 3 ? skyline_physics() : random_physics(&random);
        World world = world_make(&physics, random_grid(&random, &physics));
        if (seed % 2) world = with_moves(&random, &world, seed / 2 % MOVE_TURNS);

        Cells via = {0};
        for (int i = 0; i < 12; i++) {
            const Cell cell = {random_int(&random, 0, world.grid->width - 1),
                               random_int(&random, 0, world.grid->height - 1)};
            if (!grid_at(world.grid, cell))
                world.grid->tiles[grid_index(world.grid, cell)] = TILE_ENCOUNTER;
            if (i < seed % 4) PUSH(arena, &via, cell);
        }

        Judgement *judgement = verdict_judge(arena, envelopes, &world, false);
        if (judgement->verdict != VERDICT_COMPLETABLE) continue;
        meant_route_choose(judgement, world.grid, &via);
        assert_true(wins(&world, script_format(arena, &judgement->route.script)));
        steered += judgement->itinerary.waypoints.count > 0;

        const Shortcut shortcut = shortcut_find(arena, judgement, 0.9);
        if (shortcut.found) assert_true(wins(&world, script_format(arena, &shortcut.route.script)));
    }
    assert_true(steered > 10);
}

RUN_TESTS(TEST(via_comes_back_down_to_the_street_rather_than_spend_a_dash),
          TEST(a_long_route_is_steered_section_by_section), TEST(no_detour_only_splits_an_easy_hop),
          TEST(the_route_takes_the_branch_with_the_landmarks),
          TEST(a_side_trip_is_left_off_unless_via_names_it), TEST(via_is_followed_in_order),
          TEST(a_cell_that_is_not_passed_is_reported), TEST(a_shortcut_carries_its_inputs),
          TEST(every_meant_route_and_shortcut_wins))
