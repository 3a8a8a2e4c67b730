// Follow one cell of the hitbox's bottom row, and keep to its column until the hitbox has left it.
// That cell moves by sides, never through a solid, and never down into a floor. Each cell holds the
// most that a player there may have left: of rows to rise, and of travel to the side.
#include "bound/coarse_flood.h"

#include <math.h>

#include "bound/coarse_limits.h"
#include "bound/supported_moves.h"
#include "terrain/hop.h"

enum { MOST_LIFT = 200, CELLS_PER_TICK = 4 };
enum { NOT_FOLLOWED = TILE_LADDER | TILE_SPRING | TILE_PORTAL | TILE_DOOR | TILE_MOVING };

// What is left of a hop. All zeros where the flood has not been.
typedef struct {
    uint16_t travel; // 1 more than there is
    uint8_t lift;
    uint8_t coyote_rows;
    bool queued;
} Spare;

struct CoarseFlood {
    Arena *arena;
    const Terrain *terrain;
    const World *world;
    int64_t *meter;

    // The outermost columns stand for all beyond them. Nothing comes back from past the rows.
    Box extent;
    int32_t head_rows;            // that the hitbox always takes up, above the feet
    int32_t reach_up, reach_side; // the most cells that it can overlap, beyond the one followed
    int32_t step_rows;            // the most that one step up crosses

    CoarseLimits limits;
    int32_t limits_sp;
    Spare *cells;
    Cells flooded, queue;
    int32_t next_in_queue;

    bool *has_place;
    Indexes places;
    int32_t places_given;
    Possibilities found;
    int64_t visits; // not yet on the meter
};

CoarseFlood *coarse_flood_new(Arena *arena, const Terrain *terrain, const World *world,
                              int64_t *meter) {
    if (!moves_within(terrain_moves(terrain, world), COARSE_MOVES)) return NULL;
    if ((terrain->kinds & TILE_LADDER) && world->climb_speed > controller_top_speed(world))
        return NULL;
    const CoarseLimits limits = coarse_limits_of(world, 0);
    const int32_t lift = limits.jump_lift + limits.air_lift;
    if (lift > MOST_LIFT || limits.coyote_rows > MOST_LIFT) return NULL;

    const double rows = world->down.size / world->down.tile;
    const double columns = world->across.size / world->across.tile;
    const int32_t reach_up = (int32_t)ceil(rows + 1e-6);
    const Box extent = {.left = -1,
                        .right = world->grid->width,
                        .top = -1 - lift,
                        .bottom = world->grid->height + reach_up + lift +
                                  grid_unmodelled_reach(world->grid)};
    const int32_t area = (extent.right - extent.left + 1) * (extent.bottom - extent.top + 1);

    CoarseFlood *flood = NEW(arena, CoarseFlood);
    *flood = (CoarseFlood){
        .arena = arena,
        .terrain = terrain,
        .world = world,
        .extent = extent,
        .head_rows = max_int((int32_t)ceil(rows - 1e-6) - 1, 0),
        .reach_up = reach_up,
        .reach_side = (int32_t)ceil(columns + 1e-6),
        .step_rows = (int32_t)ceil(world->physics.step_up / world->down.tile * (1 + 1e-6)),
        .limits = limits,
        .cells = NEW_ARRAY(arena, Spare, area),
        .has_place = NEW_ARRAY(arena, bool, terrain->places.count)};
    flood->meter = meter;
    return flood;
}

static Spare *spare_at(const CoarseFlood *flood, Cell cell) {
    const Box *extent = &flood->extent;
    const int32_t width = extent->right - extent->left + 1;
    return &flood->cells[(cell.row - extent->top) * width + cell.column - extent->left];
}

void coarse_flood_clear(CoarseFlood *flood, int32_t sp) {
    FOR_EACH (const Cell, cell, &flood->flooded)
        *spare_at(flood, *cell) = (Spare){0};
    FOR_EACH (const int32_t, place, &flood->places)
        flood->has_place[*place] = false;
    flood->flooded.count = flood->queue.count = flood->places.count = 0;
    flood->next_in_queue = flood->places_given = 0;
    flood->found = 0;

    if (sp != flood->limits_sp) flood->limits = coarse_limits_of(flood->world, sp);
    flood->limits_sp = sp;
}

static Tiles tiles_at(const CoarseFlood *flood, Cell cell) {
    const Grid *grid = flood->world->grid;
    if (!grid_holds(grid, cell)) return world_at(flood->world, cell);
    return grid->doubts ? grid_sure_at(grid, cell) : grid->tiles[grid_index(grid, cell)];
}

