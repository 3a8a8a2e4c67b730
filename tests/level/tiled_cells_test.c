// Tiled's tile layers: their encodings, chunks, groups and faults.
#include "level/tiled_maps.h"

#define CSV "0,1,0,\n2,2147483651,4026531841"
#define ZLIB "eJxjYGBgYGSAACYgZmZgaADyPwAAA9ABeA=="
#define CELLS "Ground at 0,0: . rock:0 . / rock:1 rock:2 rock:0\n"

static const char *packed_tmx(const char *method, const char *data) {
    return text_format(
        arena, TMX(ROCK GROUND("\n<data encoding='base64' compression='%s'>\n %s\n</data>")),
        method, data);
}

static void every_encoding_gives_the_same_cells(void **state) {
    static const char *const PACKED[][2] = {
        {"", "AAAAAAEAAAAAAAAAAgAAAAMAAIABAADw"},
        {"zlib", ZLIB},
        {"gzip", "H4sIAAAAAAACA2NgYGBgZIAAJiBmZmBoAPI/AADxTfUQGAAAAA=="},
        {"zstd", "KLUv/SAYwQAAAAAAAAEAAAAAAAAAAgAAAAMAAIABAADw"},
    };
    for (int i = 0; i < COUNT_OF(PACKED); i++) {
        const char *json =
            text_format(arena,
                        TMJ(JSON_ROCK ", " JSON_GROUND(
                            "'encoding': 'base64', 'compression': '%s', 'data': '%s'")),
                        PACKED[i][0], PACKED[i][1]);
        assert_string_equal(cells_of(map_of("a.json", json)), CELLS);
        assert_string_equal(cells_of(map_of("a.tmx", packed_tmx(PACKED[i][0], PACKED[i][1]))),
                            CELLS);
    }

    static const char *const PLAIN[] = {
        TMX(ROCK GROUND("<data encoding='csv'>" CSV "</data>")),
        TMX(ROCK GROUND("<data encoding='csv'>&#13;" CSV ",<!-- done --></data>")),
        TMX(ROCK GROUND("<data><tile/><tile gid='1'/><tile gid='0'/><tile gid='2'/>"
                        "<tile gid='2147483651'/><tile gid='4026531841'/></data>")),
        TMJ(JSON_ROCK ", " JSON_GROUND("'data': [" CSV "]")),
    };
    for (int i = 0; i < COUNT_OF(PLAIN); i++)
        assert_string_equal(cells_of(map_of("a.tmx", PLAIN[i])), CELLS);
}

