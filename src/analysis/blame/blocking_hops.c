// Two places are neighbours if the open cells nearest to each touch. That follows caves round
// their bends, and keeps a chain from leaping over the platforms that a designer laid out.
#include "analysis/blame/blocking_hops.h"

#include "base/heap.h"
#include "base/number.h"
#include "terrain/stations.h"

typedef struct {
    int32_t to;
    int32_t steps; // through open cells
} Neighbour;

typedef VEC(Neighbour) Neighbours;

// Hops that skip a place, then blocking hops, then shortfall in `major`; squared lengths in
// `minor`.
typedef struct {
    int64_t major, minor;
} Cost;

static const int64_t BLOCKED = INT64_C(1) << 30, SKIPPING = INT64_C(1) << 44;

struct BlockingHops {
    const Terrain *terrain;
    const Envelope *envelope;
    Neighbours *neighbours; // by place
    Indexes *exits,
        *entrances; // by place: those that its portals lead to, and those with one to it
    Table steps;    // by pair of places
    Cost *to_goal;  // by place; a negative major if there is no chain
    bool walled_in;
};

// Its cells are a row lower than the level's, so that it takes in the air over an open top.
typedef struct {
    const World *world;
    Grid frame;     // only its size
    int32_t *owner; // by cell: 1 + the nearest place
    int32_t *steps;
    int32_t *queue;
    int32_t queued;
} Flood;

static bool is_cheaper(Cost a, Cost b) {
    return a.major != b.major ? a.major < b.major : a.minor < b.minor;
}

static void claim(Flood *flood, Cell cell, int32_t owner, int32_t steps) {
    if (!grid_holds(&flood->frame, cell) || flood->owner[grid_index(&flood->frame, cell)]) return;
    if (world_at(flood->world, (Cell){cell.column, cell.row - 1}) & TILE_SOLID) return;

    const int32_t index = flood->queue[flood->queued++] = grid_index(&flood->frame, cell);
    flood->owner[index] = owner;
    flood->steps[index] = steps;
}

static void join(Arena *arena, BlockingHops *chains, int32_t a, int32_t b, int32_t steps) {
    int32_t *known = table_slot(arena, &chains->steps, pair_key(a, b));
    if (*known == NONE) PUSH(arena, &chains->neighbours[a], (Neighbour){.to = b});
    if (*known == NONE || steps < *known) *known = steps;
}

// A portal joins the places that are nearest to its two ends.
static void join_by_portals(Arena *arena, BlockingHops *chains, const Flood *flood) {
    const Terrain *terrain = chains->terrain;
    for (int32_t index = terrain->surface_count; index < terrain->places.count; index++) {
        const Place *portal = terrain_place(terrain, index);
        if (!(portal->kind & TILE_PORTAL)) continue;

        const Place *exit = terrain_place(terrain, portal->exit);
        const int32_t from =
            flood->owner[grid_index(&flood->frame, (Cell){portal->first, portal->row})] - 1;
        const int32_t to =
            flood->owner[grid_index(&flood->frame, (Cell){exit->first, exit->row})] - 1;
        if (from == NONE || to == NONE) continue;
        PUSH(arena, &chains->exits[from], to);
        PUSH(arena, &chains->entrances[to], from);
    }
}

