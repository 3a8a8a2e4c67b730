// Tiled's objects, templates, properties, collision shapes and worlds.
#include "level/tiled_maps.h"

#define THINGS(objects) "<objectgroup name='Things'>" objects "</objectgroup>"
#define JSON_THINGS(objects) "'layers': [{'type': 'objectgroup', 'objects': [" objects "]}]"
#define CORNER "<objectgroup><object x='0' y='0' width='4' height='2'/></objectgroup>"

static const MapObject *object_of(const char *text) {
    return &ITEM(&map_of("a.tmx", text)->objects, 0);
}

static void each_shape_is_the_same_in_xml_and_json(void **state) {
    static const char *const CASES[][3] = {
        {"width='8' height='4'>", "'width': 8, 'height': 4", "polygon 10,20 to 18,24"},
        {"width='8' height='4' rotation='90'>", "'width': 8, 'height': 4, 'rotation': 90",
         "polygon 6,20 to 10,28"},
        {"width='8' height='4'><ellipse/>", "'width': 8, 'height': 4, 'ellipse': true",
         "curve 10,20 to 18,24"},
        {"width='8' height='4'><capsule/>", "'width': 8, 'height': 4, 'capsule': true",
         "curve 10,20 to 18,24"},
        {"width='8'>", "'width': 8, 'height': 0, 'ellipse': false", "line 10,20 to 18,20"},
        {"><polyline points='0,0 -2.5,1'/>", "'polyline': [{'x': 0, 'y': 0}, {'x': -2.5, 'y': 1}]",
         "line 7.5,20 to 10,21"},
        {"><polygon points='0,0 4,0 4,-4'/>",
         "'polygon': [{'x': 0, 'y': 0}, {'x': 4, 'y': 0}, {'x': 4, 'y': -4}]",
         "polygon 10,16 to 14,20"},
        {"><point/>", "'point': true", "none"},
        {">", "'width': 0, 'height': 0", "none"},
        {"gid='1'>", "'gid': 1", "polygon 10,4 to 26,20"},
        {"gid='3221225473' width='32' height='8'>", "'gid': 3221225473, 'width': 32, 'height': 8",
         "polygon 10,12 to 42,20"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *xml =
            text_format(arena, TMX(ROCK THINGS("<object x='10' y='20' %s</object>")), CASES[i][0]);
        const char *json = text_format(
            arena, TMJ(JSON_ROCK ", " JSON_THINGS("{'x': 10, 'y': 20, %s}")), CASES[i][1]);
        assert_string_equal(box_of(&object_of(xml)->shape), CASES[i][2]);
        assert_string_equal(box_of(&object_of(json)->shape), CASES[i][2]);
    }
}

static void a_foot_is_the_middle_of_the_bottom_edge(void **state) {
    const Map *map =
        map_of("a.tmx", TMX("<objectgroup offsety='100'><object x='2' y='3' width='8' height='4'/>"
                            "<object x='2' y='3'><point/></object></objectgroup>"));
    const MapObject *box = &ITEM(&map->objects, 0), *point = &ITEM(&map->objects, 1);
    assert_true(box->foot.x == 6 && box->foot.y == 107 && box->position.y == 3);
    assert_true(point->foot.x == 2 && point->foot.y == 103);
}

static const char *corner_of(const char *tileset, const char *gid) {
    const char *text =
        text_format(arena,
                    TMX("<tileset firstgid='1' %s<tile id='0'>" CORNER
                        "</tile></tileset>" GROUND("<data encoding='csv'>%s,0,0,0,0,0</data>")),
                    tileset, gid);
    return box_of(&tile_at(map_of("a.tmx", text), 0)->collision);
}

static void collision_shapes_follow_the_tile_as_it_is_drawn(void **state) {
    const char *square = "tilewidth='16' tileheight='16'>";
    assert_string_equal(corner_of(square, "1"), "polygon 0,0 to 4,2");
    assert_string_equal(corner_of(square, "2147483649"), "polygon 12,0 to 16,2");
    assert_string_equal(corner_of(square, "1073741825"), "polygon 0,14 to 4,16");
    assert_string_equal(corner_of(square, "536870913"), "polygon 0,0 to 2,4");
    assert_string_equal(corner_of(square, "2684354561"), "polygon 14,0 to 16,4");
    assert_string_equal(corner_of(square, "2"), "none");

    const char *tall = "tilewidth='16' tileheight='48'>";
    assert_string_equal(corner_of(tall, "1"), "polygon 0,-32 to 4,-30");
    assert_string_equal(corner_of(tall, "2684354561"), "polygon 46,0 to 48,4");
    assert_string_equal(corner_of("tilewidth='16' tileheight='16'><tileoffset x='1' y='3'/>", "1"),
                        "polygon 1,3 to 5,5");
    assert_string_equal(corner_of("tilewidth='32' tileheight='32' tilerendersize='grid'>", "1"),
                        "polygon 0,0 to 2,1");
}

static void a_tile_object_is_aligned_and_scaled(void **state) {
    const MapObject *object = object_of(
        TMX("<tileset firstgid='1' tilewidth='99' tileheight='99' objectalignment='center'>"
            "<tile id='7'><image width='8' height='8'/>" CORNER "</tile></tileset>" THINGS(
                "<object gid='2147483656' x='20' y='20' width='16' height='16'/>")));
    assert_string_equal(box_of(&object->shape), "polygon 12,12 to 28,28");
    assert_string_equal(box_of(&object->collision), "polygon 20,12 to 28,16");
}

#define SAYS(name, value) "<properties><property name='" name "' value='" value "'/></properties>"

static void a_shape_is_one_way_only_where_that_is_plainly_said(void **state) {
    static const struct {
        const char *tile, *shape;
        bool one_way;
    } CASES[] = {
        {">", "type='one_way'>", true},
        {">", "class='OneWay'>", true},
        {">", "name='one-way'>", true},
        {">", ">" SAYS("oneWay", "true"), true},
        {">" SAYS("one_way", "true"), ">", true},
        {"type='oneway'>", ">", true},
        {">", "name='platform'>", false},
        {">", ">" SAYS("one_way", "false"), false},
        {"type='oneway'>", ">" SAYS("one_way", "false"), false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text = text_format(
            arena,
            TMX("<tileset firstgid='1' tilewidth='16' tileheight='16'><tile id='0' %s<objectgroup>"
                "<object width='16' height='4' %s</object></objectgroup></tile></tileset>" GROUND(
                    "<data encoding='csv'>1,0,0,0,0,0</data>")),
            CASES[i].tile, CASES[i].shape);
        assert_int_equal(ITEM(&tile_at(map_of("a.tmx", text), 0)->collision, 0).one_way,
                         CASES[i].one_way);
    }
}

static void properties_are_the_same_in_xml_and_json(void **state) {
    static const char *const TEXTS[] = {
        TMX(THINGS("<object><properties><property name='on' type='bool' value='false'/>"
                   "<property name='note'>a\r\nb</property>"
                   "<property name='body'><properties><property name='mass' "
                   "value='3'/></properties></property>"
                   "<property name='keys'><item value='red'/><item value='2'/></property>"
                   "</properties></object>")),
        TMJ(JSON_THINGS(
            "{'properties': [{'name': 'on', 'value': false}, {'name': 'note', 'value': 'a\\nb'},"
            "{'name': 'body', 'value': {'mass': 3}},"
            "{'name': 'keys', 'value': [{'value': 'red'}, {'value': 2}]}]}")),
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++)
        assert_string_equal(properties_of(&object_of(TEXTS[i])->traits.properties),
                            "on=false;note=a\nb;body.mass=3;keys=red;keys=2;");
}

static void json_from_before_1_2_is_read(void **state) {
    const Map *map = map_of(
        "a.json",
        TMJ("'tilesets': [{'firstgid': 1, 'tilewidth': 16, 'tileheight': 16, 'properties': {},"
            "'tileproperties': {'1': {'solid': 'true'}},"
            "'tiles': {'1': {'type': 'Rock', 'objectgroup': {'objects': [{'width': 4, 'height': "
            "2}]}}}}]," JSON_GROUND("'properties': {'depth': 2}, 'data': [2, 0, 0, 0, 0, 0]")));
    assert_string_equal(properties_of(&tile_at(map, 0)->traits.properties), "solid=true;");
    assert_string_equal(ITEM(&tile_at(map, 0)->traits.classes, 0), "Rock");
    assert_string_equal(box_of(&tile_at(map, 0)->collision), "polygon 0,0 to 4,2");
    assert_string_equal(properties_of(&ITEM(&map->layers, 0)->properties), "depth=2;");
}

static void an_object_overrides_its_template_and_that_its_tile(void **state) {
    put("parts/foes.tsx",
        "<tileset name='foes' tilewidth='8' tileheight='8'><tile id='1' type='Spike'><properties>"
        "<property name='a' value='tile'/><property name='b' "
        "value='tile'/></properties></tile></tileset>");
    put("parts/spike.tj",
        "{'tileset': {'firstgid': 1, 'source': 'foes.tsx'}, 'object': {'gid': 2, 'name': 'Thorn',"
        "'width': 8, 'height': 8, 'properties': {'b': 'template', 'c': 'template'}}}");
    const Map *map =
        map_of("a.tmx", TMX(ROCK THINGS("<object template='parts/spike.tj' y='8'>" SAYS(
                            "c", "own") "</object>"
                                        "<object template='parts/spike.tj' name='Big' class='Saw' "
                                        "gid='2' width='20' height='20'/>")));

    const MapObject *plain = &ITEM(&map->objects, 0), *changed = &ITEM(&map->objects, 1);
    assert_string_equal(plain->traits.name, "Thorn");
    assert_string_equal(plain->traits.tileset, "foes");
    assert_string_equal(ITEM(&plain->traits.classes, 0), "Spike");
    assert_string_equal(properties_of(&plain->traits.properties), "c=own;b=template;a=tile;");
    assert_string_equal(box_of(&plain->shape), "polygon 0,0 to 8,8");

    assert_string_equal(changed->traits.name, "Big");
    assert_string_equal(changed->traits.tileset, "rock");
    assert_string_equal(ITEM(&changed->traits.classes, 0), "Saw");
    assert_string_equal(box_of(&changed->shape), "polygon 0,-20 to 20,0");
}

static void files_that_name_each_other_end(void **state) {
    put("self.tx", "<template><object template='self.tx'/></template>");
    assert_contains(fault_of("a.tmx", TMX(THINGS("<object template='self.tx'/>"))), "circle");
    put("self.tsx", "<tileset source='self.tsx'/>");
    assert_contains(fault_of("a.tmx", TMX("<tileset firstgid='1' source='self.tsx'/>")), "circle");

    // A tile's collision shape may come from a template that uses the tile.
    put("b.tsx", "<tileset tilewidth='8' tileheight='8'><tile id='0'><objectgroup>"
                 "<object template='b.tx'/></objectgroup></tile></tileset>");
    put("b.tx", "<template><tileset firstgid='1' source='b.tsx'/><object gid='1' width='8' "
                "height='8'/></template>");
    assert_int_equal(object_of(TMX(THINGS("<object template='b.tx'/>")))->collision.count, 1);
}

static void a_file_outside_the_project_is_never_quoted(void **state) {
    const char *text = TMX("<tileset firstgid='1' source='../far.tsx'/>" GROUND(
        "<data encoding='csv'>1,0,0,0,0,0</data>"));
    put("far.tsx", "<tileset tilewidth='secret' tileheight='8'/>");
    assert_contains(fault_of("game/a.tmx", text), "outside the project");
    assert_lacks(fault_of("game/a.tmx", text), "secret");

    put("far.tsx", "<tileset name='secret' tilewidth='8' tileheight='8'/>");
    assert_true(tile_at(map_of("game/a.tmx", text), 0)->traits.foreign);
}

#define ROOM TMX(ROCK GROUND("<data encoding='csv'>1,0,0,0,0,0</data>"))

static void a_world_lists_its_maps_or_matches_their_names(void **state) {
    put("hall.tmx", ROOM);
    put("cave_2_-1.tmx", ROOM);
    const char *text = "{'maps': [{'fileName': 'hall.tmx', 'x': -48, 'y': 0}, {'fileName': "
                       "'./hall.tmx'}], 'patterns': ["
                       "{'regexp': 'cave_(\\\\d+)_(-?\\\\d+)\\\\.tmx', 'multiplierX': 48, "
                       "'multiplierY': 32, 'offsetX': -96}]}";

    const Maps apart = open_with("a.world", text, "").loaded.maps;
    assert_int_equal(apart.count, 2);
    assert_string_equal(ITEM(&apart, 1).name, "cave_2_-1.tmx");

    const Map *world = only_map(open_with("a.world", text, "source: {world: true}"));
    assert_string_equal(
        cells_of(world),
        "Ground at -48,0: rock:0 . . / . . .\nGround at 0,-32: rock:0 . . / . . .\n");
    assert_true(world->bounds.left == -48 && world->bounds.right == 48 && world->bounds.top == -32);
    assert_null(world->patches.items[0].cell_range);
}

static void a_faulty_world_is_refused(void **state) {
    put("x_y.tmx", "<map orientation='hexagonal'/>");
    assert_contains(fault_of("a.world", "{'maps': []}"), "this world has no maps");
    assert_contains(fault_of("a.world", "{'maps': [{}]}"), "has no `fileName`");
    assert_contains(fault_of("a.world", "{'maps': [{'fileName': 'a.world'}]}"), "world, not a map");
    assert_contains(fault_of("a.world", "{'maps': [{'fileName': 'x_y.tmx'}]}"),
                    "1:24 in x_y.tmx:1:18: the map's orientation");
    assert_contains(fault_of("a.world", "{'patterns': [{'regexp': '(x)'}]}"), "two groups");
    assert_contains(fault_of("a.world", "{'patterns': [{'regexp': '(x)_(y)'}]}"), "two numbers");
}

static void a_long_name_of_a_group_counts_for_each_layer(void **state) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, "<group name='");
    buffer_repeat(&text, 'n', 1000000);
    buffer_puts(&text, "'>");
    for (int i = 0; i < 300; i++)
        buffer_puts(&text, "<objectgroup/>");

    assert_contains(fault_of("a.tmx", text_format(arena, TMX("%s</group>"), buffer_text(&text))),
                    "past the limit of 8 million");
}

RUN_TESTS(TEST(each_shape_is_the_same_in_xml_and_json),
          TEST(a_foot_is_the_middle_of_the_bottom_edge),
          TEST(collision_shapes_follow_the_tile_as_it_is_drawn),
          TEST(a_tile_object_is_aligned_and_scaled),
          TEST(a_shape_is_one_way_only_where_that_is_plainly_said),
          TEST(properties_are_the_same_in_xml_and_json), TEST(json_from_before_1_2_is_read),
          TEST(an_object_overrides_its_template_and_that_its_tile),
          TEST(files_that_name_each_other_end), TEST(a_file_outside_the_project_is_never_quoted),
          TEST(a_world_lists_its_maps_or_matches_their_names), TEST(a_faulty_world_is_refused),
          TEST(a_long_name_of_a_group_counts_for_each_layer))
