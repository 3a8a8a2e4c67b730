// LDtk projects of our own, loaded into maps. The JSON is written with ' for its quotes.
#include "level/map_listing.h"

#define WORLD "source: {world: true}"

#define DEFS                                                                                       \
    "'defs': {'layers': [{'uid': 1, 'intGridValuesGroups': [{'uid': 1, 'identifier': 'Bad'}],"     \
    " 'intGridValues': [{'value': 1, 'identifier': 'wall'}, {'value': 3, 'identifier': null},"     \
    " {'value': 2, 'identifier': 'lava', 'groupUid': 1}]},"                                        \
    " {'uid': 2, 'intGridValues': [{'identifier': 'first'}, {'identifier': 'second'}]}],"          \
    " 'entities': [{'uid': 5, 'width': 8, 'height': 20, 'pivotX': 0.5, 'pivotY': 1}],"             \
    " 'tilesets': [{'uid': 7, 'identifier': 'T',"                                                  \
    " 'enumTags': [{'enumValueId': 'Solid', 'tileIds': [10, 11]},"                                 \
    " {'enumValueId': 'Icy', 'tileIds': [11]}],"                                                   \
    " 'customData': [{'tileId': 20, 'data': '{\\'hurts\\': [1, 2]}'},"                             \
    " {'tileId': 21, 'data': 'a = 1\\nb: x\\nladder'}]}]}"

// Two cells wide, and one high.
#define LAYER(type, rest)                                                                          \
    "{'__identifier': 'L', '__type': '" type "', '__cWid': 2, '__cHei': 1, '__gridSize': 16,"      \
    " '__tilesetDefUid': 7, " rest "}"
#define WALLS(values) LAYER("IntGrid", "'layerDefUid': 1, 'intGridCsv': [" values "]")
#define ROOM(name, keys, layers)                                                                   \
    "{'identifier': '" name "', 'pxWid': 32, 'pxHei': 16, " keys " 'layerInstances': [" layers "]" \
    "}"
#define EXTERNAL(name, x)                                                                          \
    "{'identifier': '" name "', 'worldX': " #x ", 'layerInstances': null,"                         \
    " 'externalRelPath': 'a/" name ".ldtkl'}"

static void put_json(const char *name, const char *text) {
    char *json = slice_copy(arena, slice_of(text));
    for (char *at = json; *at; at++)
        if (*at == '\'') *at = '"';
    put_file(name, json);
}

static void put_project(const char *keys) {
    put_json("a.ldtk", text_format(arena, "{" DEFS ",\n%s}", keys));
}

static void put_layers(const char *layers) {
    put_project(text_format(arena, "'levels': [" ROOM("A", "", "\n%s") "]", layers));
}

static void values_are_named_by_number_and_not_by_position(void **state) {
    put_layers(WALLS("2, 0") "," WALLS("3, 1") "," WALLS("0, 9"));
    assert_listing("a.ldtk", "",
                   "A(0,0 32,16) L@0,0*16[2=lava<Bad> .] L@0,0*16[3 1=wall] L@0,0*16[. 9]");
}

static void old_values_count_from_zero(void **state) {
    put_layers(LAYER("IntGrid", "'layerDefUid': 2, 'intGrid': [{'coordId': 1, 'v': 0},"
                                " {'coordId': 0, 'v': 1}]"));
    assert_listing("a.ldtk", "", "A(0,0 32,16) L@0,0*16[2=second 1=first]");
}

static void layers_keep_their_own_size_and_offset(void **state) {
    put_layers("{'__identifier': 'Fine', '__type': 'IntGrid', '__cWid': 2, '__cHei': 2,"
               " '__gridSize': 8, '__pxTotalOffsetX': 4, '__pxTotalOffsetY': -8,"
               " 'intGridCsv': [1, 0, 0, 1]}," WALLS("1, 0"));
    assert_listing("a.ldtk", "", "A(0,0 32,16) Fine@4,-8*8[1 ./. 1] L@0,0*16[1=wall .]");
}