static void add_place(CoarseFlood *flood, int32_t place) {
    if (flood->has_place[place]) return;
    flood->has_place[place] = true;
    PUSH(flood->arena, &flood->places, place);
}

// Touches what the hitbox may overlap to one side of the cell. It has no solid inside it, so each
// column is taken in no higher than the one before.
static void touch_side(CoarseFlood *flood, Cell feet, int32_t heading) {
    int32_t top = feet.row - flood->reach_up;
    for (int32_t i = 0; i <= flood->reach_side; i++)
        for (Cell cell = {feet.column + i * heading, feet.row}; cell.row >= top; cell.row--) {
            const Tiles tiles = tiles_at(flood, cell);
            if (tiles == TILE_EMPTY && !(flood->terrain->doubts & DOUBT_GOAL)) continue;
            if (tiles & TILE_SOLID) {
                top = cell.row + 1;
                break;
            }

            if (tiles & TILE_HAZARD) flood->found |= MAY_DIE;
            const int32_t marker = terrain_marker_at(flood->terrain, cell);
            if (marker != NONE) add_place(flood, marker);
        }
}

static bool may_pass_an_edge(const CoarseFlood *flood, Cell cell) {
    const Edge *edges = flood->world->physics.edges;
    return cell.row >= flood->world->grid->height ||
           (cell.row < 0 && edges[SIDE_TOP] == EDGE_KILL) ||
           (cell.column == flood->extent.left && edges[SIDE_LEFT] == EDGE_KILL) ||
           (cell.column == flood->extent.right && edges[SIDE_RIGHT] == EDGE_KILL);
}

// Whether the hitbox may come within `reach` cells of one of these kinds.
static bool is_near(const CoarseFlood *flood, Cell cell, Tiles kinds, int32_t reach) {
    if (!(flood->terrain->kinds & kinds)) return false;
    const int32_t side = flood->reach_side + reach;
    const Box near = {.left = cell.column - side,
                      .right = cell.column + side,
                      .top = cell.row - flood->reach_up - reach,
                      .bottom = cell.row + reach};
    return world_tiles(flood->world, near) & kinds;
}

// The positions at which the hitbox overlaps a column, with room for rounding.
static Span positions_in(const CoarseFlood *flood, int32_t column) {
    const Axis *across = &flood->world->across;
    const double rounding = axis_rounding(across);
    Span x = {column * across->tile - across->size - rounding,
              (column + 1) * across->tile + rounding};
    if (column == flood->extent.left) x.low = -INFINITY;
    if (column == flood->extent.right) x.high = INFINITY;
    return x;
}

// The same for the feet in a row.
static Span heights_in(const CoarseFlood *flood, int32_t row) {
    const Axis *down = &flood->world->down;
    const double rounding = axis_rounding(down);
    return (Span){row * down->tile - down->size - rounding,
                  (row + 1) * down->tile - down->size + rounding};
}

// Whether a player who stands on a surface may be followed in this column: no wall lies between.
static bool stands_in(const CoarseFlood *flood, const Place *surface, int32_t column) {
    const Axis *across = &flood->world->across;
    const int32_t first = min_int(axis_first(across, surface->x.low), flood->extent.right);
    const int32_t last = max_int(axis_last(across, surface->x.high), flood->extent.left);
    return first <= column && column <= last;
}

static void land(CoarseFlood *flood, Cell cell) {
    const Terrain *terrain = flood->terrain;
    const int32_t row = cell.row + 1;
    if (row < 0 || row > flood->world->grid->height) return;
    const int32_t end = terrain_row(terrain, row)->end_surface;
    if (terrain_row(terrain, row)->first_surface == end) return;

    const Span x = positions_in(flood, cell.column);
    for (int32_t at = terrain_seek(terrain, row, x.low);
         at < end && terrain_place(terrain, at)->x.low <= x.high; at++)
        if (stands_in(flood, terrain_place(terrain, at), cell.column)) add_place(flood, at);
}

static void look_around(CoarseFlood *flood, Cell cell) {
    touch_side(flood, cell, -1);
    touch_side(flood, cell, 1);
    land(flood, cell);

    const int32_t edge_goal = flood->terrain->edge_goal;
    if (edge_goal != NONE && world_may_finish(flood->world, positions_in(flood, cell.column),
                                              heights_in(flood, cell.row)))
        add_place(flood, edge_goal);
    if (may_pass_an_edge(flood, cell)) flood->found |= MAY_DIE;
    if (!(flood->found & MAY_LEAVE_MODEL) &&
        is_near(flood, cell, TILE_UNMODELLED, grid_unmodelled_reach(flood->world->grid)))
        flood->found |= MAY_LEAVE_MODEL;
    if (!(flood->found & MAY_OUTRUN_FLOOD) && is_near(flood, cell, NOT_FOLLOWED, 1))
        flood->found |= MAY_OUTRUN_FLOOD;
}

