#include "level/godot_scenes.h"

static const Map *ground_of(const char *cells, const char *more) {
    return map_of(text_format(arena, SCENE TILES ROOT GROUND "%s%s", cells_of(cells), more));
}

static const MapTile *tile_at(const Map *map, int32_t x, int32_t y) {
    const Patch *patch = &ITEM(&map->patches, 0);
    const int32_t cell =
        patch->cells[(y - patch->first.row) * patch->width + x - patch->first.column];
    return cell ? &ITEM(patch->palette, cell - 1) : NULL;
}

static void each_encoding_gives_the_same_cells(void **state) {
    const Map *maps[] = {
        ground_of("-2 -1 0 1 0 0  1 0 0 0 0 0", ""),
        map_of(SCENE TILES ROOT GROUND
               "tile_map_data = PackedByteArray(\"AAD+////AAABAAAAAAABAAAAAAAAAAAAAAA=\")\n"),
        map_of(SCENE TILES ROOT NODE(
            "Map", "TileMap",
            ".") "tile_set = SubResource(\"tiles\")\nformat = 2\nlayer_1/name = \"Ground\"\n"
                 "layer_1/tile_data = PackedInt32Array(-2, 65536, 0, 1, 0, 0)\n"
                 "layer_2/enabled = false\nlayer_2/tile_data = PackedInt32Array(9, 0, 0)\n"),
    };
    for (int32_t i = 0; i < COUNT_OF(maps); i++) {
        assert_int_equal(maps[i]->patches.count, 1);
        const Patch *patch = &maps[i]->patches.items[0];
        assert_string_equal(patch->layer->name, "Ground");
        assert_true(patch->width == 4 && patch->height == 2);
        assert_true(patch->corner.x == -32 && patch->corner.y == -16);

        assert_true(tile_at(maps[i], -2, -1)->collision.items[0].one_way);
        assert_string_equal(bounds_of(&tile_at(maps[i], 1, 0)->collision), "0 0 16 16");
        assert_string_equal(tile_at(maps[i], 1, 0)->traits.tileset, "stone");
        assert_null(tile_at(maps[i], 0, 0));
    }
}

static void flip_bits_turn_the_polygons(void **state) {
    // By the bits: 1 is horizontal, 2 vertical and 4 transposed, which comes first.
    static const char *const BOUNDS[] = {"0 0 8 4", "8 0 16 4",  "0 12 8 16", "8 12 16 16",
                                         "0 0 4 8", "12 0 16 8", "0 8 4 16",  "12 8 16 16"};
    for (int32_t bits = 0; bits < 8; bits++) {
        const MapTile *tile =
            tile_at(ground_of(text_format(arena, "0 0 0 2 0 %d", bits << 12), ""), 0, 0);
        assert_string_equal(bounds_of(&tile->collision), BOUNDS[bits]);
        assert_int_equal(tile->collision.items[0].layers, 4);
        assert_int_equal(tile->traits.atlas.column, 2);
    }
}

static void an_alternative_has_its_own_polygons_and_data(void **state) {
    const Map *map = ground_of("0 0 0 0 0 0  1 0 0 0 0 1  2 0 7 0 0 0", "");
    assert_string_equal(properties_of(&tile_at(map, 0, 0)->traits), "secret=false");
    assert_string_equal(properties_of(&tile_at(map, 1, 0)->traits), "secret=true");
    assert_int_equal(tile_at(map, 1, 0)->collision.count, 0);
    assert_int_equal(tile_at(map, 2, 0)->collision.count, 0); // its source is gone
}

static void the_last_cell_for_a_place_counts(void **state) {
    const Map *map = ground_of("0 0 0 0 0 0  0 0 0 1 0 0  5 0 0 0 0 0  5 0 -1 -1 -1 -1", "");
    assert_int_equal(map->patches.items[0].width, 1);
    assert_int_equal(tile_at(map, 0, 0)->traits.atlas.column, 1);
}

static void a_layer_can_be_switched_off(void **state) {
    assert_int_equal(ground_of("0 0 0 0 0 0", "enabled = false\n")->patches.count, 0);
    assert_int_equal(
        tile_at(ground_of("0 0 0 0 0 0", "collision_enabled = false\n"), 0, 0)->collision.count, 0);
    assert_int_equal(tile_at(ground_of("0 0 0 0 0 0", "visible = false\n"), 0, 0)->collision.count,
                     1);
}

