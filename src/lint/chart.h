// A level with its route, ready to be drawn in any format.
#pragma once

#include "analysis/destination.h"
#include "lint/report.h"
#include "rules/pacing.h"

// The middle of the hitbox at the end of a tick, in tiles.
typedef struct {
    double x, y;
    bool grounded, dashing;
    bool warped; // a portal has just put the player here
} Point;

typedef VEC(Point) Path;

typedef struct {
    const Level *level;
    const Study *study;     // NULL where the route is to a tile, or through the game
    FileReport file;        // of this one level
    const Terrain *terrain; // NULL if the level was not played; the rest is then empty
    Route route;            // to the goal, or else as far as the player gets
    RouteHops hops;         // those of the route that are no walks, in the editor's tiles
    bool has_windows;       // those hops have
    Path path;              // by tick, from 0
    Path attempt;           // the best that fails to go on
    const Pacing *pacing;   // NULL unless the route gets to the goal
    // NULL unless the route is to a tile, which then stands for the goal in the verdict too.
    const Destination *destination;
} Chart;

Chart chart_make(Arena *arena, Envelopes *envelopes, const Level *level, int32_t number);
// The same for a level that has been linted. Its windows are measured in full, in the study.
Chart chart_of_study(Arena *arena, Study *study, int32_t number);
// The same for the way through the user's game, which has a path but no hops.
Chart chart_make_in_game(Arena *arena, Envelopes *envelopes, const Level *level,
                         const Sitting *sitting);
// The way to one tile of a valid level. No rule is run.
Chart chart_make_to(Arena *arena, Envelopes *envelopes, const Level *level, int32_t number,
                    Cell tile);
// What a reader of its windows should know, or NULL.
const char *chart_caveat(const Chart *chart);
// What a tile is called in rulers and tables: its line and column, or in a map its y and x.
Position chart_numbers(const Chart *chart, Cell cell);
// The same as "3:12", or in a map "12,3".
const char *chart_place_text(Arena *arena, const Chart *chart, Cell cell);
// Where a floor tile is in the file.
Position chart_position(const Chart *chart, Cell cell);

static inline const LevelReport *chart_report(const Chart *chart) {
    assert(chart->file.levels.count == 1);
    return chart->file.levels.items;
}

// A game does not say when its player dashes.
static inline bool chart_shows_dashes(const Chart *chart) {
    return chart->level->settings->physics.dash.pool > 0 && !chart_report(chart)->in_game;
}