static bool has_room(const CoarseFlood *flood, Cell feet) {
    for (int32_t row = feet.row; row >= feet.row - flood->head_rows; row--)
        if (tiles_at(flood, (Cell){feet.column, row}) & TILE_SOLID) return false;
    return true;
}

static void enter(CoarseFlood *flood, Cell cell, Spare spare) {
    const Box *extent = &flood->extent;
    assert(cell.row >= extent->top);
    if (spare.travel == 0) return;
    if (cell.column < extent->left || cell.column > extent->right || cell.row > extent->bottom)
        return;

    Spare *known = spare_at(flood, cell);
    if (known->travel >= spare.travel && known->lift >= spare.lift &&
        known->coyote_rows >= spare.coyote_rows)
        return;
    if (known->travel == 0) {
        if (!has_room(flood, cell)) return;
        PUSH(flood->arena, &flood->flooded, cell);
        look_around(flood, cell);
    }

    known->travel = (uint16_t)max_int(known->travel, spare.travel);
    known->lift = (uint8_t)max_int(known->lift, spare.lift);
    known->coyote_rows = (uint8_t)max_int(known->coyote_rows, spare.coyote_rows);
    if (!known->queued) PUSH(flood->arena, &flood->queue, cell);
    known->queued = true;
}

// Travel that has once been too much to count is never used up.
static uint16_t add_travel(int32_t travel, int32_t change) {
    if (travel == COARSE_ENDLESS) return COARSE_ENDLESS;
    return (uint16_t)clamp_int(travel + change, 0, COARSE_ENDLESS);
}

// A fall ends the jump under way, and leaves only those not yet begun.
static Spare after_falling(const CoarseLimits *limits, Spare spare) {
    const int32_t whole_jumps = spare.lift - spare.lift % limits->jump_lift;
    const int32_t lift = spare.coyote_rows > 0 ? limits->jump_lift + limits->air_lift
                                               : min_int(whole_jumps, limits->air_lift);
    return (Spare){.travel = add_travel(spare.travel, limits->travel_per_row),
                   .lift = (uint8_t)lift,
                   .coyote_rows = (uint8_t)max_int(spare.coyote_rows - 1, 0)};
}

static Spare whole_hop(const CoarseLimits *limits, int32_t first_lift) {
    return (Spare){.travel = add_travel(limits->travel, 1),
                   .lift = (uint8_t)(first_lift + limits->air_lift),
                   .coyote_rows = (uint8_t)limits->coyote_rows};
}

static bool has_ledge_near(const CoarseFlood *flood, Cell cell) {
    const Grid *grid = flood->world->grid;
    for (int32_t side = -flood->reach_side - 1; side <= flood->reach_side + 1; side++)
        if ((grid_at(grid, (Cell){cell.column + side, cell.row}) & TILE_SOLID) &&
            !(grid_at(grid, (Cell){cell.column + side, cell.row - 1}) & TILE_SOLID))
            return true;
    return false;
}

// A step up costs no lift, and what is left of the hop goes no farther than a whole one.
static void step_up(CoarseFlood *flood, Cell cell, Spare spare) {
    spare.travel = whole_hop(&flood->limits, 0).travel;
    for (int32_t row = cell.row; row > cell.row - flood->step_rows; row--) {
        const Cell above = {cell.column, row - 1};
        if (tiles_at(flood, above) & TILE_SOLID) return;
        if (has_ledge_near(flood, (Cell){cell.column, row})) enter(flood, above, spare);
    }
}

// Whether the hitbox may overlap something that takes a floor's standing room from the engine, and
// that may not be there.
static bool may_overlap_doubt(const CoarseFlood *flood, Cell feet, Span x) {
    for (int32_t at = max_int(feet.row - flood->reach_up, 0); at <= feet.row; at++) {
        const TerrainRow *row = terrain_row(flood->terrain, at);
        if (spans_meet(&row->loose_solid, x)) return true;
        if ((row->doubts & DOUBT_HAZARD) && spans_meet(&row->hazard, x)) return true;
    }
    return false;
}

