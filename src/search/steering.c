#include "search/steering.h"

#include <math.h>

static double next_speed(const Play *play, int32_t direction) {
    const Motion *motion = &play->now.state.motion;
    return controller_next_vx(&play->search->world, motion->vx, motion->grounded, direction);
}

double steering_next_x(const Play *play, int32_t direction) {
    return play->now.state.x + next_speed(play, direction) / play->search->world.physics.tick_rate;
}

double steering_stop_after(const Play *play, int32_t direction) {
    const World *world = &play->search->world;
    const double vx = next_speed(play, direction);
    const Footing *footing = controller_footing(world, play->now.state.motion.grounded);

    // Braking evenly covers as much as half of its ticks would at full speed. With no brake, the
    // player has to steer against the motion.
    const double braking = footing->brake > 0 ? footing->brake : footing->accel;
    double ticks = max_real(fabs(vx) / braking + 1, 2) / 2;
    if (footing->friction < 1) ticks = min_real(ticks, 1 / (1 - footing->friction));
    return play->now.state.x + vx * ticks / world->physics.tick_rate;
}

Buttons steering_toward(const Play *play, Span aim) {
    // A direction is held only if that would overshoot by less than coasting falls short.
    const double coasting = steering_stop_after(play, 0);
    if (coasting < aim.low)
        return steering_stop_after(play, 1) - aim.high < aim.low - coasting ? BUTTON_RIGHT : 0;
    if (coasting > aim.high)
        return aim.low - steering_stop_after(play, -1) < coasting - aim.high ? BUTTON_LEFT : 0;
    return 0;
}

// Ample time to walk to `aim` and stop, after which something must be in the way.
static double ticks_to_walk(const Play *play, Span aim) {
    const Physics *physics = &play->search->world.physics;
    const State *state = &play->now.state;
    const double top = play->search->world.ground.top_speed;
    const double slowest = min_real(physics->ground_accel,
                                    physics->ground_brake > 0 ? physics->ground_brake : INFINITY);

    const double distance = fabs(clamp_real(state->x, aim.low, aim.high) - state->x);
    const double seconds = distance / top + 4 * (top + fabs(state->motion.vx)) / slowest;
    return min_real(seconds * physics->tick_rate + 8, 2e6);
}

bool steering_walk(Play *play, Span aim) {
    const Motion *motion = &play->now.state.motion;
    for (double ticks = ticks_to_walk(play, aim); ticks > 0 && motion->grounded; ticks--) {
        const Buttons buttons = steering_toward(play, aim);
        if (!buttons && motion->vx == 0) break;
        if (!play_tick(play, buttons) || (play->now.state.events & EVENT_PORTAL)) return false;

        // Until it is time to think of braking.
        const double coast = steering_stop_after(play, 0) - play->now.state.x;
        if (buttons)
            ticks -= play_walk_on(play, (buttons == BUTTON_RIGHT ? aim.low : aim.high) - 2 * coast);
    }
    return motion->grounded && play_goes_on(play);
}

void steering_visit(Play *play, int32_t surface, int32_t marker) {
    const Terrain *terrain = play->search->terrain;
    const Place *place = terrain_place(terrain, marker);
    const bool is_edge = place->kind == TILE_GOAL && grid_goal_is_edge(terrain->world.grid);
    const Span aim = is_edge ? place->x : span_common(terrain_place(terrain, surface)->x, place->x);
    const double margin = (aim.high - aim.low) / 4;
    steering_walk(play, (Span){aim.low + margin, aim.high - margin});

    // A player who spawns on the marker has yet to touch it in a tick.
    if (play_is_at_start(play)) play_tick(play, 0);
}

// Runs on until the player is `distance` from `from`. False if something stops that.
static bool run_until(Play *play, int32_t direction, double from, double distance) {
    const State *state = &play->now.state;
    for (double before = -INFINITY; direction * (state->x - from) < distance;) {
        if (state->x == before || !state->motion.grounded) return false;
        before = state->x;
        if (!play_tick(play, buttons_toward(direction))) return false;
        play_walk_on(play, from + direction * distance);
    }
    return true;
}

