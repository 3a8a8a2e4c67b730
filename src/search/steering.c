#include "search/steering.h"

#include <math.h>

#include "base/number.h"

Pilot pilot_from(Search *search, int32_t node) {
    search->tape.count = 0;
    const Node *start = &search->nodes.items[node];
    return (Pilot){.search = search,
                   .state = start->state,
                   .node = node,
                   .marker = NONE,
                   .collected = start->collected,
                   .errands = start->errands};
}

static void touch_markers(Pilot *pilot) {
    Search *search = pilot->search;
    const Box box = world_box(&search->world, pilot->state.x, pilot->state.y);
    for (Cell cell = {0, box.top}; cell.row <= box.bottom; cell.row++)
        for (cell.column = box.left; cell.column <= box.right; cell.column++) {
            const int32_t marker = terrain_marker_at(search->terrain, cell);
            if (marker == NONE) continue;
            if (search->visits[marker].wanted) {
                pilot->marker = marker;
                pilot->collected = search->quest == QUEST_TOUR;
                if (search->quest == QUEST_LAST_PICKUP) pilot->state.status = STATUS_GOAL;
            }
            search_see(search, marker);
            if (search->world.grid->collect_all &&
                (terrain_place(search->terrain, marker)->kind & TILE_PICKUP))
                pilot->errands &= ~errand_of(marker);
        }
    if (!pilot->errands && search->quest == QUEST_SURVEY) pilot->state.status = STATUS_GOAL;
}

bool pilot_tick(Pilot *pilot, Buttons buttons) {
    Search *search = pilot->search;
    State *state = &pilot->state;
    if (state->status != STATUS_ALIVE) return false;
    const int32_t sp = state->sp;
    step_advance(&search->world, state, buttons);
    search->steps++;
    script_add(search->arena, &search->tape, (Run){1, buttons});
    pilot->dashes += state->sp < sp;
    search->died |= state->status == STATUS_DEAD;
    if ((state->touching & (TILE_CHECKPOINT | TILE_GOAL | TILE_PICKUP)) &&
        state->status != STATUS_DEAD)
        touch_markers(pilot);
    return state->status == STATUS_ALIVE;
}

int32_t pilot_keep(Pilot *pilot) {
    Search *search = pilot->search;
    if (search->tape.count == 0 && pilot->state.status == search_state(search, pilot->node)->status)
        return pilot->node;
    PUSH(search->arena, &search->nodes,
         (Node){pilot->state, pilot->node, search->runs.count, search->tape.count, pilot->collected,
                pilot->errands});
    FOR_EACH (const Run, run, &search->tape)
        PUSH(search->arena, &search->runs, *run);
    search->tape.count = 0;
    pilot->node = search->nodes.count - 1;
    return pilot->node;
}

static double change_of(const Pilot *pilot) {
    const World *world = &pilot->search->world;
    return pilot->state.grounded ? world->ground_change : world->air_change;
}

static double next_speed(const Pilot *pilot, int32_t direction) {
    const double vx = pilot->state.vx, wanted = direction * pilot->search->world.physics.run_speed;
    return vx > wanted ? max_real(vx - change_of(pilot), wanted)
                       : min_real(vx + change_of(pilot), wanted);
}

double pilot_next_x(const Pilot *pilot, int32_t direction) {
    return pilot->state.x + next_speed(pilot, direction) / pilot->search->world.physics.tick_rate;
}

double pilot_stop_after(const Pilot *pilot, int32_t direction) {
    const double vx = next_speed(pilot, direction);
    const double ticks = max_real(fabs(vx) / change_of(pilot) + 1, 2) / 2;
    return pilot->state.x + vx * ticks / pilot->search->world.physics.tick_rate;
}

Buttons pilot_steer(const Pilot *pilot, Span aim) {
    const double coasting = pilot_stop_after(pilot, 0);
    if (coasting < aim.low)
        return pilot_stop_after(pilot, 1) - aim.high < aim.low - coasting ? BUTTON_RIGHT : 0;
    if (coasting > aim.high)
        return aim.low - pilot_stop_after(pilot, -1) < coasting - aim.high ? BUTTON_LEFT : 0;
    return 0;
}

