// The painter's contract, on which every proof about a map rests: a cell without doubts is exactly
// its true shape. The truth is found another way here, by testing points against each polygon.
#include <math.h>

#include "level/map/outline.h"
#include "level/map/painting.h"
#include "support/random_levels.h"

enum { TILE = 24, WIDTH = 6, HEIGHT = 5, SAMPLES = 5 };

static const char LEGEND[] = "legend: {solid: {name: solid}, one_way: {name: one_way}, "
                             "hazard: {name: hazard}, goal: {name: goal}}\n"
                             "physics: {edges: {top: wall}}";

// In pixels: less than any shape here is thick, but at its very corners.
static const double HAIR = 1e-6;

typedef struct {
    int seed;
    Map map;
    const Grid *grid;
    Size cell; // in pixels
} Drawing;

// It may lie a little outside the map, but not above it.
static Point random_point(Random *random, int pitch) {
    return (Point){pitch * random_int(random, -TILE / pitch, (WIDTH + 1) * TILE / pitch),
                   pitch * random_int(random, 0, (HEIGHT + 1) * TILE / pitch)};
}

static Outline random_box(Random *random, int pitch) {
    const Point corner = random_point(random, pitch);
    const int most = random_percent(random, 30) ? 2 : 3 * TILE / pitch;
    return outline_rectangle(arena,
                             (Rectangle){.left = corner.x,
                                         .top = corner.y,
                                         .right = corner.x + pitch * random_int(random, 1, most),
                                         .bottom = corner.y + pitch * random_int(random, 1, most)});
}

static double turn_of(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Past three corners, it may be concave or cross itself.
static Outline random_polygon(Random *random, int pitch, int corners) {
    assert(corners >= 3);
    Outline outline = {.kind = OUTLINE_POLYGON};
    do {
        outline.points.count = 0;
        for (int i = 0; i < corners; i++)
            PUSH(arena, &outline.points, random_point(random, pitch));
    } while (turn_of(outline.points.items[0], outline.points.items[1], outline.points.items[2]) ==
             0);
    return outline;
}

static void add_shape(Drawing *drawing, const char *kind, Outline outline) {
    static const MapLayer LAYER = {.name = "Shapes"};
    MapObject object = {.layer = &LAYER, .traits = {.name = kind}};
    PUSH(arena, &object.shape, outline);
    PUSH(arena, &drawing->map.objects, object);
}

static Drawing blank_drawing(int seed) {
    return (Drawing){.seed = seed,
                     .map = {.tile_width = TILE,
                             .tile_height = TILE,
                             .bounded = true,
                             .bounds = {.right = WIDTH * TILE, .bottom = HEIGHT * TILE}}};
}

static void paint(Drawing *drawing, const Settings *settings) {
    Level *level = NEW(arena, Level);
    level->settings = settings;
    assert_non_null(painting_make(arena, &drawing->map, level));
    assert_int_equal(level->grid.width, WIDTH);
    assert_int_equal(level->grid.height, HEIGHT);

    drawing->grid = level->cut_grid ? level->cut_grid : &level->grid;
    drawing->cell = (Size){.width = (double)TILE * WIDTH / drawing->grid->width,
                           .height = (double)TILE * HEIGHT / drawing->grid->height};
}

// The height of a polygon's side at `x`; NAN if it does not reach there.
static double side_at(const Points *points, int side, double x) {
    const Point a = points->items[side], b = points->items[(side + 1) % points->count];
    if ((a.x < x) == (b.x < x)) return NAN;
    return a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
}

static bool is_inside(const Points *points, Point point) {
    bool inside = false;
    for (int side = 0; side < points->count; side++)
        inside ^= side_at(points, side, point.x) < point.y;
    return inside;
}

static bool is_covered(const Drawing *drawing, const char *kind, Point point) {
    FOR_EACH (const MapObject, object, &drawing->map.objects)
        if (strcmp(object->traits.name, kind) == 0 &&
            is_inside(&object->shape.items[0].points, point))
            return true;
    return false;
}

// Whether a floor of this kind lies from `top` to just above `bottom`. Solids hide each other's.
static bool has_floor(const Drawing *drawing, const char *kind, double x, double top,
                      double bottom) {
    FOR_EACH (const MapObject, object, &drawing->map.objects) {
        if (strcmp(object->traits.name, kind) != 0) continue;
        const Points *points = &object->shape.items[0].points;
        for (int side = 0; side < points->count; side++) {
            const double y = side_at(points, side, x);
            if (!(y >= top && y < bottom) || !is_inside(points, (Point){x, y + HAIR})) continue;
            if (strcmp(kind, "one_way") == 0 || !is_covered(drawing, kind, (Point){x, y - HAIR}))
                return true;
        }
    }
    return false;
}

static void require(const Drawing *drawing, Cell cell, bool holds, const char *what) {
    if (!holds)
        fail_msg("seed %d, column %d, row %d: %s\n%s", drawing->seed, cell.column, cell.row, what,
                 draw_grid(drawing->grid));
}

static void check_areas(const Drawing *drawing, Cell cell, Point point) {
    static const struct {
        const char *name;
        Tiles tiles;
        Doubts doubt;
    } KINDS[] = {{"solid", TILE_SOLID, DOUBT_SOLID},
                 {"hazard", TILE_HAZARD, DOUBT_HAZARD},
                 {"goal", TILE_GOAL, DOUBT_GOAL}};

    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        const bool covered = is_covered(drawing, KINDS[i].name, point);
        const bool painted = grid_at(drawing->grid, cell) & KINDS[i].tiles;
        const bool doubted = grid_doubts_at(drawing->grid, cell) & KINDS[i].doubt;
        require(drawing, cell, covered == painted || doubted, KINDS[i].name);
        if (KINDS[i].tiles == TILE_HAZARD)
            require(drawing, cell, painted || !covered, "a hazard is rounded inward");
    }
}

