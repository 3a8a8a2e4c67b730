// Tiled's maps, from the command line.
#include "level/tiled_maps.h"

static void the_example_is_clean_and_needs_its_bridge(void **state) {
    shell("cp -R \"$PROJECT/examples/maps/tiled/.\" .");
    const Result clean = shell("hoplint check --fail-on note --format json");
    assert_int_equal(clean.status, 0);
    assert_contains(clean.out, "\"verdict\": \"completable\"");

    const Result broken = shell("sed -i s/4,4,4/0,0,0/ quarry.tmx && hoplint check --format short");
    assert_int_equal(broken.status, 1);
    assert_contains(broken.out, "quarry.tmx:14:25: error[unreachable-goal]");
}

#define ROOM(marker)                                                                               \
    TMX(ROCK GROUND(                                                                               \
        "<data encoding='csv'>0,0,0,1,1,1</data>") "<objectgroup><object name='" marker            \
                                                   "' x='16' width='16' "                          \
                                                   "height='16'/></objectgroup>")
#define LEGEND                                                                                     \
    "extends: classic\nlegend: {solid: {layer: Ground}, spawn: {name: P}, goal: {name: G}}\n"

static void a_joined_world_is_linted_in_place_of_its_rooms(void **state) {
    put("rooms/west.tmx", ROOM("P"));
    put("rooms/east.tmx", ROOM("G"));
    put("land.world",
        "{'maps': [{'fileName': 'rooms/west.tmx'}, {'fileName': 'rooms/east.tmx', 'x': 48}]}");

    put_file(SETTINGS_FILE, LEGEND "source: {world: true}");
    static const char *const PATHS[] = {".", "rooms", "rooms/east.tmx", "land.world"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        const Result result = shell("hoplint check --format json %s", PATHS[i]);
        assert_int_equal(result.status, 0);
        assert_contains(result.out, "land.world");
        assert_lacks(result.out, ".tmx");
    }

    // A map that is in no world is still a level.
    put("rooms/stray.tmx", ROOM("G"));
    assert_contains(shell("hoplint check --format short").out, "rooms/stray.tmx:");

    put_file(SETTINGS_FILE, LEGEND);
    const Result apart = shell("hoplint check --format short");
    assert_contains(apart.out, "rooms/east.tmx:");
    assert_lacks(apart.out, "land.world");
}

RUN_TESTS(TEST(the_example_is_clean_and_needs_its_bridge),
          TEST(a_joined_world_is_linted_in_place_of_its_rooms))
