// Walkers take turns in the one game: each turn restores a walker's moment, plays a run and saves.
// A turn for every walker is written ahead, so the game is never idle. Answers are heard in order,
// and nothing depends on when they come.
#include "game/exploration.h"

#include <math.h>

#include "game/slots.h"
#include "game/walker.h"

// Walkers do not hear of each other's finds in time, so a short search has few.
enum { MOST_WALKERS = 128, TICKS_FOR_A_WALKER = 1500 };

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
    Archive archive;
    Slots slots;
    Habits habits;
    VEC(Turn) turns;
    int32_t game_at;       // the moment that a game that cannot save stands at, or NONE
    int64_t last_progress; // in game_ticks()
    int32_t won;           // a moment, or NONE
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

static Walker next_walker(Exploration *search) {
    Habits *habits = &search->habits;
    const double idle = (double)(game_ticks(search->game) - search->last_progress) / habits->pace;
    habits->stuck = idle / (idle + 100);

    const bool seeks_news = random_percent(&habits->random, (int32_t)(70 * habits->stuck));
    const int32_t moment =
        archive_pick(&search->archive, seeks_news ? APPEAL_NOVELTY : APPEAL_NEARNESS);
    return walker_roaming(habits, &search->archive, moment);
}

static void ask_turn(Exploration *search, Turn *turn) {
    if (turn->has_stopped) *turn = (Turn){.walker = next_walker(search)};
    const int32_t moment = turn->walker.at;
    ask_return(search, turn);

    turn->run =
        walker_choose(&turn->walker, &search->habits, archive_moment(&search->archive, moment));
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
              "the game is not deterministic: at tick %d the same inputs gave %s, and then %s",
              archive_moment(&search->archive, moment)->ticks, game_describe(search->game, known),
              game_describe(search->game, &seen));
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

// A walker who comes to stand where a guess expects to takes it up from there.
static void join_guess(Exploration *search, Walker *walker, const Moment *moment) {
    const Sighting *seen = &moment->beat.seen;
    FOR_EACH (const Guess, guess, search->guesses)
        for (int32_t tick = guess->expected.beats.count - 2; tick > 0; tick--) {
            const Sighting *expected = &guess->expected.beats.items[tick].seen;
            const double stride = expected->x - guess->expected.beats.items[tick - 1].seen.x;
            if (fabs(expected->y - seen->y) > 0.1 ||
                expected->y != guess->expected.beats.items[tick - 1].seen.y ||
                fabs(expected->x - seen->x) > fabs(stride) / 2 || stride * moment->vx <= 0)
                continue;

            *walker = walker_following(walker->at, &guess->script, tick + 1);
            return;
        }
}

static void hear_turn(Exploration *search, Turn *turn) {
    Archive *archive = &search->archive;
    Beat beat = {.run = turn->run};
    if (!hear_return(search, turn) || !game_hear(search->game, &beat.seen)) return;
    beat.run.ticks = max_int(beat.seen.ticks, 1);

    int32_t ousted = NONE;
    const int32_t nearest = archive->nearest;
    const News news = archive_add(archive, turn->walker.at, beat, search->habits.pace, &ousted);
    const int32_t index = search->game_at = archive->moments.count - 1;
    const Moment *moment = archive_moment(archive, index);
    if (beat.seen.status == STATUS_GOAL && search->won == NONE) search->won = index;
    if (archive->nearest != nearest) search->last_progress = game_ticks(search->game);
    learn_pace(&search->habits, moment);

    turn->has_stopped = !walker_arrive(&turn->walker, archive, news);
    if (!turn->has_stopped && news == NEWS_NEW && moment->supported &&
        turn->walker.errand == ERRAND_ROAM)
        join_guess(search, &turn->walker, moment);

    if (!search->saves) return;
    slots_forget(&search->slots, ousted);
    slots_fill(&search->slots, turn->slot, index);
    if (turn->has_stopped && news == NEWS_NONE) slots_forget(&search->slots, index);
}

// Enough is left to play the nearest take again.
static bool goes_on(const Exploration *search, int64_t budget) {
    const int64_t reserve = archive_moment(&search->archive, search->archive.nearest)->ticks +
                            (int64_t)(search->habits.pace * search->turns.count);
    return search->won == NONE && game_ticks(search->game) + reserve < budget &&
           !game_fault(search->game);
}

static void take_turns(Exploration *search, int64_t budget) {
    FOR_EACH (Turn, turn, &search->turns)
        ask_turn(search, turn);

    while (goes_on(search, budget)) {
        FOR_EACH (Turn, turn, &search->turns) {
            hear_turn(search, turn);
            if (game_fault(search->game)) return;
            ask_turn(search, turn);
        }

        const int64_t wanted = 1 + game_ticks(search->game) / (int64_t)TICKS_FOR_A_WALKER;
        const Walker *first = &ITEM(&search->turns, 0).walker;
        if (first->is_first && first->errand == ERRAND_FOLLOW) continue;
        if (!search->saves || search->turns.count >= MOST_WALKERS || search->turns.count >= wanted)
            continue;
        PUSH(search->arena, &search->turns, (Turn){.has_stopped = true});
        ask_turn(search, &LAST(&search->turns));
    }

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
                          .archive = {.arena = &scratch, .guide = guide},
                          .slots = {.arena = &scratch},
                          .habits = {.random = {(uint64_t)0},
                                     .guide = guide,
                                     .buttons = game_abilities(game).buttons,
                                     .pace = 6},
                          .last_progress = game_ticks(game),
                          .won = NONE};
    archive_start(&search.archive, start);
    if (search.saves) slots_fill(&search.slots, ask_save(&search), 0);

    FOR_EACH (const Guess, guess, guesses)
        if (search.saves || search.turns.count == 0)
            PUSH(&scratch, &search.turns, (Turn){.walker = walker_following(0, &guess->script, 0)});
    if (search.turns.count == 0) PUSH(&scratch, &search.turns, (Turn){.has_stopped = true});
    take_turns(&search, budget);

    const Take take = archive_take(arena, &search.archive,
                                   search.won != NONE ? search.won : search.archive.nearest);
    arena_free(&scratch);
    return take;
}
