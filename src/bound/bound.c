// A work list. Flights are stepped until they end or come to an origin, and the origins give new
// flights for whatever they had not seen, until there are none.
#include "bound/bound.h"

#include "bound/abstract_step.h"
#include "bound/fall_pruning.h"
#include "bound/fixtures.h"
#include "bound/supported_moves.h"

struct Bound {
    const Terrain *terrain;
    World world;
    BoundOptions options;

    Stepper stepper; // its forks are the flights under way
    Origins *origins;
    Reached reached;
    FallPruning *pruning; // may be NULL

    VEC(Ride) rides; // those before `next_ride` have been taken
    int32_t next_ride;
    Table latest_ride;      // by area: the index of one
    int32_t useful_ride;    // the first after which a new place was reached
    int32_t places_unaided; // that were reached before any ride
    bool hopeless_unaided;  // no win was, then

    Possibilities found;
    int64_t ticks;        // flown, and spent on origins and maps
    int64_t counted_work; // the part of `ticks` that was not flown
};

Bound *bound_new(Arena *arena, const Terrain *terrain, const World *world, BoundOptions options) {
    assert(world->grid == terrain->world.grid);
    assert(world->across.size == terrain->world.across.size &&
           world->down.size == terrain->world.down.size);

    Bound *bound = NEW(arena, Bound);
    *bound = (Bound){
        .terrain = terrain,
        .world = *world,
        .options = options,
        .stepper = {.arena = arena,
                    .terrain = terrain,
                    .world = &bound->world,
                    .minds_death = options.minds_death,
                    .shunned = options.shunned,
                    .watched = options.watched},
        .reached = {.arena = arena},
    };
    bound->origins = origins_new(arena, terrain, &bound->world, options.precision);
    if (!options.observe)
        bound->pruning =
            fall_pruning_new(arena, terrain, &bound->world, &bound->reached, options.minds_death);

    if (!moves_within(terrain_moves(terrain, world), BOUND_MOVES)) bound->found = GAVE_UP;
    return bound;
}

// Brings `ticks` up to date with the work of the other parts.
static void count_work(Bound *bound) {
    const int64_t work = bound->stepper.extra_work + origins_work(bound->origins) +
                         (bound->pruning ? fall_pruning_work(bound->pruning) : 0);
    bound->ticks += work - bound->counted_work;
    bound->counted_work = work;
}

static bool is_sink(const Bound *bound, int32_t surface) {
    return bound->options.sinks && bound->options.sinks[surface];
}

void bound_take_as_reached(Bound *bound, int32_t place) {
    reached_add(&bound->reached, place);
    // No fall onto a sink is news.
    if (terrain_is_surface(bound->terrain, place) && is_sink(bound, place))
        reached_fill(&bound->reached, place, bound->world.physics.dash.pool, ALL_KEYS, PACE_BRISK);
}

// Offers all of the surface that a flight has landed on, unless that is no news.
static void fill(Bound *bound, const Flight *flight, int32_t surface, int32_t sp, Pace pace) {
    if (!reached_fill(&bound->reached, surface, sp, flight->motion.keys, pace)) return;
    const Place *place = terrain_place(bound->terrain, surface);

    Flight all_over = *flight;
    all_over.x = place->x;
    all_over.motion.vx = pace_speed(&bound->world, pace);
    all_over.motion.sp = (int16_t)sp;
    all_over.motion.in_portal = place->bears & TILE_PORTAL;
    origins_offer(bound->origins, ORIGIN_GROUND, &all_over);
}

