#include "lint/drawing.h"
#include "support/support.h"

static void only_the_rows_near_a_finding_are_kept(void **state) {
    enum { SIZE = 2000, ROW = 500 };
    const Grid grid = grid_make(arena, SIZE, SIZE);
    grid.tiles[grid_index(&grid, (Cell){SIZE - 2, ROW + DRAWING_REACH})] = TILE_SOLID;
    Finding finding = {.cell = {.row = ROW}, .place = &(EditorPlace){.known = true}};

    const DrawnRows drawing =
        drawing_make(arena, &grid, &(Findings){.items = &finding, .count = 1});
    assert_in_range(drawing.first_runs[SIZE], 1, 200);

    const Source rows = drawing_around(arena, &drawing, &finding);
    const Slice lowest = source_line(&rows, ROW + DRAWING_REACH + 1);
    assert_int_equal(lowest.length, SIZE);
    assert_string_equal(slice_copy(arena, slice_from(lowest, SIZE - 3)), ".#.");
    assert_int_equal(source_line(&rows, ROW + DRAWING_REACH + 2).length, 0);
}

RUN_TESTS(TEST(only_the_rows_near_a_finding_are_kept))