static void check_floors(const Drawing *drawing, Cell cell, double x) {
    const Tiles tiles = grid_at(drawing->grid, cell);
    const Doubts doubts = grid_doubts_at(drawing->grid, cell);
    const bool is_rock = (tiles & TILE_SOLID) && !(doubts & DOUBT_SOLID);
    if (is_rock || (doubts & DOUBT_FLOOR)) return;

    const double top = cell.row * drawing->cell.height;
    const double bottom = top + drawing->cell.height;
    require(drawing, cell, !has_floor(drawing, "solid", x, top - HAIR, bottom - HAIR),
            "a solid floor is lost");
    require(drawing, cell, !has_floor(drawing, "one_way", x, top + HAIR, bottom - HAIR),
            "a one-way floor runs through");

    const bool along_top = has_floor(drawing, "one_way", x, top - HAIR, top + HAIR);
    require(drawing, cell, along_top == ((tiles & TILE_ONE_WAY) != 0), "one_way");
}

// The outer samples lie close to the cell's sides, where rounding goes wrong.
static double sample(Random *random, int index, int32_t cell, double size) {
    return size * (cell + (index + random_real(random, 0.01, 0.05)) / (SAMPLES - 0.94));
}

static void check_cells(const Drawing *drawing, Random *random) {
    const Grid *grid = drawing->grid;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const Cell cell = grid_cell(grid, i);
        for (int across = 0; across < SAMPLES; across++) {
            const double x = sample(random, across, cell.column, drawing->cell.width);
            check_floors(drawing, cell, x);
            for (int down = 0; down < SAMPLES; down++)
                check_areas(drawing, cell,
                            (Point){x, sample(random, down, cell.row, drawing->cell.height)});
        }
    }
}

static void a_cell_without_doubts_is_its_true_shape(void **state) {
    static const char *const KINDS[] = {"solid", "solid", "one_way", "hazard", "goal"};
    static const int PITCHES[] = {1, 1, 2, 3, 6, 8, 12, 24};
    const Settings *settings = &config_of(LEGEND)->settings;
    const int cases = test_cases(200);
    int doubtful = 0;

    for (int seed = 0; seed < cases; seed++) {
        Random random = {seed};
        Drawing drawing = blank_drawing(seed);
        const int slopes = random_percent(&random, 50) ? 40 : 0;
        for (int count = random_int(&random, 1, 10); count > 0; count--) {
            const char *kind = KINDS[random_int(&random, 0, COUNT_OF(KINDS) - 1)];
            const int pitch = PITCHES[random_int(&random, 0, COUNT_OF(PITCHES) - 1)];
            const int corners = strcmp(kind, "one_way") == 0 ? 3 : random_int(&random, 3, 6);
            add_shape(&drawing, kind,
                      random_percent(&random, slopes) ? random_polygon(&random, pitch, corners)
                                                      : random_box(&random, pitch));
        }

        paint(&drawing, settings);
        check_cells(&drawing, &random);
        doubtful += drawing.grid->doubts != NULL;
    }
    assert_in_range(doubtful, cases / 4, cases - 1);
}

// Else the contract could be kept by doubting everything.
static void floors_on_a_fraction_of_a_tile_leave_no_doubt(void **state) {
    static const int CUTS[] = {1, 2, 3, 4, 6, 8};
    const Settings *settings = &config_of(LEGEND)->settings;

    for (int seed = 0; seed < test_cases(60); seed++) {
        Random random = {seed};
        Drawing drawing = blank_drawing(seed);
        const int cuts = CUTS[seed % COUNT_OF(CUTS)];
        for (int i = 0; i < 6; i++)
            add_shape(&drawing, i % 2 ? "solid" : "one_way", random_box(&random, TILE / cuts));

        paint(&drawing, settings);
        assert_null(drawing.grid->doubts);
        assert_int_equal(cuts % grid_cuts(drawing.grid).across, 0);
        assert_int_equal(cuts % grid_cuts(drawing.grid).down, 0);
        check_cells(&drawing, &random);
    }
}

