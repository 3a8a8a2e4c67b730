// Advice is read as a designer would read it, and carried out on the text of the level. The level
// must then have no finding of any rule.
#include <stdio.h>

#include "support/random_levels.h"

enum { ROWS = 64, MOST_PLATFORMS = 8 };

// A row of platforms from left to right, each of them a slab or a pillar.
typedef struct {
    int first, width, row;
    char marker; // on its first tile but one
} Slab;

typedef struct {
    Slab slabs[MOST_PLATFORMS];
    int count;
    bool pillars, leftward;
} Street;

static int street_width(const Street *street) {
    const Slab *last = &street->slabs[street->count - 1];
    return last->first + last->width;
}

static int as_drawn(const Street *street, int column) {
    return street->leftward ? street_width(street) - 1 - column : column;
}

static char *blank_text(int width, int height) {
    char *text = NEW_ARRAY(arena, char, (width + 1) * height + 1);
    for (int at = 0; at < (width + 1) * height; at++)
        text[at] = at % (width + 1) == width ? '\n' : '.';
    return text;
}

static char *tile_in(char *text, Cell cell) {
    return &text[cell.row * (strcspn(text, "\n") + 1) + cell.column];
}

static char *draw_street(const Street *street) {
    char *text = blank_text(street_width(street), ROWS);
    for (const Slab *slab = street->slabs; slab < street->slabs + street->count; slab++) {
        assert_in_range(slab->row, 1, ROWS - 1);
        for (int row = slab->row; row < (street->pillars ? ROWS : slab->row + 1); row++)
            for (int column = slab->first; column < slab->first + slab->width; column++)
                *tile_in(text, (Cell){as_drawn(street, column), row}) = '#';
        *tile_in(text, (Cell){as_drawn(street, slab->first + 1), slab->row - 1}) = slab->marker;
    }
    return text;
}

static void add_slab(Street *street, int gap, int rise, int width) {
    const Slab *last = &street->slabs[street->count - 1];
    street->slabs[street->count++] = (Slab){.first = last->first + last->width + gap,
                                            .width = width,
                                            .row = last->row - rise,
                                            .marker = '.'};
}

static Street start_street(Random *random) {
    return (Street){.slabs = {{.width = random_int(random, 3, 8), .row = ROWS / 2, .marker = 'P'}},
                    .count = 1,
                    .pillars = random_percent(random, 50),
                    .leftward = random_percent(random, 30)};
}

// The number that follows these words; 0 if they are not there.
static int number_after(const char *help, const char *words) {
    const char *at = strstr(help, words);
    return at ? (int)strtol(at + strlen(words), NULL, 10) : 0;
}

static const Findings *findings_for(const char *text, const char *yaml) {
    return &study_of(text, yaml)->check.findings;
}

// Empty if the rule has no finding.
static const char *help_of(const char *id, const char *text, const char *yaml) {
    FOR_EACH (const Finding, finding, findings_for(text, yaml))
        if (strcmp(finding->rule->id, id) == 0) return finding->help;
    return "";
}

static void assert_clean(const char *before, const char *after, const char *yaml) {
    const Findings *left = findings_for(after, yaml);
    if (left->count == 0) return;

    (void)fprintf(stderr, "%s\n%s", yaml, before);
    FOR_EACH (const Finding, finding, findings_for(before, yaml))
        (void)fprintf(stderr, "%s at column %d: %s\n", finding->rule->id, finding->cell.column,
                      finding->help);
    fail_msg("the cure leaves %s: %s", findings_of(after, yaml), left->items[0].message);
}

static int slab_at(const Street *street, Cell cell) {
    int index = street->count - 1;
    while (street->slabs[index].first > as_drawn(street, cell.column))
        index--;
    return index;
}

// A gap is narrowed by taking columns out of it, or by making the platform before it longer.
static void cure_hop(Street *street, int from, int to, const char *help, bool takes_columns) {
    takes_columns &= to == from + 1;
    const int narrow = number_after(help, "narrow the gap by ");
    if (!takes_columns) street->slabs[from].width += narrow;
    for (int i = from + 1; takes_columns && i < street->count; i++)
        street->slabs[i].first -= narrow;

    if (!strstr(help, "lower it")) return;
    int followers = number_after(help, "and the next ");
    if (strstr(help, "the next platform")) followers = 1;
    if (strstr(help, "all that follows")) followers = street->count - to - 1;
    for (int i = to; i <= to + followers; i++)
        street->slabs[i].row += number_after(help, " by ");
}

