// Layout rules about the size of a district, its platforms and the steps between them.
#include "base/number.h"
#include "rules/layout.h"

const Platforms *layout_platforms_of(Check *check) {
    if (check->platforms.count == 0)
        check->platforms = district_platforms(check->arena, check->grid);
    return &check->platforms;
}

static Cell first_tile(const Platform *platform) {
    return (Cell){platform->first, platform->row};
}

static Cell last_tile(const Platform *platform) {
    return (Cell){platform->last, platform->row};
}

// For a rule whose options are the least and the most. False if the value is within them.
static bool report_outside(Check *check, Cell cell, int32_t value, const char *before,
                           const char *after) {
    const double least = check->rule->options[0];
    const double most = check->rule->options[1];
    if (value >= least && value <= most) return false;

    check_report(check, cell, "%s %d%s; a district allows %g to %g", before, value, after, least,
                 most);
    return true;
}

// The rows that a level may move down by; upward if negative.
typedef struct {
    int32_t least, most;
} Shifts;

// Keeps to the shifts that put a row between two others.
static void keep_within(Shifts *shifts, int32_t row, int32_t top, int32_t bottom) {
    shifts->least = max_int(shifts->least, top - row);
    shifts->most = min_int(shifts->most, bottom - row);
}

// Rows that come or go at the top move all the others, which has to suit the rules about rows.
static void advise_height(Check *check, int32_t more_rows) {
    const Grid *grid = check->grid;
    const RuleSetting *rows = settings_rule(check->level->settings, "layout-platform-row");
    const RuleSetting *hazards = settings_rule(check->level->settings, "layout-hazards");

    Shifts shifts = {.least = min_int(more_rows, 0), .most = max_int(more_rows, 0)};
    for (int32_t index = 0; index < grid->width * grid->height; index++) {
        const Cell cell = grid_cell(grid, index);
        if (grid->tiles[index] == TILE_EMPTY) continue;

        keep_within(&shifts, cell.row, 0, grid->height + more_rows - 1);
        if (hazards->severity != SEVERITY_OFF && (grid->tiles[index] & TILE_HAZARD))
            keep_within(&shifts, cell.row, (int32_t)hazards->options[0],
                        (int32_t)hazards->options[0]);
        if (rows->severity != SEVERITY_OFF && district_is_platform_tile(grid, cell))
            keep_within(&shifts, cell.row, (int32_t)rows->options[0], (int32_t)rows->options[1]);
    }

    if (shifts.least > shifts.most) {
        check_advise(check, "redraw it at that height; %s rows of air is not enough",
                     more_rows > 0 ? "adding" : "removing");
        return;
    }

    const char *verb = more_rows > 0 ? "add" : "remove";
    const int32_t count = abs(more_rows);
    const int32_t at_top = abs(clamp_int(more_rows, shifts.least, shifts.most));
    if (at_top == count || at_top == 0)
        check_advise(check, "%s %d row%s of air at the %s", verb, count, plural(count),
                     at_top > 0 ? "top" : "bottom");
    else
        check_advise(check, "%s %d row%s of air at the top, and %d at the bottom", verb, at_top,
                     plural(at_top), count - at_top);
}

static void check_height(Check *check) {
    const int32_t wanted = (int32_t)check->rule->options[0];
    const int32_t height = check->grid->height;
    if (height == wanted) return;

    // The finding is at the first row too many, or else at the last that there is.
    const bool too_tall = height > wanted;
    const Cell cell = {.column = 0, .row = too_tall ? wanted : height - 1};
    check_report(check, cell, "the level has %d row%s; a district has %d", height, plural(height),
                 wanted);
    advise_height(check, wanted - height);
}

const Rule RULE_LAYOUT_HEIGHT = {
    .runs = RUNS_ON_VALID,
    .check = check_height,
    .info = {LAYOUT_RULE("height"),
             .options = {WHOLE_OPTION("rows", DISTRICT_ROWS, "how many rows a level has")},
             .summary = "The level is not as tall as a district.",
             .explanation =
                 "The layout rules hold a level to the shape that `hoplint generate` makes. The "
                 "`skyline-district` preset turns them all on." EXAMPLE_UNDER("{rows: 3}"),
             .bad = ".P..C..G.\n"
                    "#########\n",
             .good = ".........\n"
                     ".P..C..G.\n"
                     "#########\n"},
};

