#include "analysis/windows/hop_play.h"

#include "terrain/stations.h"

enum {
    DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT,
    TIMED = BUTTON_JUMP | BUTTON_DASH,
    FOR_EVER = INT32_MAX / 2, // as a press's length
};

// The ticks at which one press lands the hop, both included.
typedef struct {
    int32_t first, last;
} Ticks;

// What the presses do to the kept buttons. Returns the next tick at which that may change.
static int32_t presses_at(const HopPlay *play, int32_t tick, Buttons *pressed, Buttons *let_go) {
    int32_t change = INT32_MAX;
    *pressed = *let_go = 0;
    for (int32_t i = 0; i < play->press_count; i++) {
        const Press *press = &play->presses[i];
        const int32_t end = press->tick + press->length;
        if (tick >= end || press->length == 0) continue;
        change = min_int(change, tick >= press->tick ? end : max_int(press->tick - 1, tick + 1));

        // A direction takes the place of the other. A button must be let go before it is pressed.
        Buttons others = tick == press->tick - 1 ? press->button & TIMED : 0;
        if (tick >= press->tick && (press->button & DIRECTIONS)) others = DIRECTIONS;
        *let_go |= others;
        *pressed = (*pressed & ~others) | (tick >= press->tick ? press->button : 0);
    }
    return change;
}

// The next step of a slope will do for the target.
static bool has_landed(const HopTask *task, const State *state, int32_t station) {
    if (!keys_within(task->keys, state->motion.keys) ||
        (task->pickups && pickups_count(state->pickups) > pickups_count(task->pickups)))
        return false;
    if (station == task->hop.to) return true;

    const Terrain *terrain = task->terrain;
    if (station == task->hop.from || !terrain_is_surface(terrain, station) ||
        !terrain_is_surface(terrain, task->hop.to))
        return false;
    const Hop rest = hop_between(terrain, station, task->hop.to, task->hop.landing.column);
    return hop_is_walk(terrain, &rest);
}

static void note_takes(HopPlay *play, const State *before, const State *after) {
    const Physics *physics = &play->task->terrain->world.physics;
    const Motion *motion = &before->motion;
    const bool jumped = (after->held & ~before->held & BUTTON_JUMP) &&
                        controller_can_jump(motion) && !(after->events & EVENT_WALL_JUMP);
    const bool can_be_short =
        physics->jump_cut < 1 || physics->has_release_speed || physics->jump_hold_ticks > 0;

    play->dashes += (after->events & EVENT_DASH) != 0;
    if (jumped && motion->coyote == 0) play->takes |= TAKES_AIR_JUMP;
    if (jumped && motion->coyote > 0 && !motion->grounded && !motion->climbing)
        play->takes |= TAKES_COYOTE_TIME;
    if (jumped && (controller_is_dashing(motion) || (after->events & EVENT_DASH)))
        play->takes |= TAKES_DASH_JUMP;

    // To let go in the last quarter of the speed loses next to no height.
    if (motion->can_cut && !(after->held & BUTTON_JUMP) && !(after->events & EVENT_DASH) &&
        can_be_short && -motion->vy > physics->jump_speed / 4)
        play->takes |= TAKES_SHORT_JUMP;
}

// Until then, a player who has fallen below the target may yet come back up.
static int32_t last_jump_tick(const HopPlay *play) {
    int32_t last = play->press_count > 0 ? 0 : play->ticks;
    for (int32_t i = 0; i < play->press_count; i++)
        if (play->presses[i].button == BUTTON_JUMP) last = max_int(last, play->presses[i].tick);
    return play->press_count < MOST_PRESSES ? last : play->ticks;
}

// Plays on from the state before a tick. With `record`, the result is the play as it stands.
static bool lands_from(HopPlay *play, int32_t tick, bool record) {
    const HopTask *task = play->task;
    const World *world = &task->terrain->world;
    const Place *target = terrain_place(task->terrain, task->hop.to);
    const double lowest = (target->row + 1) * world->down.tile + world->physics.step_up;
    const int32_t last_jump = last_jump_tick(play);
    const int32_t patience = play->ticks + task->widest, first_tick = tick;

    State state = ITEM(&play->states, tick);
    if (record) play->states.count = tick + 1;

    bool landed = false;
    Buttons pressed = 0, let_go = 0;
    for (int32_t change = tick; !landed && tick < 2 * patience; tick++) {
        if (tick == change) change = presses_at(play, tick, &pressed, &let_go);
        step_advance(world, &state,
                     (play->kept[min_int(tick, play->ticks - 1)] & ~let_go) | pressed);
        if (record) PUSH(play->arena, &play->states, state);
        if (state.status != STATUS_ALIVE) {
            landed = state.status == STATUS_GOAL;
            break;
        }

        const bool held = state.motion.grounded || state.motion.climbing || state.events;
        const int32_t station = held ? stations_find(task->terrain, &state) : NONE;
        landed = station != NONE && has_landed(task, &state, station);
        const bool fallen = state.y > lowest && state.motion.vy > 0 && !task->hop.by_portal;
        if ((station != NONE && tick >= patience) || (fallen && tick >= last_jump)) break;
    }
    *task->meter += tick - first_tick;
    return landed;
}