// A player who lands at no more than running speed can walk all of the surface, so the whole of
// it is offered at once. The coarsest bound gives a faster player all of it too, at a brisk pace,
// so that fast falls can be dropped as slow ones are.
static void land(Bound *bound, const Flight *flight) {
    const Terrain *terrain = bound->terrain;
    const World *world = &bound->world;
    const int32_t row = axis_last(&world->down, flight->y.low) + 1;
    const Pace pace = flight->motion.vx <= controller_top_speed(world) ? PACE_RUN : PACE_BRISK;
    const bool is_coarsest = bound->options.precision == 0;
    const bool fills = !controller_is_dashing(&flight->motion) && (pace == PACE_RUN || is_coarsest);

    bool sunk = false, goes_on = false;
    const int32_t end = terrain_row(terrain, row)->end_surface;
    for (int32_t at = terrain_seek(terrain, row, flight->x.low); at < end; at++) {
        const Place *surface = terrain_place(terrain, at);
        if (surface->x.low > flight->x.high) break;

        const bool refills = controller_refills_at(world, surface->bears);
        const int32_t sp = refills ? world->physics.dash.pool : flight->motion.sp;
        reached_add(&bound->reached, at);
        if (bound->options.safe_sp && sp >= bound->options.safe_sp[at]) bound->found |= MAY_BE_SAFE;
        if (is_sink(bound, at)) {
            bound_take_as_reached(bound, at);
            sunk = true;
            continue;
        }

        goes_on = true;
        if (!fills) continue;
        fill(bound, flight, at, sp, pace);

        // A hop out of a dash would end so. To know that now spares the falls that would show it.
        const bool dashes = sp > 0 && world->physics.dash.speed > controller_top_speed(world);
        if (is_coarsest && dashes)
            fill(bound, flight, at, refills || world->physics.dash.free ? sp : sp - 1, PACE_BRISK);
    }
    if (goes_on || !sunk) origins_offer(bound->origins, ORIGIN_GROUND, flight);
}

static void start_on(Bound *bound, int32_t surface, int32_t sp, Keys keys, double speed) {
    assert(terrain_is_surface(bound->terrain, surface));
    const Place *place = terrain_place(bound->terrain, surface);
    Flight flight = {
        .x = place->x,
        .y = terrain_row(bound->terrain, place->row)->rest,
        .motion = {
            .vx = speed, .keys = keys, .sp = (int16_t)sp, .in_portal = place->bears & TILE_PORTAL}};
    controller_set_grounded(&bound->world, &flight.motion, true);

    land(bound, &flight);
    count_work(bound);
}

void bound_start_on(Bound *bound, int32_t surface, int32_t sp, Keys keys) {
    start_on(bound, surface, sp, keys, controller_top_speed(&bound->world));
}

// A dash under way is matched by one that is begun on the surface, with the SP that it cost.
void bound_start_anyhow_on(Bound *bound, int32_t surface, Keys keys) {
    const int32_t sp = bound->world.physics.dash.pool;
    const double fastest = controller_fastest(&bound->world);
    bound_start_on(bound, surface, sp, keys);
    if (fastest > controller_top_speed(&bound->world)) start_on(bound, surface, sp, keys, fastest);
}

// The player holds the ladder, or has been thrown by the spring, at any height and speed.
static void start_in(Bound *bound, const Place *fixture, int32_t sp, Keys keys) {
    const Terrain *terrain = bound->terrain;
    const World *world = &bound->world;
    Flight flight = {.x = span_common(fixture->x, terrain->x),
                     .y = {terrain_row(terrain, fixture->top)->overlap.low,
                           terrain_row(terrain, fixture->row - 1)->overlap.high},
                     .motion = {.vx = controller_fastest(world), .keys = keys, .sp = (int16_t)sp}};
    if (flight.x.low > flight.x.high) return;

    if (fixture->kind & TILE_LADDER)
        controller_hold_ladder(world, &flight.motion);
    else
        controller_spring(world, &flight.motion);
    origins_offer(bound->origins, flight.motion.climbing ? ORIGIN_CLIMB : ORIGIN_SPRING, &flight);
}

