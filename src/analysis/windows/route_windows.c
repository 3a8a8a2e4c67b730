#include "analysis/windows/route_windows.h"

#include "analysis/windows/forgiving_play.h"
#include "analysis/windows/known_hops.h"
#include "base/heap.h"

// Where dashes cost nothing, a hop may take so many more than it needs.
enum { MOST_FREE_DASHES = 2 };

// The hops of a route from one refill to the next.
typedef RouteHops Stretch;

// How far a route's script has been read.
typedef struct {
    const Script *script;
    int32_t run, tick; // at which that run starts
} Bookmark;

typedef struct {
    Arena *arena;
    const Judgement *judgement;
    int32_t enough; // ticks
    KnownHops known;
    Budget *budget;
    Search *search; // NULL until it is needed
} Gauge;

static int32_t ticks_for(const Judgement *judgement, double milliseconds) {
    const Physics *physics = &judgement->terrain.world.physics;
    return max_int(window_ticks_for(physics, min_real(milliseconds, WIDEST_WINDOW_MS)), 1);
}

static bool is_under(const RouteHop *leg, int32_t ticks) {
    return leg->window.ticks > 0 && leg->window.ticks < ticks;
}

static bool is_narrow(const Gauge *gauge, const RouteHop *leg) {
    return is_under(leg, gauge->enough);
}

bool route_windows_is_under(const Judgement *judgement, const RouteHop *leg, double enough_ms) {
    return is_under(leg, ticks_for(judgement, enough_ms));
}

static HopTask task_of(Gauge *gauge, const RouteHop *leg) {
    const Terrain *terrain = &gauge->judgement->terrain;
    return (HopTask){.terrain = terrain,
                     .hop = leg->hop,
                     .start = leg->start,
                     .keys = leg->keys,
                     .pickups = leg->pickups,
                     .widest = window_ticks_for(&terrain->world.physics, WIDEST_WINDOW_MS),
                     .apex_ticks = gauge->judgement->envelope->apex_ticks,
                     .meter = &gauge->budget->spent};
}

// The route's own inputs for a hop. Hops must come in order.
static Script inputs_of(Arena *arena, Bookmark *mark, const RouteHop *leg) {
    const Run *runs = mark->script->items;
    while (mark->tick + runs[mark->run].ticks <= leg->start_tick)
        mark->tick += runs[mark->run++].ticks;

    const Script rest = {.items = mark->script->items + mark->run,
                         .count = mark->script->count - mark->run};
    return script_between(arena, &rest, leg->start_tick - mark->tick, leg->last_tick - mark->tick);
}

// Looks for a wider window than the hop has. False if the budget is spent.
static bool widen(Gauge *gauge, RouteHop *leg, int32_t dashes) {
    if (budget_is_spent(gauge->budget)) return false;
    if (!gauge->search)
        gauge->search = search_copy(gauge->arena, gauge->judgement->search, &gauge->budget->spent);

    HopTask task = task_of(gauge, leg);
    task.start.motion.sp = (int16_t)task.terrain->world.physics.dash.pool;
    Forgiving best = {.landed = true, .window = leg->window};
    forgiving_play_find(&task, gauge->search, dashes, gauge->enough, &best);

    best.window.frugal_ticks = dashes > leg->dashes ? leg->window.frugal_ticks : best.window.ticks;
    leg->window = best.window;
    return true;
}

static void measure_own_play(Gauge *gauge, Bookmark *mark, RouteHop *leg) {
    const HopTask task = task_of(gauge, leg);
    const Script inputs = inputs_of(gauge->arena, mark, leg);
    Forgiving best = {0};
    forgiving_play_try(&task, &inputs, gauge->enough, &best);

    assert(best.landed);
    leg->window = best.window;
    leg->window.frugal_ticks = best.window.ticks;
}

static int32_t spare_sp(const Gauge *gauge, const Stretch *stretch) {
    const Dash *dash = &gauge->judgement->terrain.world.physics.dash;
    return dash->free ? MOST_FREE_DASHES : LAST(stretch).sp;
}

