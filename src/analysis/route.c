#include "analysis/route.h"

#include <math.h>

#include "analysis/route_cells.h"
#include "base/number.h"
#include "engine/replay.h"
#include "terrain/stations.h"

typedef struct {
    Arena *arena;
    const Terrain *terrain;
    const State *start; // NULL for the spawn
    const Stops *stops;
    Route route;
    Table hops_before; // by surface: how many hops the route had when it last got there
    // The same, for the last surface that refills, the last key or the last stop.
    int32_t last_refill;
} Reader;

// Whether a hop comes back to where the route has been since it last refilled or took a key, and so
// gains nothing.
static bool closes_a_loop(const Reader *reader, int32_t place, int32_t earlier) {
    if (terrain_prize(reader->terrain) == TILE_PICKUP) return false;
    return earlier >= reader->last_refill && earlier <= reader->route.hops.count &&
           route_place(&reader->route, earlier) == place;
}

static void add_hop(Reader *reader, RouteHop leg) {
    Route *route = &reader->route;
    const Terrain *terrain = reader->terrain;
    const int32_t to = leg.hop.to;
    const int32_t earlier = table_get(&reader->hops_before, (uint64_t)to);
    const bool drops_from_spawn = leg.hop.from == terrain->spawn && leg.hop.gap + leg.dashes == 0 &&
                                  !leg.hop.by_portal && leg.hop.rise <= 0 &&
                                  terrain_is_surface(terrain, to);

    if (drops_from_spawn)
        route->start = to;
    else if (closes_a_loop(reader, to, earlier))
        route->hops.count = earlier;
    else
        PUSH(reader->arena, &route->hops, leg);

    *table_slot(reader->arena, &reader->hops_before, (uint64_t)to) = route->hops.count;
    if (terrain_place(terrain, to)->bears & TILE_REFILL) reader->last_refill = route->hops.count;
}

static int32_t prize_touched(const Terrain *terrain, const State *state) {
    const Box box = world_box(&terrain->world, state->x, state->y);
    FOR_EACH_CELL (cell, box)
        if (grid_at(terrain->world.grid, cell) & terrain_prize(terrain))
            return terrain_marker_at(terrain, cell);
    return NONE;
}

static uint8_t means_at(const Terrain *terrain, int32_t place) {
    const Tiles kind = terrain_place(terrain, place)->kind;
    if (terrain_is_surface(terrain, place)) return 0;
    return (kind & TILE_LADDER ? MEANS_LADDER : 0) | (kind & TILE_SPRING ? MEANS_SPRING : 0);
}

static int32_t ticks_to_stop(const Reader *reader, int32_t tick) {
    const int32_t next = reader->route.stops.count;
    return next < reader->stops->count ? reader->stops->items[next].tick - tick : INT32_MAX;
}

static void pass_stops(Reader *reader, int32_t tick) {
    Route *route = &reader->route;
    const Stops *stops = reader->stops;
    while (route->stops.count < stops->count && stops->items[route->stops.count].tick <= tick) {
        const int32_t column = stops->items[route->stops.count].column;
        PUSH(reader->arena, &route->stops, (RouteStop){.hop = route->hops.count, .column = column});
        reader->last_refill = route->hops.count;
    }
}

