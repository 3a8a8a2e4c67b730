// What lies between the rooms of a joined world.
#include "support/maps.h"
#include "support/support.h"

typedef struct {
    const char *rows;
    Cell corner; // in tiles
} Placed;

static void put_world(Placed first, Placed second, const char *physics) {
    put_file("ground.tsx", maps_tileset(true));
    put_file("a.tmx", maps_tmx(first.rows));
    put_file("b.tmx", maps_tmx(second.rows));
    put_file("a.world", text_format(arena,
                                    "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": %d, \"y\": %d},"
                                    " {\"fileName\": \"b.tmx\", \"x\": %d, \"y\": %d}]}",
                                    16 * first.corner.column, 16 * first.corner.row,
                                    16 * second.corner.column, 16 * second.corner.row));
    put_file(SETTINGS_FILE, text_format(arena, "%ssource: {world: true}\nphysics: {%s}\n",
                                        MAPS_SETTINGS, physics));
}

// The rows, as "ROW/ROW".
static const char *drawn(void) {
    const Result result = shell("hoplint show a.world --format json");
    assert_int_equal(result.status, 0);

    Buffer rows = {.arena = arena};
    for (const char *at = strchr(strstr(result.out, "\"rows\""), '[') + 1; *at != ']'; at++)
        if (!strchr("\" \n", *at)) buffer_printf(&rows, "%c", *at == ',' ? '/' : *at);
    return buffer_text(&rows);
}

static const char *verdict(void) {
    const char *key = "\"verdict\": \"";
    const char *word = strstr(shell("hoplint check a.world --format json").out, key);
    assert_non_null(word);
    word += strlen(key);
    return text_format(arena, "%.*s", (int)strcspn(word, "\""), word);
}

static const char START[] = "P.\n##\n", END[] = ".G\n##\n";

static void the_void_is_what_the_nearest_edge_is(void **state) {
    const Placed start = {START, {0, 0}}, end = {END, {6, 0}};
    put_world(start, end, "edges: {left: wall, right: wall}");
    assert_string_equal(drawn(), "P.####.G/########");
    put_world(start, end, "edges: {left: open, right: open}");
    assert_string_equal(drawn(), "P......G/##....##");
    put_world(start, end, "edges: {left: wall, right: kill}");
    assert_string_equal(drawn(), "P.^^##.G/##^^####");
}

static void a_kill_edge_leaves_room_for_the_hitbox(void **state) {
    const Placed start = {START, {0, 0}}, end = {END, {6, 0}};
    put_world(start, end, "hitbox: [16, 16], edges: {left: kill, right: kill}");
    assert_string_equal(drawn(), "P..^^..G/##.^^.##");
}

static void a_tie_goes_to_the_wall_and_then_to_death(void **state) {
    const Placed start = {START, {0, 0}}, end = {END, {3, 0}};
    put_world(start, end, "edges: {left: wall, right: kill}");
    assert_string_equal(drawn(), "P.#.G/#####");
    put_world(start, end, "edges: {left: kill, right: open}");
    assert_string_equal(drawn(), "P.^.G/##^##");
}

static void the_sky_is_open_and_the_depths_kill(void **state) {
    put_world((Placed){"P...\n####\n", {0, 0}}, (Placed){"...G\n####\n", {4, 2}}, "");
    assert_string_equal(drawn(), "P...##../#####.../^^^#...G/^^######");
}

static void rooms_that_touch_have_no_edge(void **state) {
    put_world((Placed){START, {0, 0}}, (Placed){END, {2, 0}}, "");
    assert_string_equal(drawn(), "P..G/####");
    assert_string_equal(verdict(), "completable");
}

static void the_void_is_played(void **state) {
    const Placed start = {START, {0, 0}}, end = {END, {3, 0}};
    put_world(start, end, "edges: {top: wall, left: open, right: open}");
    assert_string_equal(verdict(), "completable");
    put_world(start, end, "edges: {top: wall}");
    assert_string_equal(verdict(), "unreachable-goal");
}

RUN_TESTS(TEST(the_void_is_what_the_nearest_edge_is), TEST(a_kill_edge_leaves_room_for_the_hitbox),
          TEST(a_tie_goes_to_the_wall_and_then_to_death), TEST(the_sky_is_open_and_the_depths_kill),
          TEST(rooms_that_touch_have_no_edge), TEST(the_void_is_played))
