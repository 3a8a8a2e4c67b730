#include "support/recordings.h"

typedef struct {
    Random *random;
    bool round;
} Drawing;

// Two digits, if the game has round numbers.
static double draw(const Drawing *drawing, double unit, double low, double high) {
    const double value = unit * random_real(drawing->random, low, high);
    return drawing->round ? strtod(text_format(arena, "%.1e", value), NULL) : value;
}

static bool chance(const Drawing *drawing, int percent) {
    return random_percent(drawing->random, percent);
}

static int draw_ticks(const Drawing *drawing, const Physics *physics, double low, double high) {
    return (int)ceil(physics->tick_rate * random_real(drawing->random, low, high));
}

static void draw_steering(const Drawing *drawing, Physics *physics) {
    const double run = physics->run_speed = draw(drawing, physics->tile.width, 5, 13);
    physics->ground_accel = chance(drawing, 25) ? INFINITY : draw(drawing, run, 3, 20);
    physics->air_accel = chance(drawing, 25) ? INFINITY : draw(drawing, run, 2, 15);
    physics->air_drag = draw(drawing, run, 2, 12);
    if (chance(drawing, 25)) physics->air_speed = draw(drawing, run, 0.6, 1.3);
    if (chance(drawing, 30)) physics->ground_brake = draw(drawing, run, 3, 25);
    if (chance(drawing, 20)) physics->turn_accel = draw(drawing, run, 10, 40);
    physics->has_air_brake = chance(drawing, 30);
    if (physics->has_air_brake) physics->air_brake = draw(drawing, run, 0, 8);
    if (chance(drawing, 20)) physics->ground_friction = draw(drawing, 1, 0.75, 0.97);
    if (chance(drawing, 20)) physics->air_friction = draw(drawing, 1, 0.85, 0.99);
}

static void draw_jump(const Drawing *drawing, Physics *physics) {
    const double seconds = random_real(drawing->random, 0.22, 0.55);
    const double jump = draw(drawing, 2 * physics->tile.height / seconds, 1.8, 4.5);
    physics->jump_speed = jump;
    physics->gravity = draw(drawing, jump / seconds, 1, 1);
    if (chance(drawing, 30)) physics->fall_gravity = draw(drawing, physics->gravity, 1.1, 2);
    physics->max_fall = chance(drawing, 40) ? INFINITY : draw(drawing, jump, 0.6, 1.4);
    physics->has_release_speed = chance(drawing, 25);
    if (physics->has_release_speed) physics->release_speed = draw(drawing, jump, 0.1, 0.6);
    physics->jump_cut =
        physics->has_release_speed || chance(drawing, 40) ? 1 : draw(drawing, 1, 0.1, 0.8);
    if (chance(drawing, 20)) physics->jump_hold_ticks = draw_ticks(drawing, physics, 0.04, 0.2);
    physics->takeoff_gravity = chance(drawing, 50);
    physics->coyote_ticks = chance(drawing, 50) ? draw_ticks(drawing, physics, 0.02, 0.15) : 0;
    if (chance(drawing, 25)) physics->air_jumps = random_int(drawing->random, 1, 2);
}

static void draw_moves(const Drawing *drawing, Physics *physics) {
    physics->dash = (Dash){0};
    if (chance(drawing, 40)) {
        physics->dash.speed = draw(drawing, physics->run_speed, 1.5, 3);
        physics->dash.ticks = draw_ticks(drawing, physics, 0.06, 0.2);
        physics->dash.cooldown_ticks = draw_ticks(drawing, physics, 0, 0.5);
        physics->dash.free = chance(drawing, 30);
        physics->dash.pool = physics->dash.free ? 1 : random_int(drawing->random, 1, 3);
        physics->dash.ground_refill = chance(drawing, 50);
    }
    if (chance(drawing, 25)) {
        physics->wall_jump.speed = draw(drawing, physics->jump_speed, 0.7, 1.1);
        physics->wall_jump.push = draw(drawing, physics->run_speed, 0.7, 1.6);
        physics->wall_jump.lock_ticks = draw_ticks(drawing, physics, 0, 0.2);
    }
    if (chance(drawing, 25)) physics->wall_slide = draw(drawing, physics->jump_speed, 0.1, 0.4);
}