// Easy hops, and one or two that are too wide, too high or nearly so.
static Street faulty_street(Random *random, const Envelope *envelope) {
    Street street = start_street(random);
    const int hops = random_int(random, 1, 5);
    const int first_fault = random_int(random, 0, hops - 1);
    const int second_fault = random_int(random, 0, 2 * hops);

    for (int hop = 0; hop < hops; hop++) {
        int rise = random_int(random, -2, envelope->max_rise - 1);
        int gap = random_int(random, 1, envelope_gap(envelope, rise, 0) - 1);
        if (hop == first_fault || hop == second_fault) {
            if (random_percent(random, 40))
                rise = envelope->max_rise + random_int(random, 1, 3);
            else
                gap =
                    envelope_gap(envelope, rise, envelope->max_dashes) + random_int(random, -1, 6);
            if (hop > 0) street.slabs[hop].marker = 'C';
        }
        add_slab(&street, gap, rise, random_int(random, 3, 8));
    }
    street.slabs[hops].marker = 'G';
    return street;
}

#define NO_CADENCE "rules: {missing-checkpoint: off, checkpoint-cadence: off, hard-hop: off}\n"

static const char *const GAMES[] = {
    NO_CADENCE,
    "extends: classic\nrules: {hard-hop: off}",
    "extends: classic\nrules: {hard-hop: off}\nphysics: {air_jumps: 1}",
    "extends: classic\nrules: {hard-hop: off}\nphysics: {ground_accel: 200, air_accel: 100}",
    ("rules: {missing-checkpoint: off, checkpoint-cadence: off, hard-hop: off, hop-budget: "
     "{max_dashes: 1}}"),
};

static void a_cure_leaves_room_for_hard_hop_once_that_is_a_warning(void **state) {
    const char *const level = ".P..........G.\n#####......###\n";
    const char *const strict =
        "extends: classic\nrules: {hard-hop: {severity: warning, min_window: 150}}";
    assert_contains(help_of("unreachable-goal", level, "extends: classic"), "narrow the gap by 2");
    assert_contains(help_of("unreachable-goal", level, strict), "narrow the gap by 3");

    put_file("level.txt", level);
    put_file(".hoplint.yaml", strict);
    assert_contains(shell("hoplint fix level.txt && hoplint check").out, "no findings");
}

static void a_cure_keeps_to_the_widest_gap_of_the_audit(void **state) {
    put_file("level.txt", ".P.C..................G.\n#####................###\n");
    put_file(".hoplint.yaml", "extends: [skyline, strict]");
    assert_contains(shell("hoplint check").out, "narrow the gap by 7");
    assert_contains(shell("hoplint fix level.txt && hoplint check").out, "no findings");
}

// A finding may hide others that lie beyond it, so the cures go on; but none is needed twice.
static void hops(void **state) {
    int cured = 0;
    Buffer rules = {.arena = arena};
    for (int seed = 0; seed < test_cases(60); seed++) {
        Random random = {seed};
        const char *yaml = GAMES[seed % COUNT_OF(GAMES)];
        Street street =
            faulty_street(&random, envelope_of(envelopes, &config_of(yaml)->settings.physics));
        const char *before = draw_street(&street);
        const bool takes_columns = random_percent(&random, 50);

        bool done[MOST_PLATFORMS] = {0};
        for (bool changed = true; changed;) {
            const Street seen = street;
            changed = false;
            FOR_EACH (const Finding, finding, findings_for(draw_street(&seen), yaml)) {
                const int from = slab_at(&seen, finding->cell);
                if (done[from] || !strstr(finding->help, " by ")) continue;
                const Cell landing = {.column = finding->related.items[0].start.column - 1};
                cure_hop(&street, from, slab_at(&seen, landing), finding->help, takes_columns);
                buffer_printf(&rules, "%s ", finding->rule->id);
                changed = done[from] = true;
                cured++;
            }
        }
        assert_clean(before, draw_street(&street), yaml);
    }
    assert_true(cured >= 40);
    assert_contains(buffer_text(&rules), "unreachable-goal");
    assert_contains(buffer_text(&rules), "hop-budget");
    assert_contains(buffer_text(&rules), "tight-hop");
}

static void overdrafts(void **state) {
    int most_listed = 0;
    for (int seed = 0; seed < test_cases(10); seed++) {
        Random random = {seed};
        Street street = start_street(&random);
        while (street.count < MOST_PLATFORMS)
            add_slab(&street, random_percent(&random, 60) ? 10 : 7, 0, random_int(&random, 4, 6));
        street.slabs[street.count - 1].marker = 'G';

        const char *before = draw_street(&street);
        const Findings *findings = findings_for(before, NO_CADENCE);
        FOR_EACH (const Finding, finding, findings) {
            assert_contains(finding->help, "add a checkpoint on this platform");
            street.slabs[slab_at(&street, finding->cell)].marker = 'C';
        }
        assert_clean(before, draw_street(&street), NO_CADENCE);
        if (findings->count > most_listed) most_listed = findings->count;
    }
    assert_true(most_listed >= 3);
}

