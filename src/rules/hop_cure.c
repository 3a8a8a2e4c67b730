// A cure is for the weaker player of tight-hop, within hop-budget, the SP to spare and the layout
// rules. The envelope gives the first guess, which is then played on a redrawn copy of the hop's
// surroundings, since a short run-up or a low ceiling costs distance.
#include "rules/hop_cure.h"

#include <math.h>

#include "base/number.h"
#include "rules/phrases.h"
#include "rules/redrawn_hop.h"

struct HopLedger {
    Check *check;
    const Envelope *weak;
    Physics physics; // of the weaker player
    Hops way;
    Table faulty;      // by pair of places: the index in `way`
    Indexes stretches; // by index in `way`: which stretch between refills the hop is in
    Indexes spare;     // SP, by stretch
};

// What the settings say counts, so that the advice is the same whichever rules are selected.
static double option_or(const Check *check, const char *id, int32_t option, double if_off) {
    const RuleSetting *rule = settings_rule(check->level->settings, id);
    return rule->severity == SEVERITY_OFF ? if_off : rule->options[option];
}

// The widest gap for the weaker player; -1 if the rise is too much. A run moves by whole steps, and
// so may have to take off a step short of the edge.
static int32_t safe_gap(const HopLedger *ledger, int32_t rise, int32_t dashes) {
    const Physics *physics = &ledger->physics;
    const double distance = envelope_reach(ledger->weak, rise, dashes).distance;
    if (distance < 0) return -1;

    const double step = physics->run_speed / physics->tick_rate;
    return (int32_t)floor((distance - step + physics->hitbox.width) / physics->tile.width);
}

static int32_t dashes_needed(const HopLedger *ledger, const Hop *hop) {
    const int32_t rise = hop_feet_rise(&ledger->check->judgement->terrain, hop->from, hop->to);
    const int32_t within_reach = min_int(rise, ledger->weak->max_rise);
    int32_t dashes = 0;
    while (dashes < ledger->weak->max_dashes && safe_gap(ledger, within_reach, dashes) < hop->gap)
        dashes++;
    return dashes;
}

static int32_t index_if_faulty(const HopLedger *ledger, const Hop *hop) {
    return table_get(&ledger->faulty, pair_key(hop->from, hop->to));
}

HopLedger *hop_cure_ledger(Check *check, const Hops *way, const Hops *faulty) {
    const Terrain *terrain = &check->judgement->terrain;
    HopLedger *ledger = NEW(check->arena, HopLedger);
    ledger->check = check;
    ledger->physics =
        physics_weakened(&terrain->world.physics, option_or(check, "tight-hop", 0, 0));
    ledger->weak = envelope_of(check->judgement->envelopes, &ledger->physics);

    ledger->way = *way;
    FOR_EACH (const Hop, hop, faulty)
        *table_slot(check->arena, &ledger->faulty, pair_key(hop->from, hop->to)) = 0;

    PUSH(check->arena, &ledger->spare, ledger->physics.dash.pool);
    FOR_EACH (const Hop, hop, way) {
        if (terrain_place(terrain, hop->from)->bears & TILE_REFILL)
            PUSH(check->arena, &ledger->spare, ledger->physics.dash.pool);

        if (index_if_faulty(ledger, hop) == NONE)
            LAST(&ledger->spare) -= dashes_needed(ledger, hop);
        else
            *table_slot(check->arena, &ledger->faulty, pair_key(hop->from, hop->to)) =
                ledger->stretches.count;
        PUSH(check->arena, &ledger->stretches, ledger->spare.count - 1);
    }
    return ledger;
}

HopLedger *hop_cure_route_ledger(Check *check, const Hops *faulty) {
    Hops way = {0};
    FOR_EACH (const RouteHop, leg, &check->judgement->route.hops)
        PUSH(check->arena, &way, leg->hop);
    return hop_cure_ledger(check, &way, faulty);
}

static bool cure_lands(const HopLedger *ledger, const Hop *hop, HopCure cure) {
    const Redrawing redrawing = {.lower = cure.lower, .narrow = cure.narrow, .dashes = cure.dashes};
    return redrawn_hop_lands(ledger->check, &ledger->physics, hop, redrawing);
}

static int32_t highest_rise(const HopLedger *ledger, const Hop *hop) {
    const int32_t highest = ledger->weak->max_rise;
    if (!terrain_is_surface(&ledger->check->judgement->terrain, hop->to)) return highest;
    const double allowed = option_or(ledger->check, "layout-row-change", 0, INFINITY);
    return (int32_t)min_real(highest, allowed * grid_cuts(check_played(ledger->check)).down);
}

double hop_cure_widest_allowed(const Settings *settings) {
    const RuleSetting *layout = settings_rule(settings, "layout-gap"),
                      *audit = settings_rule(settings, "sp-audit");
    const bool audits = audit->severity != SEVERITY_OFF && settings->physics.dash.pool > 0;
    return min_real(layout->severity != SEVERITY_OFF ? layout->options[1] : MAX_COLUMNS,
                    audits ? audit->options[2] : MAX_COLUMNS);
}

