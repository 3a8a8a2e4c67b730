#include "level/godot_scenes.h"

#define LIFT(type) NODE("Lift", type, ".") "position = Vector2(100, 0)\n" BOX_IN("Lift")

// What is unplaced, as "name cause: reach".
static const char *unplaced_in(const char *text) {
    Buffer out = {.arena = arena};
    const Map *map = map_of(text);
    FOR_EACH (const Unplaced, unplaced, &map->unplaced)
        buffer_printf(&out, "%s %s: %s", unplaced->object.traits.name, unplaced->cause,
                      bounds_of(&unplaced->reach));
    return buffer_text(&out);
}

static void a_body_that_is_made_to_move_is_unplaced(void **state) {
    assert_string_equal(unplaced_in(SCENE BOX ROOT LIFT("StaticBody2D")), "");
    assert_contains(unplaced_in(SCENE BOX ROOT LIFT("AnimatableBody2D")),
                    "Lift is an AnimatableBody2D");
    assert_contains(unplaced_in(SCENE BOX ROOT LIFT("RigidBody2D")), "Lift is a RigidBody2D");
    assert_contains(unplaced_in(SCENE BOX ROOT LIFT("CharacterBody2D")),
                    "Lift is a CharacterBody2D");
    assert_contains(unplaced_in(SCENE BOX ROOT NODE("Car", "PathFollow2D", ".")
                                    NODE("B", "StaticBody2D", "Car") BOX_IN("Car/B")),
                    "B follows a path");
    assert_contains(unplaced_in(SCENE BOX ROOT LIFT("StaticBody2D") NODE(
                        "R", "RemoteTransform2D", ".") "remote_path = NodePath(\"../Lift\")\n"),
                    "RemoteTransform2D");
}

static void so_is_what_the_scene_leaves_to_a_script(void **state) {
    assert_contains(unplaced_in(SCENE ROOT NODE("B", "StaticBody2D", ".")), "does not give");
    assert_contains(
        unplaced_in(SCENE ROOT NODE("B", "StaticBody2D", ".") NODE("S", "CollisionPolygon2D", "B")),
        "does not give");
    assert_contains(
        unplaced_in(SCENE ROOT
                    "[node name=\"B\" parent=\".\" instance_placeholder=\"res://b.tscn\"]\n"),
        "placeholder");
    assert_contains(unplaced_in(text_format(arena, SCENE ROOT NODE("B", "TileMapLayer", ".") "%s",
                                            cells_of("0 0 0 0 0 0"))),
                    "no TileSet");
    assert_contains(unplaced_in(SCENE USES("1", "res://Wall.cs") BOX ROOT NODE(
                        "B", "StaticBody2D", ".") "script = ExtResource(\"1\")\n" BOX_IN("B")),
                    "cannot follow");
}

static void a_one_way_wall_is_no_floor(void **state) {
    assert_string_equal(unplaced_in(SCENE BOX ROOT LIFT(
                            "StaticBody2D") "one_way_collision = true\nrotation = 0.3\n"),
                        "");
    assert_string_equal(unplaced_in(SCENE BOX ROOT LIFT(
                            "StaticBody2D") "one_way_collision = true\nrotation = 1.5708\n"),
                        "Lift is one-way, but is no floor: 92 -16 108 16");
}

static const char *animated(const char *name, const char *path, const char *values,
                            const char *more) {
    return unplaced_in(text_format(
        arena,
        SCENE BOX "[sub_resource type=\"Animation\" id=\"a\"]\n"
                  "tracks/0/type = \"value\"\ntracks/0/path = NodePath(\"%s\")\ntracks/0/keys = "
                  "{\"values\": [%s]}\n"
                  "[sub_resource type=\"AnimationLibrary\" id=\"l\"]\n_data = {&\"%s\": "
                  "SubResource(\"a\")}\n" ROOT
                  "scale = Vector2(2, 1)\n" LIFT("StaticBody2D") "%s" NODE(
                      "Play", "AnimationPlayer", "Lift") "libraries = {\"\": SubResource(\"l\")}\n",
        path, values, name, more));
}

static void an_animation_of_position_gives_the_whole_path(void **state) {
    assert_string_equal(animated("go", ".:position", "Vector2(100, -50), Vector2(130, 0)", ""),
                        "Lift is moved by an animation: 168 -58 292 8");
    assert_string_equal(animated("go", ".:rotation", "0.0, 3.0", ""),
                        "Lift is changed by an animation: none");
    assert_string_equal(animated("go", "CollisionShape2D:disabled", "false", "disabled = true\n"),
                        "Lift is changed by an animation: 168 -8 232 8");
    assert_string_equal(animated("go", ".:modulate", "Color(1, 1, 1, 1)", ""), "");
    assert_string_equal(animated("RESET", ".:position", "Vector2(100, 0)", ""), "");
}

static bool changes_lift(const char *script, bool is_own) {
    const char *line = "script = ExtResource(\"1\")\ngate = NodePath(\"Lift\")\n";
    put_file("a.gd", script);
    return *unplaced_in(text_format(
        arena,
        SCENE USES("1", "res://a.gd") BOX ROOT
        "%s" NODE("Lift", "StaticBody2D", ".") "unique_name_in_owner = true\n%s" BOX_IN("Lift")
            NODE("Sprite", "Sprite2D", "Lift"),
        is_own ? "" : line, is_own ? line : ""));
}

static void a_script_counts_where_it_changes_the_body(void **state) {
    static const char *const OWN[] = {
        "\tposition.x += 2",
        "\tif hit: queue_free()",
        "\tself.rotation=a",
        "\tqueue_free.call_deferred()",
        "\t$CollisionShape2D.set_deferred(\"disabled\", true)",
        "\t$CollisionShape2D.shape.size.x = 9",
        "\tcreate_tween().tween_property(self, \"position:y\", 0, 1)",
        "extends Breakable",
        "\tbox.disabled = true\n@onready var box: CollisionShape2D = $CollisionShape2D"};
    static const char *const LEVELS[] = {"\t$Lift.queue_free()", "\t%Lift.position = top",
                                         "\tget_node(\"Lift/CollisionShape2D\").disabled = true",
                                         "@export var gate: Node2D\n\tgate.free()"};
    static const char *const HARMLESS[] = {"extends StaticBody2D",
                                           "\t# position.x += 2",
                                           "\tif position.x == 2: print(position)",
                                           "\t$Sprite.position.y = 3",
                                           "\tbody.queue_free()",
                                           "\tvar at = global_position",
                                           "\tprint(\"position\")",
                                           "\ttween.tween_property($Sprite, \"scale\", big, 1)"};

    for (int32_t i = 0; i < COUNT_OF(OWN); i++)
        if (!changes_lift(OWN[i], true)) fail_msg("missed %s", OWN[i]);
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++)
        if (!changes_lift(LEVELS[i], false)) fail_msg("missed %s", LEVELS[i]);
    for (int32_t i = 0; i < COUNT_OF(HARMLESS); i++)
        if (changes_lift(HARMLESS[i], true)) fail_msg("minded %s", HARMLESS[i]);
    assert_false(changes_lift("\tqueue_free()", false));
}

RUN_TESTS(TEST(a_body_that_is_made_to_move_is_unplaced),
          TEST(so_is_what_the_scene_leaves_to_a_script), TEST(a_one_way_wall_is_no_floor),
          TEST(an_animation_of_position_gives_the_whole_path),
          TEST(a_script_counts_where_it_changes_the_body))
