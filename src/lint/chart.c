// The paths come from replaying the route's inputs, so what is drawn is what the engine does.
#include "lint/chart.h"

#include <math.h>

#include "analysis/blame/closest_attempt.h"
#include "analysis/windows/route_windows.h"
#include "base/real.h"
#include "engine/replay.h"
#include "lint/places.h"

// Where the player is on each tick of the script, from `first_tick` on.
static Path path_of_script(Arena *arena, World world, const Script *script, int32_t first_tick) {
    const Cuts cuts = grid_cuts(world.grid);
    const Size tile = {.width = world.across.tile * cuts.across,
                       .height = world.down.tile * cuts.down};

    Path path = {0};
    Replay replay = replay_start(arena, &world, script);
    do {
        const State *state = &replay.state;
        const Point point = {.x = (state->x + world.across.size / 2) / tile.width,
                             .y = (state->y + world.down.size / 2) / tile.height,
                             .grounded = state->motion.grounded,
                             .dashing = state->motion.dash_left > 0,
                             .warped = state->events & EVENT_PORTAL};
        if (replay.tick >= first_tick) PUSH(arena, &path, point);
    } while (replay_tick(&replay));
    return path;
}

// An attempt is over once it has come down for the last time.
static Path path_of_attempt(Arena *arena, World world, const ClosestAttempt *closest) {
    if (closest->attempt.count == 0) return (Path){0};

    Path path = path_of_script(arena, world, &closest->attempt, closest->attempt_tick);
    int32_t count = path.count;
    while (count > 1 && path.items[count - 1].grounded && path.items[count - 2].grounded)
        count--;
    if (count > 1) path.count = count;
    return path;
}

// Walking onto a ladder or a spring is no hop of its own, but the start of the one that leaves it.
static bool steps_onto_fixture(const Terrain *terrain, const RouteHop *leg) {
    return terrain_is_fixture(terrain, leg->hop.to) && !leg->hop.by_portal && leg->hop.gap == 0 &&
           leg->hop.rise == 0 && leg->dashes == 0;
}

static RouteHops hops_in_tiles(Arena *arena, const Terrain *terrain, const Route *route) {
    RouteHops hops = {0};
    FOR_EACH (const RouteHop, each, &route->hops) {
        if (each->walked) continue;
        RouteHop leg = *each;
        if (hops.count > 0 && steps_onto_fixture(terrain, &LAST(&hops))) {
            const RouteHop step = hops.items[--hops.count];
            leg.hop.from = step.hop.from;
            leg.hop.takeoff.row = each[-1].hop.takeoff.row;
            leg.means |= step.means;
            if (leg.window.ticks == 0) leg.window = step.window;
        }

        leg.hop = hop_in_tiles(terrain->world.grid, leg.hop);
        PUSH(arena, &hops, leg);
    }
    return hops;
}

Chart chart_make(Arena *arena, Envelopes *envelopes, const Level *level, int32_t number) {
    return chart_of_study(arena, lint_level(arena, envelopes, level, &(Selection){0}), number);
}

Chart chart_of_study(Arena *arena, Study *study, int32_t number) {
    const Level *level = study->check.level;
    Judgement *judgement = study->check.judgement;

    Chart chart = {.level = level,
                   .study = study,
                   .file = {.path = level->source->path, .source = *level->source}};
    report_add_level(arena, &chart.file, study, number);
    if (!judgement || judgement->too_big) return chart;

    World world = judgement->terrain.world;
    chart.terrain = &judgement->terrain;
    if (judgement->verdict == VERDICT_OPEN) return chart;

    chart.has_windows = judgement->verdict == VERDICT_COMPLETABLE;
    if (chart.has_windows) route_windows_ensure(judgement, WIDEST_WINDOW_MS);
    chart.route = judgement->route;
    if (judgement->verdict == VERDICT_COMPLETABLE || judgement->verdict == VERDICT_SP_EXHAUSTED)
        chart.pacing = pacing_of(&study->check);

    // A route that fails only for want of SP still shows the way; any other gives way to the
    // farthest that the player gets.
    if (judgement->verdict != VERDICT_COMPLETABLE) {
        const ClosestAttempt best = closest_attempt_find(judgement);
        if (!chart.pacing) chart.route = best.route;
        chart.attempt = path_of_attempt(arena, world, &best);
    }

    chart.hops = hops_in_tiles(arena, chart.terrain, &chart.route);
    world.floors_refill = chart.route.floors_refill;
    chart.path = path_of_script(arena, world, &chart.route.script, 0);
    return chart;
}

