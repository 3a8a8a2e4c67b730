// Where each rule points, what it says there, and when it keeps quiet.
#include "rules/pacing.h"
#include "support/support.h"

typedef struct {
    const char *level, *settings;
    const char *findings; // all of them, as findings_of() lists them
    const char *says;     // a part of the first one's message or help; may be NULL
} Case;

static void check_cases(const Case *cases, int32_t count) {
    for (const Case *each = cases; each < cases + count; each++) {
        const char *found = findings_of(each->level, each->settings);
        if (strcmp(found, each->findings) != 0)
            fail_msg("expected \"%s\", not \"%s\", in:\n%s", each->findings, found, each->level);
        if (!each->says) continue;
        const Finding *first = &study_of(each->level, each->settings)->check.findings.items[0];
        assert_contains(
            text_format(arena, "%s: %s", first->message, first->help ? first->help : ""),
            each->says);
    }
}

#define CHECK_CASES(...)                                                                           \
    static const Case CASES[] = {__VA_ARGS__};                                                     \
    check_cases(CASES, COUNT_OF(CASES))

#define LADDERS "legend: {empty: ., solid: '#', spawn: P, checkpoint: C, goal: G, unmodelled: H}"
#define WALLS "#####...#####\n#####...#####\n#####...#####\n#####...#####\n"

static void reading(void **state) {
    CHECK_CASES(
        {".P.C.G.\n#==#=##\n", "", "unknown-tile@2:2 unknown-tile@2:5", "'=' is not a tile"},
        {".P.C.G.\n###é###\n", "", "unknown-tile@2:4", "U+00E9"},
        {".P.C.g.\n#######\n", "", "unknown-tile@1:6", "lower case"},
        {".......\n.P\tC.G.\n#######\n", "", "unknown-tile@2:3", "tab"},
        {".....\n.P.C.G.\n#######\n", "", "ragged-row@1:6", "5 tiles wide, and most are 7"},
        {".........\n.P.C.G.\n#######\n", "", "ragged-row@1:8", "remove 2 tiles"},
        {" P C G\n########\n########\n", "", "", NULL},
        {".P.C.G.\n###\xff###\n", "", "syntax@2:4", "UTF-8"});
}

static void marker_counts(void **state) {
    CHECK_CASES({"...C.G.\n#######\n", "", "spawn-count@1:1", "no spawn"},
                {".P.P.PG\n#######\n", "", "spawn-count@1:4 spawn-count@1:6", "3 spawns"},
                {".P.C...\n#######\n", "", "goal-count@1:1", "no goal"},
                {".P.CGGG\n#######\n", "", "goal-count@1:6 goal-count@1:7", "3 goals"},
                {".P.CGGG\n#######\n", "rules: {goal-count: {max: 2}}", "goal-count@1:7", "only 2"},
                {".P.CGGG\n#######\n", "rules: {goal-count: {max: none}}", "", NULL},
                {".P.C...\n#######\n", "source: {goal: pickups}", "goal-count@1:1", "no pickup"},
                {".P...G.\n#######\n", "", "missing-checkpoint@1:2", "draw 'C'"},
                {".P...G.\n#######\n", "extends: classic", "", NULL});
}

static void marker_places(void **state) {
    CHECK_CASES({"...C...\n.......\n.P...G.\n#######\n", "", "marker-support@1:4", "down 2 rows"},
                {".P.C.G.\n###-###\n", "", "marker-support@1:4", "one-way floor"},
                {".P.C.G.\n#####..\n", "", "marker-support@1:6", "the goal floats"},
                {".P..C...G.\n#####^####\n", "", "marker-hazard@1:5", "beside this checkpoint"},
                {".P..C....G.\n######^####\n", "", "", NULL},
                {"...#...\n.PGC...\n#######\n", "physics: {hitbox: [12, 20]}", "marker-blocked@2:4",
                 "0.75 by 1.25 tiles"});
}

