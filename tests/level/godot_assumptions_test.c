// What is played, and what is said, where a scene leaves the player's collisions open.
#include "level/godot_scenes.h"

#define BODY(name, type, x) NODE(name, type, ".") "position = Vector2(" x ", 8)\n"
#define LEDGE(name, x) BODY(name, "StaticBody2D", x) BOX_IN(name)
#define WIDE "[sub_resource type=\"RectangleShape2D\" id=\"wide\"]\nsize = Vector2(224, 16)\n"
#define BRIDGE(type, more)                                                                         \
    BODY("Bridge", type, "144")                                                                    \
    more NODE("CollisionShape2D", "CollisionShape2D", "Bridge") "shape = SubResource(\"wide\")\n"
#define MARKER(name, x) NODE(name, "Marker2D", ".") "position = Vector2(" x ", 0)\n"
#define PLAYER(more)                                                                               \
    NODE("Start", "CharacterBody2D", ".") "position = Vector2(8, -8)\n" more BOX_IN("Start")

// Two ledges, too far apart to jump.
#define CHASM(resources)                                                                           \
    SCENE BOX WIDE resources ROOT LEDGE("West", "16") LEDGE("East", "272") MARKER("Exit", "280")

static const char *checked(const char *scene, const char *legend, const char *source) {
    put_file("level.tscn", scene);
    put_file(SETTINGS_FILE,
             text_format(arena,
                         "extends: classic\nsource: {%s}\nlegend: {solid: {collision: solid}, "
                         "spawn: {name: Start}, goal: {name: Exit}, %s}",
                         source, legend));
    return shell("hoplint check --format json level.tscn").out;
}

static void assert_outcome(const char *json, const char *verdict, const char *note) {
    assert_contains(json, text_format(arena, "\"verdict\": \"%s\"", verdict));
    if (note)
        assert_contains(json, note);
    else
        assert_lacks(json, "assumed-collision");
}

static void a_floor_that_may_move_gives_neither_a_yes_nor_a_no(void **state) {
    assert_outcome(checked(CHASM("") PLAYER(""), "", ""), "unreachable-goal", NULL);
    assert_outcome(checked(CHASM("") PLAYER("") BRIDGE("StaticBody2D", ""), "", ""), "completable",
                   NULL);

    const char *moving = CHASM("") PLAYER("") BRIDGE("AnimatableBody2D", "");
    assert_outcome(checked(moving, "", ""), "undecided", "the level was played without it");
    assert_outcome(checked(moving, "", "still: {name: Bridge}"), "completable", NULL);
    assert_outcome(checked(moving, "empty: {name: Bridge}", ""), "unreachable-goal", NULL);
    assert_outcome(checked(moving, "encounter: {name: Bridge}", ""), "unreachable-goal", NULL);
    assert_outcome(checked(moving, "hazard: {name: Bridge}", ""), "undecided", "where it is saved");
}

static void a_door_s_body_is_no_wall_of_its_own(void **state) {
    const char *scene = CHASM("") PLAYER("") BRIDGE("StaticBody2D", "") MARKER("Key", "40")
        NODE("Gate", "Node2D", ".") "position = Vector2(72, -8)\n" NODE("Body", "AnimatableBody2D",
                                                                        "Gate") BOX_IN("Gate/Body");
    const char *json = checked(scene, "locks: {key: {name: Key}, door: {name: Gate}}", "");
    assert_lacks(json, "assumed-collision");
    assert_contains(shell("hoplint show level.tscn").out, "P.kDDD.");
    assert_int_equal(shell("hoplint replay level.tscn 200R").status, 0);
}

#define SWAY(keys)                                                                                 \
    "[sub_resource type=\"Animation\" id=\"a\"]\ntracks/0/path = NodePath(\"Lift:position\")\n"    \
    "tracks/0/keys = {\"values\": [" keys "]}\n"                                                   \
    "[sub_resource type=\"AnimationLibrary\" id=\"l\"]\n_data = {\"go\": SubResource(\"a\")}\n"
#define LIFT                                                                                       \
    BODY("Lift", "AnimatableBody2D", "400")                                                        \
    BOX_IN("Lift") NODE("Play", "AnimationPlayer", ".") "libraries = {\"\": SubResource(\"l\")}\n"

static void a_known_path_spoils_only_the_proofs_near_it(void **state) {
    assert_outcome(checked(CHASM(SWAY("Vector2(450, 8)")) PLAYER("") LIFT, "", ""),
                   "unreachable-goal", "nothing near it");
    assert_outcome(checked(CHASM(SWAY("Vector2(60, 8)")) PLAYER("") LIFT, "", ""), "undecided",
                   "nothing near it");
}

#define GHOST BRIDGE("StaticBody2D", "collision_layer = 4\n")

static void only_the_layers_in_the_mask_stop_the_player(void **state) {
    assert_outcome(checked(CHASM("") PLAYER("") GHOST, "", ""), "unreachable-goal", NULL);
    assert_outcome(checked(CHASM("") PLAYER("collision_mask = 5\n") GHOST, "", ""), "completable",
                   NULL);

    const char *no_body = CHASM("") MARKER("Start", "8") GHOST;
    assert_outcome(checked(no_body, "", ""), "completable", "different physics layers");
    assert_outcome(checked(no_body, "", "collides_with: 1"), "unreachable-goal", NULL);
    assert_outcome(checked(no_body, "", "collides_with: [1, 3]"), "completable", NULL);
}

static void so_it_is_with_tiles(void **state) {
    put_file("level.tscn",
             text_format(arena, SCENE TILES ROOT GROUND "%s", cells_of("0 0 0 0 0 0 1 0 0 2 0 0")));
    static const char *const ROWS[][2] = {{"1", "\"#.\""}, {"3", "\".#\""}, {"[1, 3]", "\"##\""}};
    for (int32_t i = 0; i < COUNT_OF(ROWS); i++) {
        put_file(SETTINGS_FILE,
                 text_format(arena,
                             "legend: {solid: {collision: solid}}\nsource: {collides_with: %s}",
                             ROWS[i][0]));
        assert_contains(shell("hoplint show --format json level.tscn").out, ROWS[i][1]);
    }
}

static void the_keys_refuse_what_they_cannot_use(void **state) {
    assert_contains(config_of("source: {still: Bridge}")->failures.items[0].message, "selectors");
    assert_contains(config_of("source: {collides_with: [0]}")->failures.items[0].message,
                    "1 to 32");
}

RUN_TESTS(TEST(a_door_s_body_is_no_wall_of_its_own),
          TEST(a_floor_that_may_move_gives_neither_a_yes_nor_a_no),
          TEST(a_known_path_spoils_only_the_proofs_near_it),
          TEST(only_the_layers_in_the_mask_stop_the_player), TEST(so_it_is_with_tiles),
          TEST(the_keys_refuse_what_they_cannot_use))
