#include "search/hop_variants.h"

#include "search/manoeuvre_choice.h"
#include "terrain/hop.h"

enum { EARLY_VARIANTS = 6 };

void hop_variants_begin(Search *search, State start, const Variants *variants) {
    search->random = (Random){0};
    search_restart_at(search, start, variants->from, QUEST_SURVEY);
}

static void launch_back(const Search *search, Aim aim, double distance, Manoeuvre *manoeuvre) {
    const Span source = terrain_place(search->terrain, aim.from)->x;
    manoeuvre->launch =
        clamp_real(manoeuvre->launch - manoeuvre->direction * distance, source.low, source.high);
}

// The farthest jump leaves its boosts to the last moment, and a nearer target never gets them.
// These boost at or after the top of the jump, and spend some of the slack on an earlier take-off.
static Manoeuvre boosted_early(Search *search, Aim aim, int32_t number) {
    const int32_t apex = search->envelope->apex_ticks;
    Manoeuvre manoeuvre = manoeuvre_choice_plain(search, aim, 0);

    const int32_t wait = number % 3 * apex / 3;
    manoeuvre.timing = (Timing){.hold = NEVER,
                                .dashes = (int16_t)aim.dashes,
                                .air_jumps = (int16_t)search->world.physics.air_jumps,
                                .boost_at = (int16_t)(apex + wait),
                                .boost_wait = (int16_t)(wait / 2)};

    const int32_t rise = hop_feet_rise(search->terrain, aim.from, aim.to);
    const double slack = envelope_reach(search->envelope, rise, aim.dashes).distance -
                         hop_distance(search->terrain, aim.from, aim.to);
    launch_back(search, aim, max_real(slack, 0) / (number < 3 ? 2 : 4), &manoeuvre);
    return manoeuvre;
}

// The farthest jump dashes as soon as the cooldown allows, which leaves a dash no room to move.
// These start with a dash-jump, and leave some room between each press and the next.
static Manoeuvre eased(Search *search, Aim aim, int32_t number) {
    const Physics *physics = &search->world.physics;
    const int32_t apex = search->envelope->apex_ticks, unit = max_int(apex / 7, 1);
    const int32_t jump_at = min_int(physics->coyote_ticks, physics->dash.ticks - 1);
    Manoeuvre manoeuvre = manoeuvre_choice_plain(search, aim, 0);

    manoeuvre.timing =
        (Timing){.lead_dash = true,
                 .jump_at = (int16_t)jump_at,
                 .hold = NEVER,
                 .dashes = (int16_t)(aim.dashes - 1),
                 .air_jumps = (int16_t)physics->air_jumps,
                 .boost_at = (int16_t)(jump_at + apex + 2 * unit * (number % 3)),
                 .boost_wait = (int16_t)(physics->dash.cooldown_ticks + unit * (1 + number / 3))};
    launch_back(search, aim, unit * physics->dash.speed / physics->tick_rate, &manoeuvre);
    return manoeuvre;
}

// With a dash or an air jump to spend, the early boosts are the likeliest to be forgiving.
static Manoeuvre variant(Search *search, Aim aim, int32_t number) {
    enum { FIRST_PLAIN = EARLY_VARIANTS, FIRST_EASED = FIRST_PLAIN + PLAIN_MANOEUVRES };
    if (number < FIRST_PLAIN) return boosted_early(search, aim, number);
    if (number < FIRST_EASED) return manoeuvre_choice_plain(search, aim, number - FIRST_PLAIN);
    if (number < PLAIN_VARIANTS) return eased(search, aim, number - FIRST_EASED);
    return manoeuvre_choice_random(search, aim);
}

// With nothing to boost with, most of those are the same.
static bool repeats(const Search *search, Aim aim, int32_t number) {
    if (number < EARLY_VARIANTS)
        return number % 3 > 0 && aim.dashes + search->world.physics.air_jumps == 0;
    return number >= EARLY_VARIANTS + PLAIN_MANOEUVRES && number < PLAIN_VARIANTS &&
           aim.dashes == 0;
}

bool hop_variants_play(Arena *arena, Search *search, const Variants *variants, int32_t number,
                       Script *script) {
    const State *start = play_tree_state(search->tree, 0);
    const Aim aim = {.from = variants->from,
                     .to = variants->to,
                     .dashes = variants->dashes,
                     .keys = start->motion.keys,
                     .x = start->x};

    if (repeats(search, aim, number)) return false;

    const Manoeuvre manoeuvre = variant(search, aim, number);
    const int64_t first_step = search->steps;
    Outcome outcome = manoeuvre_play(search, 0, aim.from, aim.to, &manoeuvre);
    search_charge(search, first_step);
    if (!outcome.arrived && !outcome.touched && outcome.miss > search->world.across.tile)
        return false;

    play_tree_script(arena, search->tree, play_keep(&outcome.play), script);
    return true;
}
