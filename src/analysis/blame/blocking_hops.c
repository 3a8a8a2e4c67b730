#include "analysis/blame/blocking_hops.h"

#include "analysis/blame/place_graph.h"
#include "base/heap.h"
#include "base/number.h"

// Hops that skip a place, then blocking hops, then shortfall in `major`; squared lengths in
// `minor`.
typedef struct {
    int64_t major, minor;
} Cost;

static const int64_t BLOCKED = INT64_C(1) << 30, SKIPPING = INT64_C(1) << 44;

struct BlockingHops {
    const Terrain *terrain;
    const Envelope *envelope;
    PlaceGraph graph;
    Cost *to_goal; // by place; a negative major if there is no chain
    bool walled_in;
};

static bool is_cheaper(Cost a, Cost b) {
    return a.major != b.major ? a.major < b.major : a.minor < b.minor;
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
    const bool from_has_fewer =
        chains->graph.neighbours[from].count <= chains->graph.neighbours[to].count;
    FOR_EACH (const Neighbour, middle, &chains->graph.neighbours[from_has_fewer ? from : to]) {
        const int32_t first = place_graph_steps(&chains->graph, from, middle->to),
                      second = place_graph_steps(&chains->graph, middle->to, to);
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

        FOR_EACH (const int32_t, from, &chains->graph.entrances[next.index])
            heap_push(arena, &queue, (HeapEntry){next.major, next.minor + 1, *from});
        FOR_EACH (const Neighbour, from, &chains->graph.neighbours[next.index]) {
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
                             .graph = place_graph_make(arena, terrain),
                             .to_goal = NEW_ARRAY(arena, Cost, terrain->places.count)};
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
        FOR_EACH (const Neighbour, neighbour, &chains->graph.neighbours[from]) {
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
    FOR_EACH (const int32_t, exit, &chains->graph.exits[from])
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

        FOR_EACH (const Neighbour, next, &chains->graph.neighbours[at.index])
            extend(&trail, at.index, next->to,
                   (Cost){.major = at.major + shortfall(chains, at.index, next->to, next->steps),
                          .minor = at.minor + (int64_t)next->steps * next->steps});
        FOR_EACH (const int32_t, exit, &chains->graph.exits[at.index])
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