static void find_neighbours(Arena *arena, BlockingHops *chains) {
    const Terrain *terrain = chains->terrain;
    const Grid frame = {.width = terrain->world.grid->width,
                        .height = terrain->world.grid->height + 1};
    const int32_t area = frame.width * frame.height;
    Arena scratch = {0};
    Flood flood = {.world = &terrain->world,
                   .frame = frame,
                   .owner = NEW_ARRAY(&scratch, int32_t, area),
                   .steps = NEW_ARRAY(&scratch, int32_t, area),
                   .queue = NEW_ARRAY(&scratch, int32_t, area)};

    // Flood from every station at once, and from a spawn or goal in the air.
    for (int32_t index = 0; index < terrain->places.count; index++) {
        const Place *place = terrain_place(terrain, index);
        const bool counts = terrain_is_station(terrain, index) ||
                            (place->surface == NONE && (place->kind & (TILE_GOAL | TILE_SPAWN)));
        for (int32_t column = place->first; counts && column <= place->last; column++)
            claim(&flood, (Cell){column, place->row}, index + 1, 0);
        for (int32_t row = place->top + 1; (place->kind & TILE_LADDER) && row < place->row; row++)
            claim(&flood, (Cell){place->first, row}, index + 1, 0);
    }

    // Where two floods meet, their places are neighbours.
    for (int32_t next = 0; next < flood.queued; next++) {
        const int32_t at = flood.queue[next];
        for (int32_t side = 0; side < SIDE_COUNT; side++) {
            const Cell cell = cell_beside(grid_cell(&frame, at), side);
            if (!grid_holds(&frame, cell)) continue;
            claim(&flood, cell, flood.owner[at], flood.steps[at] + 1);

            const int32_t other = grid_index(&frame, cell);
            if (flood.owner[other] && flood.owner[other] != flood.owner[at])
                join(arena, chains, flood.owner[at] - 1, flood.owner[other] - 1,
                     flood.steps[at] + flood.steps[other] + 1);
        }
    }
    join_by_portals(arena, chains, &flood);
    arena_free(&scratch);

    for (int32_t place = 0; place < terrain->places.count; place++)
        FOR_EACH (Neighbour, neighbour, &chains->neighbours[place])
            neighbour->steps = table_get(&chains->steps, pair_key(place, neighbour->to));
}

// In sixteenths of a tile: how much higher and farther the player would have to get.
static int64_t shortfall(const BlockingHops *chains, int32_t from, int32_t to, int32_t steps) {
    const Envelope *envelope =
        envelope_from(chains->envelope, terrain_place(chains->terrain, from)->kind);
    const Hop hop = hop_between(chains->terrain, from, to, 0);
    const int32_t rise = hop_feet_rise(chains->terrain, from, to);

    const double highest = envelope->ceiling / envelope->physics.tile.height;
    const double too_high = rise > envelope->max_rise ? rise - highest : 0;
    const int32_t widest =
        envelope_gap(envelope, min_int(rise, envelope->max_rise), envelope->max_dashes);
    const int32_t too_far = max_int(hop.gap - widest, 0);
    if (too_high > 0) return (int64_t)(16 * (too_high + too_far) + 1);

    // A path much longer than the hop goes round something, such as a wall too tall to clear.
    const int32_t detour = (steps - hop.gap - 1 - abs(hop.rise)) / 2 + max_int(rise, 0) -
                           envelope->max_rise - (rise > 0);
    return (int64_t)(16 * (too_high + too_far + max_int(detour, 0)));
}

// Whether a place on the way up is itself too high, and so is the first that is out of reach.
static bool is_lower_rung(const BlockingHops *chains, int32_t from, int32_t middle, int32_t to) {
    const int32_t rise = hop_feet_rise(chains->terrain, from, middle);
    return rise > chains->envelope->max_rise && rise < hop_feet_rise(chains->terrain, from, to);
}

// Whether a nearer place makes both hops easier than the one, or is a lower rung. A hop that falls
// short by nothing, and yet is blocked, skips any nearer place from which the rest is as easy.
static bool skips_a_place(const BlockingHops *chains, int32_t from, int32_t to, int32_t steps,
                          int64_t short_by) {
    const bool from_has_fewer = chains->neighbours[from].count <= chains->neighbours[to].count;
    FOR_EACH (const Neighbour, middle, &chains->neighbours[from_has_fewer ? from : to]) {
        const int32_t first = table_get(&chains->steps, pair_key(from, middle->to)),
                      second = table_get(&chains->steps, pair_key(middle->to, to));
        if (first == NONE || second == NONE) continue;
        if (short_by == 0 && max_int(first, second) < steps &&
            shortfall(chains, middle->to, to, second) == 0)
            return true;
        if (shortfall(chains, from, middle->to, first) >= short_by) continue;

        if (is_lower_rung(chains, from, middle->to, to)) return true;
        if (max_int(first, second) < steps && shortfall(chains, middle->to, to, second) < short_by)
            return true;
    }
    return false;
}

