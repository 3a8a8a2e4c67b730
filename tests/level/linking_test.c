// Keys, doors, portals and ladders, from a text or a map to the grid that is played.
#include "author/editable_level.h"
#include "author/fix.h"
#include "support/maps.h"
#include "support/support.h"

#define TOKENS                                                                                     \
    "extends: classic\nrules: {incomplete: off}\nphysics: {spring_speed: 700}\n"                   \
    "legend: {empty: ., solid: '#', spawn: P, goal: G, ladder: H, spring: S, moving: ~,\n"         \
    "  locks: [{key: a, door: AX}, {key: 🔑, door: X}],\n"                                       \
    "  portals: [{from: 1, to: 2, press: true}, {from: 3, to: P}]}\n"

static Link link_at(const Grid *grid, int32_t column, int32_t row) {
    return *grid_link_at(grid, (Cell){column, row});
}

static void tokens_get_their_links(void **state) {
    const Grid *grid = &level_of("H......222.\n"
                                 "HPa🔑AX12223\n"
                                 "###########\n",
                                 TOKENS)
                            ->grid;
    assert_int_equal(grid_at(grid, (Cell){0, 0}), TILE_LADDER | TILE_ONE_WAY);
    assert_int_equal(grid_at(grid, (Cell){0, 1}), TILE_LADDER);
    assert_int_equal(grid_at(grid, (Cell){4, 1}), TILE_DOOR);

    const Keys locks[] = {1, 2, 1, 3};
    for (int32_t i = 0; i < COUNT_OF(locks); i++)
        assert_int_equal(link_at(grid, 2 + i, 1).locks, locks[i]);
    assert_true(cell_equals(link_at(grid, 6, 1).exit, (Cell){8, 1}) && link_at(grid, 6, 1).press);
    assert_true(cell_equals(link_at(grid, 10, 1).exit, grid->spawn) && !link_at(grid, 10, 1).press);
}

static void a_portal_needs_one_exit_with_room(void **state) {
    assert_string_equal(findings_of("PG.11..\n#######\n", TOKENS), "portal-exit@1:4");
    assert_string_equal(findings_of("PG1.2.2\n#######\n", TOKENS), "portal-exit@1:7");
    assert_string_equal(findings_of("PG..2.2\n#######\n", TOKENS), "");
    assert_string_equal(findings_in("a.yaml", "grid: |\n  PG.1\n  ####\n", TOKENS),
                        "portal-exit@2:6");
    assert_string_equal(findings_of(".....#.\nPG11.2.\n#######\n",
                                    TOKENS "overrides: {files: '*', physics: {hitbox: [12, 20]}}"),
                        "marker-blocked@2:6");
}

static void a_marker_may_stand_on_a_ladder_or_a_lift(void **state) {
    const char *yaml = TOKENS "overrides: {files: '*', rules: {marker-support: error}}";
    assert_lacks(findings_of("P.G\nH#~\n###\n", yaml), "marker-support");
    assert_contains(findings_of("P.G\nH#S\n###\n", yaml), "marker-support@1:3");
}

static const char *fixed(const char *text) {
    const Document document = document_of("a.txt", slice_of(text), TOKENS);
    return slice_copy(arena,
                      fix_document(arena, envelopes, &document, EVERY_LEVEL, (FixScope){0}).text);
}

static void fix_keeps_them_whole(void **state) {
    assert_string_equal(fixed("PaA1#2G\nH##\n#######\n"), "PaA1#2G\nH##....\n#######\n");

    const char *key_on_ledge = "....aG\n....##\n....##\n....##\n.P..##\n######\n";
    assert_string_equal(fixed(key_on_ledge), key_on_ledge);
}

static void links_follow_a_deleted_column(void **state) {
    const Level *level = level_of("P.aX1.2G\n#.######\n", TOKENS);
    EditableLevel *editable = editable_level_of(arena, level);
    editable_level_delete_column(editable, 1);

    const Grid *grid = &editable->level.grid;
    assert_true(link_at(grid, 1, 0).locks == 1 && link_at(grid, 2, 0).locks == 3);
    assert_int_equal(link_at(grid, 3, 0).exit.column, 5);
    assert_int_equal(link_at(&level->grid, 4, 0).exit.column, 6);
}

#define SELECTORS                                                                                  \
    "extends: classic\nrules: {incomplete: off}\nphysics: {spring_speed: 700}\n"                   \
    "legend: {solid: {collision: solid}, spawn: {name: P}, goal: {name: G}, pickup: {name: "       \
    "'K*'},\n"                                                                                     \
    "  ladder: {name: H}, spring: {name: S}, moving: {name: M},\n"                                 \
    "  locks: [{key: {name: K1}, door: {name: [D1, DX]}}, {key: {name: K2}, door: {name: DX}}],\n" \
    "  portals: [{from: {name: A}, to: {name: [B, C]}}, {from: {name: B}, to: {name: A}}]}\n"