void bound_start_from(Bound *bound, int32_t place, int32_t sp, Keys keys) {
    const Place *start = terrain_place(bound->terrain, place);
    if (terrain_is_surface(bound->terrain, place))
        bound_start_on(bound, place, sp, keys);
    else if (start->kind & (TILE_LADDER | TILE_SPRING))
        start_in(bound, start, sp, keys);
    else
        bound_start_at(bound, terrain_marker_cell(start), keys);
}

void bound_start_at(Bound *bound, Cell marker, Keys keys) {
    const State state = step_appear_with(&bound->world, marker, keys);
    if (state.wedged) return;

    Flight flight = {.x = span_at(state.x), .y = span_at(state.y), .motion = state.motion};
    flight.motion.vx = controller_top_speed(&bound->world);
    flight.motion.in_portal = grid_at(bound->world.grid, marker) & TILE_PORTAL_EXIT;
    PUSH(bound->stepper.arena, &bound->stepper.forks, flight);
}

void bound_start_after(Bound *bound, const Touch *touch) {
    PUSH(bound->stepper.arena, &bound->stepper.forks, touch->flight);
}

// False if nothing is left of the flight.
static inline bool prune(Bound *bound, Flight *flight) {
    // The maps do not show unmodelled tiles, so every fall is followed until one is met.
    const bool watching =
        (bound->terrain->kinds & TILE_UNMODELLED) && !bound->stepper.may_leave_model;
    return !bound->pruning || watching || fall_pruning_trim(bound->pruning, flight, bound->ticks);
}

static void observe(const Bound *bound, const Flight *flight) {
    if (bound->options.observe) bound->options.observe(bound->options.observer, flight);
}

// Keeps a ride for later, unless one as good has been.
static void book(Bound *bound, const Ride *ride) {
    int32_t *latest = table_slot(bound->stepper.arena, &bound->latest_ride,
                                 pair_key(ride->area, (int32_t)ride->keys));
    if (*latest != NONE && ITEM(&bound->rides, *latest).sp >= ride->sp) return;
    *latest = bound->rides.count;
    PUSH(bound->stepper.arena, &bound->rides, *ride);
}

// Takes in the markers, rides and arrivals of the last tick.
static void absorb(Bound *bound) {
    Stepper *stepper = &bound->stepper;
    FOR_EACH (const int32_t, marker, &stepper->markers) {
        if (stepper->watched && stepper->watched[*marker]) continue;
        reached_add(&bound->reached, *marker);
        if (terrain_place(bound->terrain, *marker)->kind & terrain_prize(bound->terrain))
            bound->found |= MAY_WIN;
    }

    FOR_EACH (const Ride, ride, &stepper->rides)
        book(bound, ride);

    FOR_EACH (Arrival, arrival, &stepper->arrivals) {
        const OriginKind kind = arrival->kind;
        if (!arrival_is_mid_tick(arrival)) observe(bound, &arrival->flight);

        if (kind == ORIGIN_GROUND)
            land(bound, &arrival->flight);
        else if (kind != ORIGIN_DASH || prune(bound, &arrival->flight))
            origins_offer(bound->origins, kind, &arrival->flight);
    }

    stepper->markers.count = stepper->rides.count = stepper->arrivals.count = 0;
    count_work(bound);
}

// Flies until nothing is left of the flight but its forks.
static void fly(Bound *bound, Flight flight) {
    Stepper *stepper = &bound->stepper;
    for (bool goes_on = true; goes_on;) {
        bound->ticks++;
        if (flight.phase <= PHASE_ACCELERATE && !prune(bound, &flight)) break;

        goes_on = abstract_step(stepper, &flight);
        if (stepper->markers.count + stepper->rides.count + stepper->arrivals.count > 0)
            absorb(bound);
        if (goes_on) observe(bound, &flight);
    }

    if (stepper->may_die) bound->found |= MAY_DIE;
    if (stepper->may_leave_model) bound->found |= MAY_LEAVE_MODEL;
}

