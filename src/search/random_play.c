#include "search/random_play.h"

#include <math.h>

#include "base/number.h"
#include "search/steering.h"

enum { MOST_FOOTHOLDS = 150000 };

static int32_t *patch_of(Search *search, Roam *roam, const State *state, bool collected) {
    const Physics *physics = &search->world.physics;
    const Span limits = search->terrain->x;
    const double x = clamp_real(state->x, limits.low, limits.high);
    uint64_t key = pair_key((int32_t)floor(2 * x / physics->tile.width),
                            (int32_t)floor(2 * state->y / physics->tile.height));
    key = hash_add(key,
                   pair_key((int32_t)(1.5 * state->vx / physics->run_speed),
                            (int32_t)floor(2.5 * min_real(state->vy / physics->jump_speed, 0.5))));
    key = hash_add(key, pair_key(state->air_jumps_left,
                                 (state->coyote > 0) +
                                     2 * (state->dash_left + state->cooldown > 0) + 4 * collected));
    return table_slot(search->arena, &roam->by_patch, key);
}

// Whether a state is new to its patch, or has more SP than the one there.
static bool is_news(Search *search, Roam *roam, const State *state, bool collected) {
    if (roam->footholds.count >= MOST_FOOTHOLDS) return false;
    const int32_t known = *patch_of(search, roam, state, collected);
    return known == NONE || search_state(search, roam->footholds.items[known].node)->sp < state->sp;
}

void roam_add(Search *search, Roam *roam, int32_t node) {
    const Node *added = &search->nodes.items[node];
    if (!is_news(search, roam, &added->state, added->collected)) return;
    int32_t *slot = patch_of(search, roam, &added->state, added->collected);
    if (*slot == NONE) {
        *slot = roam->footholds.count;
        PUSH(search->arena, &roam->footholds, (Foothold){0});
    }
    roam->footholds.items[*slot] = (Foothold){node, 0};
}

// The least used of a few, with the newest favoured.
static int32_t pick(Search *search, Roam *roam) {
    enum { CANDIDATES = 4, NEWEST = 64 };
    const int32_t last = roam->footholds.count - 1;
    Foothold *best =
        &roam->footholds.items[random_int(&search->random, max_int(last - NEWEST, 0), last)];
    for (int32_t i = 1; i < CANDIDATES; i++) {
        Foothold *other = &roam->footholds.items[random_int(&search->random, 0, last)];
        if (other->picks < best->picks) best = other;
    }
    best->picks++;
    return best->node;
}

static Buttons random_buttons(Random *random, const State *state, int32_t heading) {
    const int32_t roll = random_int(random, 0, 9);
    Buttons buttons = roll < 8 ? buttons_toward(roll < 6 ? heading : -heading) : 0;
    if (random_percent(random, state->can_cut ? 70 : 45)) buttons |= BUTTON_JUMP;
    if (state->sp > 0 && random_percent(random, 12)) buttons |= BUTTON_DASH;
    return buttons;
}

void roam_once(Search *search, Roam *roam) {
    Random *random = &search->random;
    Pilot pilot = pilot_from(search, pick(search, roam));
    const State *state = &pilot.state;
    const int32_t apex = max_int(search->envelope->apex_ticks, 4), beat = max_int(apex / 7, 1);
    const int32_t heading =
        (state->vx != 0 && random_percent(random, 75) ? state->vx > 0 : random_percent(random, 50))
            ? 1
            : -1;
    Buttons buttons = 0;
    for (int32_t tick = 0, held_for = 0; tick < 3 * apex; tick++, held_for--) {
        if (held_for == 0) {
            buttons = random_buttons(random, state, heading);
            held_for = random_int(random, 1, random_int(random, 1, apex));
        }
        const bool was_grounded = state->grounded;
        if (!pilot_tick(&pilot, buttons)) break;
        const bool landed = state->grounded && !was_grounded;
        if ((landed || tick % beat == 0) && is_news(search, roam, state, pilot.collected))
            roam_add(search, roam, pilot_keep(&pilot));
        const int32_t surface = state->grounded && state->dash_left == 0
                                    ? terrain_surface_under(search->terrain, state)
                                    : NONE;
        if (surface != NONE && (pilot.collected || search_improves(search, surface, state))) {
            pilot_arrive(&pilot);
            return;
        }
    }
    if (state->status == STATUS_GOAL) pilot_arrive(&pilot);
    search->steps += 8;
}