static void a_floor_along_part_of_a_top_is_a_doubt(void **state) {
    static const char *const KINDS[] = {"solid", "one_way"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Drawing drawing = blank_drawing(0);
        add_shape(&drawing, KINDS[i], outline_rectangle(arena, (Rectangle){0, 24, 25, 72}));
        paint(&drawing, &config_of(LEGEND)->settings);

        assert_int_equal(drawing.grid->cuts.across, 4);
        assert_int_equal(grid_doubts_at(drawing.grid, (Cell){3, 1}), 0);
        assert_true(grid_doubts_at(drawing.grid, (Cell){4, 1}) & DOUBT_FLOOR);
        assert_false(grid_doubts_at(drawing.grid, (Cell){4, 2}) & DOUBT_FLOOR);
    }
}

static void two_triangles_that_make_a_square_leave_no_doubt(void **state) {
    Point halves[2][3] = {{{0, 0}, {48, 0}, {0, 48}}, {{48, 0}, {48, 48}, {0, 48}}};
    Drawing drawing = blank_drawing(0);
    for (int i = 0; i < 2; i++)
        add_shape(&drawing, "solid", (Outline){.points = {.items = halves[i], .count = 3}});

    paint(&drawing, &config_of(LEGEND)->settings);
    assert_null(drawing.grid->doubts);
    check_cells(&drawing, &(Random){0});
}

static void too_many_long_sides_are_refused(void **state) {
    Buffer map = {.arena = arena};
    buffer_puts(&map, "<map width='1000' height='2' tilewidth='16' tileheight='16'><objectgroup>");
    for (int i = 0; i < 10000; i++)
        buffer_puts(&map, "<object name='solid'><polygon points='0,0 16000,9 16000,31'/></object>");
    buffer_puts(&map, "</objectgroup></map>");

    put_file("a.tmx", buffer_text(&map));
    put_file(".hoplint.yaml", "legend: {solid: {name: solid}}");
    assert_contains(shell("hoplint check a.tmx").out, "shapes are too many or too intricate");
}

// Sides that all cross near one place change their whole order there.
static void a_star_is_its_true_shape(void **state) {
    enum { RAYS = 61 };
    Outline star = {.kind = OUTLINE_POLYGON};
    for (int i = 0; i < RAYS; i++) {
        const Transform turn = outline_turn(1 + 360.0 * i * (RAYS - 1) / 2 / RAYS);
        PUSH(arena, &star.points, (Point){.x = 70 + 50 * turn.xx, .y = 60 + 50 * turn.yx});
    }

    Drawing drawing = blank_drawing(0);
    add_shape(&drawing, "hazard", star);
    paint(&drawing, &config_of(LEGEND)->settings);
    check_cells(&drawing, &(Random){0});
}

// Whether a map of a million tiles is read, with this many boxes that each cover it all.
static bool reads_boxes(const char *legend, int count) {
    const Rectangle all = {.right = 1000 * TILE, .bottom = 1000 * TILE};
    Drawing drawing = blank_drawing(0);
    drawing.map.bounds = all;
    for (int i = 0; i < count; i++)
        add_shape(&drawing, "box", outline_rectangle(arena, all));

    Level level = {.settings = &config_of(legend)->settings};
    if (painting_make(arena, &drawing.map, &level)) return true;
    assert_contains(level.problems.items[0].message, "400000000 steps");
    return false;
}

// Steps are foreseen, which must refuse no map that has enough of them.
static void the_limit_of_steps_is_exact(void **state) {
    static const char SOLID[] = "legend: {solid: {name: box}}";
    assert_true(reads_boxes(SOLID, 398));
    assert_false(reads_boxes(SOLID, 399));

    static const char DOOR[] = "legend: {locks: [{key: K, door: {name: box}}]}";
    assert_true(reads_boxes(DOOR, 199));
    assert_false(reads_boxes(DOOR, 200));
}

RUN_TESTS(TEST(a_cell_without_doubts_is_its_true_shape),
          TEST(floors_on_a_fraction_of_a_tile_leave_no_doubt),
          TEST(a_floor_along_part_of_a_top_is_a_doubt),
          TEST(two_triangles_that_make_a_square_leave_no_doubt),
          TEST(too_many_long_sides_are_refused), TEST(a_star_is_its_true_shape),
          TEST(the_limit_of_steps_is_exact))
