// Which kind a tile or an object is, by the selectors that match it.
#include "level/reading.h"

// A row of tiles 0 to 3 in Cave/Floor, and above it a box, and a point in the third column.
static const char MAP[] =
    "<map orientation='orthogonal' width='4' height='2' tilewidth='16' tileheight='16'>"
    "<tileset firstgid='1' name='rock' tilewidth='16' tileheight='16' tilecount='4' columns='4'>"
    "<tile id='3' class='Spike'><properties><property name='damage' value='1.0'/></properties>"
    "</tile></tileset>"
    "<group name='Cave'><layer name='Floor' width='4' height='2'>"
    "<data encoding='csv'>0,0,0,0,1,2,3,4</data></layer></group>"
    "<objectgroup name='Things'><object name='Box' x='0' y='0' width='32' height='16'/>"
    "<object name='Dot' x='40' y='16'><point/></object></objectgroup></map>";

static void check_legends(const Case *cases, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const char *yaml = text_format(arena, "legend: {%s}", cases[i].text);
        const char *rows = reading("a.tmx", slice_of(MAP), yaml);
        if (strcmp(rows, cases[i].expected) != 0) fail_msg("%s gives %s", yaml, rows);
    }
}

static void keys_narrow_and_lists_widen(void **state) {
    static const Case CASES[] = {
        {"solid: {layer: Floor}", "..../####"},
        {"solid: {layer: Cave}", "..../####"},
        {"solid: {layer: Cave/Floor}", "..../####"},
        {"solid: {layer: 'F*r', tile: 1-2}", "..../.##."},
        {"solid: {layer: floor}", "..../...."},
        {"solid: {tileset: rock, tile: [0, 2]}", "..../#.#."},
        {"solid: [{tile: 0}, {name: '{Box,Crate}'}]", "##../#..."},
        {"hazard: {class: Spike}", "..../...^"},
        {"hazard: {property: {damage: 1}}", "..../...^"},
        {"hazard: {property: {damage: '*'}}", "..../...^"},
    };
    check_legends(CASES, COUNT_OF(CASES));
}

static void a_point_is_no_floor_and_a_marker_is_one_tile(void **state) {
    static const Case CASES[] = {
        {"solid: {layer: Things}", "##../...."},
        {"hazard: {layer: Things}", "^^^./...."},
        {"spawn: {name: Dot}, goal: {name: Box}", "GGP./...."},
        {"spawn: {name: Box}, solid: {tile: 0}", "P.../#..."},
    };
    check_legends(CASES, COUNT_OF(CASES));
}

static void a_thing_is_of_one_kind(void **state) {
    static const Case CASES[] = {
        {"hazard: {layer: Floor}, solid: {layer: Floor, tile: 0}", "..../#^^^"},
        {"empty: {layer: Floor}, solid: {layer: Floor, tile: 0}", "..../#..."},
        {"solid: {tile: 0-3}, empty: {tile: 1}, hazard: {tile: 1-2}", "..../#.^#"},
        {"goal: {layer: Floor}, hazard: {class: Spike}", "..../GGG^"},
        {"goal: {tile: 3}, hazard: {class: Spike}", "..../...G"},
    };
    check_legends(CASES, COUNT_OF(CASES));
}

RUN_TESTS(TEST(keys_narrow_and_lists_widen), TEST(a_point_is_no_floor_and_a_marker_is_one_tile),
          TEST(a_thing_is_of_one_kind))
