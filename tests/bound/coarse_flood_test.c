// No hop of real play gets to anything that the coarse flood from its take-off does not.
#include "bound/frontier.h"
#include "support/move_levels.h"

static bool has_place(CoarseFlood *flood, int place) {
    while (coarse_flood_next(flood) != NONE) {
    }
    FOR_EACH (const int32_t, found, coarse_flood_places(flood))
        if (*found == place) return true;
    return false;
}

static void start_at(CoarseFlood *flood, const World *world, int place) {
    coarse_flood_clear(flood, world->physics.dash.pool);
    coarse_flood_start(flood, place);
    has_place(flood, NONE);
}

static bool has_markers(CoarseFlood *flood, const Terrain *terrain, const State *state) {
    const Box box = world_box(&terrain->world, state->x, state->y);
    for (int row = box.top; row <= box.bottom; row++)
        for (int column = box.left; column <= box.right; column++) {
            const int marker = terrain_marker_at(terrain, (Cell){column, row});
            if (marker != NONE && !has_place(flood, marker)) return false;
        }
    return true;
}

// Returns the hops played, or -1 if one leaves the flood.
static int play_hops(Random *random, const Terrain *terrain, CoarseFlood *flood) {
    const World *world = &terrain->world;
    State state = step_spawn(arena, world);
    Masher masher = {.random = random, .climbs = true};
    int from = terrain_surface_under(terrain, &state), hops = 0;
    if (from == NONE) from = terrain->spawn;
    start_at(flood, world, from);

    for (int tick = 0; tick < 6 * world->physics.tick_rate && !state.wedged; tick++) {
        step_advance(world, &state, mash(&masher, &world->physics));
        if (coarse_flood_found(flood) & MAY_OUTRUN_FLOOD) break;
        if (state.status == STATUS_DEAD) return coarse_flood_found(flood) & MAY_DIE ? hops : -1;
        if (!has_markers(flood, terrain, &state)) return -1;
        if (state.status == STATUS_GOAL && terrain->edge_goal != NONE)
            return has_place(flood, terrain->edge_goal) ? hops : -1;
        state.status = STATUS_ALIVE;

        const int surface = terrain_surface_under(terrain, &state);
        if (surface == NONE || surface == from) continue;
        if (!has_place(flood, surface)) return -1;
        start_at(flood, world, from = surface);
        hops++;
    }
    return hops;
}

// Returns the hops played.
static int try_level(int seed) {
    Random random = {(uint64_t)seed + 73000};
    const Physics physics = seed % 2 ? harsh_physics(&random) : random_physics(&random);
    const Grid *grid =
        seed % 3 ? cluttered_grid(&random, &physics) : random_grid(&random, &physics);
    World world = world_make(&physics, grid);
    if (seed % 5 < 2) world = roughened(&random, &world);
    if (seed % 4 < 2) world = with_moves(&random, &world, seed);
    const Terrain terrain = terrain_make(arena, &world);
    int64_t meter = 0;
    CoarseFlood *flood = coarse_flood_new(arena, &terrain, &world, &meter);

    int hops = 0;
    for (int play = 0; flood && play < 8; play++) {
        const int played = play_hops(&random, &terrain, flood);
        if (played < 0)
            fail_msg("seed %d: a hop leaves the flood\n%s", seed, draw_grid(world.grid));
        hops += played;
    }
    test_teardown(NULL);
    return hops;
}

static void every_hop_lies_in_the_flood(void **state) {
    int hops = 0;
    for (int seed = 0; seed < test_cases(1000); seed++)
        hops += try_level(seed);
    assert_true(hops > 5000);
}

static void a_player_who_appears_in_a_hazard_can_jump_out(void **state) {
    assert_true(try_level(2239) > 0);
}