static void check_platform_count(Check *check) {
    const Platforms *platforms = layout_platforms_of(check);
    const int32_t most = (int32_t)check->rule->options[1];
    const int32_t count = platforms->count;

    // The finding is at the first platform too many, or else at the last that there is.
    Cell cell = {0};
    if (count > most)
        cell = first_tile(&platforms->items[most]);
    else if (count > 0)
        cell = first_tile(&LAST(platforms));
    report_outside(check, cell, count, "the level has", count == 1 ? " platform" : " platforms");
}

const Rule RULE_LAYOUT_PLATFORM_COUNT = {
    .runs = RUNS_ON_VALID,
    .check = check_platform_count,
    .info = {LAYOUT_RULE("platform-count"),
             .options = {WHOLE_OPTION("min", DISTRICT_FEWEST_PLATFORMS, "the fewest platforms"),
                         WHOLE_OPTION("max", DISTRICT_MOST_PLATFORMS, "the most")},
             .summary = "There are too few platforms, or too many.",
             .explanation =
                 "A platform is floor tiles side by side, with nothing solid right above "
                 "them." EXAMPLE_UNDER("{min: 3}"),
             .bad = ".P....C....G.\n"
                    "########..###\n",
             .good = ".P....C....G.\n"
                     "###..###..###\n"},
};

static void check_platform_width(Check *check) {
    FOR_EACH (const Platform, platform, layout_platforms_of(check)) {
        const int32_t width = platform->last - platform->first + 1;
        if (report_outside(check, first_tile(platform), width, "this platform is", " wide"))
            check_widen(check, width);
    }
}

const Rule RULE_LAYOUT_PLATFORM_WIDTH = {
    .runs = RUNS_ON_VALID,
    .check = check_platform_width,
    .info = {LAYOUT_RULE("platform-width"),
             .options = {WHOLE_OPTION("min", DISTRICT_NARROWEST_PLATFORM,
                                      "the narrowest, in tiles"),
                         WHOLE_OPTION("max", DISTRICT_WIDEST_PLATFORM, "the widest")},
             .summary = "A platform is too narrow or too wide.",
             .explanation = "A narrow one leaves no run-up, and a wide one is a dull walk.",
             .bad = ".P....C....G.\n"
                    "###...##..###\n",
             .good = ".P....C....G.\n"
                     "###..###..###\n"},
};

static void check_platform_row(Check *check) {
    FOR_EACH (const Platform, platform, layout_platforms_of(check))
        if (report_outside(check, first_tile(platform), platform->row, "this platform is on row",
                           ", counted from 0"))
            check_widen(check, platform->last - platform->first + 1);
}

const Rule RULE_LAYOUT_PLATFORM_ROW = {
    .runs = RUNS_ON_VALID,
    .check = check_platform_row,
    .info = {LAYOUT_RULE("platform-row"),
             .options = {WHOLE_OPTION("min", DISTRICT_TOP_ROW, "the top row, counted from 0"),
                         WHOLE_OPTION("max", DISTRICT_BOTTOM_ROW, "the bottom row")},
             .summary = "A platform is too near the top or the bottom.",
             .explanation = "Jumps need sky above them, and hazards need room below." EXAMPLE_UNDER(
                 "{min: 2}"),
             .bad = ".P..C..G.\n"
                    "#########\n"
                    ".........\n",
             .good = ".........\n"
                     ".P..C..G.\n"
                     "#########\n"},
};

static void report_margin(Check *check, Cell cell, const char *side, int32_t margin,
                          double wanted) {
    if (margin == wanted) return;
    check_report(check, cell, "the %s margin is %d column%s; a district has %g", side, margin,
                 plural(margin), wanted);
}

