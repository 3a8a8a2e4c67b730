// Each layout rule fires on a district that is edited to break it.
#include "support/districts.h"
#include "support/random_levels.h"
#include "support/support.h"

static const char *findings(const Grid *grid) {
    return findings_of(draw_grid(grid), "extends: skyline-district");
}

static void put(Grid *grid, int first, int last, int row, Tiles tiles) {
    for (int column = first; column <= last; column++)
        grid->tiles[grid_index(grid, (Cell){column, row})] = tiles;
}

static const char *at(const char *rule, int column, int row) {
    return text_format(arena, "layout-%s@%d:%d", rule, row + 1, column + 1);
}

static void shape_rules(void **state) {
    Grid *grid = district_of(3);
    const Platforms platforms = district_platforms(arena, grid);
    const Platform first = platforms.items[0], second = platforms.items[1], last = LAST(&platforms);
    assert_string_equal(findings(grid), "");
    assert_string_equal(findings(with_columns(grid, 0, 1)), at("margin", 4, first.row));
    assert_string_equal(findings(with_columns(grid, grid->width, 1)),
                        at("margin", last.last, last.row));
    assert_contains(findings(with_columns(grid, first.last + 1, 8)),
                    at("gap", first.last, first.row));

    Grid *wide = with_columns(grid, second.first, 6);
    put(wide, second.first, second.first + 5, second.row, TILE_SOLID);
    assert_contains(findings(wide), at("platform-width", second.first, second.row));

    Grid *crowded = with_columns(grid, 0, 0);
    for (int i = 0; i < 8; i++)
        put(crowded, 10 + 5 * i, 12 + 5 * i, 1, TILE_SOLID);
    assert_contains(findings(crowded), "layout-platform-count");
    assert_contains(findings(crowded), at("platform-row", 10, 1));

    Grid *steep = with_columns(grid, 0, 0);
    put(steep, second.first, second.last, second.row, TILE_EMPTY);
    put(steep, second.first, second.last, first.row + 5, TILE_SOLID);
    assert_contains(findings(steep), at("row-change", second.first, first.row + 5));

    grid->height--;
    assert_string_equal(findings(grid), at("height", 0, 28));
}

static void tile_rules(void **state) {
    const Grid *grid = district_of(3);
    const Platforms platforms = district_platforms(arena, grid);
    const Platform first = platforms.items[0], second = platforms.items[1];
    const Cell spawn = district_platform_centre(first), next = district_platform_centre(second);
    const struct {
        const char *rule;
        Cell cell;
        Tiles tiles;
    } EDITS[] = {
        {"markers", {first.first, spawn.row}, TILE_SPAWN},
        {"markers", next, TILE_SPAWN},
        {"markers", {second.last, next.row}, TILE_CHECKPOINT},
        {"hazards", {first.last + 1, 29}, TILE_HAZARD},
        {"hazards", {first.first, 28}, TILE_HAZARD},
        {"hazards", {0, 28}, TILE_HAZARD},
        {"one-way", {second.first, second.row}, TILE_ONE_WAY},
    };
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Grid *edited = with_columns(grid, 0, 0);
        const Cell cell = EDITS[i].cell;
        if (EDITS[i].tiles == TILE_SPAWN)
            put(edited, spawn.column, spawn.column, spawn.row, TILE_EMPTY);
        put(edited, cell.column, cell.column, cell.row, EDITS[i].tiles);
        assert_string_equal(findings(edited), at(EDITS[i].rule, cell.column, cell.row));
    }
}

static void a_leaked_level_is_found(void **state) {
    shell("hoplint generate --namespace train --count 9 --out train; hoplint generate --namespace "
          "holdout --count 3 --out holdout");
    const char *check = "hoplint check --config skyline-district --format short --quiet";
    assert_string_equal(shell("%s", check).out, "");
    shell("sed '1s/.*/; renamed/' holdout/holdout-0-000001.txt >train/extra.txt");
    assert_string_equal(shell("%s", check).out,
                        "train/extra.txt:2:1: warning[duplicate-level]: this level has the same "
                        "grid as the one at holdout/holdout-0-000001.txt:2\n");
    assert_string_equal(shell("hoplint check --format short --quiet").out, "");
    shell("echo '; hoplint: {ignore: [duplicate-level]}' >>train/extra.txt");
    assert_contains(shell("hoplint check --config skyline-district").out,
                    "no findings; 1 silenced");
}

static void a_mirror_image_is_a_duplicate(void **state) {
    put_file("bad.txt", RULE_DUPLICATE_LEVEL.info.bad);
    put_file("good.txt", RULE_DUPLICATE_LEVEL.info.good);
    assert_contains(shell("hoplint check --select duplicate-level bad.txt").out,
                    "bad.txt:4:1: warning[duplicate-level]: this level has the same grid as the "
                    "one at bad.txt:1, mirrored");
    assert_contains(shell("hoplint check --select duplicate-level good.txt").out, "no findings");
}

RUN_TESTS(TEST(shape_rules), TEST(tile_rules), TEST(a_leaked_level_is_found),
          TEST(a_mirror_image_is_a_duplicate))