static void tiles_have_their_tags_and_data(void **state) {
    put_layers(LAYER("Tiles", "'gridTiles': [{'px': [0, 0], 't': 10}, {'px': [16, 0], 't': 11}]"));
    assert_listing("a.ldtk", "", "%[T#10.Solid T#11.Solid.Icy]");

    put_layers(LAYER("Tiles", "'gridTiles': [{'px': [0, 0], 't': 20}, {'px': [16, 0], 't': 21}]"));
    assert_listing("a.ldtk", "",
                   "%[T#20{hurts:1}{hurts:2}{data:{\"hurts\": [1, 2]}} "
                   "T#21{a:1}{b:x}{ladder:true}{data:a = 1\nb: x\nladder}]");
}

static void no_stacked_or_shifted_tile_is_lost(void **state) {
    put_layers(LAYER("AutoLayer",
                     "'autoLayerTiles': [{'px': [19, 2], 't': 7}, {'px': [0, 0], 't': 1},"
                     " {'px': [0, 0], 't': 2}, {'px': [0, 0], 't': 3}, {'px': [0, 0], 't': 4},"
                     " {'px': [0, 0], 't': 5}, {'px': [16, 0], 't': 6}, {'px': [32, 0], 't': 8}]"));
    assert_listing("a.ldtk", "",
                   "A(0,0 32,16) L@0,0*16[T#1 T#6] L@0,0*16[T#2 .] L@0,0*16[T#3 .] L@0,0*16[T#4 .]"
                   " L@0,0*16[T#5] L@19,2*16[T#7]");
}

static void a_vast_layer_with_one_tile_is_small(void **state) {
    put_layers("{'__identifier': 'L', '__type': 'Tiles', '__cWid': 1000000000,"
               " '__cHei': 1000000000, '__gridSize': 16, 'gridTiles': [{'px': [16, 0], 't': 1}]}");
    assert_listing("a.ldtk", "", "A(0,0 32,16) L@16,0*16[#1]");
}

static void the_tiles_of_an_int_grid_are_its_artwork(void **state) {
    put_layers(
        LAYER("IntGrid", "'intGridCsv': [1, 0], 'autoLayerTiles': [{'px': [16, 0], 't': 4}]"));
    assert_listing("a.ldtk", "", "A(0,0 32,16) L@0,0*16[1 .] L@0,0*16[. T#4~]");
}

static void entities_hang_from_their_pivots(void **state) {
    put_layers(LAYER("Entities",
                     "'__pxTotalOffsetX': 100, 'entityInstances': ["
                     "{'__identifier': 'Old', 'defUid': 5, 'px': [8, 16]},"
                     "{'__identifier': 'Door', 'defUid': 5, 'px': [8, 8], '__pivot': [0.5, 0],"
                     " 'width': 5, 'height': 4, '__tags': ['exit'], 'fieldInstances': ["
                     "{'__identifier': 'open', '__value': false},"
                     "{'__identifier': 'keys', '__value': ['Red', null, 'Blue']},"
                     "{'__identifier': 'to', '__value': {'cx': 1, 'cy': 2}}]}]"));
    assert_listing("a.ldtk", "",
                   "A(0,0 32,16) Old.Old(104,-4 112,16)^108,16 "
                   "Door.Door.exit{open:false}{keys:Red}{keys:Blue}(106,8 111,12)^108.5,12");
}

static void each_layout_places_its_rooms(void **state) {
    static const char *const LAYOUTS[][2] = {
        {"Free", "World(-32,5 32,37) room A(0,5 32,21) room B(-32,21 0,37) L@-32,21*16[1=wall .]"},
        {"GridVania", "World(-32,5 32,37) %"},
        {"LinearHorizontal", "World(0,0 64,16) room A(0,0 32,16) room B(32,0 64,16) L@32,0*%"},
        {"LinearVertical", "World(0,0 32,32) room A(0,0 32,16) room B(0,16 32,32) L@0,16*%"},
        {"Spiral", "2:16 `worldLayout` must be Free, %"},
    };
    const char *first = ROOM("A", "'worldX': 0, 'worldY': 5,", "");
    const char *second = ROOM("B", "'worldX': -32, 'worldY': 21,", WALLS("1, 0"));
    for (int32_t i = 0; i < COUNT_OF(LAYOUTS); i++) {
        put_project(text_format(arena, "'worldLayout': '%s', 'levels': [%s, %s]", LAYOUTS[i][0],
                                first, second));
        assert_listing("a.ldtk", WORLD, LAYOUTS[i][1]);
    }
}

