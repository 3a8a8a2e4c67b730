#include "search/manoeuvre.h"

#include <math.h>

#include "search/airborne.h"

enum { MOST_TAPS = 32 };

// A run covers whole strides, so its last foothold can fall up to a stride short of the launch.
// Returns the number of taps that leaves the least over.
static int32_t best_taps(const Play *play, const Manoeuvre *manoeuvre) {
    const World *world = &play->search->world;
    const double rate = world->physics.tick_rate, top = world->ground.top_speed;
    const double first_speed = controller_next_vx(world, 0, true, 1);
    const double tap = first_speed / rate, stride = top / rate;

    // Take off what is covered while gathering speed.
    double room = manoeuvre->direction * (manoeuvre->launch - play->now.state.x);
    for (double speed = first_speed; speed < top * (1 - 1e-6) && room > 0;
         speed = controller_next_vx(world, speed, true, 1))
        room -= speed / rate;

    int32_t best = 0;
    double least = INFINITY;
    for (int32_t taps = 0; taps <= MOST_TAPS && taps * tap < room; taps++) {
        // A foothold exactly on the edge is none, so each is taken as a hair farther on.
        const double left = fmod(room - taps * tap - stride * 1e-6, stride);
        if (left < least - stride * 1e-3) {
            least = left;
            best = taps;
        }
    }
    return best;
}

static bool would_pass_launch(const Play *play, const Manoeuvre *manoeuvre) {
    const int32_t direction = manoeuvre->direction;
    return direction * (steering_next_x(play, direction) - manoeuvre->launch) > 0;
}

// Walks to where the run-up starts, unless the player has room for it already. False if there is
// to be no run.
static bool make_room(Play *play, const Place *source, const Manoeuvre *manoeuvre) {
    const World *world = &play->search->world;
    const double stride = world->ground.top_speed / world->physics.tick_rate;
    const double runway = manoeuvre->runway + (manoeuvre->taps ? 4 * stride : 0);
    const double room = manoeuvre->direction * (manoeuvre->launch - play->now.state.x);
    if (manoeuvre->runway == NO_RUN_UP) return true;
    if (room >= runway && !manoeuvre->taps && manoeuvre->runway != 0) return true;

    const double margin = min_real(stride, (source->x.high - source->x.low) / 2);
    const double start =
        clamp_real(manoeuvre->launch - manoeuvre->direction * (runway + stride / 2),
                   source->x.low + margin, source->x.high - margin);
    return steering_walk(play, (Span){start - stride / 2, start + stride / 2}) &&
           manoeuvre->runway != 0;
}

static void run_up(Play *play, const Place *source, const Manoeuvre *manoeuvre) {
    if (!make_room(play, source, manoeuvre)) return;
    const Buttons onward = buttons_toward(manoeuvre->direction);
    const State *state = &play->now.state;

    int32_t taps = manoeuvre->taps == BEST_TAPS ? best_taps(play, manoeuvre) : manoeuvre->taps;
    for (; taps > 0 && !would_pass_launch(play, manoeuvre); taps--) {
        play_tick(play, onward);
        play_tick(play, 0);
    }

    int32_t stalled = 0;
    while (state->motion.grounded && stalled < 2 && !would_pass_launch(play, manoeuvre)) {
        const double before = state->x;
        if (!play_tick(play, onward) || (state->events & EVENT_PORTAL)) return;
        stalled += state->x == before;
        play_walk_on(play, manoeuvre->launch);
    }
}

// Steers back over the spring until it throws the player again.
static void bounce(Play *play, const Place *spring) {
    const double margin = (spring->x.high - spring->x.low) / 4;
    const Span middle = {spring->x.low + margin, spring->x.high - margin};
    const State *state = &play->now.state;
    while (play_tick(play, steering_toward(play, middle)) && !state->motion.grounded &&
           !state->events) {
    }
}

static bool has_arrived(const Outcome *outcome, int32_t to) {
    const Play *play = &outcome->play;
    if (outcome->station == to || play_tree_node_succeeds(&play->now)) return true;

    const Terrain *terrain = play->search->terrain;
    const Tiles kind = terrain_place(terrain, to)->kind;
    if (outcome->station == NONE) return false;
    if (kind & TILE_PORTAL) return outcome->station == stations_beyond(terrain, to);
    return (kind & TILE_KEY) &&
           keys_within(stations_keys_at(terrain, to), play->now.state.motion.keys);
}

Outcome manoeuvre_play(Search *search, int32_t node, int32_t from, int32_t to,
                       const Manoeuvre *manoeuvre) {
    const Place *source = terrain_place(search->terrain, from);
    Outcome outcome = {.play = steering_run_toward(search, node, manoeuvre->launch),
                       .miss = INFINITY};
    Play *play = &outcome.play;
    const State *state = &play->now.state;

    if (state->motion.grounded)
        run_up(play, source, manoeuvre);
    else if (state->motion.climbing)
        steering_climb(play, manoeuvre->rung);
    else if (manoeuvre->bounces && (source->kind & TILE_SPRING))
        bounce(play, source);

    const bool climbed_there =
        (source->kind & TILE_LADDER) && terrain_surface_under(search->terrain, state) == to;
    if (!climbed_there && !(play->events & EVENT_PORTAL))
        airborne_fly(&outcome, from, to, manoeuvre);

    outcome.station = steering_arrive(play);
    outcome.arrived = has_arrived(&outcome, to);
    search->steps += 4;
    return outcome;
}
