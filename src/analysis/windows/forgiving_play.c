#include "analysis/windows/forgiving_play.h"

#include "base/random.h"
#include "search/hop_variants.h"

// Seeded variants are tried only while the window is under NARROW_MS, and the hop is so hemmed in
// that few plain ones land.
enum { SEEDED_VARIANTS = 48, NARROW_MS = 100, ENOUGH_LANDINGS = 3 };
// Each round moves every press to the middle of its window, which may widen the others'.
enum { MOST_ROUNDS = 3 };
// No more variants of a hop are begun after this many steps for each tick of the widest window.
enum { STEPS_BY_TICK = 10000, SEEDED_STEPS_BY_TICK = 400 };

bool forgiving_play_suffices(const Forgiving *best, int32_t enough) {
    return best->landed && (best->window.ticks == 0 || best->window.ticks >= enough);
}

static bool is_wider(const Forgiving *best, int32_t ticks) {
    return !best->landed || (best->window.ticks > 0 && (ticks == 0 || ticks > best->window.ticks));
}

// What the play does and has need of. A window that is mostly outside coyote time, or a dash, does
// not take it.
static uint8_t takes_of(const HopPlay *play, int32_t ticks) {
    const Physics *physics = &play->task->terrain->world.physics;
    uint8_t takes = play->takes;
    if (ticks > 2 * physics->coyote_ticks) takes &= (uint8_t)~TAKES_COYOTE_TIME;
    if (ticks > 2 * physics->dash.ticks) takes &= (uint8_t)~TAKES_DASH_JUMP;
    if ((takes & TAKES_SHORT_JUMP) && hop_play_lands_with_full_jumps(play))
        takes &= (uint8_t)~TAKES_SHORT_JUMP;
    return takes;
}

// Returns whether it is the new best.
static bool try_play(HopPlay *play, int32_t enough, Forgiving *best) {
    const int32_t widest = play->task->widest;
    bool is_best = false;
    int32_t ticks = 0;
    for (int32_t round = 0; round <= MOST_ROUNDS; round++) {
        const int32_t before = ticks;
        ticks = hop_play_window(play, enough);
        const bool wider = is_wider(best, ticks);

        // What a lone press takes is told by the middle of its window.
        if (wider && ticks < enough && play->press_count == 1) hop_play_centre(play, widest);
        if (wider)
            *best = (Forgiving){
                .landed = true,
                .window = {.ticks = ticks, .dashes = play->dashes, .takes = takes_of(play, ticks)}};

        is_best |= wider;
        if (ticks <= before || forgiving_play_suffices(best, enough) || play->press_count == 1 ||
            round == MOST_ROUNDS ||
            !hop_play_centre(play, min_int(2 * best->window.ticks + 3, widest)))
            break;
    }
    return is_best;
}

// Other steering is tried only for a play that is the best so far.
bool forgiving_play_try(const HopTask *task, const Script *script, int32_t enough,
                        Forgiving *best) {
    Arena scratch = {0};
    HopPlay play;
    const bool lands = hop_play_freeze(&scratch, task, script, STEERING_AS_PLAYED, &play);
    if (lands && try_play(&play, enough, best))
        for (int32_t steering = STEERING_HELD_ON;
             steering < STEERING_COUNT && !forgiving_play_suffices(best, enough); steering++)
            if (hop_play_freeze(&scratch, task, script, (Steering)steering, &play))
                try_play(&play, enough, best);
    arena_free(&scratch);
    return lands;
}

static uint64_t hash_of(const Script *script) {
    uint64_t hash = 0;
    FOR_EACH (const Run, run, script)
        hash = hash_add(hash, pair_key(run->ticks, (int32_t)run->buttons));
    return hash;
}

void forgiving_play_find(const HopTask *task, Search *search, int32_t dashes, int32_t enough,
                         Forgiving *best) {
    const int32_t narrow = window_ticks_for(&task->terrain->world.physics, NARROW_MS);
    int64_t last_step = *task->meter + (int64_t)STEPS_BY_TICK * task->widest;
    const Variants variants = {.from = task->hop.from, .to = task->hop.to, .dashes = dashes};
    hop_variants_begin(search, task->start, &variants);

    Arena scratch = {0};
    Table tried = {0};
    int32_t landings = 0;
    int32_t wanted = enough;
    for (int32_t number = 0; number < PLAIN_VARIANTS + SEEDED_VARIANTS; number++) {
        // The seeded variants begin here.
        if (number == PLAIN_VARIANTS) {
            if (task->plain_only || landings >= ENOUGH_LANDINGS) break;
            last_step = *task->meter + (int64_t)SEEDED_STEPS_BY_TICK * task->widest;
            wanted = min_int(enough, narrow);
        }
        if (forgiving_play_suffices(best, wanted) || *task->meter > last_step) break;

        Script script = {0};
        if (hop_variants_play(&scratch, search, &variants, number, &script) &&
            table_add(&scratch, &tried, hash_of(&script)))
            landings += forgiving_play_try(task, &script, enough, best);
    }
    arena_free(&scratch);
}