static void each_world_is_a_level(void **state) {
    put_project(text_format(arena,
                            "'levels': [], 'worlds': [{'identifier': 'Up', 'worldLayout':"
                            " 'LinearVertical', 'levels': [%s, %s]},"
                            " {'identifier': 'Hub', 'levels': [%s]}]",
                            ROOM("A", "", ""), ROOM("B", "", ""), ROOM("C", "", "")));
    assert_listing("a.ldtk", "", "A(0,0 32,16) | B(0,0 32,16) | C(0,0 32,16)");
    assert_listing("a.ldtk", WORLD, "Up(0,0 32,32) room A% room B% | Hub(0,0 32,16) room C%");
}

static void no_room_is_painted_over_another(void **state) {
    const char *ground = ROOM("A", "", "");
    put_project(
        text_format(arena, "'levels': [%s,\n%s]", ground, ROOM("B", "'worldDepth': -1,", "")));
    assert_listing("a.ldtk", WORLD,
                   "World at depth -1(0,0 32,16) room B(0,0 32,16) | "
                   "World(0,0 32,16) room A(0,0 32,16)");

    put_project(text_format(arena, "'levels': [%s,\n%s]", ground, ROOM("B", "'worldX': 16,", "")));
    assert_listing("a.ldtk", WORLD, "3:16 'B' overlaps 'A'%");
}

static void put_external_rooms(void) {
    put_project("'levels': [" EXTERNAL("A", 0) ",\n" EXTERNAL("B", 32) "]");
    put_json("a/A.ldtkl", ROOM("A", "", WALLS("1, 0")));
    put_json("a/B.ldtkl", ROOM("B", "", WALLS("0, 2")));
}

static void a_room_file_is_read_with_its_project_or_alone(void **state) {
    put_external_rooms();
    assert_listing("a.ldtk", "", "A%[1=wall .] | B%[. 2=lava<Bad>]");
    assert_listing("a/B.ldtkl", "", "B(0,0 32,16) L@0,0*16[. 2=lava<Bad>]");
    assert_listing("a/B.ldtkl", WORLD, "World(0,0 64,16)%[1=wall .] L@32,0*16[. 2=lava<Bad>]");

    shell("rm a.ldtk");
    assert_listing("a/B.ldtkl", "", "B(0,0 32,16) L@0,0*16[. 2]");
}

static void a_broken_room_leaves_the_others_whole(void **state) {
    put_external_rooms();
    put_file("a/A.ldtkl", "{\n<<<<<<< HEAD\n");
    assert_listing("a.ldtk", "", "2:% in a/A.ldtkl:2:1: not valid JSON% | B%[. 2=lava<Bad>]");

    shell("rm a/A.ldtkl");
    assert_listing("a.ldtk", "", "2:% cannot read 'a/A.ldtkl'% | B%[. 2=lava<Bad>]");
    assert_listing("a.ldtk", WORLD, "2:% cannot read 'a/A.ldtkl'%");

    put_project("'levels': [" EXTERNAL("B", 0) "," EXTERNAL("B", 32) "]");
    assert_listing("a.ldtk", "", "B% | 2:% this file is already in use%");
}

static void a_room_outside_the_project_is_never_quoted(void **state) {
    put_file("../private.txt", "private words");
    put_project("'levels': [{'layerInstances': null, 'externalRelPath': '../private.txt'}]");
    assert_listing("a.ldtk", "", "2:% it lies outside the project%");
    assert_lacks(map_listing("a.ldtk", ""), "words");
}

