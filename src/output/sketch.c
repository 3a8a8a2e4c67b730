// Long lists of numbers are packed into text; page/unpack.js reads them back.
#include "output/sketch.h"

#include "analysis/reachability.h"
#include "output/recording.h"
#include "output/spots.h"

// For each run of like cells in a row, its length and their kinds.
static json_t *grid_json(Arena *arena, const Grid *grid) {
    Buffer runs = {.arena = arena};
    for (Cell cell = {0}; cell.row < grid->height; cell.row++)
        for (cell.column = 0; cell.column < grid->width;) {
            const Tiles tiles = grid_at(grid, cell);
            const int32_t first = cell.column;
            while (cell.column < grid->width && grid_at(grid, cell) == tiles)
                cell.column++;
            recording_pack(&runs, cell.column - first);
            recording_pack(&runs, tiles);
        }

    const Cuts cuts = grid_cuts(grid);
    return json_pack("{s:i, s:i, s:i, s:i, s:s}", "width", grid->width, "height", grid->height,
                     "across", cuts.across, "down", cuts.down, "runs", buffer_text(&runs));
}

static json_t *ruler_json(Arena *arena, Indexes numbers) {
    Buffer steps = {.arena = arena};
    for (int32_t i = 0; i < numbers.count; i++)
        recording_pack(&steps, (int64_t)numbers.items[i] - (i > 0 ? numbers.items[i - 1] : 0));
    return json_string(buffer_text(&steps));
}

// In the order of page/unpack.js.
typedef enum { REACH_REACHED, REACH_NEVER, REACH_UNKNOWN } ShownAccess;

static ShownAccess reach_of(const Judgement *judgement, Access access) {
    if (access == ACCESS_REACHED) return REACH_REACHED;
    return access == ACCESS_NEVER && !judgement->unprovable ? REACH_NEVER : REACH_UNKNOWN;
}

// For each surface and marker: whether it is a marker, its reach, its floor's row, its first column
// and its width, in the cells that are played.
static json_t *reach_json(Arena *arena, const Chart *chart) {
    if (!chart->terrain) return json_string("");

    Arena scratch = {0};
    const Judgement *judgement = chart->study->check.judgement;
    const Terrain *terrain = &judgement->terrain;

    Errands errands = {0};
    for (int32_t place = 0; place < terrain->places.count; place++)
        if (place != terrain->edge_goal && place != terrain->spawn &&
            !terrain_is_fixture(terrain, place))
            PUSH(&scratch, &errands, (Errand){.place = place, .team = NONE});
    if (judgement->search) reachability_survey(&scratch, judgement, &errands);

    Buffer list = {.arena = arena};
    FOR_EACH (const Errand, errand, &errands) {
        const Place *place = terrain_place(terrain, errand->place);

        // The roof of a cave is the outside of the level, and no platform that was missed.
        const bool spans_level = place->last - place->first + 1 >= terrain->world.grid->width;
        if (place->row == 0 && spans_level && errand->access != ACCESS_REACHED) continue;
        recording_pack(&list, !terrain_is_surface(terrain, errand->place));
        recording_pack(&list, reach_of(judgement, errand->access));
        recording_pack(&list, place->row);
        recording_pack(&list, place->first);
        recording_pack(&list, place->last - place->first + 1);
    }
    arena_free(&scratch);
    return json_string(buffer_text(&list));
}

static json_t *cell_json(Cell cell) {
    return json_pack("[i, i]", cell.column, cell.row);
}

json_t *sketch_window(Leeway window) {
    if (window.ticks == 0) return json_null();
    return json_pack("{s:i, s:i, s:b}", "ticks", window.ticks, "ms", window.milliseconds, "orMore",
                     window.widest);
}

