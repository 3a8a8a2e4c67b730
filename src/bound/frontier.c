#include "bound/frontier.h"

typedef enum { ZONE_BEHIND, ZONE_FRONTIER, ZONE_AHEAD } Zone;

typedef struct {
    Arena scratch;
    const FrontierQuestion *question;
    Indexes *sources; // by place: those with a hop to it
    bool *listed;
    Indexes places; // all that the start may lead to
    Indexes leaks;  // those with a hop that dies, or that the flood cannot follow
    Zone *zones;
} Graph;

static void list_place(Graph *graph, int32_t place) {
    if (graph->listed[place]) return;
    graph->listed[place] = true;
    PUSH(&graph->scratch, &graph->places, place);
}

// False if it takes too long.
static bool draw_graph(Graph *graph, const BoundOptions *options) {
    const FrontierQuestion *question = graph->question;
    const Possibilities leaks =
        MAY_LEAVE_MODEL | MAY_OUTRUN_FLOOD | (options->minds_death ? MAY_DIE : 0);
    const int64_t last_tick = *options->meter + options->max_ticks;

    list_place(graph, question->start);
    for (int32_t i = 0; i < graph->places.count; i++) {
        const int32_t from = graph->places.items[i];
        const bool goes_on =
            terrain_is_surface(question->terrain, from) && question->roles[from] != ROLE_TARGET;
        if (i > 0 && !goes_on) continue;

        coarse_flood_clear(question->flood, question->world->physics.dash.pool);
        coarse_flood_start(question->flood, from);
        for (int32_t to = 0; (to = coarse_flood_next(question->flood)) != NONE;) {
            list_place(graph, to);
            PUSH(&graph->scratch, &graph->sources[to], from);
            *options->meter += 1;
        }

        if (coarse_flood_found(question->flood) & leaks) PUSH(&graph->scratch, &graph->leaks, from);
        if (*options->meter > last_tick) return false;
    }
    return true;
}

// Puts a place that has a hop to something ahead on the frontier, or ahead too.
static void wake(Graph *graph, int32_t place, Indexes *ahead, Indexes *frontier) {
    if (graph->zones[place] != ZONE_BEHIND) return;
    const bool held = graph->question->roles[place] == ROLE_HELD;
    graph->zones[place] = held ? ZONE_FRONTIER : ZONE_AHEAD;
    PUSH(&graph->scratch, held ? frontier : ahead, place);
}

static Indexes find_frontier(Graph *graph, int32_t hops_back) {
    Indexes ahead = {0}, frontier = {0};
    FOR_EACH (const int32_t, place, &graph->places)
        if (graph->question->roles[*place] == ROLE_TARGET) wake(graph, *place, &ahead, &frontier);
    FOR_EACH (const int32_t, place, &graph->leaks)
        wake(graph, *place, &ahead, &frontier);

    for (int32_t round = 0;; round++) {
        while (ahead.count > 0) {
            const Indexes *sources = &graph->sources[ahead.items[--ahead.count]];
            FOR_EACH (const int32_t, source, sources)
                wake(graph, *source, &ahead, &frontier);
        }
        if (round == hops_back) return frontier;

        FOR_EACH (const int32_t, place, &frontier) {
            graph->zones[*place] = ZONE_AHEAD;
            PUSH(&graph->scratch, &ahead, *place);
        }
        frontier.count = 0;
    }
}

static Bound *start_bound(Arena *arena, const Graph *graph, const Indexes *frontier,
                          BoundOptions options) {
    const FrontierQuestion *question = graph->question;
    const Terrain *terrain = question->terrain;
    bool *sinks = NEW_ARRAY(arena, bool, terrain->surface_count);
    for (int32_t surface = 0; surface < terrain->surface_count; surface++)
        sinks[surface] = graph->listed[surface] && graph->zones[surface] == ZONE_BEHIND;
    options.sinks = sinks;

    Bound *bound = bound_new(arena, terrain, question->world, options);
    for (int32_t place = 0; place < terrain->places.count; place++)
        if (question->roles[place] == ROLE_HELD) bound_take_as_reached(bound, place);
    FOR_EACH (const int32_t, place, frontier)
        if (terrain_is_surface(terrain, *place))
            bound_start_anyhow_on(bound, *place, terrain->locks);
    if (graph->zones[question->start] != ZONE_BEHIND)
        bound_start_from(bound, question->start, question->sp, question->keys);
    return bound;
}

Bound *frontier_bound(Arena *arena, const FrontierQuestion *question, BoundOptions options,
                      Indexes *behind) {
    const int32_t count = question->terrain->places.count;
    assert(options.meter);
    Graph graph = {.question = question};
    graph.sources = NEW_ARRAY(&graph.scratch, Indexes, count);
    graph.listed = NEW_ARRAY(&graph.scratch, bool, count);
    graph.zones = NEW_ARRAY(&graph.scratch, Zone, count);

    Bound *bound = NULL;
    if (draw_graph(&graph, &options)) {
        const Indexes frontier = find_frontier(&graph, options.precision);
        bound = start_bound(arena, &graph, &frontier, options);
        FOR_EACH (const int32_t, place, &graph.places)
            if (behind && terrain_is_surface(question->terrain, *place) &&
                graph.zones[*place] != ZONE_AHEAD)
                PUSH(arena, behind, *place);
    }
    arena_free(&graph.scratch);
    return bound;
}