// Among doubtful cells the player may stand where there is no surface, so a hop starts here and
// now.
static void perch(CoarseFlood *flood, Cell cell) {
    const Terrain *terrain = flood->terrain;
    const int32_t height = terrain->world.grid->height;
    const Span x = positions_in(flood, cell.column);
    const Spare hop = whole_hop(&flood->limits, flood->limits.jump_lift);
    if (cell.row < -1 || cell.row > height + flood->step_rows) return;

    if (cell.row < height && spans_meet(&terrain_row(terrain, cell.row + 1)->floor, x) &&
        may_overlap_doubt(flood, cell, x))
        enter(flood, cell, hop);

    for (int32_t row = cell.row + 1; row >= max_int(cell.row - flood->step_rows, 0); row--) {
        if (row <= cell.row && (tiles_at(flood, (Cell){cell.column, row}) & TILE_SOLID)) return;
        if (row >= height || !spans_meet(&terrain_row(terrain, row)->loose_floor, x)) continue;
        enter(flood, (Cell){cell.column, min_int(row, cell.row)}, hop);
        enter(flood, (Cell){cell.column, row - 1}, hop);
    }
}

static void spread_from(CoarseFlood *flood, Cell cell) {
    spare_at(flood, cell)->queued = false;
    const Spare spare = *spare_at(flood, cell);

    Spare aside = spare;
    aside.travel = add_travel(spare.travel, -COARSE_COLUMN);
    enter(flood, (Cell){cell.column - 1, cell.row}, aside);
    enter(flood, (Cell){cell.column + 1, cell.row}, aside);

    // Were a rise free, the flood would gain travel for ever by going up and down.
    if (spare.lift > 0)
        enter(flood, (Cell){cell.column, cell.row - 1},
              (Spare){.travel = add_travel(spare.travel, -flood->limits.travel_per_row),
                      .lift = (uint8_t)(spare.lift - 1)});

    const Cell below = {cell.column, cell.row + 1};
    if (!(tiles_at(flood, below) & (flood->world->physics.drop_through ? TILE_SOLID : TILE_FLOOR)))
        enter(flood, below, after_falling(&flood->limits, spare));

    if (flood->step_rows > 0) step_up(flood, cell, spare);
    if (flood->terrain->doubts & ~DOUBT_GOAL) perch(flood, cell);
}

void coarse_flood_start(CoarseFlood *flood, int32_t place) {
    const CoarseLimits *limits = &flood->limits;
    const Place *start = terrain_place(flood->terrain, place);

    // A player can use these from where there is no room to appear, so no cell stands for them.
    if (start->kind & NOT_FOLLOWED) {
        flood->found |= MAY_OUTRUN_FLOOD;
        return;
    }

    if (!terrain_is_surface(flood->terrain, place)) {
        const State state = step_appear_at(flood->world, terrain_marker_cell(start));
        const Cell feet = {hop_column_under(flood->world, state.x),
                           axis_last(&flood->world->down, state.y)};

        // A floor is no surface where the player overlaps a hazard, but can be jumped from at once.
        Spare at_rest = whole_hop(limits, state.motion.grounded ? limits->jump_lift : 0);
        if (!state.motion.grounded) at_rest.coyote_rows = 0;
        enter(flood, feet, at_rest);
        return;
    }

    const Spare spare = whole_hop(limits, limits->ground_lift);
    const Axis *across = &flood->world->across;
    const Box *extent = &flood->extent;
    const int32_t first = clamp_int(axis_first(across, start->x.low), extent->left, extent->right);
    const int32_t last = clamp_int(axis_last(across, start->x.high), first, extent->right);
    for (int32_t column = first; column <= last; column++)
        enter(flood, (Cell){column, start->row - 1}, spare);
}

int32_t coarse_flood_next(CoarseFlood *flood) {
    while (flood->places_given == flood->places.count &&
           flood->next_in_queue < flood->queue.count) {
        spread_from(flood, flood->queue.items[flood->next_in_queue++]);
        flood->visits++;
    }

    // Drop the part of the queue that is done, once that is most of it.
    const int32_t waiting = flood->queue.count - flood->next_in_queue;
    if (flood->next_in_queue > waiting) {
        memmove(flood->queue.items, flood->queue.items + flood->next_in_queue,
                (size_t)waiting * sizeof(Cell));
        flood->queue.count = waiting;
        flood->next_in_queue = 0;
    }

    *flood->meter += flood->visits / CELLS_PER_TICK;
    flood->visits %= CELLS_PER_TICK;
    if (flood->places_given == flood->places.count) return NONE;
    return flood->places.items[flood->places_given++];
}

Possibilities coarse_flood_found(const CoarseFlood *flood) {
    return flood->found;
}

const Indexes *coarse_flood_places(const CoarseFlood *flood) {
    return &flood->places;
}
