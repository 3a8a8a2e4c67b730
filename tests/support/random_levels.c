#include "support/random_levels.h"

#include <math.h>

#include "base/number.h"

Physics skyline_physics(void) {
    return config_of("")->settings.physics;
}

int test_cases(int usual) {
    const char *scale = getenv("HOPLINT_TEST_SCALE");
    return usual * (scale ? (int)strtol(scale, NULL, 10) : 1);
}

static double pick(Random *random, const double *choices, int count) {
    return choices[random_int(random, 0, count - 1)];
}

static void random_sizes(Random *random, Physics *physics) {
    static const double TILES[] = {16, 16, 1, 0.8, 48, 50, 7.3},
                        SHARES[] = {0.3, 0.6, 0.75, 0.8, 1, 1, 1.25, 1.5};
    physics->tile.width = pick(random, TILES, COUNT_OF(TILES));
    physics->tile.height =
        physics->tile.width * (random_percent(random, 25) ? random_real(random, 0.5, 1.6) : 1);
    physics->hitbox.width = physics->tile.width * pick(random, SHARES, COUNT_OF(SHARES));
    physics->hitbox.height = physics->tile.height * pick(random, SHARES, COUNT_OF(SHARES));
    for (int side = 0; side < SIDE_COUNT; side++) {
        const double tile = side % 2 ? physics->tile.width : physics->tile.height;
        physics->hazard_inset[side] =
            random_percent(random, 20) ? tile * random_real(random, 0, 0.45) : 0;
        if (random_percent(random, 30))
            physics->edges[side] = (Edge)random_int(random, EDGE_WALL, EDGE_KILL);
    }
    if (physics->edges[SIDE_BOTTOM] == EDGE_OPEN) physics->edges[SIDE_BOTTOM] = EDGE_WALL;
}

Physics random_physics(Random *random) {
    static const double RATES[] = {30, 50, 60, 60, 60, 120, 240};
    Physics physics = skyline_physics();
    random_sizes(random, &physics);
    const bool fast = random_percent(random, 12); // over a tile a tick
    const double rate = physics.tick_rate = fast ? 30 : pick(random, RATES, COUNT_OF(RATES));
    const double rise = physics.tile.height * random_real(random, 1.2, 4.8),
                 seconds = fast ? random_real(random, 0.07, 0.12) : random_real(random, 0.18, 0.7);
    physics.jump_speed = 2 * rise / seconds;
    physics.gravity = physics.jump_speed / seconds;
    physics.run_speed =
        physics.tile.width * random_real(random, 1.2, 3.5) / seconds * (fast ? 1.5 : 1);
    physics.ground_accel =
        random_percent(random, 40) ? INFINITY : physics.run_speed * random_real(random, 3, 20);
    physics.air_accel =
        random_percent(random, 40) ? INFINITY : physics.run_speed * random_real(random, 3, 15);
    physics.air_drag = physics.run_speed * random_real(random, 2, 12);
    physics.fall_gravity =
        random_percent(random, 30) ? physics.gravity * random_real(random, 0.6, 2) : 0;
    physics.max_fall =
        random_percent(random, 40) ? INFINITY : physics.jump_speed * random_real(random, 0.5, 1.5);
    physics.jump_cut = random_percent(random, 40) ? 1 : random_real(random, 0, 0.8);
    physics.takeoff_gravity = random_percent(random, 50);
    physics.coyote_ticks =
        random_percent(random, 50) ? 0 : (int)(rate * random_real(random, 0, 0.12));
    physics.air_jumps = random_percent(random, 25) ? random_int(random, 1, 2) : 0;
    physics.dash.speed = physics.run_speed * random_real(random, 0.9, 3);
    physics.dash.ticks = 1 + (int)(rate * random_real(random, 0.02, 0.14));
    physics.dash.cooldown_ticks = (int)(rate * random_real(random, 0, 0.2));
    physics.dash.pool = random_int(random, 1, 3);
    if (random_percent(random, 50)) physics.dash = (Dash){0};
    assert_null(physics_fault(&physics));
    return physics;
}

// Every position is a whole number, as in games that count in pixels and frames.
static void use_whole_pixels(Random *random, Physics *physics) {
    const double rate = physics->tick_rate = 60;
    physics->tile = (Size){16, 16};
    physics->hitbox.width = random_int(random, 6, 16);
    physics->hitbox.height = random_int(random, 6, 20);
    physics->run_speed = rate * random_int(random, 1, 5);
    physics->ground_accel = physics->air_accel = INFINITY;
    physics->gravity = rate * rate;
    physics->fall_gravity = 0;
    physics->jump_speed = rate * random_int(random, 7, 12);
    physics->max_fall = rate * random_int(random, 4, 16);
    physics->coyote_ticks = random_int(random, 0, 6);
}

Physics harsh_physics(Random *random) {
    Physics physics = random_physics(random);
    if (random_percent(random, 25)) use_whole_pixels(random, &physics);

    if (random_percent(random, 70)) {
        physics.dash.speed = physics.run_speed * random_real(random, 0.5, 8);
        physics.dash.ticks = random_int(random, 1, 20);
        physics.dash.cooldown_ticks = random_int(random, 0, 10);
        physics.dash.pool = random_int(random, 1, 3);
    }
    if (random_percent(random, 50)) {
        physics.air_accel = physics.run_speed * random_real(random, 0.5, 6);
        physics.air_drag = physics.run_speed * random_real(random, 0.5, 30);
    }

    // Thin hazards, which a small hitbox can pass in one tick.
    const bool thin = random_percent(random, 40);
    for (int side = 0; side < SIDE_COUNT; side++) {
        const double tile = side % 2 ? physics.tile.width : physics.tile.height;
        physics.hazard_inset[side] = thin ? tile * random_real(random, 0.2, 0.49) : 0;
    }
    assert_null(physics_fault(&physics));
    return physics;
}