bool pilot_walk(Pilot *pilot, Span aim) {
    const Physics *physics = &pilot->search->world.physics;
    const State *state = &pilot->state;
    const double distance = fabs(clamp_real(state->x, aim.low, aim.high) - state->x);
    const double seconds = distance / physics->run_speed +
                           4 * (physics->run_speed + fabs(state->vx)) / physics->ground_accel;
    for (double ticks = min_real(seconds * physics->tick_rate + 8, 2e6);
         ticks > 0 && state->grounded; ticks--) {
        const Buttons buttons = pilot_steer(pilot, aim);
        if (!buttons && state->vx == 0) break;
        if (!pilot_tick(pilot, buttons)) break;
    }
    return state->grounded && state->status == STATUS_ALIVE;
}

void pilot_visit(Pilot *pilot, int32_t surface, int32_t marker) {
    const Span floor = terrain_place(pilot->search->terrain, surface)->x,
               touch = terrain_place(pilot->search->terrain, marker)->x;
    const Span both = {max_real(floor.low, touch.low), min_real(floor.high, touch.high)};
    const double margin = (both.high - both.low) / 4;
    pilot_walk(pilot, (Span){both.low + margin, both.high - margin});
    // A player who spawns on the marker has yet to touch it in a tick.
    if (pilot->node == 0 && pilot->search->tape.count == 0) pilot_tick(pilot, 0);
}

Pilot pilot_stage(Search *search, int32_t node, double x) {
    const double stride = 3 * search->world.across.tile + 2 * search->envelope->runway;
    const State *start = search_state(search, node);
    const int32_t direction = x > start->x ? 1 : -1;
    const int32_t strides = start->grounded ? (int32_t)(fabs(x - start->x) / stride) - 1 : 0;
    const double from = start->x;
    int32_t done = max_int(strides, 0);
    while (done > 0 && table_get(&search->stages, pair_key(node, direction * done)) == NONE)
        done--;
    Pilot pilot = pilot_from(
        search, done > 0 ? table_get(&search->stages, pair_key(node, direction * done)) : node);
    while (++done <= strides) {
        double before = -INFINITY;
        while (direction * (pilot.state.x - from) < done * stride) {
            if (pilot.state.x == before || !pilot.state.grounded) return pilot;
            before = pilot.state.x;
            if (!pilot_tick(&pilot, buttons_toward(direction))) return pilot;
        }
        const int32_t stage = pilot_keep(&pilot);
        *table_slot(search->arena, &search->stages, pair_key(node, direction * done)) = stage;
    }
    return pilot;
}

static int32_t nearest_refill(const Pilot *pilot, const Place *surface) {
    int32_t nearest = NONE;
    double least = INFINITY;
    FOR_EACH (const int32_t, index, &surface->markers) {
        const Place *marker = terrain_place(pilot->search->terrain, *index);
        const double distance = fabs((marker->x.low + marker->x.high) / 2 - pilot->state.x);
        if ((marker->kind & TILE_REFILL) && distance < least) {
            least = distance;
            nearest = *index;
        }
    }
    return nearest;
}

static int32_t come_to_rest(Pilot *pilot, int32_t surface) {
    Search *search = pilot->search;
    const State *state = &pilot->state;
    const Place *place = terrain_place(search->terrain, surface);
    if (search->visits[surface].best == NONE) {
        // In case there is no room to stop.
        const double stop = pilot_stop_after(pilot, 0);
        if (stop < place->x.low || stop > place->x.high)
            search_set_best(search, surface, pilot_keep(pilot));
    }
    if (!pilot_walk(pilot, (Span){-INFINITY, INFINITY})) return NONE;
    if (state->sp < search->world.physics.dash.pool && (place->bears & TILE_REFILL))
        pilot_visit(pilot, surface, nearest_refill(pilot, place));
    while ((state->cooldown > 0 || (state->held & (BUTTON_JUMP | BUTTON_DASH))) &&
           pilot_tick(pilot, 0)) {
    }
    return state->status == STATUS_ALIVE ? terrain_surface_under(search->terrain, state) : NONE;
}

int32_t pilot_arrive(Pilot *pilot) {
    Search *search = pilot->search;
    State *state = &pilot->state;
    int32_t surface =
        state->status == STATUS_ALIVE ? terrain_surface_under(search->terrain, state) : NONE;
    if (surface != NONE) surface = come_to_rest(pilot, surface);
    if (surface != NONE && pilot->collected) state->status = STATUS_GOAL;
    if (state->status == STATUS_GOAL) {
        if (search->win == NONE) search->win = pilot_keep(pilot);
        return NONE;
    }
    if (surface != NONE && search_improves(search, surface, state))
        search_set_best(search, surface, pilot_keep(pilot));
    return surface;
}