// Such a ladder is meant to be taken from there, however far up its foot is.
static bool is_ladder_overhead(const Terrain *terrain, int32_t from, int32_t to) {
    const Place *floor = terrain_place(terrain, from), *ladder = terrain_place(terrain, to);
    return (ladder->kind & TILE_LADDER) && terrain_is_surface(terrain, from) &&
           ladder->row < floor->row && floor->first <= ladder->first && ladder->last <= floor->last;
}

// The cost of a chain that starts with this hop. False if none goes on from there.
static bool cost_via(const BlockingHops *chains, int32_t from, int32_t to, int32_t steps,
                     bool blocked, Cost *cost) {
    if (chains->to_goal[to].major < 0) return false;

    const int64_t short_by = shortfall(chains, from, to, steps);
    *cost = chains->to_goal[to];
    if (blocked || short_by > 0) {
        cost->major += BLOCKED + (is_ladder_overhead(chains->terrain, from, to) ? 0 : short_by);
        if (skips_a_place(chains, from, to, steps, short_by)) cost->major += SKIPPING;
    }
    cost->minor += (int64_t)steps * steps;
    return true;
}

// Dijkstra's algorithm, backward from the goals.
static void cost_all(Arena *arena, BlockingHops *chains) {
    const Terrain *terrain = chains->terrain;
    Heap queue = {0};
    for (int32_t place = 0; place < terrain->places.count; place++) {
        chains->to_goal[place].major = -1;
        if (terrain_place(terrain, place)->kind & TILE_GOAL)
            heap_push(arena, &queue, (HeapEntry){.index = terrain_home(terrain, place)});
    }

    while (queue.count > 0) {
        const HeapEntry next = heap_pop(&queue);
        if (chains->to_goal[next.index].major >= 0) continue;
        chains->to_goal[next.index] = (Cost){next.major, next.minor};

        FOR_EACH (const int32_t, from, &chains->entrances[next.index])
            heap_push(arena, &queue, (HeapEntry){next.major, next.minor + 1, *from});
        FOR_EACH (const Neighbour, from, &chains->neighbours[next.index]) {
            Cost cost;
            if (chains->to_goal[from->to].major < 0 &&
                cost_via(chains, from->to, next.index, from->steps, false, &cost))
                heap_push(arena, &queue, (HeapEntry){cost.major, cost.minor, from->to});
        }
    }
}

BlockingHops *blocking_hops_new(Arena *arena, const Terrain *terrain, const Envelope *envelope) {
    BlockingHops *chains = NEW(arena, BlockingHops);
    *chains = (BlockingHops){.terrain = terrain,
                             .envelope = envelope,
                             .neighbours = NEW_ARRAY(arena, Neighbours, terrain->places.count),
                             .exits = NEW_ARRAY(arena, Indexes, terrain->places.count),
                             .entrances = NEW_ARRAY(arena, Indexes, terrain->places.count),
                             .to_goal = NEW_ARRAY(arena, Cost, terrain->places.count)};
    find_neighbours(arena, chains);
    cost_all(arena, chains);

    // Chains join all that open cells join.
    chains->walled_in = chains->to_goal[terrain_home(terrain, terrain->spawn)].major < 0;
    return chains;
}

bool blocking_hops_walled_in(const BlockingHops *chains) {
    return chains->walled_in;
}

