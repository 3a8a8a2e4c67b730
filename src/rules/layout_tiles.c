// Layout rules about where a district has its markers, hazards and one-way floors.
#include "rules/layout.h"

static void check_markers(Check *check) {
    const Platforms *platforms = platforms_of(check);
    const Cells markers = grid_find(check->arena, check->grid, TILE_REFILL | TILE_GOAL);
    Platform platform = {NONE, 0, 0};
    FOR_EACH (const Cell, cell, &markers) {
        const Tiles kind = grid_at(check->grid, *cell);
        const Cell floor = {cell->column, cell->row + 1};
        if (!(grid_at(check->grid, floor) & TILE_FLOOR) || (kind & TILE_SOLID)) {
            if (!check_is_explained(check, *cell))
                check_report(check, *cell, "%s is not on a platform", check_marker_noun(kind));
            continue;
        }
        if (platform.row != floor.row || platform.last < floor.column)
            platform = district_platform_at(check->grid, floor);
        const Platform *end = kind & TILE_SPAWN ? platforms->items : &LAST(platforms);
        const int32_t off_centre = abs(2 * cell->column - platform.first - platform.last) / 2;
        if (check->rule->options[1] != 0 && !(kind & TILE_CHECKPOINT) &&
            (end->first != platform.first || end->row != platform.row)) {
            check_report(check, *cell, "%s is not on the %s platform", check_marker_noun(kind),
                         kind & TILE_SPAWN ? "first" : "last");
            check_relate(check, district_platform_centre(*end), "where it belongs");
        } else if (off_centre > check->rule->options[0]) {
            check_report(check, *cell, "%s is %d tile%s off the centre of its platform",
                         check_marker_noun(kind), off_centre, plural(off_centre));
            check_relate(check, district_platform_centre(platform), "the centre");
        }
    }
}

const Rule RULE_LAYOUT_MARKERS = {
    .runs = RUNS_ON_VALID,
    .check = check_markers,
    .info =
        {LAYOUT_RULE("markers"),
         .options =
             {WHOLE_OPTION("off_centre", 0, "how many tiles from the centre a marker may be"),
              {.spec = {.name = "ends",
                        .type = NUMBER_FLAG,
                        .meaning =
                            "the spawn must be on the first platform, and the goal on the last"},
               .initial = 1}},
         .summary =
             "A marker is off the centre of its platform, or the spawn or goal is not at its end.",
         .explanation = "A platform of even width has two centres, and either will do.",
         .bad = "P.....C....G.\n"
                "###..###..###\n",
         .good = ".P....C....G.\n"
                 "###..###..###\n"},
};

// How many cells of one kind stand side by side from this one, in columns that are alike.
static int32_t run_length(const Cells *cells, const Cell *first, const bool *columns) {
    int32_t length = 1;
    while (first + length <= &LAST(cells) &&
           cell_equals(first[length], (Cell){first->column + length, first->row}) &&
           (!columns || columns[first->column + length] == columns[first->column]))
        length++;
    return length;
}

static void check_hazards(Check *check) {
    const Platforms *platforms = platforms_of(check);
    const int32_t row = (int32_t)check->rule->options[0];
    bool *in_gap = NEW_ARRAY(check->arena, bool, check->grid->width);
    for (int32_t i = 0, column = 0; i < platforms->count; i++) {
        for (; column <= platforms->items[i].last; column++)
            in_gap[column] = i > 0 && column < platforms->items[i].first;
    }
    const Cells hazards = grid_find(check->arena, check->grid, TILE_HAZARD);
    for (int32_t i = 0, length = 0; i < hazards.count; i += length) {
        const Cell cell = hazards.items[i];
        length = run_length(&hazards, &hazards.items[i], cell.row == row ? in_gap : NULL);
        if (cell.row == row && in_gap[cell.column]) continue;
        if (cell.row == row)
            check_report(check, cell, "this hazard is not under a gap");
        else
            check_report(
                check, cell,
                "this hazard is on row %d, counted from 0; a district has them only on row %d",
                cell.row, row);
        check_widen(check, length);
    }
}

const Rule RULE_LAYOUT_HAZARDS = {
    .runs = RUNS_ON_VALID,
    .check = check_hazards,
    .info = {LAYOUT_RULE("hazards"),
             .options = {WHOLE_OPTION("row", DISTRICT_HAZARD_ROW,
                                      "the row for hazards, counted from 0")},
             .summary = "A hazard is off its row, or is not under a gap.",
             .explanation =
                 "In a district, hazards only mark the bottom of a fall." EXAMPLE_UNDER("{row: 3}"),
             .bad = ".P....C....G.\n"
                    "###..###..###\n"
                    "...^^........\n"
                    ".............\n",
             .good = ".P....C....G.\n"
                     "###..###..###\n"
                     ".............\n"
                     "...^^........\n"},
};

static void check_one_way(Check *check) {
    const Cells tiles = grid_find(check->arena, check->grid, TILE_ONE_WAY);
    const int32_t most = (int32_t)check->rule->options[0];
    for (int32_t i = most, length = 0; i < tiles.count; i += length) {
        check_report(check, tiles.items[i], "the level has %d one-way tile%s; a district allows %d",
                     tiles.count, plural(tiles.count), most);
        check_advise(check, "make it solid");
        check_widen(check, length = run_length(&tiles, &tiles.items[i], NULL));
    }
}

const Rule RULE_LAYOUT_ONE_WAY = {
    .runs = RUNS_ON_VALID,
    .check = check_one_way,
    .info = {LAYOUT_RULE("one-way"), .options = {WHOLE_OPTION("max", 0, "the most one-way tiles")},
             .summary = "The level has one-way floors.",
             .explanation = "A district is made of solid tiles only.",
             .bad = ".P.C.......G.\n"
                    "####.---..###\n",
             .good = ".P.C.......G.\n"
                     "####.###..###\n"},
};
