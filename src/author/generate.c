// Makes a district from a seed. A plan is a row of roofs, drawn at random one hop at a time; a hop
// that cannot be landed is repaired on the spot. The finished level is then played through, and a
// plan that fails is thrown away for the next.
//
// The order of the random draws is part of the result: a seed must always give the same level.
#include "author/generate.h"

#include <assert.h>

#include "analysis/verdict.h"
#include "author/repair_job.h"
#include "base/number.h"
#include "base/random.h"
#include "rules/district.h"
#include "search/single_hop.h"

enum { HOPS_BETWEEN_CHECKPOINTS = 4, HAZARD_PERCENT = 30, LOWEST_START = 20, REPAIR_PASSES = 10 };

// A platform, and the hop that leads to it.
typedef struct {
    int32_t width, row;
    int32_t gap;
    int32_t budget; // the dashes that the hop may take
    bool hazard;    // under the gap
    bool checkpoint;
} Roof;

typedef struct {
    Envelopes *envelopes;
    const Settings *settings;
    Roof roofs[DISTRICT_MOST_PLATFORMS];
    int32_t count, repairs;
} Plan;

// hash_mix is a bijection, and for one seed its argument differs with the tag and the index.
uint64_t generate_namespace_seed(uint64_t seed, Namespace space, uint32_t index) {
    return hash_mix(hash_mix(seed) ^ ((uint64_t)space << 32 | index));
}

static bool has_kind(const Settings *settings, Tiles kind) {
    return legend_token(settings->legend, kind).length > 0;
}

static void fill(Grid *grid, Cell first, int32_t length, Tiles tiles) {
    assert(first.column >= 0 && first.column + length <= grid->width);
    assert(first.row >= 0 && first.row < grid->height);
    for (int32_t i = 0; i < length; i++)
        grid->tiles[grid_index(grid, first) + i] = tiles;
}

// A level of these roofs, from the spawn on the first to the goal on the last.
static Grid draw(Arena *arena, const Roof *roofs, int32_t count) {
    assert(count >= 2);

    // The first roof has no hop before it, so its gap is left out.
    int32_t width = DISTRICT_LEFT_MARGIN + roofs[0].width + DISTRICT_RIGHT_MARGIN;
    for (int32_t i = 1; i < count; i++)
        width += roofs[i].gap + roofs[i].width;
    Grid grid = grid_make(arena, width, DISTRICT_ROWS);

    int32_t column = DISTRICT_LEFT_MARGIN;
    for (int32_t i = 0; i < count; i++) {
        const Roof *roof = &roofs[i];
        if (i > 0) {
            if (roof->hazard)
                fill(&grid, (Cell){column, DISTRICT_HAZARD_ROW}, roof->gap, TILE_HAZARD);
            column += roof->gap;
        }

        const Platform platform = {
            .row = roof->row, .first = column, .last = column + roof->width - 1};
        fill(&grid, (Cell){platform.first, platform.row}, roof->width, TILE_SOLID);
        column += roof->width;

        const Cell centre = district_platform_centre(platform);
        if (i == 0) {
            grid.spawn = centre;
            fill(&grid, centre, 1, TILE_SPAWN);
        } else if (i == count - 1) {
            fill(&grid, centre, 1, TILE_GOAL);
        } else if (roof->checkpoint) {
            fill(&grid, centre, 1, TILE_CHECKPOINT);
        }
    }
    return grid;
}

// Whether the hop from `from` to the roof after it can be landed within its budget.
static bool lands(const Plan *plan, const Roof *from) {
    Arena scratch = {0};
    const Grid grid = draw(&scratch, from, 2);
    const World world = world_make(&plan->settings->physics, &grid);

    const Roof *to = from + 1;
    const Cell takeoff = {.column = DISTRICT_LEFT_MARGIN + from->width - 1, .row = from->row};
    const Cell landing = {.column = takeoff.column + to->gap + 1, .row = to->row};
    const bool landed = single_hop_lands(plan->envelopes, &world, takeoff, landing, to->budget);

    arena_free(&scratch);
    return landed;
}

// Narrows and lowers the hop after `from` until it can be landed. False if it never can.
static bool repair(Plan *plan, Roof *from) {
    Roof *to = from + 1;
    for (int32_t pass = 0; !lands(plan, from); pass++) {
        const bool can_narrow = to->gap > REPAIR_NARROWEST_GAP;
        const bool can_lower = to->row < from->row;
        if (pass == REPAIR_PASSES || (!can_narrow && !can_lower)) return false;

        if (can_narrow) to->gap--;
        if (can_lower) to->row++;
        plan->repairs++;
    }
    return true;
}

// Six hops in ten take no dash, three take one, and one takes two.
static int32_t sample_dashes(Random *random) {
    const int32_t roll = random_int(random, 0, 99);
    if (roll < 60) return 0;
    return roll < 90 ? 1 : 2;
}