static void hazard_headroom(void **state) {
    CHECK_CASES({"......^....\n.P.C.....G.\n###########\n", "", "hazard-headroom@1:7", "hangs"},
                {"......^....\n...........\n.P.C.....G.\n###########\n", "", "", NULL},
                {".P.C..^..G.\n###########\n", "", "", NULL},
                {".P.C..^..G.\n###########\n", "rules: {hazard-headroom: {floor: true}}",
                 "hazard-headroom@1:7", "stands on"});
}

static void verdicts(void **state) {
    CHECK_CASES(
        {".PC.................G\n####................#\n", "", "unreachable-goal@2:4",
         "gap of 16 tiles: with 2 dashes the player safely crosses 11 tiles here; narrow the "
         "gap by 5"},
        {"G.................CP.\n#................####\n", "", "unreachable-goal@2:18", "of 16"},
        {".PC.................C.................G\n####................##................#\n", "",
         "unreachable-goal@2:4 unreachable-goal@2:22", NULL},
        {".....G\n....##\n....##\n....##\n.PC.##\n######\n", "", "unreachable-goal@6:4",
         "4 tiles up; the jump rises 3.5: lower it by 1 row"},
        {"...G\n....\n....\n....\n....\n....\n.P..\n####\n",
         "extends: [classic]\nphysics: {hitbox: [12, 16]}", "unreachable-goal@8:4",
         "6 tiles up; the jump rises 3.5, and the player's head reaches 4.5: lower it by 2 rows"},
        {"......#.\n.PC..#G#\n########\n", "", "unreachable-goal@2:7", "walled in"},
        {"...*\n....\n....\n....\n....\n....\n.PC*\n####\n", "source: {goal: pickups}",
         "unreachable-goal@1:4", "this pickup"},
        {".PC.......................G\n####..........##..........#\n", "", "sp-exhausted@2:16",
         "needs 2 dashes, but the player arrives with 1 SP: 3 SP at the last checkpoint, 1 after "
         "the hop at 2:4, -1 after this one"},
        {".P............C...........G\n####..........##..........#\n", "", "", NULL},
        {".....G\n....##\n....##\n....##\n.PCH##\n######\n", LADDERS, "unmodelled-tile@5:4",
         "undecided"},
        {".PC.................G\n####................#\n", "source: {unmodelled: true}",
         "unmodelled-tile@2:4", NULL});
}

static void difficulty(void **state) {
    CHECK_CASES({".PC..............G\n####.............#\n", "rules: {hard-hop: off}",
                 "hop-budget@2:4",
                 "takes 3 dashes, and no way to the goal keeps to the budget of 2: with 2 dashes "
                 "the player "
                 "safely crosses 11 tiles here; narrow the gap by 2"},
                {".PC..............G\n####.............#\n", "rules: {hop-budget: {max_dashes: 3}}",
                 "hard-hop@2:4", "a window of only"},
                {".PC........G\n####.......#\n", "rules: {hop-budget: {max_dashes: 0}}",
                 "hop-budget@2:4", "takes 1 dash,"},
                {".PC................G.\n####..............###\n",
                 "rules: {hop-budget: off, hard-hop: off}", "tight-hop@2:4", "cut by 3 %"},
                {".PC................G.\n####..............###\n",
                 "rules: {hop-budget: off, tight-hop: {margin: 0}}", "hard-hop@2:4", NULL});
}