static void data_of_another_size_is_refused(void **state) {
    static const char *const CASES[][3] = {
        {"zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB",
         "3:1 3 by 2 tiles make 6, but the data has more"},
        {"zstd", "KLUv/WCgDk0AABAAAAEAm/cBFg==", "has more"},
        {"zlib", "eJxjYIAAAAAIAAE=", "has fewer"},
        {"zstd", "KLUv/SAIQQAAAAAAAAAAAAA=", "has fewer"},
        {"", "AAAAAA==", "has fewer"},
        {"zlib", "eJxjYGBgYGSAACYgZmZg", "this zlib data is damaged"},
        {"zstd", ZLIB, "this zstd data is damaged"},
        {"lzma", ZLIB, "must be gzip, zlib or zstd, not"},
        {"zlib", "eJ*w", "4:4 not valid base64"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(fault_of("a.tmx", packed_tmx(CASES[i][0], CASES[i][1])), CASES[i][2]);
}

static void a_fault_in_csv_has_its_place(void **state) {
    static const char *const CASES[][2] = {
        {"0,0,0\n0,0,0", "3:6 a comma is missing"},
        {"0,,0,0,0,0", "3:3 a tile's number is missing"},
        {"0,-1,0,0,0,0", "3:3 '-1' is not a tile's number"},
        {"0,1.5,0,0,0,0", "3:3 '1.5' is not"},
        {"0,4294967296,0,0,0,0", "3:3 '4294967296' is not"},
        {"0,0,0,0,0", "make 6, but the data has 5"},
        {"0,0,0,0,0,0,0", "make 6, but the data has 7"},
        {"0,0,0,\n0,7,7", "4:3 tile 7 is in none of the map's tilesets"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *text =
            text_format(arena, TMX(GROUND("<data encoding='csv'>\n%s</data>")), CASES[i][0]);
        assert_contains(fault_of("a.tmx", text), CASES[i][1]);
    }
}

static void each_cell_of_csv_and_of_an_array_has_its_place(void **state) {
    Buffer numbers = {.arena = arena};
    for (int i = 0; i < 200; i++)
        buffer_printf(&numbers, "%s%s%d", i > 0 ? "," : "", i % 20 == 0 ? "\r\n" : " ", i);

    const char *const texts[] = {
        text_format(
            arena, TMX(ROCK "<layer width='20' height='10'><data encoding='csv'>%s</data></layer>"),
            buffer_text(&numbers)),
        text_format(
            arena,
            TMJ(JSON_ROCK
                ", 'layers': [{'type': 'tilelayer', 'width': 20, 'height': 10, 'data': [%s]}]"),
            buffer_text(&numbers)),
    };
    for (int form = 0; form < COUNT_OF(texts); form++) {
        const Opened opened = open_with("a.tmx", texts[form], "");
        const Patch *patch = &ITEM(&only_map(opened)->patches, 0);
        for (int i = 0; i < 200; i++) {
            const Range range = patch->cell_range(patch, opened.source, i);
            const Slice written = slice_between(opened.source->text, range.start, range.end);
            assert_true(slice_is(written, text_format(arena, "%d", i)));
        }
    }
}

static void a_gid_belongs_to_the_last_tileset_that_starts_below_it(void **state) {
    put("sets/ice.json", "{'name': 'ice', 'tilewidth': 16, 'tileheight': 16}");
    const Map *map =
        map_of("a.tmx", TMX("<tileset firstgid='10' source='sets/ice.json'/>" ROCK GROUND(
                            "<data encoding='csv'>1,9,10,11,500,2147483648</data>")));
    assert_string_equal(cells_of(map), "Ground at 0,0: rock:0 rock:8 ice:0 / ice:1 ice:490 .\n");
}

static void an_infinite_map_is_its_chunks(void **state) {
    static const char *const TEXTS[] = {
        "<map infinite='1' tilewidth='16' tileheight='8'>" ROCK
        "<layer name='A'><data encoding='csv'><chunk x='-2' y='-1' width='2' height='1'>1,0</chunk>"
        "<chunk x='4' y='0' width='1' height='1'>2</chunk></data></layer>"
        "<layer name='B' width='9' height='9'><data encoding='csv'/></layer></map>",
        "{'infinite': true, 'tilewidth': 16, 'tileheight': 8, " JSON_ROCK ", 'layers': ["
        "{'type': 'tilelayer', 'name': 'A', 'chunks': ["
        "{'x': -2, 'y': -1, 'width': 2, 'height': 1, 'data': [1, 0]},"
        "{'x': 4, 'y': 0, 'width': 1, 'height': 1, 'data': [2]}]},"
        "{'type': 'tilelayer', 'name': 'B', 'chunks': []}]}",
    };
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        const Map *map = map_of("a.tmx", TEXTS[i]);
        assert_false(map->bounded);
        assert_int_equal(map->layers.count, 2);
        assert_string_equal(cells_of(map), "A at -32,-8: rock:0 .\nA at 64,0: rock:1\n");
        assert_true(cell_equals(map->patches.items[0].first, (Cell){-2, -1}));
    }
}

static void groups_pass_down_names_offsets_and_properties(void **state) {
    const Map *map = map_of(
        "a.tmx",
        TMX(ROCK "<group name='Outer' offsetx='8' visible='0'><properties>"
                 "<property name='a' value='1'/><property name='b' value='1'/></properties>"
                 "<group name='Inner' offsetx='1' offsety='-2.5'><imagelayer/>"
                 "<layer name='L' width='1' height='1'><properties><property name='b' value='2'/>"
                 "</properties><data encoding='csv'>1</data></layer></group></group>"));
    assert_string_equal(cells_of(map), "L at 9,-2.5: rock:0\n");

    const MapLayer *layer = ITEM(&map->layers, 0);
    assert_string_equal(names_list(arena, layer->parents.items, 2), "Outer or Inner");
    assert_string_equal(properties_of(&layer->properties), "b=2;a=1;");
}

static void what_cannot_be_read_is_named(void **state) {
    static const char *const CASES[][2] = {
        {"<map orientation='isometric'/>", "1:18 the map's orientation is 'isometric'"},
        {"{'layers': [], 'orientation': 'staggered'}", "1:31 the map's orientation is 'staggered'"},
        {"<tileset/>", "this is a Tiled tileset, not a map"},
        {"<svg/>", "this is not a Tiled map"},
        {" \n", "the file is empty"},
        {"version https://git-lfs", "Git LFS"},
        {"<map>\n<<<<<<< HEAD\n", "2:1 a merge conflict is not resolved"},
        {"<map width='1' height='1' tilewidth='8'/>", "this map has no `tileheight`"},
        {"<map width='1' height='1' tilewidth='8' tileheight='0'/>", "must be at least 1, not '0'"},
        {TMX("<group offsetx='1,5'/>"), "2:16 `offsetx` must be a number, not '1,5'"},
        {TMX(GROUND("")), "this layer has no `data`"},
        {TMX(GROUND("<data>0,0,0,0,0,0</data>")), "this data has no `encoding`"},
        {TMX(GROUND("<data encoding='hex'/>")), "must be csv or base64, not 'hex'"},
        {TMX("<layer width='99999' height='99999'><data/></layer>"), "limit of 32 million cells"},
        {TMX("<tileset firstgid='1' source='gone.tsx'/>"), "2:30 cannot read 'gone.tsx'"},
        {TMX("<tileset firstgid='1' source='a.tmx'/>"), "this is a Tiled map, not a tileset"},
        {TMJ("'layers': {}"), "2:11 this is not what Tiled writes under \"layers\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(fault_of("a.tmx", CASES[i][0]), CASES[i][1]);
}

static void only_maps_are_taken(void **state) {
    assert_null(open_with("a.json", "{'tilewidth': 16, 'type': 'tileset'}", "").loaded.format);
    assert_null(open_with("a.json", "{'layers': [{'grid': ['..']}]}", "").loaded.format);
    assert_null(open_with("a.world", "<sdf/>", "").loaded.format);
    assert_non_null(open_with("a.xml", TMX(""), "").loaded.format);
}

RUN_TESTS(TEST(every_encoding_gives_the_same_cells), TEST(data_of_another_size_is_refused),
          TEST(a_fault_in_csv_has_its_place), TEST(each_cell_of_csv_and_of_an_array_has_its_place),
          TEST(a_gid_belongs_to_the_last_tileset_that_starts_below_it),
          TEST(an_infinite_map_is_its_chunks), TEST(groups_pass_down_names_offsets_and_properties),
          TEST(what_cannot_be_read_is_named), TEST(only_maps_are_taken))