// The draws are in statements of their own, since C leaves their order within one to the compiler.
static Roof sample_roof(const Plan *plan, Random *random, int32_t last_row) {
    static const struct {
        int32_t narrowest, widest;
    } GAPS_BY_DASHES[] = {
        {.narrowest = DISTRICT_NARROWEST_GAP, .widest = 4},
        {.narrowest = 5, .widest = 6},
        {.narrowest = 7, .widest = DISTRICT_WIDEST_GAP},
    };

    const int32_t dashes = sample_dashes(random);
    Roof roof = {.budget = min_int(dashes, plan->settings->physics.dash.pool)};
    roof.gap = random_int(random, GAPS_BY_DASHES[dashes].narrowest, GAPS_BY_DASHES[dashes].widest);

    const int32_t drop = random_int(random, -DISTRICT_MOST_UP, DISTRICT_MOST_DOWN);
    roof.row = clamp_int(last_row + drop, DISTRICT_TOP_ROW, DISTRICT_BOTTOM_ROW);
    roof.width = random_int(random, DISTRICT_NARROWEST_PLATFORM, DISTRICT_WIDEST_PLATFORM);
    roof.hazard = random_percent(random, HAZARD_PERCENT) && has_kind(plan->settings, TILE_HAZARD);
    return roof;
}

// Each hop is repaired before the next is drawn, so that a lowered roof keeps the next in bounds.
static bool sample_plan(Plan *plan, Random random) {
    plan->count = random_int(&random, DISTRICT_FEWEST_PLATFORMS, DISTRICT_MOST_PLATFORMS);
    plan->roofs[0].row = random_int(&random, DISTRICT_TOP_ROW, LOWEST_START);
    plan->roofs[0].width =
        random_int(&random, DISTRICT_NARROWEST_PLATFORM, DISTRICT_WIDEST_PLATFORM);

    for (int32_t i = 1; i < plan->count; i++) {
        plan->roofs[i] = sample_roof(plan, &random, plan->roofs[i - 1].row);
        if (!repair(plan, &plan->roofs[i - 1])) return false;
    }
    return true;
}

// A checkpoint goes before each hop that would overdraw the pool, or make its stretch too long.
static void place_checkpoints(Plan *plan) {
    int32_t spent = 0; // these two since the last checkpoint
    int32_t hops = 0;
    for (int32_t i = 1; i < plan->count; i++) {
        const int32_t budget = plan->roofs[i].budget;
        const bool overdraws = spent + budget > plan->settings->physics.dash.pool;
        if (overdraws || hops == HOPS_BETWEEN_CHECKPOINTS) {
            plan->roofs[i - 1].checkpoint = has_kind(plan->settings, TILE_CHECKPOINT);
            spent = 0;
            hops = 0;
        }

        spent += budget;
        hops++;
    }
}

// The audit is a play of the whole level, on one pool of SP.
static bool passes_audit(const Plan *plan, const Grid *grid) {
    Arena scratch = {0};
    const World world = world_make(&plan->settings->physics, grid);
    const bool won =
        verdict_judge(&scratch, plan->envelopes, &world, false)->verdict == VERDICT_COMPLETABLE;
    arena_free(&scratch);
    return won;
}

bool generate_district(Arena *arena, Envelopes *envelopes, const Settings *settings, uint64_t seed,
                       District *district) {
    for (int32_t attempt = 0; attempt < GENERATE_ATTEMPTS; attempt++) {
        Plan plan = {.envelopes = envelopes, .settings = settings};
        const Random random = {.state = hash_add(seed, (uint64_t)attempt)};
        if (!sample_plan(&plan, random)) continue;
        place_checkpoints(&plan);

        *district = (District){
            .grid = draw(arena, plan.roofs, plan.count),
            .repairs = plan.repairs,
            .rebuilds = attempt,
        };
        if (passes_audit(&plan, &district->grid)) return true;
    }
    return false;
}

const char *generate_missing_kind(const Settings *settings) {
    // Air is the empty set of kinds, and so is among the needed.
    const Tiles needed = TILE_SOLID | TILE_SPAWN | TILE_GOAL;
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++) {
        const bool is_needed = (LEGEND_KINDS[i].tiles & ~needed) == 0;
        if (is_needed && !has_kind(settings, LEGEND_KINDS[i].tiles)) return LEGEND_KINDS[i].key;
    }
    return NULL;
}

void generate_write(Buffer *out, const Settings *settings, const Grid *grid) {
    for (int32_t at = 0; at < grid->width * grid->height; at++) {
        buffer_add(out, legend_token(settings->legend, grid->tiles[at]));
        const bool ends_row = (at + 1) % grid->width == 0;
        buffer_add(out, ends_row ? slice_of("\n") : settings->separator);
    }
}
