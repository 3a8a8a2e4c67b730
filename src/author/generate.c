#include "author/generate.h"

#include "analysis/verdict.h"
#include "author/repair.h"
#include "base/number.h"
#include "base/random.h"
#include "rules/district.h"
#include "search/single_hop.h"

enum { ATTEMPTS = 8, HOPS_BETWEEN_CHECKPOINTS = 4, HAZARD_PERCENT = 30, LOWEST_START = 20 };

// A platform, and the hop that leads to it.
typedef struct {
    int32_t width, row;
    int32_t gap, budget;
    bool hazard, checkpoint;
} Roof;

typedef struct {
    Envelopes *envelopes;
    const Settings *settings;
    Roof roofs[DISTRICT_MOST_PLATFORMS];
    int32_t count, repairs;
} Blueprint;

// hash_mix is a bijection, and for one seed its argument differs with the tag and the index.
uint64_t generate_namespace_seed(uint64_t seed, Namespace space, uint32_t index) {
    return hash_mix(hash_mix(seed) ^ ((uint64_t)space << 32 | index));
}

static bool has_kind(const Settings *settings, Tiles kind) {
    return legend_token(settings->legend, kind).length > 0;
}

static void fill(Grid *grid, Cell first, int32_t length, Tiles tiles) {
    for (int32_t i = 0; i < length; i++)
        grid->tiles[grid_index(grid, first) + i] = tiles;
}

// A level of these roofs, from the spawn on the first to the goal on the last.
static Grid draw(Arena *arena, const Roof *roofs, int32_t count) {
    int32_t width = DISTRICT_LEFT_MARGIN + DISTRICT_RIGHT_MARGIN - roofs[0].gap;
    for (int32_t i = 0; i < count; i++)
        width += roofs[i].gap + roofs[i].width;
    Grid grid = grid_make(arena, width, DISTRICT_ROWS);
    for (int32_t i = 0, column = DISTRICT_LEFT_MARGIN - roofs[0].gap; i < count;
         column += roofs[i++].width) {
        const Roof *roof = &roofs[i];
        if (i > 0 && roof->hazard)
            fill(&grid, (Cell){column, DISTRICT_HAZARD_ROW}, roof->gap, TILE_HAZARD);
        column += roof->gap;
        fill(&grid, (Cell){column, roof->row}, roof->width, TILE_SOLID);
        const Cell centre =
            district_platform_centre((Platform){roof->row, column, column + roof->width - 1});
        if (roof->checkpoint) fill(&grid, centre, 1, TILE_CHECKPOINT);
        if (i == 0) fill(&grid, grid.spawn = centre, 1, TILE_SPAWN);
        if (i == count - 1) fill(&grid, centre, 1, TILE_GOAL);
    }
    return grid;
}

// Whether the oracle lands the hop from `from` to the roof after it, within its budget.
static bool lands(const Blueprint *plan, const Roof *from) {
    Arena scratch = {0};
    const Grid grid = draw(&scratch, from, 2);
    const World world = world_make(&plan->settings->physics, &grid);
    const Cell takeoff = {DISTRICT_LEFT_MARGIN + from->width - 1, from->row};
    const bool landed =
        single_hop_lands(plan->envelopes, &world, takeoff,
                         (Cell){takeoff.column + from[1].gap + 1, from[1].row}, from[1].budget);
    arena_free(&scratch);
    return landed;
}

static bool repair(Blueprint *plan, Roof *from) {
    Roof *to = from + 1;
    for (int32_t pass = 0; !lands(plan, from); pass++, plan->repairs++) {
        const bool narrows = to->gap > REPAIR_NARROWEST_GAP, lowers = to->row < from->row;
        if (pass == REPAIR_PASSES || (!narrows && !lowers)) return false;
        to->gap -= narrows;
        to->row += lowers;
    }
    return true;
}

// The draws are in statements of their own, since C leaves their order within one to the compiler.
static Roof sample_roof(const Blueprint *plan, Random *random, int32_t last_row) {
    static const int32_t GAPS[][2] = {
        {DISTRICT_NARROWEST_GAP, 4}, {5, 6}, {7, DISTRICT_WIDEST_GAP}};
    const int32_t roll = random_int(random, 0, 99), budget = (roll >= 60) + (roll >= 90);
    Roof roof = {.budget = min_int(budget, plan->settings->physics.dash.pool)};
    roof.gap = random_int(random, GAPS[budget][0], GAPS[budget][1]);
    roof.row = clamp_int(last_row + random_int(random, -DISTRICT_MOST_UP, DISTRICT_MOST_DOWN),
                         DISTRICT_TOP_ROW, DISTRICT_BOTTOM_ROW);
    roof.width = random_int(random, DISTRICT_NARROWEST_PLATFORM, DISTRICT_WIDEST_PLATFORM);
    roof.hazard = random_percent(random, HAZARD_PERCENT) && has_kind(plan->settings, TILE_HAZARD);
    return roof;
}

// Each hop is repaired before the next is drawn, so that a lowered roof keeps the next in bounds.
static bool sample_plan(Blueprint *plan, Random random) {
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

static void place_checkpoints(Blueprint *plan) {
    for (int32_t i = 1, spent = 0, hops = 0; i < plan->count; i++, hops++) {
        if (spent + plan->roofs[i].budget > plan->settings->physics.dash.pool ||
            hops == HOPS_BETWEEN_CHECKPOINTS) {
            plan->roofs[i - 1].checkpoint = has_kind(plan->settings, TILE_CHECKPOINT);
            spent = hops = 0;
        }
        spent += plan->roofs[i].budget;
    }
}

// The audit is a play of the whole level, on one pool of SP.
static bool passes_audit(const Blueprint *plan, const Grid *grid) {
    Arena scratch = {0};
    const World world = world_make(&plan->settings->physics, grid);
    const bool won =
        verdict_judge(&scratch, plan->envelopes, &world, false)->verdict == VERDICT_COMPLETABLE;
    arena_free(&scratch);
    return won;
}

bool generate_district(Arena *arena, Envelopes *envelopes, const Settings *settings, uint64_t seed,
                       District *district) {
    for (int32_t attempt = 0; attempt < ATTEMPTS; attempt++) {
        Blueprint plan = {.envelopes = envelopes, .settings = settings};
        if (!sample_plan(&plan, (Random){hash_add(seed, (uint64_t)attempt)})) continue;
        place_checkpoints(&plan);
        *district = (District){draw(arena, plan.roofs, plan.count), plan.repairs, attempt};
        if (passes_audit(&plan, &district->grid)) return true;
    }
    return false;
}

const char *generate_missing_kind(const Settings *settings) {
    for (int32_t i = 0; i < LEGEND_KIND_COUNT; i++)
        if (!(LEGEND_KINDS[i].tiles & ~(TILE_SOLID | TILE_SPAWN | TILE_GOAL)) &&
            !has_kind(settings, LEGEND_KINDS[i].tiles))
            return LEGEND_KINDS[i].key;
    return NULL;
}

void generate_write(Buffer *out, const Settings *settings, const Grid *grid) {
    for (int32_t at = 0; at < grid->width * grid->height; at++) {
        buffer_add(out, legend_token(settings->legend, grid->tiles[at]));
        buffer_add(out, (at + 1) % grid->width ? settings->separator : slice_of("\n"));
    }
}