static void faults_are_named_at_their_place(void **state) {
    static const char *const LAYERS[][2] = {
        {WALLS("1"), "3:% `intGridCsv` has 1 value, but the layer is 2 by 1 cells%"},
        {WALLS("1,\n-1"), "4:1 an IntGrid value must be%"},
        {LAYER("IntGrid", "'a': 1"), "3:1 this IntGrid layer has no `intGridCsv`%"},
        {LAYER("Paths", "'a': 1"), "3:33 a layer's `__type` must be IntGrid, %"},
        {LAYER("Tiles", "'gridTiles':\n7"), "4:1 `gridTiles` must be a list%"},
        {LAYER("Tiles", "'gridTiles': [\n{'px': [0, 0]}]"), "4:1 `t` is missing%"},
        {LAYER("Entities", "'entityInstances': [{'px':\n[1e99, 0]}]"), "4:1 `px` must be two%"},
        {"{'__type': 'Tiles', '__cWid':\n0}", "4:1 `__cWid` must be a whole number from 1%"},
    };
    for (int32_t i = 0; i < COUNT_OF(LAYERS); i++) {
        put_layers(LAYERS[i][0]);
        assert_listing("a.ldtk", "", LAYERS[i][1]);
    }

    static const char *const FILES[][2] = {
        {"", "1:1 not valid JSON%"},
        {"[]", "1:1 this is not a file of LDtk's%"},
        {"{}", "1:1 this LDtk project has no levels%"},
        {"{'jsonVersion': '0.4.0'}", "1:17 %before LDtk 0.6% = open it in a newer LDtk%"},
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        put_json("a.ldtk", FILES[i][0]);
        assert_listing("a.ldtk", "", FILES[i][1]);
    }
}

static void projects_are_known_by_name_or_text(void **state) {
    assert_int_equal(map_formats_claim("/game/a.ldtk"), CLAIM_CERTAIN);
    assert_int_equal(map_formats_claim("/game/a/A.ldtkl"), CLAIM_NONE);
    assert_int_equal(map_formats_claim("/game/a/backups/x_2024-01-31_10-20-30/a.ldtk"), CLAIM_NONE);

    put_json("a.json", "{'levels': [" ROOM("A", "", "") "]}");
    assert_listing("a.json", "", "A(0,0 32,16)");
}

// No grid is made for a room or for the world, which would take gigabytes.
static void a_world_of_a_thousand_vast_rooms_is_refused(void **state) {
    Buffer rooms = {.arena = arena};
    for (int i = 0; i < 1000; i++)
        buffer_printf(&rooms, "%s{'pxWid': 32000, 'pxHei': 32000, 'layerInstances': []}",
                      i > 0 ? "," : "");

    put_project(text_format(arena, "'worldLayout': 'LinearHorizontal', 'levels': [%s]",
                            buffer_text(&rooms)));
    put_file(".hoplint.yaml", WORLD "\nlegend: {solid: {value: 1}}");
    assert_contains(shell("hoplint check a.ldtk").out, "spans 2000000 columns and 2000 rows");
}

RUN_TESTS(TEST(values_are_named_by_number_and_not_by_position), TEST(old_values_count_from_zero),
          TEST(layers_keep_their_own_size_and_offset), TEST(tiles_have_their_tags_and_data),
          TEST(no_stacked_or_shifted_tile_is_lost), TEST(a_vast_layer_with_one_tile_is_small),
          TEST(the_tiles_of_an_int_grid_are_its_artwork), TEST(entities_hang_from_their_pivots),
          TEST(each_layout_places_its_rooms), TEST(each_world_is_a_level),
          TEST(no_room_is_painted_over_another), TEST(a_world_of_a_thousand_vast_rooms_is_refused),
          TEST(a_room_file_is_read_with_its_project_or_alone),
          TEST(a_broken_room_leaves_the_others_whole),
          TEST(a_room_outside_the_project_is_never_quoted), TEST(faults_are_named_at_their_place),
          TEST(projects_are_known_by_name_or_text))
