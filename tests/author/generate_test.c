#include "author/generate.h"
#include "base/number.h"
#include "rules/district.h"
#include "support/support.h"

static void a_thousand_seeds_give_clean_districts(void **state) {
    const Result result = shell(
        "hoplint generate --count 1000 --out pack && hoplint check --config skyline-district pack");
    assert_string_equal(result.out, "Checked 1000 levels: no findings.\n");
    assert_contains(result.err, "Generated 1000 districts, with ");
}

// A pack that someone has stored as a seed must come out the same in every release.
static void a_seed_always_gives_the_same_level(void **state) {
    assert_string_equal(shell("hoplint generate --count 50 | cksum").out, "2964118849 202509\n");
    assert_string_equal(
        shell("hoplint generate --seed 17 --count 5 --namespace holdout | cksum").out,
        "579806294 20101\n");
    assert_string_equal(shell("hoplint generate --seed 15 --count 3 | tail -n 31").out,
                        shell("hoplint generate --seed 17").out);
}

static void draws_have_the_stated_odds(void **state) {
    const Settings *settings = &config_of("")->settings;
    int hops = 0, by_budget[3] = {0}, hazards = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        District district;
        assert_true(generate_district(arena, envelopes, settings, seed, &district));
        const Platforms platforms = district_platforms(arena, &district.grid);
        for (int i = 1; i < platforms.count; i++, hops++) {
            const int gap = platforms.items[i].first - platforms.items[i - 1].last - 1;
            by_budget[(gap >= 5) + (gap >= 7)]++;
            hazards +=
                grid_at(&district.grid, (Cell){platforms.items[i].first - 1, 28}) == TILE_HAZARD;
        }
    }
    assert_in_range(100 * by_budget[0], 57 * hops, 63 * hops);
    assert_in_range(100 * by_budget[1], 27 * hops, 33 * hops);
    assert_in_range(100 * by_budget[2], 8 * hops, 12 * hops);
    assert_in_range(100 * hazards, 27 * hops, 33 * hops);
}

static int by_value(const void *a, const void *b) {
    return compare_int(*(const int64_t *)a, *(const int64_t *)b);
}

static void the_namespaces_never_collide(void **state) {
    enum { EACH = 1000000 };
    uint64_t *seeds = NEW_ARRAY(arena, uint64_t, 2 * EACH);
    for (uint32_t i = 0; i < EACH; i++) {
        seeds[i] = generate_namespace_seed(17, NAMESPACE_TRAIN, i);
        seeds[EACH + i] = generate_namespace_seed(17, NAMESPACE_HOLDOUT, i);
    }
    qsort(seeds, 2 * EACH, sizeof *seeds, by_value);
    int collisions = 0;
    for (int i = 1; i < 2 * EACH; i++)
        collisions += seeds[i] == seeds[i - 1];
    assert_int_equal(collisions, 0);
}

static void a_weaker_player_gets_repairs_in_the_games_own_legend(void **state) {
    put_file(SETTINGS_FILE, "extends: classic\nlegend: {empty: [0], solid: [11], spawn: [2], goal: "
                            "[3]}\nsource: {separator: ','}");
    const Result result =
        shell("hoplint generate --count 20 >pack.lvl && hoplint check --ignore tight-hop,hard-hop");
    assert_lacks(result.err, " 0 repairs");
    assert_string_equal(result.out, "Checked 20 levels: no findings.\n");
    assert_contains(get_file("pack.lvl"), "\n0,0,0,11,11,11,");
}

static void there_is_no_fallback(void **state) {
    put_file(SETTINGS_FILE, "extends: classic\nphysics: {run_speed: 10}");
    const Result result = shell("hoplint generate --seed 7");
    assert_int_equal(result.status, 2);
    assert_string_equal(result.out, "");
    assert_contains(result.err, "unsolvable seed 7");
}

static void an_edited_file_is_not_overwritten(void **state) {
    assert_int_equal(shell("hoplint generate --out a/b && hoplint generate --out a/b").status, 0);
    put_file("a/b/district-000000.txt", "mine");
    assert_int_equal(shell("hoplint generate --out a/b").status, 2);
    assert_string_equal(get_file("a/b/district-000000.txt"), "mine");
}

static void a_level_that_the_settings_reject_is_not_written(void **state) {
    put_file(SETTINGS_FILE, "source: {goal: pickups}");
    const Result result = shell("hoplint generate --seed 7 --out pack");
    assert_int_equal(result.status, 2);
    assert_contains(result.err, "the settings reject the district of seed 7");
    assert_string_equal(shell("ls pack").out, "");

    put_file(SETTINGS_FILE, "overrides: [{files: ['pack/*'], source: {goal: pickups}}]");
    assert_int_equal(shell("hoplint generate --out pack").status, 2);
    assert_int_equal(shell("hoplint generate --out other").status, 0);
}

RUN_TESTS(TEST(a_thousand_seeds_give_clean_districts), TEST(a_seed_always_gives_the_same_level),
          TEST(draws_have_the_stated_odds), TEST(the_namespaces_never_collide),
          TEST(a_weaker_player_gets_repairs_in_the_games_own_legend), TEST(there_is_no_fallback),
          TEST(an_edited_file_is_not_overwritten),
          TEST(a_level_that_the_settings_reject_is_not_written))