Chart chart_make_to(Arena *arena, Envelopes *envelopes, const Level *level, int32_t number,
                    Cell tile) {
    const World world = level_world(level);
    Destination *destination = NEW(arena, Destination);
    *destination = destination_find(arena, envelopes, &world,
                                    level->settings->unmodelled || level->unprovable, tile);
    const ClosestAttempt *way = &destination->way;

    Study study = {.check = {.arena = arena, .level = level}, .verdict = VERDICT_UNDECIDED};
    if (destination->answer == DESTINATION_UNREACHABLE) study.verdict = VERDICT_UNREACHABLE_GOAL;
    if (destination->answer == DESTINATION_REACHED) {
        study.verdict = VERDICT_COMPLETABLE;
        study.inputs = script_format(arena, &way->route.script);
    }

    Chart chart = {.level = level,
                   .file = {.path = level->source->path, .source = *level->source},
                   .terrain = destination->terrain,
                   .route = way->route,
                   .has_windows = destination->answer == DESTINATION_REACHED,
                   .destination = destination};
    report_add_level(arena, &chart.file, &study, number);
    if (!chart.terrain) return chart;

    chart.hops = hops_in_tiles(arena, chart.terrain, &chart.route);
    chart.path = path_of_script(arena, world, &chart.route.script, 0);
    chart.attempt = path_of_attempt(arena, world, way);
    return chart;
}

// The take has a beat for each tick.
static Path path_of_take(Arena *arena, const Physics *physics, const Take *take) {
    enum { LONGEST_STRIDE = 3 }; // in tiles; to move farther in a tick is to warp
    const double half_height = physics->hitbox.height / physics->tile.height / 2;
    Path path = {0};
    const Sighting *before = &take->start;
    for (int32_t tick = 0; tick <= take->beats.count; tick++) {
        const Sighting *seen = tick > 0 ? &take->beats.items[tick - 1].seen : before;
        const Sighting *next = tick < take->beats.count ? &take->beats.items[tick].seen : seen;
        PUSH(arena, &path,
             (Point){.x = seen->x,
                     .y = seen->y - half_height,
                     .grounded = seen->y == before->y && seen->y == next->y,
                     .warped =
                         real_hypot(seen->x - before->x, seen->y - before->y) > LONGEST_STRIDE});
        before = seen;
    }
    return path;
}

Chart chart_make_in_game(Arena *arena, Envelopes *envelopes, const Level *level,
                         const Sitting *sitting) {
    Study *study = lint_level_in_game(arena, envelopes, level, &(Selection){0}, sitting);
    Check *check = &study->check;
    Chart chart = {.level = level, .file = {.path = level->source->path, .source = *level->source}};

    Sighting start;
    if (check->played && game_reload(sitting->game, &start)) {
        const Script script = take_script(arena, &check->played->take);
        const Take by_tick = take_record(arena, sitting->game, start, &script, 1);
        chart.path = path_of_take(arena, &level->settings->physics, &by_tick);
        chart.terrain = &check->judgement->terrain;
    }
    if (check->played && game_fault(sitting->game))
        PUSH(arena, &check->failures, playthrough_fault(sitting, level->source->path));

    report_add_level(arena, &chart.file, study, sitting->level.number);
    return chart;
}

const char *chart_caveat(const Chart *chart) {
    if (!chart->study || !chart->has_windows || !chart->study->check.judgement->windows_cut_short)
        return NULL;
    return "the search for windows ran out of budget, so some may be wider than shown";
}

Position chart_numbers(const Chart *chart, Cell cell) {
    if (!places_is_map(chart->level)) return chart_position(chart, cell);

    const Cell origin = places_origin(chart->level);
    return (Position){.line = origin.row + cell.row, .column = origin.column + cell.column};
}

const char *chart_place_text(Arena *arena, const Chart *chart, Cell cell) {
    const Position position = chart_numbers(chart, cell);
    if (places_is_map(chart->level))
        return text_format(arena, "%d,%d", position.column, position.line);
    return text_format(arena, "%d:%d", position.line, position.column);
}

Position chart_position(const Chart *chart, Cell cell) {
    const Level *level = chart->level;
    Position position = source_position(level->source, level_range(level, cell).start);

    // Past the end of a short row, columns count on as if the row did.
    if (level->text_rows.count > 0 && cell.row < level->grid.height)
        position.column += max_int(cell.column - level->widths[max_int(cell.row, 0)], 0);
    return position;
}