static void checkpoint_cadence(void **state) {
    CHECK_CASES(
        {"PC....................G\n###...##...##...##...##\n", "", "", NULL},
        {"PC.........................G\n###...##...##...##...##...##\n", "",
         "checkpoint-cadence@2:23", "gap 5 since the last checkpoint; the most is 4"},
        {"PC..........G\n###...##...##\n", "rules: {checkpoint-cadence: {max_gaps: 1}}",
         "checkpoint-cadence@2:8", "gap 2"},
        // Spikes on a level floor, and steps, are no gaps.
        {"PC..^..^....G\n#############\n", "rules: {checkpoint-cadence: {max_gaps: 0}}", "", NULL},
        {".......G\n......##\nPC.#####\n########\n", "rules: {checkpoint-cadence: {max_gaps: 0}}",
         "", NULL},
        // A checkpoint one hop aside counts.
        {"........C........\n........#........\n.................\nP...............G\n###...######."
         "..##\n",
         "rules: {checkpoint-cadence: {max_gaps: 1}}", "", NULL});
}

static void traps(void **state) {
    CHECK_CASES(
        {"...*..\n......\n......\n......\n......\n......\n.PC..G\n######\n", "",
         "unreachable-marker@1:4", "this pickup"},
        {".PC........G.\n" WALLS "#############\n", "", "soft-lock@6:6", "climbs 3 rows"},
        {".PC........G.\n" WALLS, "", "", NULL},
        {".PC........G.\n" WALLS "#####..^#####\n#############\n", "", "dead-end@7:6", "dying"},
        {".PC........G.\n" WALLS "#####^^^#####\n#############\n", "", "", NULL},
        {".PC........G.\n" WALLS "#####.H.#####\n#############\n", LADDERS, "", NULL});
}

static void a_pit_shows_the_way_in(void **state) {
    const Finding *finding =
        &study_of(".PC........G.\n" WALLS "#############\n", "")->check.findings.items[0];
    assert_int_equal(finding->related.count, 1);
    assert_int_equal(finding->related.items[0].start.line, 2);
    assert_int_equal(finding->related.items[0].start.column, 5);
    assert_contains(finding->related.items[0].message, "falls in");
}

static void encounters(void **state) {
    CHECK_CASES(
        {"P..E.....C....G\n###############\n", "", "encounter-gap@1:4",
         "at position 3, comes 3 tiles after the spawn; the least is 4: move it 1 farther along "
         "the route, to position 4"},
        {"G....C.....E..P\n###############\n", "", "encounter-gap@1:12", "at position 3"},
        {"P.....C.E.....G\n###############\n", "", "encounter-gap@1:9", "2 tiles after a rest"},
        {"P...E.E.C.....G\n###############\n", "", "encounter-gap@1:7", "no room"},
        {"P.....C.E.G\n###########\n", "", "encounter-gap@1:9", "no room"},
        // One that is rejected is no anchor, and tiles that touch are one encounter.
        {"P...E.E.E..C..G\n###############\n", "", "encounter-gap@1:7", NULL},
        {"P...EEE....C..G\n###############\n", "", "", NULL},
        {"P....E.C....G\n#############\n", "pacing: {rest_every: 5}", "encounter-on-rest@1:6",
         "every 5 tiles"},
        {".....E...\nP....C..G\n#########\n", "", "encounter-on-rest@1:6", "a checkpoint"},
        {"EP...C..G\n#########\n", "", "encounter-bounds@1:1", "position 0"},
        {"P....C.GE\n#########\n", "", "encounter-bounds@1:9", "the goal at 7"},
        // Three steps from the route is on it; four is not, nor is the far side of a wall.
        {"..E......\n.........\n.........\nP....C..G\n#########\n", "", "encounter-gap@1:3", NULL},
        {"..E......\n.........\n.........\n.........\nP....C..G\n#########\n", "",
         "off-route-encounter@1:3", NULL},
        {"P....C..G\n#########\n..E......\n", "", "off-route-encounter@3:3", NULL},
        {"tiles: |\n  P...E..C..G\n  ###########\nencounters: [4]\n", "",
         "encounter-duplicate@4:14", "position 4"});
}

