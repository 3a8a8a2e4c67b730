// Layout rules about where a district has its markers, hazards and one-way floors.
#include <assert.h>

#include "rules/layout.h"
#include "rules/phrases.h"

// Returns false if the marker is at its end of the level, or is a checkpoint, which has none.
static bool report_wrong_end(Check *check, Cell marker, Platform platform) {
    const Tiles kind = grid_at(check->grid, marker);
    if (kind & TILE_CHECKPOINT) return false;

    const Platforms *platforms = layout_platforms_of(check);
    assert(platforms->count > 0); // the marker stands on one
    const bool is_spawn = kind & TILE_SPAWN;
    const Platform *end = is_spawn ? &platforms->items[0] : &LAST(platforms);
    if (end->first == platform.first && end->row == platform.row) return false;

    check_report(check, marker, "%s is not on the %s platform", phrases_marker_noun(kind),
                 is_spawn ? "first" : "last");
    check_relate(check, district_platform_centre(*end), "where it belongs");
    return true;
}

static void check_centred(Check *check, Cell marker, Platform platform) {
    // Counted in half tiles and rounded down, both middle tiles of an even platform are at 0.
    const int32_t off_centre = abs(2 * marker.column - platform.first - platform.last) / 2;
    const double most = check->rule->options[0];
    if (off_centre <= most) return;

    const char *noun = phrases_marker_noun(grid_at(check->grid, marker));
    check_report(check, marker, "%s is %d tile%s off the centre of its platform", noun, off_centre,
                 plural(off_centre));
    check_relate(check, district_platform_centre(platform), "the centre");
}

static void check_markers(Check *check) {
    const bool ends_matter = check->rule->options[1] != 0;
    const Cells markers = grid_find(check->arena, check->grid, TILE_REFILL | TILE_GOAL);

    Platform platform = {.row = NONE};
    FOR_EACH (const Cell, marker, &markers) {
        const Cell floor = {.column = marker->column, .row = marker->row + 1};
        if (!district_is_platform_tile(check->grid, floor)) {
            const char *noun = phrases_marker_noun(grid_at(check->grid, *marker));
            if (!check_is_explained(check, *marker))
                check_report(check, *marker, "%s is not on a platform", noun);
            continue;
        }

        // Markers come in reading order, so a platform with many is measured only once.
        if (platform.row != floor.row || platform.last < floor.column)
            platform = district_platform_at(check->grid, floor);

        if (ends_matter && report_wrong_end(check, *marker, platform)) continue;
        check_centred(check, *marker, platform);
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

// How many of the cells stand side by side from this one. With `in_gap`, a run also ends where a
// gap starts or ends.
static int32_t run_length(const Cells *cells, const Cell *first, const bool *in_gap) {
    int32_t length = 1;
    while (first + length <= &LAST(cells)) {
        const Cell next = {.column = first->column + length, .row = first->row};
        if (!cell_equals(first[length], next)) break;
        if (in_gap && in_gap[next.column] != in_gap[first->column]) break;
        length++;
    }
    return length;
}

// By column: whether it lies between two platforms. The margins are not gaps.
static const bool *find_gap_columns(Check *check) {
    const Platforms *platforms = layout_platforms_of(check);
    bool *in_gap = NEW_ARRAY(check->arena, bool, check->grid->width);

    int32_t column = 0;
    for (int32_t i = 0; i < platforms->count; i++) {
        const Platform *platform = &platforms->items[i];
        for (; column <= platform->last; column++)
            in_gap[column] = i > 0 && column < platform->first;
    }
    return in_gap;
}

static void check_hazards(Check *check) {
    const int32_t hazard_row = (int32_t)check->rule->options[0];
    const bool *in_gap = find_gap_columns(check);
    const Cells hazards = grid_find(check->arena, check->grid, TILE_HAZARD);

    int32_t next = 0;
    while (next < hazards.count) {
        const Cell *first = &hazards.items[next];
        const bool on_row = first->row == hazard_row;
        const int32_t length = run_length(&hazards, first, on_row ? in_gap : NULL);
        next += length;
        if (on_row && in_gap[first->column]) continue;

        if (on_row)
            check_report(check, *first, "this hazard is not under a gap");
        else
            check_report(
                check, *first,
                "this hazard is on row %d, counted from 0; a district has them only on row %d",
                first->row, hazard_row);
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

    // The first tiles are within the allowance. The rest are reported a run at a time.
    int32_t next = most;
    while (next < tiles.count) {
        const Cell *first = &tiles.items[next];
        const int32_t length = run_length(&tiles, first, NULL);
        next += length;

        check_report(check, *first, "the level has %d one-way tile%s; a district allows %d",
                     tiles.count, plural(tiles.count), most);
        check_advise(check, "make it solid");
        check_widen(check, length);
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
