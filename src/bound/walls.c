#include "bound/walls.h"

// What is done with a part that is against a wall on this side.
typedef void WallUse(Stepper *stepper, const Flight *part, int32_t side);

static void use_at(Stepper *stepper, const Flight *part, Span x, int32_t side, WallUse *use) {
    if (!span_meets(x, part->x)) return;
    Flight against = *part;
    against.x = span_common(x, part->x);
    use(stepper, &against, side);
}

// `wall` has the positions that overlap it. If it is `loose`, its sides may be anywhere in it.
static void use_sides(Stepper *stepper, const Flight *part, Span wall, bool loose, WallUse *use) {
    const double rounding = axis_rounding(&stepper->world->across);
    use_at(stepper, part, (Span){wall.low - rounding, loose ? wall.high : next_down(wall.low)}, 1,
           use);
    use_at(stepper, part, (Span){loose ? wall.low : next_up(wall.high), wall.high + rounding}, -1,
           use);
}

static void use_all(Stepper *stepper, const Flight *part, const Spans *walls, Span near, bool loose,
                    WallUse *use) {
    for (int32_t at = spans_seek(walls, near.low);
         at < walls->count && walls->items[at].low <= near.high; at++)
        use_sides(stepper, part, walls->items[at], loose, use);
}

static void use_walls(Stepper *stepper, const Flight *flight, WallUse *use) {
    const double rounding = axis_rounding(&stepper->world->across);
    const Span near = {flight->x.low - rounding, flight->x.high + rounding};
    const Rows rows = stepper_rows_between(stepper, flight->y.low, flight->y.high);

    // The level's edges are no walls.
    const int32_t last = min_int(rows.bottom, stepper->world->grid->height - 1);
    for (int32_t at = max_int(rows.top, 0); at <= last; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        Flight part = *flight;
        part.y = span_common(flight->y, row->overlap);

        use_all(stepper, &part, &row->sure.solid, near, false, use);
        use_all(stepper, &part, &row->loose_solid, near, true, use);
        FOR_EACH_FITTING (fitting, row, near)
            if (fitting->kind == TILE_DOOR) use_sides(stepper, &part, fitting->x, false, use);
    }
}

static void jump_from(Stepper *stepper, const Flight *part, int32_t side) {
    Flight *jump = stepper_arrive(stepper, ORIGIN_WALL_JUMP, part);
    controller_wall_jump(stepper->world, &jump->motion, -side);
    jump->motion.vx = jump->least_speed = stepper->world->physics.wall_jump.push;
    jump->heading = (int8_t)-side;
    jump->phase = PHASE_ACCELERATE;
}

void walls_jump(Stepper *stepper, const Flight *flight) {
    // Some of its players may have less coyote time than it does.
    if (!flight->motion.grounded && !flight->motion.climbing) use_walls(stepper, flight, jump_from);
}

static void slide_down(Stepper *stepper, const Flight *part, int32_t side) {
    (void)side;
    Flight *slide = stepper_arrive(stepper, ORIGIN_SLIDE, part);
    controller_slide(stepper->world, &slide->motion);
    slide->phase = PHASE_ACROSS;
}

void walls_slide(Stepper *stepper, const Flight *flight) {
    if (controller_can_slide(stepper->world, &flight->motion))
        use_walls(stepper, flight, slide_down);
}

void walls_slow_down(const World *world, Flight *flight) {
    const double before = flight->least_speed;
    flight->least_speed = controller_next_vx(world, before, flight->motion.grounded, -1);
    for (int32_t direction = 0; direction <= 1; direction++)
        flight->least_speed =
            min_real(flight->least_speed,
                     controller_next_vx(world, before, flight->motion.grounded, direction));
    if (flight->least_speed <= -flight->motion.vx) flight->heading = 0;
}

// Whether anything may stop a player who moves through these positions.
static bool may_be_stopped(const Stepper *stepper, const Flight *flight, Span path) {
    const double stride = flight->motion.vx / stepper->world->physics.tick_rate;
    const double steps = 1 + stride / stepper->world->across.tile;
    const Rows rows = stepper_rows_between(
        stepper, flight->y.low - steps * stepper->world->physics.step_up, flight->y.high);
    if (path.low <= stepper->terrain->x.low || path.high >= stepper->terrain->x.high) return true;

    for (int32_t at = rows.top; at <= rows.bottom; at++) {
        const TerrainRow *row = terrain_row(stepper->terrain, at);
        if (spans_meet(&row->solid, path) || spans_meet(&row->loose_solid, path) ||
            spans_meet(&row->door, path))
            return true;
    }
    return false;
}

Span walls_carry_away(Stepper *stepper, Flight *flight, Span free) {
    const double least = flight->least_speed / stepper->world->physics.tick_rate;
    const bool rightward = flight->heading > 0;
    const Span x = flight->x;

    // Those at the back are the last to get away, unless a wall keeps them where they are.
    const double back = rightward ? x.low : x.high;
    double moved = rightward ? back + least : back - least;
    if (least > 0 &&
        may_be_stopped(stepper, flight, (Span){min_real(back, moved), max_real(back, moved)}))
        moved = back;

    const Span ahead = rightward ? (Span){x.low, free.high} : (Span){free.low, x.high};
    if (least > 0 && may_be_stopped(stepper, flight, ahead)) flight->least_speed = 0;
    return span_common(free, rightward ? (Span){moved, free.high} : (Span){free.low, moved});
}