static void check_margin(Check *check) {
    const Platforms *platforms = layout_platforms_of(check);
    if (platforms->count == 0) return;

    // Platforms are sorted by where they start, so the one that ends last must be looked for.
    const Platform *leftmost = &platforms->items[0];
    const Platform *rightmost = leftmost;
    FOR_EACH (const Platform, platform, platforms)
        if (platform->last >= rightmost->last) rightmost = platform;

    const int32_t right_margin = check->grid->width - 1 - rightmost->last;
    report_margin(check, first_tile(leftmost), "left", leftmost->first, check->rule->options[0]);
    report_margin(check, last_tile(rightmost), "right", right_margin, check->rule->options[1]);
}

const Rule RULE_LAYOUT_MARGIN = {
    .runs = RUNS_ON_VALID,
    .check = check_margin,
    .info = {LAYOUT_RULE("margin"),
             .options = {WHOLE_OPTION("left", DISTRICT_LEFT_MARGIN,
                                      "the columns before the first platform"),
                         WHOLE_OPTION("right", DISTRICT_RIGHT_MARGIN,
                                      "the columns after the last")},
             .summary = "The margin at either end is not a district's.",
             .explanation = "Each must be exactly as wide as its option says.",
             .bad = ".P..C..G.....\n"
                    "#########....\n",
             .good = "....P..C..G.....\n"
                     "...#########....\n"},
};

static void check_gap(Check *check) {
    const Platforms *platforms = layout_platforms_of(check);
    for (int32_t i = 1; i < platforms->count; i++) {
        const Platform *from = &platforms->items[i - 1], *to = &platforms->items[i];
        const int32_t gap = to->first > from->last ? to->first - from->last - 1 : 0;
        if (report_outside(check, last_tile(from), gap, "the gap to the next platform is", ""))
            check_relate(check, first_tile(to), "the next platform");
    }
}

const Rule RULE_LAYOUT_GAP = {
    .runs = RUNS_ON_VALID,
    .check = check_gap,
    .info = {LAYOUT_RULE("gap"),
             .options = {WHOLE_OPTION("min", DISTRICT_NARROWEST_GAP, "the narrowest, in tiles"),
                         WHOLE_OPTION("max", DISTRICT_WIDEST_GAP, "the widest")},
             .summary = "The gap between two platforms is too narrow or too wide.",
             .explanation =
                 "Platforms are taken from left to right. Two that share a column have a gap of 0.",
             .bad = ".P....C....G.\n"
                    "####.###..###\n",
             .good = ".P....C....G.\n"
                     "###..###..###\n"},
};

static void check_row_change(Check *check) {
    const double most_up = check->rule->options[0];
    const double most_down = check->rule->options[1];

    const Platforms *platforms = layout_platforms_of(check);
    for (int32_t i = 1; i < platforms->count; i++) {
        const Platform *from = &platforms->items[i - 1], *to = &platforms->items[i];
        const bool down = to->row > from->row;
        const int32_t rows = abs(to->row - from->row);
        const double most = down ? most_down : most_up;
        if (rows <= most) continue;

        check_report(check, first_tile(to),
                     "this platform is %d row%s %s the one before; a district allows %g", rows,
                     plural(rows), down ? "below" : "above", most);
        check_relate(check, last_tile(from), "the one before");
    }
}

const Rule RULE_LAYOUT_ROW_CHANGE = {
    .runs = RUNS_ON_VALID,
    .check = check_row_change,
    .info = {LAYOUT_RULE("row-change"),
             .options = {WHOLE_OPTION("max_up", DISTRICT_MOST_UP,
                                      "the most rows above the platform before"),
                         WHOLE_OPTION("max_down", DISTRICT_MOST_DOWN, "the most rows below it")},
             .summary = "A platform is too far above or below the one before.",
             .explanation = "The player should see the next platform from this one.",
             .bad = ".......G.\n"
                    "......###\n"
                    ".........\n"
                    ".P.C.....\n"
                    "####.....\n",
             .good = ".......G.\n"
                     "......###\n"
                     ".P.C.....\n"
                     "####.....\n"},
};
