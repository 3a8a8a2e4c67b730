#include "game/playthrough.h"

#include "game/exploration.h"
#include "game/mirror.h"
#include "game/tidying.h"

// Returns a take that has been played twice alike, unless the game has a fault.
static Take find_way(Arena *arena, const Sitting *sitting, const Grid *grid, Sighting start,
                     const Guesses *guesses) {
    Game *game = sitting->game;
    const Take found = exploration_run(arena, game, grid, start, guesses, sitting->plan->budget);
    if (!take_confirm(arena, game, &found, game_abilities(game).saves) || !take_wins(&found))
        return found;

    // A way with hardly more presses than a guess is most likely that guess, and tidy as it is.
    const int32_t runs = take_script(arena, &found).count;
    if (runs <= guesses->engine.count + 2 || runs <= guesses->stored.count + 2) return found;
    return tidying_of(arena, game, &found, sitting->plan->budget);
}

// Empty if the level has none. Its text was checked when the runs were read.
static Script stored_script(Arena *arena, const Sitting *sitting) {
    Script script = {0};
    const char *inputs = runs_find(arena, &sitting->plan->runs, sitting->level);
    if (inputs) script_parse_for(arena, slice_of(inputs), ALL_BUTTONS, &script, &(Problem){0});
    return script;
}

bool playthrough_run(Arena *arena, const Sitting *sitting, const Grid *grid, const World *world,
                     const Script *guess, Playthrough *result) {
    Game *game = sitting->game;
    Sighting start;
    if (!game_load(game, sitting->level, &start)) return false;

    const Script stored = stored_script(arena, sitting);
    *result = (Playthrough){.take = take_record(arena, game, start, &stored, MAX_SCRIPT_TICKS),
                            .budget = sitting->plan->budget};
    result->stored_run_lost = stored.count > 0 && !take_wins(&result->take);

    if (!take_wins(&result->take) && start.status == STATUS_ALIVE &&
        game_ticks(game) < result->budget) {
        const Guesses guesses = {
            .stored = stored, .engine = *guess, .expected = mirror_take(arena, world, guess)};
        if (stored.count == 0 || game_reload(game, &start))
            result->take = find_way(arena, sitting, grid, start, &guesses);
    }

    return !game_fault(game);
}

Failure playthrough_fault(const Sitting *sitting, const char *path) {
    const Failure *fault = game_fault(sitting->game);
    assert(fault);
    Failure failure = *fault;
    failure.path = path;
    return failure;
}