// A spring's cell is hemmed in by the floor, and so is seldom a neighbour of what it is meant for.
static void start_from_spring(const BlockingHops *chains, const bool *inside, Hop *hop) {
    const Terrain *terrain = chains->terrain;
    int64_t least = shortfall(chains, hop->from, hop->to, 0);
    for (int32_t from = terrain->surface_count; from < terrain->places.count; from++) {
        if (!inside[from] || !(terrain_place(terrain, from)->kind & TILE_SPRING)) continue;
        const int64_t short_by = shortfall(chains, from, hop->to, 0);
        if (short_by >= least) continue;
        least = short_by;
        *hop = hop_between(terrain, from, hop->to, 0);
    }
}

bool blocking_hops_way_out(const BlockingHops *chains, const bool *inside, Hop *hop) {
    Cost best = {INT64_MAX, 0};
    for (int32_t from = 0; from < chains->terrain->places.count; from++) {
        if (!inside[from]) continue;
        FOR_EACH (const Neighbour, neighbour, &chains->neighbours[from]) {
            Cost cost;
            if (inside[neighbour->to] ||
                !cost_via(chains, from, neighbour->to, neighbour->steps, true, &cost))
                continue;

            if (!is_cheaper(cost, best)) continue;
            best = cost;
            *hop = hop_between(chains->terrain, from, neighbour->to, 0);
        }
    }
    if (best.major == INT64_MAX) return false;
    start_from_spring(chains, inside, hop);
    return true;
}

// Dijkstra's algorithm again, but forward, over hops that the envelope allows where it can.
typedef struct {
    Arena arena;
    Table previous, costs; // by place; the second holds indexes of `best`
    VEC(Cost) best;
    Heap queue;
} Trail;

static void extend(Trail *trail, int32_t from, int32_t to, Cost cost) {
    const int32_t known = table_get(&trail->costs, (uint64_t)to);
    if (known != NONE && !is_cheaper(cost, ITEM(&trail->best, known))) return;

    *table_slot(&trail->arena, &trail->costs, (uint64_t)to) = trail->best.count;
    PUSH(&trail->arena, &trail->best, cost);
    *table_slot(&trail->arena, &trail->previous, (uint64_t)to) = from;
    heap_push(&trail->arena, &trail->queue, (HeapEntry){cost.major, cost.minor, to});
}

static Hop hop_of_chain(const BlockingHops *chains, int32_t from, int32_t to) {
    FOR_EACH (const int32_t, exit, &chains->exits[from])
        if (*exit == to) return hop_by_portal(chains->terrain, from, 0, to, 0);
    return hop_between(chains->terrain, from, to, 0);
}

void blocking_hops_chain(Arena *arena, const BlockingHops *chains, int32_t from, int32_t to,
                         Hops *hops) {
    Trail trail = {0};
    extend(&trail, NONE, from, (Cost){0});

    int32_t end = from;
    while (trail.queue.count > 0) {
        const HeapEntry at = heap_pop(&trail.queue);
        const Cost left = chains->to_goal[at.index];
        if (to == NONE ? left.major == 0 && left.minor == 0 : at.index == to) {
            end = at.index;
            break;
        }

        FOR_EACH (const Neighbour, next, &chains->neighbours[at.index])
            extend(&trail, at.index, next->to,
                   (Cost){.major = at.major + shortfall(chains, at.index, next->to, next->steps),
                          .minor = at.minor + (int64_t)next->steps * next->steps});
        FOR_EACH (const int32_t, exit, &chains->exits[at.index])
            extend(&trail, at.index, *exit, (Cost){.major = at.major, .minor = at.minor + 1});
    }

    Indexes backward = {0};
    for (int32_t place = end; place != from; place = table_get(&trail.previous, (uint64_t)place))
        PUSH(&trail.arena, &backward, place);
    for (int32_t i = backward.count - 1; i >= 0; i--) {
        PUSH(arena, hops, hop_of_chain(chains, from, backward.items[i]));
        from = backward.items[i];
    }
    arena_free(&trail.arena);
}
