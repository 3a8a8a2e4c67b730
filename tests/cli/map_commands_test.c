// Each command on a map, through the real binary.
#include "support/maps.h"
#include "support/support.h"

static const char FLAT[] = ".P....G.\n"
                           "########\n";
static const char GAP[] = ".P............G.\n"
                          "###..........###\n";
static const char HALF_STEP[] = ".P........G.\n"
                                "####..______\n";

static void put_project(const char *rows) {
    assert_int_equal(shell("mkdir -p maps").status, 0);
    put_file("maps/.hoplint.yaml", MAPS_SETTINGS);
    put_file("maps/ground.tsx", maps_tileset(true));
    put_file("maps/a.tmx", maps_tmx(rows));
}

static void a_folder_gives_its_maps_with_places_and_drawn_excerpts(void **state) {
    put_project(GAP);
    const Result result = shell("hoplint check");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "maps/a.tmx:6:5: error[unreachable-goal]: ");
    assert_contains(result.out, " (layer 'Ground', x 2, y 1)\n"
                                "   |\n"
                                " 0 | .P............G.\n"
                                " 1 | ###..........###\n"
                                "   |   ^----------~\n");

    assert_int_equal(shell("hoplint check --write-baseline known.json").status, 0);
    assert_int_equal(shell("hoplint check --baseline known.json").status, 0);
}

static void a_room_with_no_goal_is_told_of_worlds(void **state) {
    put_project(".P......\n########\n");
    assert_contains(shell("hoplint check").out,
                    "nothing here is what `legend` selects as a goal; if this is one room of a "
                    "level, set `source: {world: true}`");
}

static void show_draws_cut_tiles_on_request(void **state) {
    put_project(HALF_STEP);
    assert_contains(shell("hoplint show maps/a.tmx").out,
                    "Each tile is played as 1×2 cells. `--cells` draws them.\n");

    const char *cells = shell("hoplint show maps/a.tmx --cells").out;
    assert_contains(cells, "    1 ####........\n"
                           "      ####..######\n");
    assert_lacks(cells, "--cells");
    assert_contains(shell("hoplint show maps/a.tmx --cells --format json").out,
                    "\"####..######\"], \"cuts\": {\"across\": 1, \"down\": 2}}");
}

static void show_marks_cells_that_are_not_exact(void **state) {
    put_project(HALF_STEP);
    assert_int_equal(shell("sed -i \"s/y='8' width='16' height='8'/y='7' width='16' height='9'/\" "
                           "maps/ground.tsx")
                         .status,
                     0);
    assert_contains(shell("hoplint show maps/a.tmx").out, "only approximated in 6 cells");

    const char *cells = shell("hoplint show maps/a.tmx --cells").out;
    assert_contains(cells, "####..======\n");
    assert_contains(cells, "= a floor runs through it");
    assert_contains(shell("hoplint show maps/a.tmx --cells --format json").out, "\"......======\"");
}

static void a_route_on_cut_tiles_replays_to_the_goal(void **state) {
    put_project(HALF_STEP);
    const Result route = shell("hoplint route maps/a.tmx");
    assert_int_equal(route.status, 0);

    const Result replay = shell("hoplint replay maps/a.tmx \"$(hoplint check --format json "
                                "| sed -n 's/.*\"inputs\": \"\\([^\"]*\\).*/\\1/p')\"");
    assert_int_equal(replay.status, 0);
    assert_contains(replay.out, "goal");
}

static void fix_leaves_a_map_alone_and_says_so(void **state) {
    put_project(GAP);
    put_file("maps/b.tmx", maps_tmx(FLAT));
    const Result result = shell("hoplint fix maps");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "maps/a.tmx:6:5: left alone[unreachable-goal]: ");
    assert_contains(result.out, "in its editor (layer 'Ground', x 2, y 1)\n");
    assert_contains(result.out, "2 maps left alone");
    assert_string_equal(get_file("maps/a.tmx"), maps_tmx(GAP));
}

static void the_hook_lints_the_maps_that_use_a_changed_file(void **state) {
    put_project(FLAT);
    put_file("maps/b.tmx", maps_tmx(GAP));
    put_file("unused.tsx", maps_tileset(true));

    // Only a.tmx uses this tileset, which lies outside the folder of the settings.
    put_file("shared.tsx", maps_tileset(false));
    assert_int_equal(shell("sed -i s,ground.tsx,../shared.tsx, maps/a.tmx").status, 0);

    const Result result = shell("hoplint check --only-levels shared.tsx");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "maps/a.tmx:");
    assert_lacks(result.out, "b.tmx");

    assert_int_equal(shell("hoplint check --only-levels unused.tsx").status, 0);
    assert_contains(shell("hoplint check --only-levels maps/ground.tsx maps/b.tmx 2>&1").out,
                    "Checked 1 level:");
}

RUN_TESTS(TEST(a_room_with_no_goal_is_told_of_worlds),
          TEST(a_folder_gives_its_maps_with_places_and_drawn_excerpts),
          TEST(show_draws_cut_tiles_on_request), TEST(show_marks_cells_that_are_not_exact),
          TEST(a_route_on_cut_tiles_replays_to_the_goal), TEST(fix_leaves_a_map_alone_and_says_so),
          TEST(the_hook_lints_the_maps_that_use_a_changed_file))
