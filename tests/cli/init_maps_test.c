#include "support/support.h"

static const char *init(void) {
    const Result result = shell("rm -f " SETTINGS_FILE "; hoplint init");
    assert_int_equal(result.status, 0);
    return result.out;
}

// Uncomments the lines that go on with this text.
static void choose(const char *text) {
    shell("sed -i 's|# \\(%s\\)|\\1|' " SETTINGS_FILE, text);
}

static const char *tmx(const char *tileset, const char *layer, const char *objects) {
    return text_format(arena,
                       "<map orientation='orthogonal' width='6' height='2' tilewidth='16' "
                       "tileheight='16'>%s<layer name='%s' width='6' height='2'><data "
                       "encoding='csv'>0,0,0,0,0,0,1,1,1,1,1,1</data></layer>"
                       "<objectgroup name='Things'>%s</objectgroup></map>",
                       tileset, layer, objects);
}

#define TILESET(tiles)                                                                             \
    "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='4'>" tiles           \
    "</tileset>"
#define SHAPED "<tile id='0'><objectgroup><object width='16' height='16'/></objectgroup></tile>"
#define PLAYER "<object name='Player' x='0' y='0' width='16' height='16'/>"
#define EXIT "<object type='Exit' x='80' y='0' width='16' height='16'/>"

static void names_are_listed_ready_to_uncomment(void **state) {
    put_file("maps/a.tmx", tmx(TILESET(""), "Platforms", PLAYER EXIT));
    put_file("maps/b.tmx", tmx(TILESET(""), "Platforms", PLAYER EXIT));
    assert_contains(init(), "maps/*.tmx: 2 levels");
    assert_contains(get_file(SETTINGS_FILE), "solid:\n    # - {layer: Platforms} ");
    assert_contains(get_file(SETTINGS_FILE), "# 12 tiles\n");
    assert_contains(get_file(SETTINGS_FILE), "# 2 objects, one in each level\n");
    assert_int_equal(shell("hoplint check").status, 2);

    choose("- {layer: Platforms}");
    choose("- {name: Player}");
    choose("- {class: Exit}");
    assert_string_equal(shell("hoplint check").out, "Checked 2 levels: no findings.\n");
}

static void shapes_are_sure_unless_they_may_be_hit_boxes(void **state) {
    put_file("a.tmx", tmx(TILESET(SHAPED), "Tiles", PLAYER));
    assert_contains(init(), "./*.tmx: 1 level of 6 by 2 tiles");
    assert_contains(get_file(SETTINGS_FILE), "solid:\n    - {collision: solid} ");
    assert_contains(get_file(SETTINGS_FILE), "# goal: right");

    put_file("b.tmx", tmx(TILESET(SHAPED), "Coins", PLAYER));
    init();
    assert_contains(get_file(SETTINGS_FILE), "    - {layer: Tiles, collision: solid} ");
    assert_contains(get_file(SETTINGS_FILE), "    # - {layer: Coins, collision: solid} ");
}

static void a_file_outside_the_project_is_not_quoted(void **state) {
    put_file("t.tsx", "<tileset name='hush' tilewidth='16' tileheight='16' tilecount='4'>"
                      "<tile id='0' type='hush'><properties><property name='hush' value='hush'/>"
                      "</properties></tile></tileset>");
    put_file("game/a.tmx", tmx("<tileset firstgid='1' source='../t.tsx'/>", "Ground", PLAYER));
    const char *said = shell("cd game; hoplint init; cat " SETTINGS_FILE).out;
    assert_contains(said, "{layer: Ground}");
    assert_lacks(said, "hush");
}

static void a_name_cannot_break_out_of_its_comment(void **state) {
    put_file("a.tmx", tmx(TILESET(""), "a&#10;physics: {x&apos;} [1]", PLAYER EXIT));
    init();
    choose("- {layer: \"");
    choose("- {name: Player}");
    choose("- {class: Exit}");
    assert_string_equal(shell("hoplint check").out, "Checked 1 level: no findings.\n");
}

static void a_broken_map_is_named_and_kept(void **state) {
    put_file("a.tmx", "<map orientation='isometric' width='1' height='1' tilewidth='16' "
                      "tileheight='16'/>");
    assert_contains(init(), "isometric");
    assert_contains(get_file(SETTINGS_FILE), "'./*.tmx'");
}

