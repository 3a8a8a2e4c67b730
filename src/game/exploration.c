// Walkers take turns in the one game: each turn restores a walker's moment, plays a run and saves.
// A turn for every walker is written ahead, so the game is never idle. Answers are heard in order,
// and nothing depends on when they come.
#include "game/exploration.h"

#include <math.h>

#include "game/errands.h"
#include "game/slots.h"
#include "game/trail.h"

enum { MOST_WALKERS = 128 };

typedef struct {
    Walker walker;
    bool has_stopped;
    int32_t replayed;       // answers that come first, on the way back to its moment
    int32_t slot_on_return; // in which its moment is saved again then, or NONE
    Run run;
    int32_t slot; // in which the run's end is saved, or NONE
} Turn;

typedef struct {
    Arena *arena;
    Game *game;
    bool saves;
    const Guesses *guesses;
    Trail trail; // of the engine's guess
    Archive archive;
    Slots slots;
    Habits habits;
    VEC(Turn) turns;
    int32_t game_at; // the moment that a game that cannot save stands at
    int32_t won;     // a moment, or NONE
} Exploration;

// Asks for the runs from `from`, which is NONE for a fresh load, to a later moment.
static int32_t ask_replay(Exploration *search, int32_t from, int32_t to) {
    Arena scratch = {0};
    Script backward = {0};
    for (int32_t at = to; at != max_int(from, 0); at = archive_moment(&search->archive, at)->parent)
        script_add(&scratch, &backward, archive_moment(&search->archive, at)->beat.run);

    if (from == NONE) game_ask_reload(search->game);
    for (int32_t i = backward.count - 1; i >= 0; i--)
        game_ask_play(search->game, backward.items[i]);
    arena_free(&scratch);
    return backward.count + (from == NONE);
}

static int32_t ask_save(Exploration *search) {
    const int32_t slot = slots_reserve(&search->slots, &search->archive, &search->habits.random);
    game_ask_save(search->game, slot);
    return slot;
}

static void ask_return(Exploration *search, Turn *turn) {
    const int32_t moment = turn->walker.at;
    turn->replayed = 0;
    turn->slot_on_return = NONE;
    if (!search->saves) {
        if (search->game_at != moment) turn->replayed = ask_replay(search, NONE, moment);
        return;
    }

    int32_t saved = moment;
    while (slots_of(&search->slots, saved) == NONE)
        saved = archive_moment(&search->archive, saved)->parent;
    game_ask_restore(search->game, slots_of(&search->slots, saved));
    if (saved == moment) return;

    turn->replayed = ask_replay(search, saved, moment);
    turn->slot_on_return = ask_save(search);
}

// The longer the search gets no nearer, the more it looks elsewhere.
static Walker next_walker(Exploration *search) {
    Archive *archive = &search->archive;
    const double tries = archive_tries(archive);

    // To go back costs a game that cannot save a whole replay.
    const Moment *here = archive_moment(archive, search->game_at);
    if (!search->saves && here->niche != NONE && here->stance == STANCE_STANDING &&
        search->game_at > 0)
        return walker_from(&search->habits, archive,
                           (Pick){.moment = search->game_at, .tries = (int32_t)tries});

    const bool looks_elsewhere =
        random_percent(&search->habits.random, (int32_t)(70 * tries / (tries + 80)));
    Appeal appeal = APPEAL_GOAL;
    if (looks_elsewhere)
        appeal = random_percent(&search->habits.random, 50) ? APPEAL_ITEM : APPEAL_NOVELTY;
    return walker_from(&search->habits, archive, archive_pick(archive, appeal));
}

static void ask_turn(Exploration *search, Turn *turn) {
    if (turn->has_stopped) *turn = (Turn){.walker = next_walker(search)};
    const int32_t moment = turn->walker.at;
    ask_return(search, turn);

    turn->run =
        errands_next_run(&turn->walker, &search->habits, archive_moment(&search->archive, moment));
    game_ask_play(search->game, turn->run);
    if (archive_moment(&search->archive, moment)->niche == NONE)
        slots_forget(&search->slots, moment);
    turn->slot = search->saves ? ask_save(search) : NONE;
}

// False if the way back did not lead to the same moment.
static bool hear_return(Exploration *search, const Turn *turn) {
    const int32_t moment = turn->walker.at;
    const Sighting *known = &archive_moment(&search->archive, moment)->beat.seen;
    Sighting seen = *known;
    for (int32_t i = 0; i < turn->replayed; i++)
        if (!game_hear(search->game, &seen)) return false;

    if (turn->slot_on_return != NONE) {
        slots_forget(&search->slots, moment);
        slots_fill(&search->slots, turn->slot_on_return, moment);
    }
    if (protocol_same_sighting(&seen, known)) return true;

    game_fail(search->game,
              "step by a fixed time, seed random numbers at each load, and let save keep all that "
              "a tick reads",
              "the game is not deterministic: at tick %d the same inputs gave %s",
              archive_moment(&search->archive, moment)->ticks,
              game_contrast(search->game, known, &seen));
    return false;
}

// The pace is that of the faster runs along a floor.
static void learn_pace(Habits *habits, const Moment *moment) {
    const Buttons buttons = moment->beat.run.buttons;
    if ((buttons != BUTTON_LEFT && buttons != BUTTON_RIGHT) || moment->vy != 0 || moment->vx == 0)
        return;

    const double pace = clamp_real(1 / fabs(moment->vx), 2, 100);
    const double weight = pace < habits->pace ? 0.2 : 0.03;
    habits->pace += weight * (clamp_real(pace, habits->pace / 2, habits->pace * 2) - habits->pace);
}

