// The tile becomes places of the terrain: the surfaces on a floor, or else a marker that is put in
// it. A survey settles those with the level's goals in force, so none of its plays ends at one.
//
// A survey's play may be a wild one. So the level is also judged with its goal moved to the tile,
// and that route is preferred if it gets there in the real level too.
#include "analysis/destination.h"

#include "analysis/exits.h"
#include "analysis/last_steps.h"
#include "analysis/reachability.h"
#include "analysis/windows/route_windows.h"
#include "search/any_route.h"

typedef struct {
    Arena *arena;
    TargetTile target;
    Judgement judgement; // of the marked level, which is surveyed but has no verdict
    Errands errands;
} Outing;

const char *destination_answer_name(DestinationAnswer answer) {
    static const char *const NAMES[] = {[DESTINATION_REACHED] = "reached",
                                        [DESTINATION_UNREACHABLE] = "unreachable",
                                        [DESTINATION_UNDECIDED] = "undecided"};
    assert(answer <= DESTINATION_UNDECIDED);
    return NAMES[answer];
}

static void mark(Grid *grid, Box cells, Tiles kind) {
    for (Cell cell = {.row = max_int(cells.top, 0)}; cell.row <= cells.bottom; cell.row++)
        for (cell.column = cells.left; cell.column <= cells.right; cell.column++)
            grid->tiles[grid_index(grid, cell)] |= kind;
}

// A marker that wins nothing takes the place of whatever would kill or carry off a player who
// touches the tile. So plays differ from the real ones only from that touch on.
static World with_marker(Arena *arena, const World *world, Box cells) {
    const int32_t area = world->grid->width * world->grid->height;
    Grid *grid = NEW(arena, Grid);
    *grid = *world->grid;
    grid->tiles = COPY_ARRAY(arena, world->grid->tiles, area);

    mark(grid, cells, grid->goal == GOAL_PICKUPS ? TILE_GOAL : TILE_PICKUP);
    FOR_EACH_CELL (cell, cells)
        grid->tiles[grid_index(grid, cell)] &= (Tiles) ~(TILE_HAZARD | TILE_PORTAL);
    return world_make(&world->physics, grid);
}

static void add_errands(Outing *outing) {
    const Terrain *terrain = &outing->judgement.terrain;
    const Box cells = outing->target.cells;
    if (!outing->target.is_floor) {
        const int32_t marker = terrain_marker_at(terrain, (Cell){cells.left, cells.top});
        PUSH(outing->arena, &outing->errands, (Errand){.place = marker, .team = NONE});
        return;
    }

    const Span x = axis_overlap_span(&terrain->world.across, cells.left, cells.right);
    const int32_t end = terrain_row(terrain, cells.bottom)->end_surface;
    for (int32_t at = terrain_row(terrain, cells.top)->first_surface; at < end; at++)
        if (span_meets(terrain_place(terrain, at)->x, x))
            PUSH(outing->arena, &outing->errands, (Errand){.place = at, .team = NONE});
}

static const Judgement *judge_as_goal(const Outing *outing) {
    const Judgement *marked = &outing->judgement;
    const World *world = &marked->terrain.world;
    Grid *grid = NEW(outing->arena, Grid);
    *grid = exits_with_one_goal(outing->arena, world->grid, &(Cells){0});

    Box cells = outing->target.cells;
    if (outing->target.is_floor) {
        const int32_t floor = terrain_place(&marked->terrain, ITEM(&outing->errands, 0).place)->row;
        cells.top = cells.bottom = floor - 1;
    }
    if (cells.bottom < 0) return NULL;

    mark(grid, cells, TILE_GOAL);
    const World aimed = world_make(&world->physics, grid);
    return verdict_judge(outing->arena, marked->envelopes, &aimed, marked->unprovable);
}