// On a level street, a step along the route is a column.
static void encounters(void **state) {
    int moved = 0;
    for (int seed = 0; seed < test_cases(200); seed++) {
        Random random = {seed};
        Street street = start_street(&random);
        while (street.count < 5) {
            add_slab(&street, random_int(&random, 2, 4), 0, random_int(&random, 3, 12));
            if (random_percent(&random, 40)) street.slabs[street.count - 1].marker = 'C';
        }
        street.slabs[street.count - 1].marker = 'G';
        const char *yaml = text_format(arena, NO_CADENCE "pacing: {min_gap: %d, rest_every: %d}",
                                       2 + seed % 5, seed % 3 == 0 ? 15 : 0);

        char *before = draw_street(&street), *after = draw_street(&street);
        for (int column = 2; column <= street.slabs[street.count - 1].first;
             column += random_int(&random, 2, 7)) {
            const Cell cell = {as_drawn(&street, column), ROWS / 2 - 1};
            if (*tile_in(before, cell) == '.') *tile_in(before, cell) = *tile_in(after, cell) = 'E';
        }

        const Findings *findings = findings_for(before, yaml);
        FOR_EACH (const Finding, finding, findings)
            *tile_in(after, finding->cell) = '.';
        FOR_EACH (const Finding, finding, findings) {
            const int steps = number_after(finding->help, "move it ");
            if (steps == 0) {
                assert_contains(finding->help, "remove it");
                continue;
            }

            const Cell cell = {finding->cell.column + (street.leftward ? -steps : steps),
                               finding->cell.row};
            assert_int_equal(*tile_in(before, cell), '.');
            assert_int_equal(*tile_in(after, (Cell){cell.column, cell.row + 1}), '#');
            *tile_in(after, cell) = 'E';
            moved++;
        }
        assert_clean(before, after, yaml);
    }
    assert_true(moved >= 50);
}

static void floating_markers(void **state) {
    int moved = 0;
    for (int seed = 0; seed < test_cases(60); seed++) {
        Random random = {seed};
        Street street = start_street(&random);
        add_slab(&street, 3, 0, 9);
        add_slab(&street, 3, 0, 4);
        street.slabs[2].marker = 'G';

        // Over the middle platform or a gap, and at times near a hazard.
        char *before = draw_street(&street);
        const Slab *middle = &street.slabs[1];
        const Cell marker = {as_drawn(&street, middle->first + random_int(&random, -1, 8)),
                             middle->row - random_int(&random, 2, 4)};
        if (seed % 2)
            *tile_in(before, (Cell){as_drawn(&street, middle->first + 4), middle->row}) = '^';
        *tile_in(before, marker) = 'C';

        const int rows = number_after(help_of("marker-support", before, ""), "move it down ");
        if (rows == 0) continue;

        char *after = (char *)text_format(arena, "%s", before);
        *tile_in(after, marker) = '.';
        *tile_in(after, (Cell){marker.column, marker.row + rows}) = 'C';
        assert_clean(before, after, "");
        moved++;
    }
    assert_true(moved >= 20);
}

static const char *draw_district(int above, int below) {
    return text_format(arena, "%s.P..C..G.\n#########\n%s", blank_text(9, above),
                       blank_text(9, below));
}

static void district_height(void **state) {
    const char *yaml = "rules: {layout-height: {severity: error, rows: 8},\n"
                       "        layout-platform-row: {severity: error, min: 3, max: 5}}";
    int cured = 0;
    for (int above = 0; above < 8; above++) {
        for (int below = 0; below < 8; below++) {
            const char *before = draw_district(above, below);
            const char *help = help_of("layout-height", before, yaml);
            const int first = number_after(help, "add ") - number_after(help, "remove ");
            if (first == 0) continue;

            const int second = number_after(help, ", and ") * (first > 0 ? 1 : -1);
            const bool at_top = strstr(help, "at the top");
            assert_clean(
                before,
                draw_district(above + (at_top ? first : 0), below + (at_top ? second : first)),
                yaml);
            cured++;
        }
    }
    assert_true(cured >= 30);
}

static void ragged_row(void **state) {
    const char *before = "............\n.P..C..G.\n#########\n";
    const int tiles = number_after(findings_for(before, "")->items[0].help, "remove ");
    assert_clean(before, before + tiles, "");
}

RUN_TESTS(TEST(a_cure_keeps_to_the_widest_gap_of_the_audit),
          TEST(a_cure_leaves_room_for_hard_hop_once_that_is_a_warning), TEST(hops),
          TEST(overdrafts), TEST(encounters), TEST(floating_markers), TEST(district_height),
          TEST(ragged_row))
