#include "search/random_play.h"

#include <math.h>

#include "search/steering.h"

enum { MOST_FOOTHOLDS = 150000 };

typedef struct {
    int32_t node, picks;
} Foothold;

struct RandomPlay {
    VEC(Foothold) footholds;
    Table by_patch;
};

RandomPlay *random_play_new(Arena *arena) {
    return NEW(arena, RandomPlay);
}

void random_play_forget(RandomPlay *archive) {
    archive->footholds.count = 0;
    table_clear(&archive->by_patch);
}

// Where the index of a patch's foothold is kept. A patch is half a tile each way, a few classes of
// each speed, and what the player can still do.
static int32_t *patch_of(Search *search, RandomPlay *archive, const Node *node) {
    const Physics *physics = &search->world.physics;
    const Motion *motion = &node->state.motion;
    const double x = clamp_real(node->state.x, search->terrain->x.low, search->terrain->x.high);

    const uint64_t position = pair_key((int32_t)floor(2 * x / physics->tile.width),
                                       (int32_t)floor(2 * node->state.y / physics->tile.height));
    const uint64_t speed =
        pair_key((int32_t)(1.5 * motion->vx / physics->run_speed),
                 (int32_t)floor(2.5 * min_real(motion->vy / physics->jump_speed, 0.5)));
    const int32_t flags = (motion->coyote > 0) + 2 * (motion->dash_left + motion->cooldown > 0) +
                          4 * node->has_pickup + 8 * motion->climbing +
                          16 * (motion->lock_left > 0);

    const uint64_t key = hash_add(hash_add(position, speed), pair_key(motion->air_jumps, flags));
    return table_slot(search->arena, &archive->by_patch,
                      motion->keys ? hash_add(key, motion->keys) : key);
}

// Whether a play is new to its patch, or has more SP than the one there.
static bool is_news(Search *search, RandomPlay *archive, const Node *node) {
    if (archive->footholds.count >= MOST_FOOTHOLDS) return false;
    const int32_t known = *patch_of(search, archive, node);
    if (known == NONE) return true;

    const State *there = play_tree_state(search->tree, archive->footholds.items[known].node);
    return there->motion.sp < node->state.motion.sp;
}

void random_play_add(Search *search, RandomPlay *archive, int32_t node) {
    const Node *added = play_tree_node(search->tree, node);
    if (!is_news(search, archive, added)) return;

    int32_t *slot = patch_of(search, archive, added);
    if (*slot == NONE) {
        *slot = archive->footholds.count;
        PUSH(search->arena, &archive->footholds, (Foothold){0});
    }
    archive->footholds.items[*slot] = (Foothold){.node = node};
}

// The least used of a few, with the newest favoured.
static int32_t pick(Random *random, RandomPlay *archive) {
    enum { CANDIDATES = 4, NEWEST = 64 };
    assert(archive->footholds.count > 0);
    const int32_t last = archive->footholds.count - 1;

    Foothold *best = &archive->footholds.items[random_int(random, max_int(last - NEWEST, 0), last)];
    for (int32_t i = 1; i < CANDIDATES; i++) {
        Foothold *other = &archive->footholds.items[random_int(random, 0, last)];
        if (other->picks < best->picks) best = other;
    }

    best->picks++;
    return best->node;
}

// Mostly the way that the player is going.
static int32_t random_heading(Random *random, const Motion *motion) {
    if (motion->vx != 0 && random_percent(random, 75)) return motion->vx > 0 ? 1 : -1;
    return random_percent(random, 50) ? 1 : -1;
}

static Buttons random_buttons(Random *random, const Motion *motion, int32_t heading) {
    const int32_t roll = random_int(random, 0, 9);
    Buttons buttons = 0;
    if (roll < 8) buttons = buttons_toward(roll < 6 ? heading : -heading);

    if (random_percent(random, motion->can_cut ? 70 : 45)) buttons |= BUTTON_JUMP;
    if (motion->sp > 0 && random_percent(random, 12)) buttons |= BUTTON_DASH;
    return buttons;
}

static Buttons random_up_or_down(Search *search, const Motion *motion) {
    const bool of_use = (search->terrain->kinds & (TILE_LADDER | TILE_PORTAL)) ||
                        search->world.physics.drop_through;
    if (!of_use || !random_percent(&search->random, motion->climbing ? 70 : 30)) return 0;
    return random_percent(&search->random, 55) ? BUTTON_UP : BUTTON_DOWN;
}

// A wall is touched too briefly for a press at random to come in time.
static bool may_jump_from_wall(const Search *search, const State *state) {
    return controller_can_wall_jump(&search->world, &state->motion) &&
           (step_is_against_wall(&search->world, state, -1) ||
            step_is_against_wall(&search->world, state, 1));
}

// Whether the play is somewhere that the tree should hear of.
static bool is_worth_stopping(const Play *play) {
    const State *state = &play->now.state;
    if (controller_is_dashing(&state->motion)) return false;

    const int32_t station = stations_find(play->search->terrain, state);
    return station != NONE && ((play->now.has_pickup && state->motion.grounded) ||
                               play_tree_improves(play->search->tree, station, state));
}

void random_play_burst(Search *search, RandomPlay *archive) {
    Random *random = &search->random;
    Play play = play_from(search, pick(random, archive));
    const Motion *motion = &play.now.state.motion;
    const int32_t apex = max_int(search->envelope->apex_ticks, 4);
    const int32_t ticks_between_footholds = max_int(apex / 7, 1);
    const int32_t heading = random_heading(random, motion);

    Buttons buttons = 0;
    for (int32_t tick = 0, held_for = 0; tick < 3 * apex; tick++, held_for--) {
        if (held_for == 0) {
            buttons = random_buttons(random, motion, heading);
            buttons |= random_up_or_down(search, motion);
            held_for = random_int(random, 1, random_int(random, 1, apex));
        }
        if (may_jump_from_wall(search, &play.now.state) &&
            random_percent(random, motion->vy < 0 ? 10 : 50))
            buttons ^= BUTTON_JUMP;
        const bool was_grounded = motion->grounded;
        if (!play_tick(&play, buttons)) break;

        const bool landed = motion->grounded && !was_grounded;
        if ((landed || tick % ticks_between_footholds == 0) && is_news(search, archive, &play.now))
            random_play_add(search, archive, play_keep(&play));
        if (is_worth_stopping(&play)) {
            steering_arrive(&play);
            return;
        }
    }

    if (play.now.state.status == STATUS_GOAL) steering_arrive(&play);
    search->steps += 8;
}