// False if no play that was found can be made to end at the tile.
static bool find_way(Outing *outing, Destination *destination) {
    Arena *arena = outing->arena;
    const Judgement *aimed = judge_as_goal(outing);
    Script script = {0};
    bool arrives = aimed && aimed->verdict == VERDICT_COMPLETABLE &&
                   last_steps_add(arena, &outing->target, &aimed->route.script, &script);

    FOR_EACH (const Errand, errand, &outing->errands) {
        if (arrives || errand->access != ACCESS_REACHED) continue;
        Script found = {0};
        play_tree_script(arena, errand->tree, play_tree_witness(errand->tree, errand->place),
                         &found);
        arrives = last_steps_add(arena, &outing->target, &found, &script);
    }
    if (!arrives) return false;

    // Only a goal ends a hop in the air.
    const Judgement *judgement =
        !outing->target.is_floor && aimed && aimed->search ? aimed : &outing->judgement;
    const Terrain *terrain = &judgement->terrain;
    destination->terrain = terrain;
    destination->way.route = route_of(arena, terrain, &terrain->world, script);

    Budget budget = budget_for(terrain);
    route_windows_measure(judgement, &budget, WIDEST_WINDOW_MS, &destination->way.route);
    return true;
}

// The survey has played in a copy, so the search gets to know the level here.
static ClosestAttempt come_closest(Outing *outing, Search *search, const Budget *budget) {
    Judgement *judgement = &outing->judgement;
    const int32_t place = ITEM(&outing->errands, 0).place;
    Indexes places = {0};
    PUSH(outing->arena, &places, place);
    search_survey(search, &places);
    any_route_explore(search, budget_steps(budget, 1), false);

    PUSH(outing->arena, &judgement->blocks, (Hop){.from = NONE, .to = place});
    return closest_attempt_find(judgement);
}

static void travel(Outing *outing, Destination *destination) {
    Judgement *judgement = &outing->judgement;
    const Terrain *terrain = &judgement->terrain;
    Budget *budget = NEW(outing->arena, Budget);
    *budget = budget_for(terrain);
    Search *search =
        search_new(outing->arena, terrain, &terrain->world, judgement->envelope, &budget->spent);
    judgement->search = search;
    reachability_survey(outing->arena, judgement, &outing->errands);

    bool reached = false, ruled_out = !judgement->unprovable;
    FOR_EACH (const Errand, errand, &outing->errands) {
        reached |= errand->access == ACCESS_REACHED;
        ruled_out &= errand->access == ACCESS_NEVER;
    }

    if (reached && find_way(outing, destination)) {
        destination->answer = DESTINATION_REACHED;
        return;
    }
    if (ruled_out) destination->answer = DESTINATION_UNREACHABLE;
    destination->way = come_closest(outing, search, budget);
}

Destination destination_find(Arena *arena, Envelopes *envelopes, const World *world,
                             bool unmodelled, Cell tile) {
    const Box cells = grid_cells_of(world->grid, tile);
    const bool is_floor = grid_kinds_in(world->grid, cells) & TILE_FLOOR;
    Destination destination = {.tile = tile, .is_floor = is_floor, .answer = DESTINATION_UNDECIDED};
    const World marked = is_floor ? *world : with_marker(arena, world, cells);
    if (terrain_too_big(marked.grid)) return destination;

    Outing *outing = NEW(arena, Outing);
    *outing = (Outing){.arena = arena,
                       .judgement = {.verdict = VERDICT_UNDECIDED,
                                     .arena = arena,
                                     .envelopes = envelopes,
                                     .envelope = envelope_of(envelopes, &world->physics),
                                     .terrain = terrain_make(arena, &marked),
                                     .unprovable = unmodelled}};
    destination.terrain = &outing->judgement.terrain;
    outing->target = (TargetTile){
        .real = world, .marked = &destination.terrain->world, .cells = cells, .is_floor = is_floor};

    add_errands(outing);
    if (outing->errands.count == 0) {
        const Tiles above = grid_at(world->grid, (Cell){cells.left, cells.top - 1});
        destination.answer = above & TILE_SOLID ? DESTINATION_IN_ROCK : DESTINATION_NO_ROOM;
    } else if (!step_appear_at(world, world->grid->spawn).wedged) {
        travel(outing, &destination);
    }
    return destination;
}
