#include "analysis/windows/fair_widths.h"

#include <math.h>

#include "analysis/windows/forgiving_play.h"

typedef struct {
    Grid grid;
    Cell takeoff, landing;
} Drawing;

static void fill(Grid *grid, Box box, Tiles tiles) {
    FOR_EACH_CELL (cell, box)
        grid->tiles[grid_index(grid, cell)] = tiles;
}

// Each side is long enough for a run-up, and for the widest window after it.
static Drawing draw(Arena *arena, const Envelope *envelope, const Physics *physics,
                    Crossing crossing, int32_t width) {
    const double run = envelope->runway + physics_fastest(physics) * WIDEST_WINDOW_MS / 1000;
    const int32_t side = (int32_t)ceil(2 * (run + physics->hitbox.width) / physics->tile.width);
    const int32_t floor = max_int(crossing.rise, 0) + crossing.headroom + 1;

    Drawing drawing = {
        .grid = grid_make(arena, 2 * side + width, floor - min_int(crossing.rise, 0) + 1),
        .takeoff = {side / 2, floor},
        .landing = {side + width + side / 2, floor - crossing.rise}};
    Grid *grid = &drawing.grid;
    const int32_t last = grid->width - 1, far = drawing.landing.row;

    fill(grid, (Box){0, side - 1, floor, floor}, TILE_SOLID);
    fill(grid, (Box){side + width, last, far, far}, TILE_SOLID);
    if (crossing.headroom > 0) fill(grid, (Box){0, last, 0, 0}, TILE_SOLID);
    if (crossing.spikes) {
        fill(grid, (Box){side, side + width - 1, floor, floor}, TILE_SOLID);
        fill(grid, (Box){side, side + width - 1, floor - 1, floor - 1}, TILE_HAZARD);
    }

    grid->spawn = (Cell){side / 2, floor - 1};
    grid->tiles[grid_index(grid, grid->spawn)] = TILE_SPAWN;
    grid->goal = GOAL_OPEN;
    return drawing;
}

static bool has_window(Arena *arena, const Envelope *envelope, const Terrain *terrain, Hop hop,
                       const FairQuestion *question) {
    const World *world = &terrain->world;
    int64_t steps = 0;
    Search *search = search_new(arena, terrain, world, envelope, &steps);
    search_restart_on(search, hop.from, world->physics.dash.pool, 0, QUEST_SURVEY);

    const HopTask task = {.terrain = terrain,
                          .hop = hop,
                          .start = *play_tree_state(search_tree(search), 0),
                          .widest = window_ticks_for(&world->physics, WIDEST_WINDOW_MS),
                          .apex_ticks = envelope->apex_ticks,
                          .meter = &steps,
                          .plain_only = question->plain_only};
    const int32_t enough = clamp_int(question->enough, 1, task.widest);

    Forgiving best = {0};
    const int32_t fewest = question->plain_only ? question->dashes : 0;
    for (int32_t dashes = question->dashes;
         dashes >= fewest && !forgiving_play_suffices(&best, enough); dashes--)
        forgiving_play_find(&task, search, dashes, enough, &best);
    return forgiving_play_suffices(&best, enough);
}

bool fair_widths_allow(Envelopes *envelopes, const World *world, const FairQuestion *question) {
    const Cell takeoff = question->takeoff, landing = question->landing;
    Arena scratch = {0};
    const Terrain terrain = terrain_make(&scratch, world);
    const int32_t from = terrain_place_at(&terrain, takeoff),
                  to = terrain_place_at(&terrain, landing);

    const bool fair =
        from != NONE && to != NONE &&
        (from == to || has_window(&scratch, envelope_of(envelopes, &world->physics), &terrain,
                                  hop_between(&terrain, from, to, takeoff.column), question));
    arena_free(&scratch);
    return fair;
}

int32_t fair_widths_widest(Envelopes *envelopes, const Physics *physics, Crossing crossing,
                           double window_ms) {
    Physics open = *physics;
    open.edges[SIDE_LEFT] = open.edges[SIDE_RIGHT] = EDGE_WALL;
    open.edges[SIDE_TOP] = EDGE_OPEN;
    open.edges[SIDE_BOTTOM] = EDGE_KILL;
    const Envelope *envelope = envelope_of(envelopes, physics);

    // The answer is most often at or just under the envelope's, so the steps down start small.
    int32_t fair = -1, unfair = envelope_gap(envelope, crossing.rise, crossing.dashes) + 1;
    for (int32_t step = 1; unfair - fair > 1; step = min_int(2 * step, unfair)) {
        const int32_t width = max_int(unfair - step, (fair + unfair) / 2);
        Arena scratch = {0};
        const Drawing drawing = draw(&scratch, envelope, physics, crossing, width);
        const World world = world_make(&open, &drawing.grid);
        const FairQuestion question = {.takeoff = drawing.takeoff,
                                       .landing = drawing.landing,
                                       .dashes = crossing.dashes,
                                       .enough = window_ticks_for(physics, window_ms)};
        if (fair_widths_allow(envelopes, &world, &question))
            fair = width;
        else
            unfair = width;
        arena_free(&scratch);
    }
    return fair;
}