static void a_scaled_layer_has_larger_cells(void **state) {
    const Map *map = ground_of("1 1 0 1 0 0", "position = Vector2(5, 0)\nscale = Vector2(3, 2)\n");
    const Patch *patch = &map->patches.items[0];
    assert_true(patch->corner.x == 53 && patch->corner.y == 32);
    assert_true(patch->cell_width == 48 && patch->cell_height == 32);
    assert_string_equal(bounds_of(&tile_at(map, 1, 1)->collision), "0 0 48 8");
}

static void a_turned_layer_keeps_its_true_shapes(void **state) {
    const Map *map = ground_of("2 0 0 2 0 0", "rotation = 1.5708\n");
    assert_int_equal(map->patches.count + map->unplaced.count, 0);
    assert_string_equal(bounds_of(&ITEM(&map->objects, 0).shape), "-16 32 0 48");
    assert_string_equal(bounds_of(&ITEM(&map->objects, 0).collision), "-4 32 0 40");

    map = ground_of("2 0 0 1 0 0", "rotation = 1.5708\n");
    assert_contains(ITEM(&map->unplaced, 0).cause, "one-way tiles are no floors");
}

#define SCENE_TILES(path)                                                                          \
    "[gd_resource type=\"TileSet\" format=3]\n" USES(                                              \
        "1", path) "[sub_resource type=\"TileSetScenesCollectionSource\" id=\"s\"]\n"              \
                   "scenes/3/scene = ExtResource(\"1\")\n"                                         \
                   "[resource]\ntile_size = Vector2i(64, 64)\nsources/1 = SubResource(\"s\")\n"

static const char *with_scene_tile(void) {
    return text_format(arena,
                       SCENE USES("1", "res://tiles.tres") ROOT NODE(
                           "Things", "TileMapLayer", ".") "tile_set = ExtResource(\"1\")\n%s",
                       cells_of("2 -1 1 0 0 3"));
}

static void a_scene_tile_is_an_instance_in_the_middle_of_its_cell(void **state) {
    put_file("tiles.tres", SCENE_TILES("res://exit.tscn"));
    put_file("exit.tscn", SCENE BOX
             "[node name=\"Exit\" type=\"Area2D\"]\nposition = Vector2(0, 4)\n" BOX_IN("."));

    const MapObject *exit = object_named(map_of(with_scene_tile()), "Exit");
    assert_string_equal(exit->traits.scene, "exit.tscn");
    assert_string_equal(exit->layer->name, "Things");
    assert_string_equal(bounds_of(&exit->shape), "144 -36 176 -20");

    put_file("tiles.tres", SCENE_TILES("res://level.tscn"));
    assert_contains(fault_of(with_scene_tile()), "instances go in a circle");
}

static void what_cannot_be_read_is_refused_by_name(void **state) {
    static const char *const CASES[][2] = {
        {GROUND "tile_map_data = PackedByteArray(0, 0, 1, 2)", "cut short"},
        {GROUND "tile_map_data = PackedByteArray(1, 0)", "newer format"},
        {GROUND "tile_map_data = PackedByteArray(0, 256)", "out of range"},
        {GROUND "tile_map_data = PackedByteArray(\"A?\")", "base64"},
        {GROUND "tile_map_data = 3", "expected `PackedByteArray(...)`"},
        {NODE("Map", "TileMap", ".") "format = 1\n", "Godot 3"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(fault_of(text_format(arena, SCENE TILES ROOT "%s", CASES[i][0])),
                        CASES[i][1]);

    assert_contains(fault_of(text_format(arena, SCENE TILES "tile_shape = 1\n" ROOT GROUND "%s",
                                         cells_of("0 0 0 0 0 0"))),
                    "isometric");
    assert_contains(fault_of(text_format(arena, SCENE TILES ROOT GROUND "%s",
                                         cells_of("0 0 0 0 0 0  9999 9999 0 0 0 0"))),
                    "spans 10000 by 10000");
}

RUN_TESTS(TEST(each_encoding_gives_the_same_cells), TEST(flip_bits_turn_the_polygons),
          TEST(an_alternative_has_its_own_polygons_and_data),
          TEST(the_last_cell_for_a_place_counts), TEST(a_layer_can_be_switched_off),
          TEST(a_scaled_layer_has_larger_cells), TEST(a_turned_layer_keeps_its_true_shapes),
          TEST(a_scene_tile_is_an_instance_in_the_middle_of_its_cell),
          TEST(what_cannot_be_read_is_refused_by_name))