// Returns the column in which the route ends.
static int32_t read_hops(Reader *reader, const World *world) {
    const Terrain *terrain = reader->terrain;
    Route *route = &reader->route;
    Replay replay = replay_start(reader->arena, world, &route->script);
    if (reader->start) replay.state = *reader->start;
    const State *state = &replay.state;
    int32_t place = terrain_surface_under(terrain, state);
    if (place == NONE) place = terrain->spawn;
    route->start = place;
    *table_slot(reader->arena, &reader->hops_before, (uint64_t)place) = 0;

    RouteHop hop = {.keys = state->motion.keys};
    int32_t prize = NONE;
    double foothold = state->x, height = NAN; // of the last tick on a surface
    State start = *state;
    int32_t start_tick = 0;
    pass_stops(reader, 0);

    while (replay_tick(&replay) && state->status != STATUS_DEAD) {
        hop.dashes += (state->events & EVENT_DASH) != 0;
        if (state->events & EVENT_WALL_JUMP) hop.means |= MEANS_WALL_JUMP;
        if (state->events & EVENT_PORTAL) hop.means |= MEANS_PORTAL;
        if (state->motion.keys != hop.keys) reader->last_refill = route->hops.count + 1;
        hop.keys = state->motion.keys;

        // Most ticks only walk on, and need no look-up.
        const bool walking = state->motion.grounded && hop.first_tick == replay.tick - 1 &&
                             state->y == height &&
                             span_holds(terrain_place(terrain, place)->x, state->x);
        int32_t now = walking ? place : stations_find(terrain, state);
        if (state->status == STATUS_GOAL) prize = prize_touched(terrain, state);
        if (prize != NONE && now == NONE) now = terrain_home(terrain, prize);
        if (now == NONE) continue;

        if (now != place) {
            const int32_t column = hop_column_under(world, foothold);
            hop.hop =
                state->events & EVENT_PORTAL
                    ? hop_by_portal(terrain, place, column, now, hop_column_under(world, state->x))
                    : hop_between(terrain, place, now, column);
            hop.walked = hop.dashes == 0 && hop_is_walk(terrain, &hop.hop);
            hop.last_tick = replay.tick;
            hop.start = start;
            hop.start_tick = start_tick;
            hop.pickups = state->pickups;
            hop.means |= means_at(terrain, place) | means_at(terrain, now);
            add_hop(reader, hop);
        }
        if (now != place || step_is_at_rest(state)) {
            start = *state;
            start_tick = replay.tick;
        }
        pass_stops(reader, replay.tick);

        if (walking && !controller_is_dashing(&state->motion))
            replay_walk_on(&replay, ticks_to_stop(reader, replay.tick) - 1);
        if (now != place || !controller_is_dashing(&state->motion))
            hop = (RouteHop){.keys = hop.keys, .first_tick = replay.tick};
        place = now;
        foothold = state->x;
        height = state->y;
    }

    route->status = state->status;
    return prize != NONE ? terrain_place(terrain, prize)->first : hop_column_under(world, foothold);
}

static void audit(const Terrain *terrain, Route *route) {
    const Dash *dash = &terrain->world.physics.dash;
    int32_t sp = dash->pool;
    FOR_EACH (RouteHop, leg, &route->hops) {
        if (terrain_refills(terrain, leg->hop.from)) sp = dash->pool;
        if (!dash->free) sp -= leg->dashes;
        leg->sp = sp;
    }
}

Route route_of(Arena *arena, const Terrain *terrain, const World *world, Script script) {
    return route_through(arena, terrain, world, &(Trip){.script = script});
}

Route route_through(Arena *arena, const Terrain *terrain, const World *world, const Trip *trip) {
    Reader reader = {.arena = arena,
                     .terrain = terrain,
                     .start = trip->start,
                     .stops = &trip->stops,
                     .route = {.script = trip->script, .floors_refill = world->floors_refill}};

    const int32_t last_column = read_hops(&reader, world);
    Cell start = world->grid->spawn;
    if (trip->start)
        start = (Cell){hop_column_under(world, trip->start->x),
                       axis_last(&world->down, trip->start->y)};
    route_cells_lay(arena, terrain, &reader.route, start, last_column);
    audit(terrain, &reader.route);
    return reader.route;
}

Route route_copy(Arena *arena, Route route) {
    UNSHARE(arena, &route.script);
    UNSHARE(arena, &route.hops);
    UNSHARE(arena, &route.stops);
    UNSHARE(arena, &route.cells);
    return route;
}

bool route_has_place(const Route *route, int32_t place) {
    for (int32_t i = 0; i <= route->hops.count; i++)
        if (route_place(route, i) == place) return true;
    return false;
}

const char *route_means_name(int32_t bit) {
    static const char *const NAMES[MEANS_COUNT] = {"ladder", "spring", "portal", "wall jump"};
    assert(bit >= 0 && bit < MEANS_COUNT);
    return NAMES[bit];
}

const char *route_means_text(Arena *arena, const RouteHop *leg) {
    Buffer text = {.arena = arena};
    for (int32_t bit = 0; bit < MEANS_COUNT; bit++)
        if (leg->means & (1 << bit))
            buffer_printf(&text, "%s%s", text.length > 0 ? ", " : "", route_means_name(bit));
    return buffer_text(&text);
}

const RouteHop *route_dearest_hop(const Route *route) {
    const RouteHop *dearest = NULL;
    FOR_EACH (const RouteHop, leg, &route->hops)
        if (!dearest || (dearest->sp >= 0 && leg->sp < dearest->sp)) dearest = leg;
    return dearest;
}
