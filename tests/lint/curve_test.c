// Where a run of windows is said to spike or drop.
#include "lint/curve.h"
#include "support/support.h"

// A letter for each window in milliseconds: s for a spike, d for a drop. 0 is no press to time.
static const char *bends_of(const char *windows) {
    Buffer letters = {.arena = arena};
    Curve curve = {0};
    for (char *end = NULL; *windows; windows = end) {
        const int32_t ms = (int32_t)strtol(windows, &end, 10);
        const Bend bend = curve_add(&curve, (Leeway){.ticks = (ms + 16) / 17, .milliseconds = ms});
        buffer_repeat(&letters, bend == BEND_NONE ? '.' : curve_bend_name(bend)[0], 1);
    }
    return buffer_text(&letters);
}

static void a_steady_climb_has_no_mark(void **state) {
    assert_string_equal(bends_of("0 500 283 200 133 83 50 33"), "........");
    assert_string_equal(bends_of("17"), ".");
}

static void the_way_back_from_a_break_is_no_second_break(void **state) {
    assert_string_equal(bends_of("283 250 50 217 200"), "..s..");
    assert_string_equal(bends_of("283 50 283"), ".s.");
    assert_string_equal(bends_of("133 117 100 0 83"), "...d.");
}

static void a_step_is_marked_once(void **state) {
    assert_string_equal(bends_of("283 283 283 100 83 83"), "...s..");
    assert_string_equal(bends_of("50 50 50 200 200 200"), "...d..");
}

static void a_spike_does_not_hide_the_next(void **state) {
    assert_string_equal(bends_of("283 283 50 283 50"), "..s.s");
}

static void wide_windows_are_all_alike(void **state) {
    assert_string_equal(bends_of("0 183 0 500 183"), ".....");
    assert_string_equal(bends_of("0 167"), ".s");
}

static void half_the_ticks_is_half_however_they_round(void **state) {
    assert_string_equal(bends_of("33 17"), ".s");
    assert_string_equal(bends_of("67 133"), ".d");
    assert_string_equal(bends_of("150 83"), "..");
}

RUN_TESTS(TEST(a_steady_climb_has_no_mark), TEST(the_way_back_from_a_break_is_no_second_break),
          TEST(a_step_is_marked_once), TEST(a_spike_does_not_hide_the_next),
          TEST(wide_windows_are_all_alike), TEST(half_the_ticks_is_half_however_they_round))