static void sum_up(HopPlay *play) {
    play->dashes = 0;
    play->takes = 0;
    for (int32_t tick = 1; tick < play->states.count; tick++)
        if ((play->states.items[tick].held | play->states.items[tick - 1].held) & TIMED)
            note_takes(play, &play->states.items[tick - 1], &play->states.items[tick]);
}

// How long a player at rest waits first, so that the first press has room to come earlier.
static int32_t wait_before(const HopTask *task, const Script *script) {
    int32_t first_press = 0;
    for (int32_t i = 0; i < script->count && !(script->items[i].buttons & TIMED); i++)
        first_press += script->items[i].ticks;
    return step_is_at_rest(&task->start) ? max_int(task->widest - first_press, 0) : 0;
}

// Cuts the inputs off at the landing, or else at their end. False if they have no such steering.
static bool change_steering(HopPlay *play, Steering steering, int32_t ticks) {
    Buttons *kept = play->kept;
    play->ticks = ticks + 1;
    kept[ticks] = ticks > 0 ? kept[ticks - 1] & (BUTTON_UP | BUTTON_DOWN) : 0;
    if (steering == STEERING_AS_PLAYED) return true;

    // The way that the hop goes is the last held, short of any braking.
    const Hop *hop = &play->task->hop;
    Buttons onward = buttons_toward(hop->landing.column - hop->takeoff.column);
    int32_t tick = ticks - 1;
    while (tick >= 0 && !(kept[tick] & (onward ? onward : DIRECTIONS)))
        tick--;
    if (tick < 0) return false;
    onward = kept[tick] & DIRECTIONS;

    for (tick = steering == STEERING_HELD_ON ? tick : 0; tick <= ticks; tick++)
        kept[tick] = (kept[tick] & ~(Buttons)DIRECTIONS) | onward;
    return true;
}

static void take_out_press(HopPlay *play, int32_t tick, Button button) {
    Press press = {.tick = tick, .button = button};
    for (; tick < play->ticks && (play->kept[tick] & button); tick++)
        play->kept[tick] &= ~(Buttons)button;
    press.length = tick == play->ticks ? FOR_EVER : tick - press.tick;

    // A jump that a ceiling or a landing has ended would be held on at another timing.
    const bool cut = tick < play->states.count && play->states.items[tick].motion.can_cut;
    if (button == BUTTON_JUMP && !cut)
        press.length = max_int(press.length, play->task->apex_ticks + 1);
    play->presses[play->press_count++] = press;
}

static void take_out_presses(HopPlay *play) {
    static const Button BUTTONS[] = {BUTTON_JUMP, BUTTON_DASH, BUTTON_LEFT, BUTTON_RIGHT};
    for (int32_t tick = 0; tick + 1 < play->states.count; tick++) {
        const State *state = &play->states.items[tick];
        const bool in_air = tick > 0 && !state->motion.grounded && !state->motion.climbing;
        const Buttons pressed =
            state[1].held & ~state->held & (in_air ? TIMED | DIRECTIONS : TIMED);

        for (int32_t i = 0; pressed && i < COUNT_OF(BUTTONS); i++)
            if ((pressed & BUTTONS[i]) && play->press_count < MOST_PRESSES)
                take_out_press(play, tick, BUTTONS[i]);
    }
}

