#include "analysis/windows/known_hops.h"

#include <math.h>

#include "analysis/windows/fair_widths.h"
#include "base/random.h"

enum { MOST_CELLS = 1024 };
// What is kept of a hop.
enum { MET_ONCE, FAIR, NOT_KNOWN_TO_BE };
enum { COPIED = TILE_FLOOR | TILE_HAZARD, NOT_COPIED = TILE_FIXTURE | TILE_DOOR };

// Mirrored if need be, so that the hop goes right. Its outermost cells are the rim that kills.
typedef struct {
    Tiles tiles[MOST_CELLS];
    Grid grid;
    Cell takeoff, landing;
    uint64_t hash;
} Surroundings;

KnownHops known_hops_for(const Judgement *judgement, int32_t enough) {
    const World *world = &judgement->terrain.world;
    const Envelope *envelope = judgement->envelope;

    // A level puts the hop at any fraction of a step, which can cost it a tick.
    enough++;
    const double run = envelope->runway + enough * world->top_speed / world->physics.tick_rate;
    return (KnownHops){
        .judgement = judgement,
        .enough = enough,
        .back = (int32_t)ceil((run + world->across.size) / world->across.tile),
        .ahead = (int32_t)ceil(2 * world->across.size / world->across.tile),
        .above = (int32_t)ceil((envelope->ceiling + world->down.size) / world->down.tile),
        .hash =
            hash_bytes(hash_mix((uint64_t)enough), (const char *)&world->physics, sizeof(Physics))};
}

// An edge that kills does so a little later than a hazard would.
static Tiles beyond(const World *world, Cell cell) {
    const Edge *edges = world->physics.edges;
    const bool kills = (cell.column < 0 && edges[SIDE_LEFT] == EDGE_KILL) ||
                       (cell.column >= world->grid->width && edges[SIDE_RIGHT] == EDGE_KILL) ||
                       (cell.row < 0 && edges[SIDE_TOP] == EDGE_KILL) ||
                       (cell.row >= world->grid->height && edges[SIDE_BOTTOM] == EDGE_KILL);
    return world_at(world, cell) | (kills ? TILE_HAZARD : TILE_EMPTY);
}

// False if they are too large, or have something that the copy would not play as the level does.
static bool copy_surroundings(const KnownHops *known, const Hop *hop, Surroundings *copy) {
    const World *world = &known->judgement->terrain.world;
    const int32_t direction = hop_direction(hop);
    const int32_t span = abs(hop->landing.column - hop->takeoff.column);
    const int32_t width = known->back + span + (span > 0 ? known->ahead : known->back) + 1;
    const int32_t above = max_int(known->above, hop->rise + hop_head_rows(world)) + 1;
    const int32_t height = above + max_int(-hop->rise, 0) + 2;
    if ((int64_t)width * height > MOST_CELLS) return false;

    copy->grid = (Grid){.width = width, .height = height, .tiles = copy->tiles, .goal = GOAL_OPEN};
    copy->takeoff = (Cell){known->back, above};
    copy->landing = (Cell){known->back + span, above - hop->rise};
    uint64_t hash = hash_add(known->hash, pair_key(span, hop->rise));

    // A hazard with a harmless edge lets the player into the rim, which must then be as in the
    // level.
    const bool rim_is_entered = world_has_harmless_rims(world);
    Tiles all = TILE_EMPTY, *tile = copy->tiles;
    for (int32_t row = 0; row < height; row++)
        for (int32_t column = 0; column < width; column++, tile++) {
            const bool rim = row == 0 || row == height - 1 || column == 0 || column == width - 1;
            const Cell cell = {hop->takeoff.column + direction * (column - known->back),
                               hop->takeoff.row + row - above};
            const Tiles real = rim && !rim_is_entered          ? TILE_EMPTY
                               : grid_holds(world->grid, cell) ? grid_at(world->grid, cell)
                                                               : beyond(world, cell);
            all |= real;
            *tile = (real & COPIED) | (rim ? TILE_HAZARD : TILE_EMPTY);
            hash = (hash ^ *tile) * 0x100000001b3U;
        }
    copy->hash = hash_add(hash, rim_is_entered && direction < 0);
    return !(all & NOT_COPIED);
}

static bool is_fair(const KnownHops *known, const Hop *hop, Surroundings *copy, int32_t dashes) {
    Physics physics = known->judgement->terrain.world.physics;
    for (int32_t side = 0; side < SIDE_COUNT; side++)
        physics.edges[side] = EDGE_KILL;
    if (hop_direction(hop) < 0) physics = physics_mirrored(&physics);

    copy->grid.spawn = (Cell){copy->takeoff.column, copy->takeoff.row - 1};
    copy->tiles[grid_index(&copy->grid, copy->grid.spawn)] |= TILE_SPAWN;
    const World world = world_make(&physics, &copy->grid);
    const FairQuestion question = {.takeoff = copy->takeoff,
                                   .landing = copy->landing,
                                   .dashes = dashes,
                                   .enough = known->enough,
                                   .plain_only = true};
    return fair_widths_allow(known->judgement->envelopes, &world, &question);
}

bool known_hops_is_fair(const KnownHops *known, const RouteHop *leg, int32_t dashes,
                        bool if_common) {
    const Terrain *terrain = &known->judgement->terrain;
    const Hop *hop = &leg->hop;
    const bool is_plain = terrain_is_surface(terrain, hop->from) &&
                          terrain_is_surface(terrain, hop->to) && !hop->by_portal &&
                          step_is_at_rest(&leg->start) && leg->keys == leg->start.motion.keys &&
                          leg->pickups == leg->start.pickups;

    Surroundings copy;
    if (!is_plain || !copy_surroundings(known, hop, &copy)) return false;

    Envelopes *cache = known->judgement->envelopes;
    const uint64_t key = hash_add(copy.hash, (uint64_t)dashes);
    int32_t *answer = table_slot(&cache->arena, &cache->fair_hops, key);
    if (*answer == NONE && if_common)
        *answer = MET_ONCE;
    else if (*answer == NONE || *answer == MET_ONCE)
        *answer = is_fair(known, hop, &copy, dashes) ? FAIR : NOT_KNOWN_TO_BE;
    return *answer == FAIR;
}