// A walker who has come somewhere new, or has let time pass, takes up the guess if it goes by.
static void take_up_guess(Exploration *search, Turn *turn, const Moment *moment, News news) {
    const bool has_cause =
        news == NEWS_NEW || (moment->waited > 0 && habits_chance(&search->habits, 50));
    if (!has_cause || moment->stance != STANCE_STANDING || turn->walker.errand == ERRAND_FOLLOW)
        return;

    const int32_t tick = trail_meeting_tick(&search->trail, moment);
    if (tick == NONE) return;
    turn->walker = walker_following(turn->walker.at, &search->guesses->engine, tick);
    turn->has_stopped = false;
}

static void hear_turn(Exploration *search, Turn *turn) {
    Archive *archive = &search->archive;
    Beat beat = {.run = turn->run};
    if (!hear_return(search, turn) || !game_hear(search->game, &beat.seen)) return;
    beat.run.ticks = max_int(beat.seen.ticks, 1);

    int32_t ousted = NONE;
    const News news = archive_add(archive, turn->walker.at, beat, search->habits.pace, &ousted);
    const int32_t index = search->game_at = archive->moments.count - 1;
    const Moment *moment = archive_moment(archive, index);
    if (beat.seen.status == STATUS_GOAL && search->won == NONE) search->won = index;
    learn_pace(&search->habits, moment);

    turn->has_stopped = !walker_arrive(&turn->walker, &search->habits, archive, news);
    take_up_guess(search, turn, moment, news);

    if (!search->saves) return;
    slots_forget(&search->slots, ousted);
    slots_fill(&search->slots, turn->slot, index);
    if (turn->has_stopped && news == NEWS_NONE) slots_forget(&search->slots, index);
}

// Enough is left to play the nearest take again.
static bool goes_on(const Exploration *search, int64_t budget) {
    const int64_t reserve = archive_moment(&search->archive, search->archive.nearest)->ticks +
                            (int64_t)(search->habits.pace * search->turns.count);
    // A run counts as a tick even if the game says that it played none.
    const int64_t spent = game_ticks(search->game) > search->archive.moments.count
                              ? game_ticks(search->game)
                              : search->archive.moments.count;
    return search->won == NONE && spent + reserve < budget && !game_fault(search->game);
}

// Walkers do not hear of each other's finds in time, so there are few while the search advances.
// Many make better use of the pipe.
static int32_t walkers_wanted(const Exploration *search) {
    const Walker *first = &ITEM(&search->turns, 0).walker;
    if (!search->saves || (first->is_first && first->errand == ERRAND_FOLLOW)) return 1;

    const int32_t idle_turns = search->archive.moments.count - search->archive.last_advance;
    return min_int(2 + idle_turns / 150, MOST_WALKERS);
}

// Hears each walker's turn, and asks for its next.
static void play_round(Exploration *search) {
    const int32_t wanted = walkers_wanted(search);
    int32_t kept = 0, spare = search->turns.count - wanted;
    FOR_EACH (Turn, turn, &search->turns) {
        hear_turn(search, turn);
        if (game_fault(search->game)) return;
        if (turn->has_stopped && spare-- > 0) continue;

        ask_turn(search, turn);
        search->turns.items[kept++] = *turn;
    }

    search->turns.count = kept;
    if (kept >= wanted) return;
    PUSH(search->arena, &search->turns, (Turn){.has_stopped = true});
    ask_turn(search, &LAST(&search->turns));
}

static void take_turns(Exploration *search, int64_t budget) {
    FOR_EACH (Turn, turn, &search->turns)
        ask_turn(search, turn);
    while (goes_on(search, budget))
        play_round(search);
    FOR_EACH (Turn, turn, &search->turns)
        hear_turn(search, turn);
}

Take exploration_run(Arena *arena, Game *game, const Grid *grid, Sighting start,
                     const Guesses *guesses, int64_t budget) {
    assert(start.status == STATUS_ALIVE);
    Arena scratch = {0};
    const Guide *guide = guide_new(&scratch, grid);
    Exploration search = {.arena = &scratch,
                          .game = game,
                          .saves = game_abilities(game).saves,
                          .guesses = guesses,
                          .trail = trail_of(&scratch, guide, &guesses->expected),
                          .archive = {.arena = &scratch, .grid = grid, .guide = guide},
                          .slots = {.arena = &scratch},
                          .habits = {.grid = grid,
                                     .guide = guide,
                                     .buttons = game_abilities(game).buttons,
                                     .pace = 6},
                          .won = NONE};
    archive_start(&search.archive, start);
    if (search.saves) slots_fill(&search.slots, ask_save(&search), 0);

    const Script *const scripts[] = {&guesses->stored, &guesses->engine};
    for (int32_t i = 0; i < COUNT_OF(scripts); i++)
        if (scripts[i]->count > 0 && (search.saves || search.turns.count == 0))
            PUSH(&scratch, &search.turns, (Turn){.walker = walker_following(0, scripts[i], 0)});
    if (search.turns.count == 0) PUSH(&scratch, &search.turns, (Turn){.has_stopped = true});
    take_turns(&search, budget);

    const Take take = archive_take(arena, &search.archive,
                                   search.won != NONE ? search.won : search.archive.nearest);
    arena_free(&scratch);
    return take;
}