#define OBJECT(name, x, y, width, height)                                                          \
    "<object name='" name "' x='" #x "' y='" #y "' width='" #width "' height='" #height "'/>\n"

// The first of the objects is on line 12.
static const char *map_with(const char *floor, const char *objects) {
    const char *map = maps_tmx(text_format(arena, "............\nP..........G\n%s\n", floor));
    const char *end = strstr(map, "</objectgroup>");
    put_file("ground.tsx", maps_tileset(true));
    put_file(".hoplint.yaml", SELECTORS);
    put_file("a.tmx", text_format(arena, "%.*s%s%s", (int)(end - map), map, objects, end));
    return shell("hoplint show a.tmx").out;
}

#define KEY_AND_DOOR OBJECT("K2", 18, 4, 8, 28) OBJECT("DX", 32, 0, 16, 48)
#define LADDER_AND_PORTAL OBJECT("H", 52, 0, 8, 32) OBJECT("A", 64, 0, 16, 32)
#define SPRING_AND_LIFT OBJECT("S", 80, 24, 16, 8) OBJECT("M", 80, 0, 32, 16)
#define DOOR_AND_PORTAL OBJECT("D1", 112, 0, 16, 32) OBJECT("B", 144, 0, 16, 32)
#define EVERY_KIND KEY_AND_DOOR LADDER_AND_PORTAL SPRING_AND_LIFT DOOR_AND_PORTAL

static void selectors_paint_each_kind(void **state) {
    const char *const floors[] = {"############", "########_###"};
    for (int i = 0; i < COUNT_OF(floors); i++) {
        assert_contains(map_with(floors[i], EVERY_KIND), "0 ..DHO~~D.O..\n"
                                                         "    1 PkDHOS.D.O.G\n"
                                                         "    2 ############\n");
        // 22 ticks to the first portal, and 8 from the middle of the second to the goal.
        assert_string_equal(shell("hoplint replay a.tmx 22R").out, "alive 22 146.0000 18.0000 0\n");
        assert_contains(shell("hoplint replay a.tmx 60R").out, "goal 30 ");
    }
}

static void a_door_is_as_thin_as_it_is_drawn(void **state) {
    map_with("############", OBJECT("K2", 16, 16, 16, 16) OBJECT("D1", 44, 0, 4, 32));
    assert_string_equal(shell("hoplint replay a.tmx 60R").out, "alive 60 32.0000 18.0000 0\n");
}

static void a_map_s_faults_are_at_their_objects(void **state) {
    const char *const cases[][2] = {
        {OBJECT("A", 64, 0, 16, 32), "a.tmx:12:1: error[portal-exit]: this portal has no exit"},
        {OBJECT("A", 32, 0, 16, 32) OBJECT("C", 64, 16, 0, 0) OBJECT("C", 128, 32, 0, 0),
         "a.tmx:14:1: error[portal-exit]: this is a second exit"},
        {OBJECT("K1", 32, 16, 16, 16) OBJECT("D1", 32, 0, 16, 32), "a key and a door lie in"},
        {OBJECT("DX", 32, 0, 16, 32) OBJECT("D1", 32, 0, 16, 32), "doors of two different locks"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        map_with("############", cases[i][0]);
        assert_contains(shell("hoplint check a.tmx --format short").out, cases[i][1]);
    }
}

static void the_picture_names_them(void **state) {
    map_with("############", EVERY_KIND);
    const char *svg = shell("hoplint route a.tmx --format svg").out;
    const char *const names[] = {">ladder<", ">spring<", ">moving<", ">key<", ">door<", ">portal<"};
    for (int i = 0; i < COUNT_OF(names); i++)
        assert_contains(svg, names[i]);
}

static void init_suggests_them(void **state) {
    map_with("############", OBJECT("Ladder", 32, 0, 16, 32) OBJECT("Trampoline", 64, 0, 16, 32)
                                 OBJECT("Lift", 96, 0, 16, 32));
    assert_int_equal(shell("rm .hoplint.yaml && hoplint init").status, 0);
    const char *yaml = get_file(".hoplint.yaml");
    assert_contains(yaml, "ladder:\n    # - {name: Ladder}");
    assert_contains(yaml, "spring:\n    # - {name: Trampoline}");
    assert_contains(yaml, "moving:\n    # - {name: Lift}");
}

RUN_TESTS(TEST(links_follow_a_deleted_column), TEST(tokens_get_their_links),
          TEST(a_portal_needs_one_exit_with_room), TEST(a_marker_may_stand_on_a_ladder_or_a_lift),
          TEST(fix_keeps_them_whole), TEST(selectors_paint_each_kind),
          TEST(a_door_is_as_thin_as_it_is_drawn), TEST(a_map_s_faults_are_at_their_objects),
          TEST(the_picture_names_them), TEST(init_suggests_them))
