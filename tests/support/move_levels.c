#include "support/move_levels.h"

#include <math.h>

typedef struct {
    Random *random;
    Physics physics;
    Grid *grid;
    int width, height; // in tiles
} Draft;

static double scaled(Draft *draft, double value, double low, double high) {
    return value * random_real(draft->random, low, high);
}

static bool sometimes(Draft *draft) {
    return random_percent(draft->random, 45);
}

static void add_steering(Draft *draft) {
    Physics *physics = &draft->physics;
    const double run = physics->run_speed;
    if (sometimes(draft)) physics->air_speed = scaled(draft, run, 0.5, 1.5);
    if (sometimes(draft)) physics->ground_brake = scaled(draft, run, 2, 30);
    if (sometimes(draft)) physics->turn_accel = scaled(draft, run, 4, 40);
    physics->has_air_brake = sometimes(draft);
    if (physics->has_air_brake && sometimes(draft)) physics->air_brake = scaled(draft, run, 1, 20);
    if (sometimes(draft))
        physics->ground_friction = pow(scaled(draft, 1, 0.8, 0.98), 60 / physics->tick_rate);
    if (sometimes(draft))
        physics->air_friction = pow(scaled(draft, 1, 0.85, 0.99), 60 / physics->tick_rate);
}

static void add_held_jump(Draft *draft) {
    Physics *physics = &draft->physics;
    const double rising_ticks = physics->jump_speed / physics->gravity * physics->tick_rate;
    physics->has_release_speed = sometimes(draft);
    if (physics->has_release_speed)
        physics->release_speed = scaled(draft, physics->jump_speed, 0, 1.1);
    if (!physics->has_release_speed || sometimes(draft))
        physics->jump_hold_ticks = 1 + (int)scaled(draft, rising_ticks, 0, 0.3);
}

static void give_a_dash(Draft *draft) {
    Physics *physics = &draft->physics;
    if (physics->dash.pool > 0) return;
    physics->dash.speed = scaled(draft, physics->run_speed, 1.5, 3);
    physics->dash.ticks = 1 + (int)scaled(draft, physics->tick_rate, 0.04, 0.14);
    physics->dash.cooldown_ticks = (int)scaled(draft, physics->tick_rate, 0, 0.4);
    physics->dash.pool = 1;
}

static void add_ground_refill(Draft *draft) {
    give_a_dash(draft);
    draft->physics.dash.ground_refill = true;
}

static void add_free_dash(Draft *draft) {
    give_a_dash(draft);
    draft->physics.dash.free = true;
    draft->physics.dash.pool = 1;
}

static void add_wall_jump(Draft *draft) {
    Physics *physics = &draft->physics;
    physics->wall_jump.speed = scaled(draft, physics->jump_speed, 0.6, 1.1);
    physics->wall_jump.push = scaled(draft, physics->run_speed, 0.6, 1.6);
    if (random_percent(draft->random, 70))
        physics->wall_jump.lock_ticks = (int)scaled(
            draft, physics->jump_speed / physics->gravity * physics->tick_rate, 0.1, 1.5);
}

static void add_wall_slide(Draft *draft) {
    draft->physics.wall_slide = scaled(draft, draft->physics.jump_speed, 0.1, 0.5);
}

static Cell any_tile(Draft *draft) {
    const int column = random_int(draft->random, 0, draft->width - 1);
    return (Cell){column, random_int(draft->random, 0, draft->height - 1)};
}

static Tiles tiles_of(const Draft *draft, Cell tile) {
    return grid_kinds_in(draft->grid, grid_cells_of(draft->grid, tile));
}

// An empty tile, most often one just above a floor.
static Cell free_tile(Draft *draft) {
    const bool floored = random_percent(draft->random, 75);
    Cell tile = any_tile(draft);
    for (int tries = 0; tries < 200; tries++, tile = any_tile(draft))
        if (!tiles_of(draft, tile) &&
            (!floored || (tiles_of(draft, (Cell){tile.column, tile.row + 1}) & TILE_FLOOR)))
            break;
    return tile;
}

// False if the tile is off the grid, near the spawn, or has something other than terrain.
static bool paint(Draft *draft, Cell tile, Tiles tiles, int link) {
    Grid *grid = draft->grid;
    const Box cells = grid_cells_of(grid, tile);
    const Cell spawn = grid_tile_of(grid, grid->spawn);
    const bool by_spawn = abs(tile.column - spawn.column) <= 1 && abs(tile.row - spawn.row) <= 1;
    if (by_spawn || !grid_holds(grid, (Cell){cells.left, cells.top}) ||
        (tiles_of(draft, tile) & ~(TILE_FLOOR | TILE_HAZARD)))
        return false;

    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++) {
            const int at = grid_index(grid, (Cell){column, row});
            grid->tiles[at] = tiles == TILE_ONE_WAY && row > cells.top ? TILE_EMPTY : tiles;
            grid->link_of[at] = (uint8_t)link;
            if (grid->doubts) grid->doubts[at] = 0;
        }
    return true;
}

static void paint_line(Draft *draft, Cell tile, Cell stride, int length, Tiles tiles, int link) {
    for (int i = 0; i < length; i++)
        paint(draft, (Cell){tile.column + i * stride.column, tile.row + i * stride.row}, tiles,
              link);
}

static const Cell UP = {0, -1}, ACROSS = {1, 0};

