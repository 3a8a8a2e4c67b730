#include "level/godot_scenes.h"

#define PLAYER                                                                                     \
    "[gd_scene format=3 uid=\"uid://hero\"]\n" BOX                                                 \
    "[node name=\"Hero\" type=\"CharacterBody2D\" groups=[\"players\"]]\nlives = 3\n"              \
    "metadata/team = \"red\"\n" BOX_IN(".") "position = Vector2(2, -8)\n" NODE(                    \
        "Feet", "Area2D", ".") "position = Vector2(0, 50)\n" BOX_IN("Feet")

static const char *foot_of(const MapObject *object) {
    return text_format(arena, "%g %g", object->foot.x, object->foot.y);
}

static void every_kind_of_value_is_read(void **state) {
    const Map *map = map_of(
        "; a comment\r\n[gd_scene load_steps=2 format=4]\r\n\r\n" ROOT
        "[node name=\"A \\\"b\\\" \\u00e9]\" type=\"Marker2D\" parent=\".\" groups=[\n\"g\",\n]]\n"
        "a = \"two\n[lines]\" ; more\nb = &\"name\"\nc = Array[int]([1, -2])\n\"d e\" = 1e-05\n"
        "f = {\n\"k\": [Vector2(inf, 0), null],\n}\ng = "
        "Object(InputEventKey,\"code\":32,\"x\":null)\n"
        "h = Dictionary[String, ExtResource(\"1\")]({})\ni = PackedStringArray(\"x\", \"y\")\nj = "
        "1\nj = 2\n");

    const Traits *traits = &object_named(map, "A \"b\" é]")->traits;
    assert_string_equal(properties_of(traits),
                        "a=two\n[lines] b=name c=1 c=-2 d e=1e-05 i=x i=y j=2");
    assert_string_equal(ITEM(&traits->groups, 0), "g");
}

