// A change is kept if the sightings soon after it are the same as before. The game may hide some of
// what a press does, so the result counts only once it has won from a fresh load.
#include "game/tidying.h"

enum { BEATS_TO_WATCH = 3, SLOT = 0 };

typedef struct {
    Game *game;
    Take take; // as tidied so far; its sightings never change
    int64_t budget;
} Tidying;

static Buttons first_of(Buttons buttons) {
    return buttons & -buttons;
}

static bool may_go_on(const Tidying *tidying) {
    return game_ticks(tidying->game) < tidying->budget && !game_fault(tidying->game);
}

// Plays from beat `first`, with `toggled` the other way until `end`. Whether all that is seen from
// then on is as it was.
static bool changes_nothing(const Tidying *tidying, int32_t first, int32_t end, Buttons toggled) {
    const int32_t watched = min_int(end + BEATS_TO_WATCH, tidying->take.beats.count);
    for (int32_t at = first; at < watched; at++) {
        Beat beat = ITEM(&tidying->take.beats, at);
        if (at < end) beat.run.buttons ^= toggled;

        Sighting seen;
        if (!game_play(tidying->game, beat.run, &seen) ||
            !protocol_same_sighting(&seen, &beat.seen))
            return false;
    }
    return true;
}

// Where a button changes at beat `first`, tries to leave it as it was until it changes back.
static void try_without_change(Tidying *tidying, int32_t first, Buttons button) {
    Beat *beats = tidying->take.beats.items;
    int32_t end = first + 1;
    while (end < tidying->take.beats.count &&
           !((beats[end].run.buttons ^ beats[first].run.buttons) & button))
        end++;

    if (changes_nothing(tidying, first, end, button))
        for (int32_t at = first; at < end; at++)
            beats[at].run.buttons ^= button;
    game_ask_restore(tidying->game, SLOT);
}

static void drop_idle_presses(Tidying *tidying) {
    Sighting seen = {0};
    Buttons held = 0;
    game_reload(tidying->game, &seen);

    for (int32_t at = 0;
         at < tidying->take.beats.count && seen.status == STATUS_ALIVE && may_go_on(tidying);
         at++) {
        const Run *run = &tidying->take.beats.items[at].run;
        const Buttons pressed = run->buttons & ~held;
        if (pressed) game_ask_save(tidying->game, SLOT);
        for (Buttons rest = pressed; rest; rest &= rest - 1)
            try_without_change(tidying, at, first_of(rest));

        game_play(tidying->game, *run, &seen);
        held = run->buttons;
    }
}

// The take as it is played from a fresh load; or `fallback` if it does not win.
static Take proved(Arena *arena, Game *game, const Take *take, const Take *fallback) {
    Sighting start;
    if (!game_reload(game, &start)) return *fallback;
    const Script script = take_script(arena, take);
    const Take played = take_record(arena, game, start, &script, MAX_SCRIPT_TICKS);
    return take_wins(&played) ? played : *fallback;
}

// A game that cannot save is only tried without each button altogether.
static Take without_idle_buttons(Arena *arena, Game *game, Take take, int64_t budget) {
    for (Buttons rest = game_abilities(game).buttons; rest && game_ticks(game) < budget;
         rest &= rest - 1) {
        const Buttons button = first_of(rest);
        Take without = take;
        UNSHARE(arena, &without.beats);
        Buttons used = 0;
        FOR_EACH (Beat, beat, &without.beats) {
            used |= beat->run.buttons;
            beat->run.buttons &= ~button;
        }
        if (used & button) take = proved(arena, game, &without, &take);
    }
    return take;
}

Take tidying_of(Arena *arena, Game *game, const Take *take, int64_t budget) {
    assert(take_wins(take));
    if (!game_abilities(game).saves) return without_idle_buttons(arena, game, *take, budget);

    Tidying tidying = {.game = game, .take = *take, .budget = budget};
    if (!may_go_on(&tidying)) return *take;
    UNSHARE(arena, &tidying.take.beats);
    drop_idle_presses(&tidying);
    return proved(arena, game, &tidying.take, take);
}