// False if the budget is spent first.
static bool spend_spare_sp(Gauge *gauge, Stretch *stretch) {
    RouteHop *hops = stretch->items;
    const int32_t count = stretch->count;
    int32_t spare = spare_sp(gauge, stretch);

    Heap narrowest = {0};
    for (int32_t i = 0; i < count && spare > 0; i++)
        if (is_narrow(gauge, &hops[i]))
            heap_push(gauge->arena, &narrowest,
                      (HeapEntry){.major = hops[i].window.ticks, .index = i});

    while (narrowest.count > 0 && spare > 0) {
        const int32_t index = heap_pop(&narrowest).index;
        RouteHop *leg = &hops[index];
        const int32_t had = max_int(leg->window.dashes, leg->dashes);
        if (!widen(gauge, leg, had + 1)) return false;
        if (leg->window.dashes <= had) continue;

        spare--;
        if (is_narrow(gauge, leg))
            heap_push(gauge->arena, &narrowest,
                      (HeapEntry){.major = leg->window.ticks, .index = index});
    }
    return true;
}

// Gives a window that is just enough to each narrow hop that is known to be fair. Where there is a
// spare dash for each of the others, and each is known to be fair with it, to those too. Returns
// whether no narrow hop is left.
static bool settle_known_hops(const Gauge *gauge, Stretch *stretch, bool if_common) {
    const HopWindow enough = {.ticks = gauge->enough};
    int32_t spare = spare_sp(gauge, stretch);
    FOR_EACH (RouteHop, leg, stretch)
        if (is_narrow(gauge, leg) && known_hops_is_fair(&gauge->known, leg, leg->dashes, if_common))
            leg->window = enough;

    FOR_EACH (const RouteHop, leg, stretch)
        if (is_narrow(gauge, leg) &&
            (spare-- == 0 || !known_hops_is_fair(&gauge->known, leg, leg->dashes + 1, if_common)))
            return false;
    FOR_EACH (RouteHop, leg, stretch)
        if (is_narrow(gauge, leg)) leg->window = enough;
    return true;
}

static bool measure_stretch(Gauge *gauge, Bookmark *mark, Stretch *stretch) {
    // The route's own play shows a window of one tick.
    FOR_EACH (RouteHop, leg, stretch)
        leg->window = (HopWindow){.ticks = leg->walked ? 0 : 1, .dashes = leg->dashes};

    const bool in_full = gauge->enough == ticks_for(gauge->judgement, WIDEST_WINDOW_MS);
    if (!in_full && settle_known_hops(gauge, stretch, true)) return true;
    FOR_EACH (RouteHop, leg, stretch)
        if (is_narrow(gauge, leg)) measure_own_play(gauge, mark, leg);
    if (!in_full && settle_known_hops(gauge, stretch, false)) return true;

    FOR_EACH (RouteHop, leg, stretch)
        if (is_narrow(gauge, leg) && !widen(gauge, leg, leg->dashes)) return false;
    return spend_spare_sp(gauge, stretch);
}

static bool measure(Gauge *gauge, Route *route) {
    Bookmark mark = {.script = &route->script};
    RouteHop *hops = route->hops.items;
    bool finished = true;
    for (int32_t first = 0, end = 1; first < route->hops.count; first = end++) {
        while (end < route->hops.count &&
               !terrain_refills(&gauge->judgement->terrain, hops[end].hop.from))
            end++;
        finished &=
            measure_stretch(gauge, &mark, &(Stretch){.items = hops + first, .count = end - first});
    }
    return finished;
}

bool route_windows_measure(const Judgement *judgement, Budget *budget, double enough_ms,
                           Route *route) {
    Arena scratch = {0};
    Gauge gauge = {.arena = &scratch,
                   .judgement = judgement,
                   .enough = ticks_for(judgement, enough_ms),
                   .budget = budget};
    gauge.known = known_hops_for(judgement, gauge.enough);
    const bool finished = measure(&gauge, route);
    arena_free(&scratch);
    return finished;
}

void route_windows_ensure(Judgement *judgement, double enough_ms) {
    assert(judgement->verdict == VERDICT_COMPLETABLE);
    if (judgement->windows_ms >= enough_ms) return;

    Budget budget = budget_for(&judgement->terrain);
    judgement->windows_ms = enough_ms;
    judgement->windows_cut_short =
        !route_windows_measure(judgement, &budget, enough_ms, &judgement->route);
}
