// Times are on the clock, from sending a message to having read the reply through a pipe.
#include "bench/editing.h"

#include <stdio.h>

#include "base/clock.h"
#include "bench/drawings.h"
#include "bench/timing.h"
#include "support/editor.h"
#include "support/random_levels.h"
#include "support/support.h"

enum { KEYSTROKES = 10, REQUESTS = 200 };

static const double TYPING_SECONDS = 0.05; // between two keystrokes
static const double READING_SECONDS = 1;   // between seeing a finding and pointing at it
static const char ASKED[] = "file:///no/such/asked.lvl", OTHER[] = "file:///no/such/other.lvl";

// After each keystroke an editor cancels its last hover and code action, and asks anew.
static void time_keystrokes(void) {
    Grid *cave = cave_by_size(64);
    Editor editor = editor_start(THIS_BUILD);
    const double opened = clock_seconds();
    editor_type(&editor, ASKED, 1, draw_grid(cave));
    editor_await_diagnostics(&editor, 1);
    const double one_lint = clock_seconds() - opened;

    const double first = clock_seconds();
    double last = first;
    for (int i = 0; i < KEYSTROKES; i++) {
        if (i > 0) clock_pause(TYPING_SECONDS);
        editor_cancel(&editor, editor.last_id - 1);
        editor_cancel(&editor, editor.last_id);

        cave->tiles[grid_index(cave, (Cell){30 + i, 3})] = TILE_PICKUP;
        last = clock_seconds();
        editor_type(&editor, ASKED, 2 + i, draw_grid(cave));
        editor_ask(&editor, "codeAction", ASKED, 3, 30 + i);
        editor_ask(&editor, "hover", ASKED, 3, 30 + i);
    }

    editor_await_diagnostics(&editor, 1 + KEYSTROKES);
    const double linted = clock_seconds();
    assert_contains(editor_await_response(&editor, editor.last_id), "route");
    const double answered = clock_seconds();
    editor_stop(&editor);
    printf(
        "Ten keystrokes %.0f ms apart in a cave of 64, which takes %.0f ms to open: %.2f s in all; "
        "findings %.0f ms and hover %.0f ms after the last\n",
        TYPING_SECONDS * 1e3, one_lint * 1e3, answered - first, (linted - last) * 1e3,
        (answered - last) * 1e3);
    test_teardown(NULL);
}

// The requests go down the lines in turn. With `other`, that text is being linted all the while.
static void time_requests(const char *title, const char *text, int lines, const char *other) {
    Editor editor = editor_start(THIS_BUILD);
    editor_type(&editor, ASKED, 1, text);
    editor_await_diagnostics(&editor, 1);
    clock_pause(READING_SECONDS);

    Costs costs = {0};
    for (int i = 0; i < REQUESTS; i++) {
        if (other && i % 20 == 0) {
            // A request cannot overtake that text in the pipe, so the first is not timed.
            editor_type(&editor, OTHER, 1 + i / 20, other);
            editor_await_response(&editor, editor_ask(&editor, "hover", ASKED, 0, 0));
            clock_pause(TYPING_SECONDS);
        }

        const double start = clock_seconds();
        const int id = editor_ask(&editor, i % 2 ? "codeAction" : "hover", ASKED, i / 2 % lines, 5);
        assert_contains(editor_await_response(&editor, id), "\"result\"");
        PUSH(arena, &costs, (Cost){.seconds = clock_seconds() - start});
    }
    if (other) editor_type(&editor, OTHER, REQUESTS, "");
    editor_stop(&editor);

    const Cost middle = timing_median(&costs);
    printf("Hover and code actions in %s (%d): median %.2f ms, 95th percentile %.2f ms, slowest "
           "%.2f ms\n",
           title, REQUESTS, middle.seconds * 1e3, costs.items[REQUESTS * 95 / 100].seconds * 1e3,
           LAST(&costs).seconds * 1e3);
    test_teardown(NULL);
}

void editing_bench(void) {
    time_keystrokes();
    time_requests("that cave", draw_grid(cave_by_size(64)), 76, NULL);
    time_requests("a district with an impossible hop", draw_grid(broken_district(1)), 30, NULL);
    time_requests("the same, while a room maze of 1,024 is linted", draw_grid(broken_district(1)),
                  30, draw_grid(rooms_by_size(1024)));
    time_requests("a file of 1,000 districts",
                  get_file(timing_draw_pack("pack.txt", clean_district, 1000)), 100, NULL);
}