static void a_fault_is_reported_once(void **state) {
    CHECK_CASES(
        {".p.C.G.\n#######\n", "", "unknown-tile@1:2", NULL},
        {".......\n.P.C.G.\t\n#######\n", "", "unknown-tile@2:8", NULL},
        {".P.P.G^\n#######\n", "", "spawn-count@1:4", NULL},
        {"....^....\n.P.C...G.\n#########\n", "", "marker-hazard@2:4", NULL},
        {"...C..\n......\n......\n......\n......\n......\n.P...G\n######\n", "",
         "marker-support@1:4", NULL},
        {".#.....\n.P.C.G.\n#######\n", "physics: {hitbox: [12, 20]}", "marker-blocked@2:2", NULL},
        {".#.....\n.P.C.G.\n#######\n",
         "{physics: {hitbox: [12, 20]}, rules: {marker-blocked: off}}", "unreachable-goal@2:2",
         "inside a solid tile"},
        {".P.........G.\n" WALLS "#####.C.#####\n#############\n", "", "dead-end-checkpoint@6:7",
         NULL},
        {".P.........G.\n" WALLS "#####.C.#####\n#############\n",
         "rules: {dead-end-checkpoint: off}", "soft-lock@7:6", NULL},
        {".PCE................G\n####................#\n", "", "unreachable-goal@2:4", NULL});
}

#define SPIKED ".P.C^..^G.\n##########\n"

static void ignores(void **state) {
    CHECK_CASES({SPIKED, "", "marker-hazard@1:4 marker-hazard@1:9", NULL},
                {SPIKED, "ignore: [marker-hazard]", "", NULL},
                {SPIKED, "ignore: [{rule: marker-hazard, at: {column: 3, row: 0}}]",
                 "marker-hazard@1:9", NULL},
                {"; hoplint: {ignore: [marker-hazard]}\n" SPIKED, "", "", NULL},
                {"; hoplint: {ignore: [marker-hazard, soft-lock]}\n" SPIKED, "",
                 "unused-ignore@1:37", "'soft-lock'"},
                {"; hoplint: {ignore: [{rule: marker-hazard, at: {x: 4, y: 1}}]}\n" SPIKED, "",
                 "unused-ignore@1:22 marker-hazard@2:4 marker-hazard@2:9", "count from 0"},
                // Only a level's own entries are judged, and only those whose rule got to run.
                {".P.C.G.\n#######\n", "ignore: [soft-lock]", "", NULL},
                {"; hoplint: {ignore: [soft-lock]}\n.PC.................G\n####................#\n",
                 "", "unreachable-goal@3:4", NULL},
                {".P.P.G.\n#######\n", "ignore: ['*']", "spawn-count@1:4", NULL});
    assert_int_equal(study_of(SPIKED, "ignore: [marker-hazard]")->check.silenced, 2);
}

#define LEDGE ".P.C........G.\n#####..#######\n#####^^#######\n"
#define PATTERN "patterns: [{id: ledge, message: a spike waits, rows: ['#\\.', '.\\^']}]\n"

static void patterns(void **state) {
    CHECK_CASES({LEDGE, PATTERN, "ledge@2:5", "a spike waits"},
                {".P.C........G.\n#####..#######\n#####.^#######\n", PATTERN, "", NULL},
                {".@.C........G.\n=====..=======\n=====xx=======\n",
                 PATTERN
                 "legend: {empty: ., solid: =, hazard: x, spawn: '@', checkpoint: C, goal: G}",
                 "ledge@2:5", NULL},
                {LEDGE, PATTERN "rules: {ledge: off}", "", NULL},
                {LEDGE, PATTERN "ignore: [{rule: ledge, at: {column: 4, row: 1}}]", "", NULL},
                {"; hoplint: {ignore: [ledge]}\n" LEDGE, PATTERN, "", NULL});
    assert_int_equal(study_of(LEDGE, PATTERN)->check.findings.items[0].severity, SEVERITY_WARNING);
    assert_int_equal(
        study_of(LEDGE, PATTERN "rules: {ledge: error}")->check.findings.items[0].severity,
        SEVERITY_ERROR);
}