static json_t *hops_json(Arena *arena, const Chart *chart) {
    const Physics *physics = &chart->level->settings->physics;
    json_t *hops = json_array();
    FOR_EACH (const RouteHop, leg, &chart->hops) {
        const Point over = spots_over_hop(chart, leg);
        const char *place = chart_place_text(arena, chart, leg->hop.takeoff);

        json_array_append_new(
            hops, json_pack("{s:s, s:[i, i], s:[f, f], s:i, s:i, s:i, s:o, s:[s, s]}",     //
                            "from", place,                                                 //
                            "ticks", leg->first_tick, leg->last_tick,                      //
                            "over", over.x, over.y,                                        //
                            "gap", leg->hop.gap,                                           //
                            "rise", leg->hop.rise,                                         //
                            "dashes", leg->dashes,                                         //
                            "window", sketch_window(profile_leeway(physics, leg->window)), //
                            "takes", route_means_text(arena, leg),                         //
                            window_takes_text(arena, leg->window, leg->dashes)));
    }
    return hops;
}

// The encounters that have no tile, each with its place in the file, where its findings are.
static json_t *listed_json(const Chart *chart) {
    json_t *listed = json_array();
    if (!chart->pacing) return listed;

    FOR_EACH (const Encounter, encounter, &chart->pacing->encounters) {
        if (encounter->drawn) continue;
        const Position start = source_position(chart->level->source, encounter->range.start);
        json_array_append_new(listed, json_pack("{s:i, s:i, s:o}", "line", start.line, "column",
                                                start.column, "cell",
                                                cell_json(spots_listed_cell(chart, encounter))));
    }
    return listed;
}

static json_t *route_json(Arena *arena, const Chart *chart) {
    if (chart->path.count == 0) return json_null();

    World world = chart->terrain->world;
    world.floors_refill = chart->route.floors_refill;
    json_t *route = recording_of_script(arena, &world, &chart->route.script);
    json_object_set_new(route, "floorsRefill", json_boolean(world.floors_refill));
    return route;
}

// One for each finding that has inputs, in their order.
static json_t *plays_json(const Chart *chart) {
    json_t *plays = json_array();
    FOR_EACH (const Finding, finding, &chart_report(chart)->findings) {
        if (!finding->inputs) continue;

        Arena scratch = {0};
        const World world = level_world(chart->level);
        Script script = {0};
        const bool parsed =
            script_parse(&scratch, slice_of(finding->inputs), &script, &(Problem){0});
        json_array_append_new(plays, parsed ? recording_of_script(&scratch, &world, &script)
                                            : json_null());
        arena_free(&scratch);
    }
    return plays;
}

static json_t *player_json(const Physics *physics) {
    return json_pack("{s:f, s:f, s:f, s:b, s:i}",                             //
                     "tickRate", physics->tick_rate,                          //
                     "width", physics->hitbox.width / physics->tile.width,    //
                     "height", physics->hitbox.height / physics->tile.height, //
                     "dashes", physics->dash.pool > 0,                        //
                     "pool", physics->dash.free ? 0 : physics->dash.pool);
}

const char *sketch_level(Arena *arena, const Chart *chart) {
    const Level *level = chart->level;
    const Physics *physics = &level->settings->physics;
    json_t *sketch =
        json_pack("{s:o, s:o, s:f, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o, s:o}",             //
                  "tiles", grid_json(arena, &level->grid),                                    //
                  "cells", level->cut_grid ? grid_json(arena, level->cut_grid) : json_null(), //
                  "aspect", physics->tile.height / physics->tile.width,                       //
                  "columns", ruler_json(arena, spots_columns(arena, chart)),                  //
                  "rows", ruler_json(arena, spots_rows(arena, chart)),                        //
                  "player", player_json(physics),                                             //
                  "reach", reach_json(arena, chart),                                          //
                  "hops", hops_json(arena, chart),                                            //
                  "listed", listed_json(chart),                                               //
                  "route", route_json(arena, chart),                                          //
                  "attempt", recording_of_path(arena, &chart->attempt),                       //
                  "plays", plays_json(chart));

    Buffer text = {.arena = arena};
    json_emit(&text, sketch, JSON_COMPACT);
    return buffer_text(&text);
}
