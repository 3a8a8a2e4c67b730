// Each run waits for the answer to the last, so that a game is never played on after its end.
#include "game/take.h"

Take take_record(Arena *arena, Game *game, Sighting start, const Script *script, int32_t longest) {
    Take take = {.start = start};
    FOR_EACH (const Run, run, script)
        for (int32_t left = run->ticks; left > 0; left -= longest) {
            Beat beat = {.run = {.ticks = min_int(left, longest),
                                 .buttons = run->buttons & game_abilities(game).buttons}};
            if (take_end(&take)->status != STATUS_ALIVE || !game_play(game, beat.run, &beat.seen))
                return take;

            // A game may notice its end only as it begins a tick.
            beat.run.ticks = max_int(beat.seen.ticks, 1);
            PUSH(arena, &take.beats, beat);
        }
    return take;
}

// Plays the first `count` beats from a fresh load, up to one that goes otherwise.
static Take retake(Arena *arena, Game *game, const Take *take, int32_t count) {
    Take again = {0};
    if (!game_reload(game, &again.start)) return again;

    for (int32_t i = 0; i < count; i++) {
        Beat beat = ITEM(&take->beats, i);
        if (!game_play(game, beat.run, &beat.seen)) break;
        PUSH(arena, &again.beats, beat);
        if (!protocol_same_sighting(&beat.seen, &take->beats.items[i].seen)) break;
    }
    return again;
}

static bool ends_as(const Take *again, const Take *take) {
    const int32_t last = again->beats.count - 1;
    return last < 0 || protocol_same_sighting(take_end(again), &ITEM(&take->beats, last).seen);
}

bool take_confirm(Arena *arena, Game *game, const Take *take, bool restored) {
    const Take second = retake(arena, game, take, take->beats.count);
    if (game_fault(game) || ends_as(&second, take)) return !game_fault(game);

    // Only if two fresh plays agree is the saving to blame.
    const Take third = restored ? retake(arena, game, &second, second.beats.count) : second;
    const bool repeats = ends_as(&third, &second);
    const Take *earlier = repeats ? take : &second;
    const Sighting *was = &ITEM(&earlier->beats, max_int(third.beats.count, 1) - 1).seen;
    const char *contrast = game_contrast(game, was, take_end(&third));

    if (restored && repeats)
        game_fail(game,
                  "save must keep a copy of all that a tick reads, with the buttons last held and "
                  "the random numbers; or answer \"saves\": false",
                  "the game is not deterministic across save and restore: at tick %d the same "
                  "inputs gave %s from a fresh load",
                  take_ticks(&third), contrast);
    else
        game_fail(game,
                  "step by a fixed time, seed random numbers at each load, and let a load reset "
                  "all else",
                  "the game is not deterministic: at tick %d the same inputs gave %s",
                  take_ticks(&third), contrast);
    return false;
}

Script take_script(Arena *arena, const Take *take) {
    Script script = {0};
    FOR_EACH (const Beat, beat, &take->beats)
        script_add(arena, &script, beat->run);
    return script;
}

int32_t take_ticks(const Take *take) {
    int32_t ticks = 0;
    FOR_EACH (const Beat, beat, &take->beats)
        ticks += beat->run.ticks;
    return ticks;
}