Physics recorded_physics(Random *random) {
    static const double TILES[] = {8, 16, 16, 16, 24, 32, 48}, RATES[] = {30, 50, 60, 60, 60, 120};
    const Drawing drawing = {.random = random, .round = random_percent(random, 50)};
    Physics physics = skyline_physics();
    physics.tick_rate = RATES[random_int(random, 0, COUNT_OF(RATES) - 1)];
    const double tile = TILES[random_int(random, 0, COUNT_OF(TILES) - 1)];
    physics.tile = (Size){tile, tile};
    physics.hitbox.width = round(tile * random_real(random, 0.5, 1.1));
    physics.hitbox.height = round(tile * random_real(random, 0.6, 1.9));

    draw_steering(&drawing, &physics);
    draw_jump(&drawing, &physics);
    draw_moves(&drawing, &physics);
    assert_null(physics_fault(&physics));
    return physics;
}

static void fill(Grid *grid, Box box, Tiles tiles) {
    for (Cell cell = {.row = box.top}; cell.row <= box.bottom; cell.row++)
        for (cell.column = box.left; cell.column <= box.right; cell.column++)
            if (grid_holds(grid, cell)) grid->tiles[grid_index(grid, cell)] = tiles;
}

Grid *recorded_room(Random *random, Physics *physics) {
    enum { WIDTH = 40, HEIGHT = 16, FLOOR = HEIGHT - 1 };
    Grid *grid = NEW(arena, Grid);
    *grid = grid_make(arena, WIDTH, HEIGHT);
    for (int pieces = random_int(random, 8, 16); pieces > 0; pieces--) {
        const int x = random_int(random, 1, WIDTH - 2), kind = random_int(random, 0, 9);
        const int y = random_int(random, 5, FLOOR - 2), size = random_int(random, 0, 4);
        if (kind < 7)
            fill(grid, (Box){x, x + size + 1, y, y}, kind < 5 ? TILE_SOLID : TILE_ONE_WAY);
        else
            fill(grid, (Box){x, x + size / 2, FLOOR - 1 - size / 2, FLOOR}, TILE_SOLID);
    }

    if (random_percent(random, 20)) {
        physics->climb_speed = round(physics->run_speed * random_real(random, 0.3, 0.9));
        physics->spring_speed = round(physics->jump_speed * random_real(random, 1.1, 1.6));
        for (int x = 5; x < WIDTH; x += 10) {
            fill(grid, (Box){x, x, FLOOR - 6, FLOOR}, TILE_LADDER);
            fill(grid, (Box){x + 3, x + 3, FLOOR - 1, FLOOR}, TILE_SPRING);
        }
        grid_top_ladders(grid);
    }

    grid->spawn = (Cell){12, FLOOR - 1};
    fill(grid, (Box){11, 13, FLOOR - 3, FLOOR}, TILE_EMPTY);
    fill(grid, (Box){12, 12, FLOOR - 1, FLOOR}, TILE_SPAWN);
    fill(grid, (Box){0, WIDTH, FLOOR, FLOOR}, TILE_SOLID);
    fill(grid, (Box){0, 0, 0, FLOOR}, TILE_SOLID);
    fill(grid, (Box){WIDTH - 1, WIDTH - 1, 0, FLOOR}, TILE_SOLID);
    return grid;
}

Trace recorded_play(Random *random, const World *world, int ticks, bool whole_pixels) {
    const Size hitbox = world->physics.hitbox;
    const double across = hitbox.width * random_int(random, 0, 2) / 2;
    const double down = hitbox.height * random_int(random, 0, 2) / 2;
    const bool y_up = random_percent(random, 50);
    State state = step_spawn(arena, world);
    if (random_percent(random, 25)) {
        // At the top left of its tile, and not yet on the ground.
        state.x -= (world->physics.tile.width - hitbox.width) / 2;
        state.y -= max_real(world->physics.tile.height - hitbox.height, 0);
        state.motion = controller_at_rest(world);
    }

    Trace trace = {.name = "play.csv"};
    Masher masher = {.random = random, .climbs = world->physics.climb_speed > 0};
    while (trace.ticks.count < ticks && state.status == STATUS_ALIVE) {
        TraceTick tick = {.buttons = mash(&masher, &world->physics)};
        step_advance(world, &state, tick.buttons);
        tick.x = state.x + across;
        tick.y = y_up ? 1000 - (state.y + down) : state.y + down;
        if (whole_pixels) {
            tick.x = round(tick.x);
            tick.y = round(tick.y);
        }
        PUSH(arena, &trace.ticks, tick);
    }
    return trace;
}

Evidence recorded_evidence(const World *world, Trace trace) {
    Physics *settings = NEW(arena, Physics);
    *settings = skyline_physics();
    settings->tile = world->physics.tile;
    settings->tick_rate = world->physics.tick_rate;

    Traces traces = {0};
    PUSH(arena, &traces, trace);
    return evidence_gather(arena, settings, world->grid, traces);
}