static void add_drop_through(Draft *draft) {
    draft->physics.drop_through = true;
    for (int count = random_int(draft->random, 2, 5); count > 0; count--) {
        const Cell tile = any_tile(draft);
        paint_line(draft, tile, ACROSS, random_int(draft->random, 2, 12), TILE_ONE_WAY, 0);
    }
}

static void add_ladders(Draft *draft) {
    if (sometimes(draft))
        draft->physics.climb_speed = scaled(draft, draft->physics.run_speed, 0.3, 1.3);
    for (int count = random_int(draft->random, 1, 4); count > 0; count--) {
        const Cell tile = free_tile(draft);
        paint_line(draft, tile, UP, random_int(draft->random, 1, 9), TILE_LADDER, 0);
    }
}

static void add_springs(Draft *draft) {
    draft->physics.spring_speed = scaled(draft, draft->physics.jump_speed, 0.7, 1.8);
    for (int count = random_int(draft->random, 1, 4); count > 0; count--) {
        const Cell tile = free_tile(draft);
        paint_line(draft, tile, ACROSS, random_int(draft->random, 1, 2), TILE_SPRING, 0);
    }
}

static int add_link(Draft *draft, Link link) {
    PUSH(arena, &draft->grid->links, link);
    return draft->grid->links.count - 1;
}

// Doors stand on a floor, lie flat, or wall off all of the level.
static void add_locks(Draft *draft) {
    draft->physics.edges[SIDE_TOP] = sometimes(draft) ? EDGE_WALL : draft->physics.edges[SIDE_TOP];
    for (int lock = random_int(draft->random, 0, 2); lock >= 0; lock--) {
        const int link = add_link(draft, (Link){.locks = 1U << lock});
        paint(draft, free_tile(draft), TILE_KEY, link);

        const Cell tile = free_tile(draft);
        const int shape = random_int(draft->random, 0, 3);
        if (shape < 2)
            paint_line(draft, (Cell){tile.column, draft->height - 1}, UP, draft->height, TILE_DOOR,
                       link);
        else
            paint_line(draft, tile, shape == 2 ? UP : ACROSS, random_int(draft->random, 1, 5),
                       TILE_DOOR, link);
    }
}

static Cell standing_cell(const Draft *draft, Cell tile) {
    const Box cells = grid_cells_of(draft->grid, tile);
    return (Cell){(cells.left + cells.right + 1) / 2, cells.bottom};
}

static void add_portals(Draft *draft) {
    for (int count = random_int(draft->random, 1, 3); count > 0; count--) {
        const Cell from = free_tile(draft), to = free_tile(draft);
        const bool two_way = sometimes(draft), press = sometimes(draft);
        const int there = add_link(draft, (Link){.exit = standing_cell(draft, to), .press = press});
        const int back =
            add_link(draft, (Link){.exit = standing_cell(draft, from), .press = press});

        if (!paint(draft, to, TILE_PORTAL_EXIT, back)) continue;
        if (!paint(draft, from, two_way ? TILE_PORTAL | TILE_PORTAL_EXIT : TILE_PORTAL, there) ||
            !two_way)
            continue;
        const Box cells = grid_cells_of(draft->grid, to);
        for (int row = cells.top; row <= cells.bottom; row++)
            for (int column = cells.left; column <= cells.right; column++)
                draft->grid->tiles[grid_index(draft->grid, (Cell){column, row})] |= TILE_PORTAL;
    }
}

static void add_moving_areas(Draft *draft) {
    for (int count = random_int(draft->random, 1, 2); count > 0; count--) {
        const Cell tile = free_tile(draft), stride = sometimes(draft) ? UP : ACROSS;
        paint_line(draft, tile, stride, random_int(draft->random, 1, 7), TILE_MOVING, 0);
    }
}

static const struct {
    const char *name;
    void (*add)(Draft *draft);
} TURNS[MOVE_TURNS] = {
    {"steering", add_steering},
    {"held jump", add_held_jump},
    {"ground refill", add_ground_refill},
    {"free dash", add_free_dash},
    {"drop through", add_drop_through},
    {"wall jump", add_wall_jump},
    {"wall slide", add_wall_slide},
    {"ladder", add_ladders},
    {"spring", add_springs},
    {"lock", add_locks},
    {"portal", add_portals},
    {"moving", add_moving_areas},
    {"mixed", NULL},
};

const char *turn_name(int turn) {
    return TURNS[turn % MOVE_TURNS].name;
}

World with_moves(Random *random, const World *world, int turn) {
    const int area = world->grid->width * world->grid->height;
    Grid *grid = NEW(arena, Grid);
    *grid = *world->grid;
    grid->tiles = COPY_ARRAY(arena, grid->tiles, area);
    if (grid->doubts) grid->doubts = COPY_ARRAY(arena, grid->doubts, area);
    grid->link_of = NEW_ARRAY(arena, uint8_t, area);

    const Cell size = grid_tile_of(grid, (Cell){grid->width, grid->height});
    Draft draft = {.random = random,
                   .physics = world->physics,
                   .grid = grid,
                   .width = size.column,
                   .height = size.row};
    turn %= MOVE_TURNS;
    for (int move = 0; move < MOVE_TURNS - 1; move++)
        if (move == turn || (!TURNS[turn].add && random_percent(random, 35)))
            TURNS[move].add(&draft);
    grid_top_ladders(grid);

    World changed = world_make(&draft.physics, grid);
    changed.floors_refill = world->floors_refill;
    return changed;
}