static void rooms_without_spawns_may_be_a_world(void **state) {
    put_file("a.tmx", tmx(TILESET(SHAPED), "Tiles", PLAYER));
    put_file("b.tmx", tmx(TILESET(SHAPED), "Tiles", EXIT));
    put_file("all.world", "{\"maps\": [{\"fileName\": \"a.tmx\", \"x\": 0, \"y\": 0},"
                          " {\"fileName\": \"b.tmx\", \"x\": 96, \"y\": 0}]}");
    assert_contains(init(), "./*.world: 2 levels");
    assert_contains(get_file(SETTINGS_FILE), "1 of 2 rooms seem to have no spawn");

    choose("world: true");
    choose("- {name: Player}");
    choose("- {class: Exit}");
    assert_contains(shell("hoplint check").out, "Checked 1 level: no findings");
}

static void sheets_of_one_size_are_layers_if_they_are_named_so(void **state) {
    const char *const floor = "-1,-1,-1,-1,-1,-1\n-1,-1,-1,-1,-1,-1\n4,4,4,4,4,4\n";
    put_file("l/level_easy.csv", floor);
    put_file("l/level_hard.csv", floor);
    assert_contains(init(), "read 2 levels in 2 files");

    shell("rm l/*");
    put_file("l/level_1_terrain.csv", floor);
    put_file("l/level_1_player.csv", "-1,-1,-1,-1,-1,-1\n0,-1,-1,-1,-1,1\n-1,-1,-1,-1,-1,-1\n");
    assert_contains(init(), "read 1 level in 2 files");
    assert_contains(get_file(SETTINGS_FILE), "layers: ['*_terrain.csv', '*_player.csv']");

    choose("- {layer: terrain}");
    choose("- {layer: player, tile: 0}");
    shell("sed -i 's/^  goal:$/& {layer: player, tile: 1}/' " SETTINGS_FILE);
    assert_contains(shell("hoplint check").out, "Checked 1 level: no findings");
}

#define SCENE                                                                                      \
    "[gd_scene format=3]\n"                                                                        \
    "[ext_resource type=\"PackedScene\" path=\"res://player.tscn\" id=\"p\"]\n"                    \
    "[ext_resource type=\"PackedScene\" path=\"res://level.tscn\" id=\"l\"]\n"                     \
    "[sub_resource type=\"RectangleShape2D\" id=\"s\"]\nsize = Vector2(64, 16)\n"
#define ROOT "[node name=\"Root\" type=\"Node2D\"]\n"
#define BODY(name)                                                                                 \
    "[node name=\"" name "\" type=\"StaticBody2D\" parent=\".\"]\n"                                \
    "[node name=\"CollisionShape2D\" type=\"CollisionShape2D\" parent=\"" name "\"]\n"             \
    "shape = SubResource(\"s\")\n"
#define INSTANCE(name, id)                                                                         \
    "[node name=\"" name "\" parent=\".\" instance=ExtResource(\"" id "\")]\n"

static void the_scene_that_can_be_played_is_the_level(void **state) {
    put_file("project.godot", "");
    put_file("menu.tscn", "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]\n");
    put_file("crate.tscn", SCENE ROOT BODY("Box"));
    put_file("player.tscn", SCENE "[node name=\"Player\" type=\"CharacterBody2D\"]\n"
                                  "[node name=\"CollisionShape2D\" type=\"CollisionShape2D\" "
                                  "parent=\".\"]\nshape = SubResource(\"s\")\n");
    put_file("level.tscn", SCENE ROOT BODY("A") BODY("B") BODY("C") INSTANCE("Player", "p"));
    put_file("main.tscn", SCENE ROOT INSTANCE("Level", "l"));
    init();
    assert_contains(get_file(SETTINGS_FILE), "include:\n  - './level.tscn'\n\n");
    assert_contains(get_file(SETTINGS_FILE), "spawn:\n    # - {scene: 'player.tscn'}");

    put_file("level.tscn", SCENE ROOT BODY("A") BODY("B") BODY("C"));
    put_file("main.tscn", SCENE ROOT INSTANCE("Level", "l") INSTANCE("Player", "p"));
    assert_contains(init(), "level.tscn: left out, since it is a part of main.tscn");
    assert_contains(get_file(SETTINGS_FILE), "include:\n  - './main.tscn'\n\n");
}

RUN_TESTS(TEST(names_are_listed_ready_to_uncomment),
          TEST(shapes_are_sure_unless_they_may_be_hit_boxes),
          TEST(a_file_outside_the_project_is_not_quoted),
          TEST(a_name_cannot_break_out_of_its_comment), TEST(a_broken_map_is_named_and_kept),
          TEST(rooms_without_spawns_may_be_a_world),
          TEST(sheets_of_one_size_are_layers_if_they_are_named_so),
          TEST(the_scene_that_can_be_played_is_the_level))