static void fill(Grid *grid, Box box, Tiles tiles) {
    for (int row = max_int(box.top, 0); row <= min_int(box.bottom, grid->height - 1); row++)
        for (int column = max_int(box.left, 0); column <= min_int(box.right, grid->width - 1);
             column++)
            grid->tiles[row * grid->width + column] = tiles;
}

// Clears room for the hitbox, and stands the marker on a small platform.
static Cell stand(Grid *grid, Random *random, int left, int right, Tiles marker) {
    const Cell cell = {random_int(random, left, right), random_int(random, 2, grid->height - 2)};
    fill(grid, (Box){cell.column - 1, cell.column + 1, cell.row - 1, cell.row}, TILE_EMPTY);
    fill(grid, (Box){cell.column - 1, cell.column + 1, cell.row + 1, cell.row + 1}, TILE_SOLID);
    grid->tiles[grid_index(grid, cell)] = marker;
    return cell;
}

Grid *random_grid(Random *random, const Physics *physics) {
    Grid *grid = NEW(arena, Grid);
    // Drawn apart: the order of a call's arguments differs between compilers.
    const int height = random_int(random, 8, 14);
    *grid = grid_make(arena, random_int(random, 18, 34), height);
    if (random_percent(random, 35))
        fill(grid, (Box){0, grid->width, grid->height - 1, grid->height - 1}, TILE_SOLID);
    if (random_percent(random, 25)) fill(grid, (Box){0, grid->width, 0, 0}, TILE_SOLID);
    for (int pieces = random_int(random, 2, 14); pieces > 0; pieces--) {
        const int x = random_int(random, 0, grid->width - 1),
                  y = random_int(random, 1, grid->height - 1), kind = random_int(random, 0, 9);
        if (kind < 4)
            fill(grid, (Box){x, x + random_int(random, 0, 5), y, y + random_int(random, 0, 1)},
                 TILE_SOLID);
        else if (kind < 7)
            fill(grid, (Box){x, x + random_int(random, 0, 1), y - random_int(random, 1, 7), y + 2},
                 TILE_SOLID);
        else
            fill(grid, (Box){x, x + random_int(random, 0, 3), y, y},
                 kind == 7 ? TILE_ONE_WAY : TILE_HAZARD);
    }
    if (random_percent(random, 40)) stand(grid, random, 7, grid->width - 8, TILE_CHECKPOINT);
    stand(grid, random, grid->width - 5, grid->width - 2, TILE_GOAL);
    grid->spawn = stand(grid, random, 1, 4, TILE_SPAWN);
    const World world = world_make(physics, grid);
    assert_false(step_appear_at(&world, grid->spawn).wedged);
    return grid;
}

Grid *cluttered_grid(Random *random, const Physics *physics) {
    static const Tiles KINDS[] = {TILE_SOLID, TILE_ONE_WAY, TILE_ONE_WAY, TILE_HAZARD, TILE_PICKUP};
    Grid *grid = random_grid(random, physics);
    for (int at = 0; at < grid->width * grid->height; at++)
        if (!grid->tiles[at] && random_percent(random, 10))
            grid->tiles[at] = KINDS[random_int(random, 0, COUNT_OF(KINDS) - 1)];
    return grid;
}

Grid *mirror_grid(const Grid *grid) {
    Grid *mirror = NEW(arena, Grid);
    *mirror = grid_make(arena, grid->width, grid->height);
    for (int i = 0; i < grid->width * grid->height; i++)
        mirror->tiles[i] =
            grid_at(grid, (Cell){grid->width - 1 - i % grid->width, i / grid->width});
    mirror->spawn = (Cell){grid->width - 1 - grid->spawn.column, grid->spawn.row};
    return mirror;
}

Physics mirror_physics(Physics physics) {
    Physics mirror = physics;
    for (int side = SIDE_RIGHT; side <= SIDE_LEFT; side += 2) {
        mirror.edges[side] = physics.edges[SIDE_COUNT - side];
        mirror.hazard_inset[side] = physics.hazard_inset[SIDE_COUNT - side];
    }
    return mirror;
}

const char *draw_grid(const Grid *grid) {
    Buffer text = {.arena = arena};
    for (int i = 0; i < grid->width * grid->height; i++)
        buffer_printf(&text, "%c%s", legend_default_character(grid->tiles[i]),
                      (i + 1) % grid->width ? "" : "\n");
    return buffer_text(&text);
}

Buttons mash(Masher *masher, const Physics *physics) {
    if (masher->ticks_left-- > 0) return masher->buttons;
    Random *random = masher->random;
    const int roll = random_int(random, 0, 9),
              rising_ticks = (int)(physics->jump_speed / physics->gravity * physics->tick_rate);
    masher->buttons = roll < 6 ? BUTTON_RIGHT : (roll < 9 ? BUTTON_LEFT : 0);
    if (random_percent(random, 55)) masher->buttons |= BUTTON_JUMP;
    if (random_percent(random, 15)) masher->buttons |= BUTTON_DASH;
    if (masher->climbs && random_percent(random, 45)) {
        masher->buttons |= random_percent(random, 55) ? BUTTON_UP : BUTTON_DOWN;
        if (random_percent(random, 50)) masher->buttons &= BUTTON_UP | BUTTON_DOWN;
    }
    masher->ticks_left = random_int(random, 0, random_int(random, 0, rising_ticks + 2));
    return masher->buttons;
}