// A long run is cut into strides, and a node is kept after each.
Play steering_run_toward(Search *search, int32_t node, double x) {
    const double stride = 3 * search->world.across.tile + 2 * search->envelope->runway;
    const State *start = play_tree_state(search->tree, node);
    const double from = start->x;
    const int32_t direction = x > from ? 1 : -1;
    const int32_t strides = start->motion.grounded ? (int32_t)(fabs(x - from) / stride) - 1 : 0;

    // Go on from the farthest that has been kept.
    int32_t done = max_int(strides, 0), kept = NONE;
    while (done > 0 &&
           (kept = table_get(&search->long_runs, pair_key(node, direction * done))) == NONE)
        done--;
    Play play = play_from(search, done > 0 ? kept : node);

    while (++done <= strides && run_until(&play, direction, from, done * stride)) {
        kept = play_keep(&play);
        *table_slot(search->arena, &search->long_runs, pair_key(node, direction * done)) = kept;
    }
    return play;
}

void steering_climb(Play *play, double y) {
    const State *state = &play->now.state;
    const double stride = play->search->world.climb_speed / play->search->world.physics.tick_rate;

    // A tick that gets nowhere up or down may still slide toward the ladder's middle.
    for (bool moved = true; moved && state->motion.climbing && fabs(y - state->y) > stride / 2;) {
        const State before = *state;
        if (!play_tick(play, y < state->y ? BUTTON_UP : BUTTON_DOWN)) return;
        moved = state->y != before.y || fabs(state->x - before.x) > stride / 64;
    }
}

static int32_t nearest_refill(const Play *play, const Place *surface) {
    int32_t nearest = NONE;
    double least = INFINITY;
    FOR_EACH (const int32_t, index, &surface->markers) {
        const Place *marker = terrain_place(play->search->terrain, *index);
        const double distance = fabs((marker->x.low + marker->x.high) / 2 - play->now.state.x);
        if ((marker->kind & TILE_REFILL) && distance < least) {
            least = distance;
            nearest = *index;
        }
    }
    return nearest;
}

static int32_t surface_under(const Play *play) {
    return play_goes_on(play) ? terrain_surface_under(play->search->terrain, &play->now.state)
                              : NONE;
}

// Until every button can be pressed again.
static void wait_for_buttons(Play *play) {
    const State *state = &play->now.state;
    const Buttons presses = ANY_BOOST | BUTTON_UP | BUTTON_DOWN;
    while ((state->motion.cooldown > 0 || (state->held & presses)) && play_tick(play, 0)) {
    }
}

static int32_t come_to_rest(Play *play, int32_t surface) {
    Search *search = play->search;
    const State *state = &play->now.state;
    const Place *place = terrain_place(search->terrain, surface);

    // Where there is no room to stop, a moving start is better than none.
    if (play_tree_best_with(search->tree, surface, state->motion.keys) == NONE &&
        !span_holds(place->x, steering_stop_after(play, 0)))
        play_tree_set_best(search->tree, surface, play_keep(play));
    const bool slippery = search->world.ground.brake < search->world.ground.accel;
    if (!steering_walk(play, slippery ? place->x : (Span){-INFINITY, INFINITY}))
        return surface_under(play);

    if (state->motion.sp < search->world.physics.dash.pool && (place->bears & TILE_REFILL))
        steering_visit(play, surface, nearest_refill(play, place));

    wait_for_buttons(play);
    return surface_under(play);
}

int32_t steering_arrive(Play *play) {
    PlayTree *tree = play->search->tree;
    int32_t surface = surface_under(play);
    if (surface != NONE) surface = come_to_rest(play, surface);
    if (play->now.state.motion.climbing) wait_for_buttons(play);
    const bool at_rest = surface != NONE || play->now.state.motion.climbing;
    if (at_rest && play->now.has_pickup && play_goes_on(play)) play->now.delivered = true;

    if (play_tree_node_succeeds(&play->now)) {
        if (play_tree_success(tree) == NONE) play_tree_set_success(tree, play_keep(play));
        return NONE;
    }

    int32_t station = surface;
    if (station == NONE && play_goes_on(play))
        station = stations_find_fixture(play->search->terrain, &play->now.state);
    if (station != NONE && play_tree_improves(tree, station, &play->now.state))
        play_tree_set_best(tree, station, play_keep(play));
    return station;
}