static void the_fairness_pack_matches_its_examples(void **state) {
    const char *const settings = "extends: [skyline, fairness]";
    const Config *config = config_of(settings);
    int32_t seen = 0;
    FOR_EACH (const RuleSetting, rule, &config->settings.rules) {
        if (rule->rows.count == 0) continue;
        const Findings bad = study_of(rule->info->bad, settings)->check.findings;
        assert_int_equal(bad.count, 1);
        assert_string_equal(bad.items[0].rule->id, rule->info->id);
        assert_string_equal(findings_of(rule->info->good, settings), "");
        seen++;
    }
    assert_true(seen >= 5);
}

static void a_flood_is_summed_up(void **state) {
    Buffer level = {.arena = arena};
    buffer_repeat(&level, 'P', 151);
    buffer_puts(&level, "G\n");
    buffer_repeat(&level, '#', 152);
    const Findings findings = study_of(buffer_text(&level), "")->check.findings;
    assert_int_equal(findings.count, MAX_FINDINGS_PER_RULE + 1);
    assert_contains(LAST(&findings).message, "50 more findings");
}

// The positions that are accepted on a flat run with no checkpoint.
static const char *accepted_by(const char *const fields[4]) {
    const int32_t length = (int32_t)strtol(fields[0], NULL, 10);
    Buffer level = {.arena = arena}, accepted = {.arena = arena};
    buffer_puts(&level, "tiles: |\n  P");
    buffer_repeat(&level, '.', length - 2);
    buffer_puts(&level, "G\n  ");
    buffer_repeat(&level, '#', length);
    buffer_printf(&level, "\nencounters: [%s]\nhoplint: {pacing: {min_gap: %s, rest_every: %s}}\n",
                  fields[1], fields[2], fields[3]);
    Study *study = study_of(buffer_text(&level), "");
    assert_int_equal(study->check.judgement->route.length, length);
    FOR_EACH (const Encounter, encounter, &pacing_of(&study->check)->encounters)
        if (encounter->pace == PACE_ACCEPTED)
            buffer_printf(&accepted, accepted.length ? ",%d" : "%d", encounter->position);
    return buffer_text(&accepted);
}

// pacing.tsv holds the published fixtures of the pacing contract, Failure Map case FA-86776.
static void the_pacing_fixtures_hold(void **state) {
    Slice rest = slice_of(get_file(PROJECT_DIR "/tests/rules/pacing.tsv")), line;
    int32_t count = 0;
    for (slice_next_line(&rest, &line); slice_next_line(&rest, &line); count++) {
        char *cells = slice_copy(arena, line);
        const char *fields[5];
        for (int32_t i = 0; i < COUNT_OF(fields); i++)
            fields[i] = cells ? strsep(&cells, "\t") : "";
        assert_string_equal(accepted_by(fields), fields[4]);
    }
    assert_int_equal(count, 23);
}

static void a_merge_conflict_is_named(void **state) {
    const char *level = "<<<<<<< HEAD\n.P..C..G.\n=======\n.P.C...G.\n>>>>>>> other\n#########\n";
    assert_string_equal(study_of(level, "")->check.findings.items[0].message,
                        "this marks a merge conflict");
    assert_string_equal(study_of(".P.C.G.\n=======\n", "")->check.findings.items[0].message,
                        "'=' is not a tile");
}

RUN_TESTS(TEST(a_merge_conflict_is_named), TEST(reading), TEST(marker_counts), TEST(marker_places),
          TEST(hazard_headroom), TEST(verdicts), TEST(difficulty), TEST(checkpoint_cadence),
          TEST(traps), TEST(a_pit_shows_the_way_in), TEST(encounters),
          TEST(a_fault_is_reported_once), TEST(ignores), TEST(patterns),
          TEST(the_fairness_pack_matches_its_examples), TEST(a_flood_is_summed_up),
          TEST(the_pacing_fixtures_hold))