static HopCure cure_in_open_air(const HopLedger *ledger, const Hop *hop, int32_t dashes) {
    const Check *check = ledger->check;
    const int32_t rise = hop_feet_rise(&check->judgement->terrain, hop->from, hop->to);
    const int32_t highest = min_int(highest_rise(ledger, hop), rise);

    const int32_t reach = max_int(safe_gap(ledger, highest, dashes), 0);
    const double allowed = hop_cure_widest_allowed(check->level->settings);
    const int32_t widest =
        (int32_t)min_real(reach, allowed * grid_cuts(check_played(check)).across);
    return (HopCure){
        .lower = rise - highest, .narrow = max_int(hop->gap - widest, 0), .dashes = dashes};
}

// Narrows further, and then lowers further, until the hop is landed.
static HopCure cure_in_place(const HopLedger *ledger, const Hop *hop, HopCure guess) {
    enum { MOST_MORE_COLUMNS = 12, MOST_MORE_ROWS = 2 };
    const Cuts cuts = grid_cuts(check_played(ledger->check));
    const int32_t most_narrow =
        min_int(guess.narrow + MOST_MORE_COLUMNS * cuts.across, hop->gap - 1);
    const int32_t most_lower = min_int(guess.lower + MOST_MORE_ROWS * cuts.down, hop->rise - 1);

    // The hop is known to be faulty, even if it can be landed from rest.
    HopCure cure = guess;
    if (cure.lower == 0 && cure.narrow == 0 && most_narrow > 0) cure.narrow = 1;

    while (!cure_lands(ledger, hop, cure)) {
        if (cure.narrow < most_narrow) {
            cure.narrow++;
        } else if (cure.lower < most_lower) {
            cure.lower++;
            cure.narrow = guess.narrow;
        } else {
            guess.obstructed = true;
            return guess;
        }
    }
    return cure;
}

// Whether a hop is as good as it was when its take-off is this many rows lower. A faulty one never
// is, since its own cure counts from where the take-off is now.
static bool bears_lower_takeoff(const HopLedger *ledger, const Hop *hop, int32_t rows) {
    const int32_t rise =
        hop_feet_rise(&ledger->check->judgement->terrain, hop->from, hop->to) + rows;
    return index_if_faulty(ledger, hop) == NONE && rise <= highest_rise(ledger, hop) &&
           safe_gap(ledger, rise, dashes_needed(ledger, hop)) >= hop->gap;
}

static void count_followers(const HopLedger *ledger, int32_t index, HopCure *cure) {
    int32_t next = index + 1;
    while (cure->lower > 0 && next < ledger->way.count &&
           !bears_lower_takeoff(ledger, &ledger->way.items[next], cure->lower))
        next++;
    cure->followers = next - index - 1;
    cure->all_follow = cure->followers > 0 && next == ledger->way.count;
}

HopCure hop_cure_find(HopLedger *ledger, const Hop *hop) {
    const Check *check = ledger->check;
    const int32_t index = index_if_faulty(ledger, hop);
    assert(index != NONE);
    int32_t *spare = &ITEM(&ledger->spare, ITEM(&ledger->stretches, index));

    const int32_t most = ledger->weak->max_dashes;
    const int32_t budget = min_int((int32_t)option_or(check, "hop-budget", 0, most), most);
    HopCure cure = cure_in_open_air(ledger, hop, clamp_int(*spare, 0, budget));

    // A dash that the cured hop can do without is left for the next.
    while (cure.dashes > 0) {
        const HopCure cheaper = cure_in_open_air(ledger, hop, cure.dashes - 1);
        if (cheaper.narrow > cure.narrow || !cure_lands(ledger, hop, cheaper)) break;
        cure = cheaper;
    }
    *spare -= cure.dashes;

    if (terrain_is_surface(&check->judgement->terrain, hop->from))
        cure = cure_in_place(ledger, hop, cure);
    count_followers(ledger, index, &cure);
    return cure;
}

static const char *describe_followers(Arena *arena, HopCure cure) {
    if (cure.followers == 0) return "";
    if (cure.all_follow) return " and all that follows";
    if (cure.followers == 1) return " and the next platform";
    return text_format(arena, " and the next %d platforms", cure.followers);
}

const char *hop_cure_text(const Check *check, const Hop *hop, HopCure cure) {
    Arena *arena = check->arena;
    if (cure.lower == 0 && cure.narrow == 0) return NULL;

    Buffer text = {.arena = arena};
    if (cure.lower > 0) {
        buffer_printf(&text, "lower it%s by %s", describe_followers(arena, cure),
                      phrases_rows(check, cure.lower, "row"));
        if (cure.narrow > 0) buffer_puts(&text, cure.followers > 0 ? ", and " : " and ");
    } else if (!cure.obstructed) {
        const int32_t widest = hop->gap - cure.narrow;
        if (cure.dashes > 0)
            buffer_printf(&text, "with %d dash%s ", cure.dashes, plural_es(cure.dashes));
        buffer_printf(&text, "the player safely crosses %s here; ", phrases_columns(check, widest));
    }

    const double tiles = (double)cure.narrow / grid_cuts(check_played(check)).across;
    if (cure.narrow > 0) buffer_printf(&text, "narrow the gap by %.8g", round(100 * tiles) / 100);
    if (cure.obstructed) buffer_puts(&text, ", and clear what is in the way");
    return buffer_text(&text);
}
