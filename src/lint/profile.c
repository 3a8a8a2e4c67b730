#include "lint/profile.h"

Leeway profile_leeway(const Physics *physics, HopWindow window) {
    return (Leeway){.ticks = window.ticks,
                    .milliseconds = window_milliseconds(physics, window.ticks),
                    .widest = window_is_widest(physics, window)};
}

const char *profile_leeway_text(Arena *arena, Leeway leeway) {
    if (leeway.ticks == 0) return "any timing";
    return text_format(arena, "%d%s ms", leeway.milliseconds, leeway.widest ? "+" : "");
}

static Cell from_spawn(const Chart *chart, Cell cell) {
    const Cell spawn = chart->level->grid.spawn;
    return (Cell){.column = cell.column - spawn.column, .row = cell.row - spawn.row};
}

static int32_t longest_stretch(const Chart *chart) {
    int32_t longest = 0, start = 0;
    FOR_EACH (const int32_t, rest, &chart->pacing->rests) {
        longest = max_int(longest, *rest - start);
        start = *rest;
    }
    return max_int(longest, chart->route.length - 1 - start);
}

Profile profile_of(Arena *arena, const Chart *chart) {
    if (chart_report(chart)->verdict != VERDICT_COMPLETABLE) return (Profile){0};
    assert(chart->pacing);

    const Physics *physics = &chart->level->settings->physics;
    Profile profile = {.measured = true,
                       .seconds = script_ticks(&chart->route.script) / physics->tick_rate,
                       .stretch = longest_stretch(chart)};

    FOR_EACH (const RouteHop, leg, &chart->hops) {
        const ProfileHop hop = {.takeoff = from_spawn(chart, leg->hop.takeoff),
                                .landing = from_spawn(chart, leg->hop.landing),
                                .dashes = leg->dashes,
                                .window = profile_leeway(physics, leg->window)};
        PUSH(arena, &profile.hops, hop);
        profile.dashes += hop.dashes;

        const bool narrower = profile.narrowest_hop == 0 || hop.window.ticks < profile.window.ticks;
        if (hop.window.ticks == 0 || !narrower) continue;
        profile.window = hop.window;
        profile.narrowest_hop = profile.hops.count;
    }

    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters)
        profile.encounters += encounter->pace != PACE_DUPLICATE;
    return profile;
}