// In open air, the player holds right and jumps and dashes at random. Markers are everywhere.
static void the_farthest_and_highest_flights_lie_in_the_flood(void **state) {
    int beyond = 0;
    for (int seed = 0; seed < test_cases(150); seed++) {
        Random random = {(uint64_t)seed + 74000};
        const Physics physics = harsh_physics(&random);
        Grid grid = grid_make(arena, 120, 40);
        for (int at = 0; at < 120 * 40; at++)
            grid.tiles[at] = at / 120 == 25 && at % 120 < 8 ? TILE_SOLID : TILE_PICKUP;
        grid.spawn = (Cell){4, 24};
        World world = world_make(&physics, &grid);
        if (seed % 2) world = with_moves(&random, &world, seed / 2 % CONTROLLER_TURNS);
        const Terrain terrain = terrain_make(arena, &world);
        int64_t meter = 0;
        CoarseFlood *flood = coarse_flood_new(arena, &terrain, &world, &meter);
        if (!flood) continue;
        start_at(flood, &world, 0);
        beyond += !has_place(flood, terrain_marker_at(&terrain, (Cell){119, 24}));

        for (int play = 0; play < 20; play++) {
            State now = step_spawn(arena, &world);
            const int eagerness = random_int(&random, 1, 12);
            for (int tick = 0; tick < 5 * physics.tick_rate && now.status == STATUS_ALIVE; tick++) {
                const bool rising = now.motion.vy < 0;
                const bool jumps = rising || random_percent(&random, eagerness);
                const bool dashes = !rising && random_percent(&random, eagerness);
                step_advance(&world, &now,
                             BUTTON_RIGHT | (jumps ? BUTTON_JUMP : 0) | (dashes ? BUTTON_DASH : 0));
                if (terrain_surface_under(&terrain, &now) > 0) break;
                if (tick % 4 == 0 && !has_markers(flood, &terrain, &now))
                    fail_msg("seed %d: a flight leaves the flood", seed);
            }
        }
        test_teardown(NULL);
    }
    assert_true(beyond > 20);
}

// Whatever is guessed to be held, the frontier's bound has every target that real play gets to.
static void the_frontier_loses_no_target(void **state) {
    int reached = 0, ruled_out = 0;
    for (int seed = 0; seed < test_cases(150); seed++) {
        Random random = {(uint64_t)seed + 75000};
        const Physics physics = seed % 2 ? random_physics(&random) : skyline_physics();
        World world = world_make(&physics, random_grid(&random, &physics));
        if (seed % 15 == 2) world = roughened(&random, &world);
        if (seed % 3 == 0) world = with_moves(&random, &world, seed);
        const Judgement *judgement = verdict_judge(arena, envelopes, &world, false);
        const Terrain *terrain = &judgement->terrain;
        if (!judgement->search) continue;

        Role *roles = NEW_ARRAY(arena, Role, terrain->places.count);
        for (int place = 0; place < terrain->places.count; place++)
            roles[place] = random_percent(&random, 70) ? ROLE_HELD : ROLE_NONE;
        const int target = random_int(&random, 0, terrain->places.count - 1);
        if (target == terrain->spawn) continue;
        if (terrain->edge_goal != NONE && terrain_place(terrain, target)->kind == TILE_GOAL)
            continue;
        roles[target] = ROLE_TARGET;

        int64_t meter = 0;
        const FrontierQuestion question = {.terrain = terrain,
                                           .world = &world,
                                           .flood =
                                               coarse_flood_new(arena, terrain, &world, &meter),
                                           .start = terrain->spawn,
                                           .sp = physics.dash.pool,
                                           .roles = roles};
        const BoundOptions options = {
            .precision = seed % 4 / 2, .max_ticks = 400000, .meter = &meter};
        Bound *bound = question.flood ? frontier_bound(arena, &question, options, NULL) : NULL;
        if (!bound || (bound_run(bound, 0) & GAVE_UP)) continue;

        const bool played = play_tree_has_seen(search_tree(judgement->search), target);
        if (played && !bound_reaches(bound, target)) fail_msg("seed %d: a target is lost", seed);
        reached += played;
        ruled_out += !bound_reaches(bound, target);
        test_teardown(NULL);
    }
    assert_true(reached > 20 && ruled_out > 10);
}

RUN_TESTS(TEST(every_hop_lies_in_the_flood), TEST(a_player_who_appears_in_a_hazard_can_jump_out),
          TEST(the_farthest_and_highest_flights_lie_in_the_flood),
          TEST(the_frontier_loses_no_target))