static bool misses_a_pickup(const Bound *bound) {
    const Terrain *terrain = bound->terrain;
    for (int32_t place = terrain->surface_count; place < terrain->places.count; place++)
        if ((terrain_place(terrain, place)->kind & TILE_PICKUP) && !bound_reaches(bound, place))
            return true;
    return false;
}

// For a bound that has nothing under way.
static bool has_no_win(const Bound *bound) {
    if (terrain_prize(bound->terrain) == TILE_PICKUP) return misses_a_pickup(bound);
    return !(bound->found & MAY_WIN);
}

// The first call takes no ride, so that a run can stop there. What moves may also crush.
static void ride_on(Bound *bound) {
    if (!(bound->found & MAY_RIDE)) {
        bound->hopeless_unaided = has_no_win(bound);
        bound->places_unaided = bound->reached.places.count;
        bound->found |= MAY_RIDE | MAY_DIE;
        return;
    }

    if (bound->reached.places.count == bound->places_unaided) bound->useful_ride = bound->next_ride;
    fixtures_ride(&bound->stepper, &ITEM(&bound->rides, bound->next_ride));
    bound->next_ride++;
}

static bool is_past_limits(const Bound *bound) {
    const BoundOptions *options = &bound->options;
    return bound->ticks > options->max_ticks ||
           (options->max_places > 0 && bound->reached.places.count > options->max_places) ||
           grid_is_abandoned(bound->world.grid);
}

Possibilities bound_run(Bound *bound, Possibilities enough) {
    Flights *flights = &bound->stepper.forks;
    const int64_t first_tick = bound->ticks;

    while (!(bound->found & (enough | GAVE_UP))) {
        const bool idle = flights->count == 0 && !origins_are_waiting(bound->origins);
        if (idle && bound->next_ride == bound->rides.count) break;

        if (is_past_limits(bound))
            bound->found |= GAVE_UP;
        else if (idle)
            ride_on(bound);
        else if (flights->count > 0)
            fly(bound, flights->items[--flights->count]);
        else
            origins_launch(bound->origins, flights);
    }

    count_work(bound);
    if (bound->options.meter) *bound->options.meter += bound->ticks - first_tick;
    return bound->found;
}

// Runs until a win is possible, or `enough` is.
static bool rules_out_win_up_to(Bound *bound, Possibilities enough) {
    if (terrain_prize(bound->terrain) != TILE_PICKUP) enough |= MAY_WIN;
    return !(bound_run(bound, enough) & GAVE_UP) && has_no_win(bound);
}

bool bound_rules_out_modelled_win(Bound *bound) {
    return bound->found & MAY_RIDE ? bound->hopeless_unaided : rules_out_win_up_to(bound, MAY_RIDE);
}

bool bound_rules_out_win(Bound *bound) {
    const bool leaves_model = (bound->terrain->kinds & TILE_UNMODELLED) &&
                              (bound_run(bound, MAY_LEAVE_MODEL) & MAY_LEAVE_MODEL);
    return !leaves_model && rules_out_win_up_to(bound, 0);
}

Possibilities bound_found(const Bound *bound) {
    return bound->found;
}

const Indexes *bound_places(const Bound *bound) {
    return &bound->reached.places;
}

bool bound_reaches(const Bound *bound, int32_t place) {
    return reached_has(&bound->reached, place);
}

const Touches *bound_touches(const Bound *bound) {
    return &bound->stepper.touches;
}

int32_t bound_filled_sp(const Bound *bound, int32_t surface, Keys keys) {
    return reached_filled_sp(&bound->reached, surface, keys, PACE_RUN);
}

Cell bound_unmodelled_cell(const Bound *bound) {
    assert(bound->found & MAY_LEAVE_MODEL);
    return bound->stepper.unmodelled;
}

Cell bound_moving_cell(const Bound *bound) {
    assert(bound->found & MAY_RIDE);
    const int32_t area = ITEM(&bound->rides, bound->useful_ride).area;
    return ITEM(&ITEM(&bound->terrain->moving_areas, area), 0);
}