bool hop_play_freeze(Arena *arena, const HopTask *task, const Script *script, Steering steering,
                     HopPlay *play) {
    const int32_t wait = wait_before(task, script);
    int32_t ticks = wait;
    *play = (HopPlay){.task = task,
                      .arena = arena,
                      .kept = NEW_ARRAY(arena, Buttons, wait + script_ticks(script) + 1)};
    FOR_EACH (const Run, run, script)
        for (int32_t i = 0; i < run->ticks; i++)
            play->kept[ticks++] = run->buttons;

    for (int32_t tick = 0; tick <= wait; tick++)
        PUSH(arena, &play->states, task->start);
    change_steering(play, STEERING_AS_PLAYED, ticks);
    if (!lands_from(play, wait, true)) return false;

    if (!change_steering(play, steering, min_int(ticks, play->states.count - 1)) ||
        (steering != STEERING_AS_PLAYED && !lands_from(play, 0, true)))
        return false;

    take_out_presses(play);
    sum_up(play);
    return true;
}

// Presses of one button keep their order, and a tick between them.
static Ticks room_for(const HopPlay *play, int32_t index) {
    const Press *press = &play->presses[index];
    Ticks room = {.first = 0, .last = FOR_EVER};
    for (int32_t i = 0; i < play->press_count; i++) {
        const Press *other = &play->presses[i];
        if (other->button != press->button || (press->button & DIRECTIONS)) continue;
        if (i < index) room.first = max_int(room.first, other->tick + 2);
        if (i > index) room.last = min_int(room.last, other->tick - 2);
    }
    return room;
}

static bool lands_with(HopPlay *play, Press *press, int32_t tick, bool record) {
    const int32_t was = press->tick;
    const int32_t same_until = clamp_int(min_int(was, tick) - 1, 0, play->states.count - 2);
    press->tick = tick;
    const bool landed = lands_from(play, same_until, record);
    if (!record) press->tick = was;
    return landed;
}

static int32_t width_of(Ticks ticks) {
    return ticks.last - ticks.first + 1;
}

static Ticks window_of(HopPlay *play, int32_t index, int32_t enough) {
    Press *press = &play->presses[index];
    const Ticks room = room_for(play, index);
    Ticks window = {press->tick, press->tick};

    // It grows at both ends in turn, so that one which is cut off at `enough` has the press in its
    // middle.
    for (bool earlier = true, later = true; (earlier || later) && width_of(window) < enough;) {
        earlier = earlier && window.first > room.first &&
                  lands_with(play, press, window.first - 1, false);
        window.first -= earlier;
        later = later && width_of(window) < enough && window.last < room.last &&
                lands_with(play, press, window.last + 1, false);
        window.last += later;
    }
    return window;
}

static bool lands_without(HopPlay *play, int32_t index, bool record) {
    Press *press = &play->presses[index];
    const int32_t length = press->length;
    press->length = 0;
    const bool landed = lands_with(play, press, press->tick, record);
    press->length = length;
    return landed;
}

// A press that could be left out has any timing, and yet may widen another's by standing in for it.
static void drop_needless_presses(HopPlay *play, int32_t fewest) {
    for (int32_t i = play->press_count - 1; i >= 0 && play->press_count > fewest; i--) {
        if (!lands_without(play, i, false)) continue;

        lands_without(play, i, true);
        play->press_count--;
        memmove(&play->presses[i], &play->presses[i + 1],
                (size_t)(play->press_count - i) * sizeof(Press));
        sum_up(play);
    }
}

int32_t hop_play_window(HopPlay *play, int32_t enough) {
    drop_needless_presses(play, 1);
    int32_t narrowest = enough;
    for (int32_t i = 0; i < play->press_count; i++)
        narrowest = width_of(window_of(play, i, narrowest));

    // Whether a lone press is needed is no matter to whoever asks only if its window is enough.
    if (play->press_count == 1 && (narrowest < enough || enough == play->task->widest))
        drop_needless_presses(play, 0);
    return play->press_count > 0 ? narrowest : 0;
}

bool hop_play_lands_with_full_jumps(const HopPlay *play) {
    HopPlay full = *play;
    for (int32_t i = 0; i < full.press_count; i++)
        if (full.presses[i].button == BUTTON_JUMP)
            full.presses[i].length = max_int(full.presses[i].length, play->task->apex_ticks + 1);
    return lands_from(&full, 0, false);
}

bool hop_play_centre(HopPlay *play, int32_t enough) {
    bool moved = false;
    for (int32_t i = 0; i < play->press_count; i++) {
        const Ticks window = window_of(play, i, enough);
        const int32_t middle = (window.first + window.last + 1) / 2;
        if (middle == play->presses[i].tick) continue;

        const bool landed = lands_with(play, &play->presses[i], middle, true);
        assert(landed);
        moved |= landed;
    }
    sum_up(play);
    return moved;
}
