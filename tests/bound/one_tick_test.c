// From any state and buttons, under any physics, the real successor lies in one of the bound's.
#include <math.h>

#include "bound/abstract_step.h"
#include "bound/origins.h"
#include "support/move_levels.h"

enum { STARTS = 60, TICKS = 24 };

// Whether every play from the state is matched by one from the flight.
static bool covers(const Terrain *terrain, const Flight *flight, const State *state) {
    const Motion *loose = &flight->motion, *real = &state->motion;
    return span_holds(flight->x, clamp_real(state->x, terrain->x.low, terrain->x.high)) &&
           span_holds(flight->y, state->y) && loose->vy == real->vy &&
           loose->vx >= fabs(real->vx) && loose->grounded == real->grounded &&
           loose->dash_left == real->dash_left && loose->cooldown <= real->cooldown &&
           loose->coyote >= real->coyote && loose->air_jumps >= real->air_jumps &&
           loose->sp >= real->sp && loose->can_cut >= real->can_cut &&
           loose->hold_left == real->hold_left && loose->lock_left == real->lock_left &&
           loose->pushed == real->pushed && loose->climbing == real->climbing &&
           loose->in_portal >= real->in_portal && keys_within(real->keys, loose->keys) &&
           (flight->heading == 0 || flight->heading * real->vx >= flight->least_speed);
}

// A flight that covers the state, and often more.
static Flight loosen(Random *random, const Terrain *terrain, const State *state) {
    const World *world = &terrain->world;
    Flight flight = {.x = span_at(clamp_real(state->x, terrain->x.low, terrain->x.high)),
                     .y = span_at(state->y),
                     .motion = state->motion};
    Motion *motion = &flight.motion;
    motion->vx = controller_is_dashing(motion)
                     ? world->physics.dash.speed
                     : max_real(fabs(motion->vx), controller_least_limit(world, motion->grounded));

    if (random_percent(random, 30) && !controller_is_dashing(motion))
        motion->vx *= random_real(random, 1, 2);
    if (random_percent(random, 20)) motion->sp = (int16_t)world->physics.dash.pool;
    if (random_percent(random, 20)) motion->cooldown = 0;
    if (terrain->locks && random_percent(random, 40))
        motion->keys |= (Keys)random_int(random, 0, 7);
    if (world->physics.wall_jump.speed > 0 && !motion->grounded && !motion->climbing &&
        !controller_is_dashing(motion)) {
        flight.heading = (int8_t)random_int(random, -1, 1);
        flight.least_speed = flight.heading * state->motion.vx;
    }

    if (random_percent(random, 40)) {
        flight.x.low -= random_real(random, 0, 2 * world->across.tile);
        flight.x.high += random_real(random, 0, 2 * world->across.tile);
        flight.x = span_common(flight.x, terrain->x);
    }
    if (random_percent(random, 60) && !motion->grounded) {
        // No more than an origin's coarsest cell.
        const double height = min_real(world->down.tile / 2, world->down.size / 1.5);
        flight.y.low -= random_real(random, 0, height);
        flight.y.high = max_real(state->y, flight.y.low + height * 0.999);
    }
    return flight;
}

// All that a flight has become by the end of the tick. What comes to an origin goes through it.
static Flights successors(Stepper *stepper, Flight start, int precision) {
    Arena *scratch = stepper->arena;
    Flights under_way = {0}, ended = {0};
    PUSH(scratch, &under_way, start);

    while (under_way.count > 0) {
        Flight flight = under_way.items[--under_way.count];
        if (abstract_step(stepper, &flight)) PUSH(scratch, &ended, flight);

        FOR_EACH (const Flight, part, &stepper->forks)
            PUSH(scratch, part->phase == PHASE_CHOOSE ? &ended : &under_way, *part);
        FOR_EACH (const Arrival, arrival, &stepper->arrivals) {
            Origins *origins = origins_new(scratch, stepper->terrain, stepper->world, precision);
            origins_offer(origins, arrival->kind, &arrival->flight);
            while (origins_are_waiting(origins))
                origins_launch(origins, arrival_is_mid_tick(arrival) ? &under_way : &ended);
        }
        stepper->forks.count = stepper->arrivals.count = 0;
    }
    return ended;
}

// A player who has come down exactly onto a floor still has falling speed. That is dropped if no
// buttons can tell the difference.
static State without_idle_speed(const World *world, State state) {
    if (!state.motion.grounded || state.motion.vy == 0) return state;
    State stopped = state;
    stopped.motion.vy = 0;

    for (int buttons = 0; buttons <= ENGINE_BUTTONS; buttons++) {
        const State a = step(world, state, buttons), b = step(world, stopped, buttons);
        if (a.x != b.x || a.y != b.y || a.motion.vy != b.motion.vy || a.status != b.status)
            return state;
    }
    return stopped;
}