static void a_fault_has_its_line(void **state) {
    static const char *const CASES[][2] = {
        {"", "1: expected a heading, such as `[gd_scene format=3]`"},
        {SCENE, "1: this file has no nodes, so it is no scene"},
        {"[gd_scene format=2]\n",
         "1: this file is from Godot 3 or older, and hoplint reads only Godot 4"},
        {SCENE ROOT "a = \"b\n", "3: this string has no end"},
        {SCENE ROOT "a = [1,\n2\n", "3: this bracket is never closed"},
        {SCENE ROOT "a = Vector2(1, 2\nb = 3", "4: expected `,` or `)`"},
        {SCENE ROOT "<<<<<<< HEAD\na = 1\n", "3: a merge conflict is left in this file"},
        {SCENE ROOT "a\n", "3: expected `key = value`"},
        {SCENE ROOT "rotation = nan\n", "3: expected a number of less than 2^32"},
        {SCENE ROOT ROOT, "3: this node has no `parent`, and only the first may lack one"},
        {SCENE ROOT INSTANCE("A", ".", "9"), "3: this is not the id of a resource in this file"},
        {SCENE USES("1", "res://a.scn") ROOT INSTANCE("A", ".", "1"),
         "2: 'a.scn' is in Godot's binary format, which hoplint does not read"},
        {SCENE USES("1", "uid://gone") ROOT INSTANCE("A", ".", "1"),
         "2: no .tscn or .tres file in the project has this resource's uid"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(fault_of(CASES[i][0]), CASES[i][1]);
}

static const Outlines *collision_of(const char *type, const char *properties) {
    const Map *map =
        map_of(text_format(arena,
                           SCENE "[sub_resource type=\"%s\" id=\"box\"]\n%s\n" ROOT NODE(
                               "Wall", "StaticBody2D", ".") BOX_IN("Wall"),
                           type, properties));
    return &object_named(map, "Wall")->collision;
}

static void shapes_are_centred_and_have_godots_defaults(void **state) {
    static const char *const CASES[][3] = {
        {"RectangleShape2D", "", "-10 -10 10 10"},
        {"RectangleShape2D", "extents = Vector2(3, 4)", "-3 -4 3 4"},
        {"CircleShape2D", "radius = 40.0", "-40 -40 40 40"},
        {"CapsuleShape2D", "", "-10 -15 10 15"},
        {"SegmentShape2D", "a = Vector2(-5, 0)", "-5 0 0 10"},
        {"ConvexPolygonShape2D", "points = PackedVector2Array(0, 0, 4, 0, 4, -6)", "0 -6 4 0"},
        {"ConcavePolygonShape2D", "segments = PackedVector2Array(0, 0, 4, 0, 9, 9, 9, 1)",
         "0 0 9 9"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(bounds_of(collision_of(CASES[i][0], CASES[i][1])), CASES[i][2]);

    // Going right, the ground is on the right.
    const Outline *floor = &ITEM(collision_of("WorldBoundaryShape2D", "distance = -40.0"), 0);
    assert_int_equal(floor->kind, OUTLINE_BEYOND);
    assert_true(floor->points.items[0].y == 40 &&
                floor->points.items[1].x > floor->points.items[0].x);
}

static void only_enabled_shapes_of_bodies_collide(void **state) {
    const Map *map =
        map_of(SCENE BOX ROOT NODE("Zone", "Area2D", ".") BOX_IN("Zone")
                   NODE("Open", "StaticBody2D", ".") BOX_IN("Open") "disabled = true\n" NODE(
                       "Ghost", "StaticBody2D", ".") "collision_layer = 0\n" BOX_IN("Ghost")
                       NODE("Off", "StaticBody2D", ".") "process_mode = 4\n" BOX_IN("Off"));

    assert_string_equal(bounds_of(&object_named(map, "Zone")->shape), "-16 -8 16 8");
    assert_string_equal(bounds_of(&object_named(map, "Open")->shape), "none");
    FOR_EACH (const MapObject, object, &map->objects)
        assert_string_equal(bounds_of(&object->collision), "none");
    assert_int_equal(map->unplaced.count, 0);
}

static void transforms_compose_until_a_plain_node(void **state) {
    const Map *map = map_of(
        SCENE ROOT "position = Vector2(100, 0)\nscale = Vector2(2, 3)\n" NODE("Turned", "Node2D", ".") "position = Vector2(1, 1)\nrotation = 1.5708\n" NODE(
            "A", "Marker2D",
            "Turned") "position = Vector2(10, 0)\n" NODE("B", "Marker2D",
                                                         "Turned") "position = Vector2(10, "
                                                                   "0)\ntop_level = true\n" NODE(
                                                                       "P"
                                                                       "l"
                                                                       "a"
                                                                       "i"
                                                                       "n",
                                                                       "N"
                                                                       "o"
                                                                       "d"
                                                                       "e",
                                                                       "T"
                                                                       "u"
                                                                       "r"
                                                                       "n"
                                                                       "e"
                                                                       "d")
                                                                       NODE("C", "Marker2D", "Turned/Plain") "position = Vector2(7, 7)\n" NODE(
                                                                           "Sign", "ColorRect",
                                                                           ".") "offset_left = "
                                                                                "5.0\n" NODE("D",
                                                                                             "Marke"
                                                                                             "r2D",
                                                                                             "Sign")
                                                                                    NODE(
                                                                                        "Skewed",
                                                                                        "Node2D",
                                                                                        ".") "skew "
                                                                                             "= "
                                                                                             "1."
                                                                                             "5708"
                                                                                             "\n" NODE(
                                                                                                 "E",
                                                                                                 "M"
                                                                                                 "a"
                                                                                                 "r"
                                                                                                 "k"
                                                                                                 "e"
                                                                                                 "r"
                                                                                                 "2"
                                                                                                 "D",
                                                                                                 "S"
                                                                                                 "k"
                                                                                                 "e"
                                                                                                 "w"
                                                                                                 "e"
                                                                                                 "d") "position = Vector2(0, 10)\n");

    assert_string_equal(foot_of(object_named(map, "A")), "102 33");
    assert_string_equal(foot_of(object_named(map, "B")), "10 0");
    assert_string_equal(foot_of(object_named(map, "C")), "7 7");
    assert_string_equal(foot_of(object_named(map, "D")), "110 0");
    assert_string_equal(foot_of(object_named(map, "E")), "80 0");
}

static void an_instance_stands_on_its_bodys_shape(void **state) {
    put_file("hero.tscn", PLAYER);
    const Map *map = map_of(SCENE USES("1", "res://hero.tscn")
                                ROOT INSTANCE("Player", ".", "1") "position = Vector2(40, 64)\n");

    const MapObject *player = object_named(map, "Player");
    assert_string_equal(foot_of(player), "42 64");
    assert_string_equal(player->traits.scene, "hero.tscn");
    assert_string_equal(ITEM(&player->traits.classes, 0), "CharacterBody2D");
    assert_true(!player->unlisted && object_named(map, "Feet")->unlisted);
}

static void later_scenes_override_earlier_ones(void **state) {
    put_file("hero.tscn", PLAYER);
    put_file("tall.tscn",
             SCENE USES("1", "hero.tscn") "[node name=\"Tall\" instance=ExtResource(\"1\") "
                                          "groups=[\"tall\"]]\nlives = 5\n"
                                          "[node name=\"CollisionShape2D\" parent=\".\" "
                                          "index=\"0\"]\nscale = Vector2(1, 2)\n");
    const Map *map = map_of(SCENE USES("1", "res://tall.tscn") ROOT INSTANCE(
        "Player", ".",
        "1") "metadata/team = \"blue\"\n"
             "[node name=\"CollisionShape2D\" parent=\"Player\"]\nposition = Vector2(0, 0)\n"
             "[node name=\"Gone\" parent=\"Player\"]\nposition = Vector2(9, 9)\n");

    const MapObject *player = object_named(map, "Player");
    assert_string_equal(bounds_of(&player->shape), "-16 -16 16 16");
    assert_string_equal(properties_of(&player->traits), "team=blue lives=5");
    assert_int_equal(player->traits.groups.count, 2);
}

static void a_script_gives_a_class_and_defaults(void **state) {
    put_file("door.gd",
             "class_name Door\nextends Area2D\n@export var locked: bool\n"
             "@export var to := \"cave\" # where\n@export_range(0, 9) var keys = 2\nvar own = 1\n");
    const Map *map = map_of(SCENE USES("1", "res://door.gd") ROOT NODE(
        "A", "Area2D", ".") "script = ExtResource(\"1\")\nkeys = 4\n");

    const Traits *traits = &object_named(map, "A")->traits;
    assert_string_equal(ITEM(&traits->classes, 0), "Door");
    assert_string_equal(properties_of(traits), "keys=4 locked=false to=cave");
}

static void a_uid_finds_a_scene_that_has_moved(void **state) {
    shell("mkdir cast");
    put_file("cast/hero.tscn", PLAYER);
    put_file("other.tscn", "[gd_scene format=3 uid=\"uid://other\"]\n" ROOT);
    static const char *const WAYS[] = {"uid=\"uid://hero\"", "path=\"uid://hero\"",
                                       "uid=\"uid://hero\" path=\"res://hero.tscn\"",
                                       "uid=\"uid://hero\" path=\"res://other.tscn\"",
                                       "uid=\"uid://stale\" path=\"res://cast/hero.tscn\""};
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        const Map *map = map_of(text_format(
            arena, SCENE "[ext_resource %s id=\"1\"]\n" ROOT INSTANCE("P", ".", "1"), WAYS[i]));
        assert_string_equal(object_named(map, "P")->traits.scene, "cast/hero.tscn");
    }
}

// Projects that came from Godot 3 number both kinds of resource from 1.
static void inner_and_outer_resources_have_their_own_ids(void **state) {
    put_file("hero.tscn", PLAYER);
    const Map *map = map_of(SCENE USES(
        "2", "res://hero.tscn") "[sub_resource type=\"Animation\" id=\"2\"]\n"
                                "[sub_resource type=\"Animation\" id=\"3\"]\n" ROOT INSTANCE(
                                    "P", ".", "2"));
    assert_string_equal(object_named(map, "P")->traits.scene, "hero.tscn");
}

// Scenes 1.tscn to LAST.tscn, each with `copies` instances of the next.
static const char *fault_of_chain(int32_t last, int32_t copies) {
    for (int32_t i = 1; i <= last; i++) {
        Buffer text = {.arena = arena};
        buffer_printf(&text, SCENE USES("1", "%d.tscn") ROOT, i + 1);
        for (int32_t copy = 0; i < last && copy < copies; copy++)
            buffer_printf(&text, INSTANCE("N%d", ".", "1"), copy);
        put_file(text_format(arena, "%d.tscn", i), buffer_text(&text));
    }
    return fault_of(SCENE USES("1", "1.tscn") ROOT INSTANCE("A", ".", "1"));
}

static void instancing_has_limits(void **state) {
    assert_string_equal(fault_of_chain(64, 1), "no problem");
    assert_contains(fault_of_chain(65, 1), "at most 64 deep");
    assert_contains(fault_of_chain(12, 10), "at most 500,000 nodes");

    put_file("a.tscn", SCENE USES("1", "res://level.tscn") ROOT INSTANCE("Again", ".", "1"));
    assert_string_equal(fault_of(SCENE USES("1", "a.tscn") ROOT INSTANCE("A", ".", "1")),
                        "2: in a.tscn:4:1: instances go in a circle: 'level.tscn' holds itself");
}

static void bare_headings_count_as_values(void **state) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, SCENE ROOT);
    for (int32_t i = 0; i < 4000000; i++)
        buffer_puts(&text, "[a]");
    assert_string_equal(fault_of(buffer_text(&text)),
                        "3: a file may hold at most 4,000,000 values");
}

static void a_long_name_counts_in_each_instance(void **state) {
    Buffer name = {.arena = arena};
    buffer_repeat(&name, 'n', 1000000);
    put_file("long.tscn",
             text_format(arena, SCENE ROOT NODE("%s", "Node", "."), buffer_text(&name)));

    Buffer text = {.arena = arena};
    buffer_puts(&text, SCENE USES("1", "long.tscn") ROOT);
    for (int32_t i = 0; i < 200; i++)
        buffer_printf(&text, INSTANCE("N%d", ".", "1"), i);
    assert_contains(fault_of(buffer_text(&text)), "past the limit of 40,000,000");
}

RUN_TESTS(TEST(every_kind_of_value_is_read), TEST(a_fault_has_its_line),
          TEST(shapes_are_centred_and_have_godots_defaults),
          TEST(only_enabled_shapes_of_bodies_collide), TEST(transforms_compose_until_a_plain_node),
          TEST(an_instance_stands_on_its_bodys_shape), TEST(later_scenes_override_earlier_ones),
          TEST(a_script_gives_a_class_and_defaults), TEST(a_uid_finds_a_scene_that_has_moved),
          TEST(inner_and_outer_resources_have_their_own_ids), TEST(instancing_has_limits),
          TEST(bare_headings_count_as_values), TEST(a_long_name_counts_in_each_instance))