// What the bound has missed about the real successor, or NULL.
static const char *missed(const Stepper *stepper, const World *world, const Flights *ended,
                          State next) {
    if (next.status == STATUS_DEAD) return stepper->may_die ? NULL : "a death";

    Tiles touched = TILE_EMPTY;
    FOR_EACH (const int32_t, marker, &stepper->markers)
        touched |= terrain_place(stepper->terrain, *marker)->kind;
    const Tiles won = next.status == STATUS_GOAL ? TILE_GOAL : TILE_EMPTY;
    if (((next.touching & (TILE_REFILL | TILE_PICKUP)) | won) & ~touched) return "a marker";
    if ((won && (grid_goal_is_edge(stepper->world->grid) ||
                 (next.touching & (TILE_SPRING | TILE_PORTAL)))) ||
        next.wedged)
        return NULL;

    const State simpler = without_idle_speed(world, next);
    FOR_EACH (const Flight, flight, ended)
        if (covers(stepper->terrain, flight, &simpler)) return NULL;
    return "a state";
}

// Anywhere, at any speed that the game has.
static State random_state(Random *random, const World *world) {
    const Physics *physics = &world->physics;
    const int column = random_int(random, 0, world->grid->width - 1);
    const Cell cell = {column, random_int(random, 0, world->grid->height - 1)};
    State state = step_appear_with(world, cell,
                                   world->grid->links.count ? (Keys)random_int(random, 0, 7) : 0);
    if (random_percent(random, 50)) return state;

    const double fastest = max_real(physics->run_speed, physics->dash.speed);
    state.motion.vx = random_real(random, -fastest, fastest);
    state.motion.vy = min_real(random_real(random, -1, 2) * physics->jump_speed, physics->max_fall);
    controller_set_grounded(world, &state.motion, false);
    return state;
}

// Returns how many ticks were tried.
static int try_level(Random *random, const Terrain *terrain, int seed) {
    // The bound must hold however the doubtful cells are rounded.
    World played = terrain->world;
    if (seed % 8 == 5) played.grid = rounded_otherwise(random, played.grid);
    const World *world = &played;
    Arena scratch = {0};
    int tried = 0;

    for (int start = 0; start < STARTS; start++) {
        State state = random_state(random, world);
        Masher masher = {.random = random, .climbs = true};
        step_advance(world, &state, 0);

        for (int tick = 0; tick < TICKS && !state.wedged && state.status == STATUS_ALIVE; tick++) {
            Stepper stepper = {.arena = &scratch,
                               .terrain = terrain,
                               .world = &terrain->world,
                               .minds_death = true};
            const Flights ended = successors(&stepper, loosen(random, terrain, &state), tick % 2);

            for (int buttons = 0; buttons <= ENGINE_BUTTONS; buttons++) {
                const char *what = missed(&stepper, world, &ended, step(world, state, buttons));
                if (what)
                    fail_msg(
                        "seed %d: %s is missed from %.17g, %.17g at %g, %g with buttons %d\n%s",
                        seed, what, state.x, state.y, state.motion.vx, state.motion.vy, buttons,
                        draw_grid(world->grid));
            }
            tried++;
            arena_reset(&scratch);
            step_advance(world, &state, mash(&masher, &world->physics));
        }
    }
    arena_free(&scratch);
    return tried;
}

static void the_real_successor_is_in_the_bound(void **state) {
    int tried = 0;
    for (int seed = 0; seed < test_cases(300); seed++) {
        Random random = {(uint64_t)seed + 31000};
        const Physics physics = seed % 3 ? harsh_physics(&random) : random_physics(&random);
        World world = world_make(&physics, cluttered_grid(&random, &physics));
        world.floors_refill = seed % 5 == 0;
        if (seed % 4 == 1) world = roughened(&random, &world);
        const Terrain terrain = terrain_make(arena, &world);
        tried += try_level(&random, &terrain, seed);
        test_teardown(NULL);
    }
    assert_true(tried > 100000);
}

static void it_is_so_with_every_move(void **state) {
    int tried = 0;
    for (int seed = 0; seed < test_cases(30 * MOVE_TURNS); seed++) {
        Random random = {(uint64_t)seed + 32000};
        const Physics physics = seed % 3 ? harsh_physics(&random) : random_physics(&random);
        World world = world_make(&physics, seed % 2 ? cluttered_grid(&random, &physics)
                                                    : random_grid(&random, &physics));
        if (seed % 4 == 1) world = roughened(&random, &world);
        world = with_moves(&random, &world, seed % 5 < 2 ? MOVE_TURNS - 1 : seed);
        const Terrain terrain = terrain_make(arena, &world);
        tried += try_level(&random, &terrain, seed);
        test_teardown(NULL);
    }
    assert_true(tried > 100000);
}

RUN_TESTS(TEST(the_real_successor_is_in_the_bound), TEST(it_is_so_with_every_move))
