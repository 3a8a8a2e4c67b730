// Traces as people and spreadsheets save them.
#include "calibration/trace.h"
#include "engine/script.h"
#include "support/support.h"

// The ticks as "1RJ 2.5 3; ...", or the problem as "line:column: message".
static const char *reading_of(const char *text) {
    const Source source = source_make(arena, "play.csv", slice_of(text));
    Trace trace;
    Problem problem;
    if (!trace_parse(arena, &source, &trace, &problem)) {
        const Position at = source_position(&source, problem.range.start);
        return text_format(arena, "%d:%d: %s", at.line, at.column, problem.message);
    }

    Buffer ticks = {.arena = arena};
    FOR_EACH (const TraceTick, tick, &trace.ticks) {
        Script script = {0};
        script_add(arena, &script, (Run){1, tick->buttons});
        buffer_printf(&ticks, "%s %g %g; ", script_format(arena, &script), tick->x, tick->y);
    }
    return buffer_text(&ticks);
}

static void every_form_gives_the_same_ticks(void **state) {
    static const char *const FORMS[] = {
        "buttons,x,y\n.,1,-2\nRJ,2.5,30\n",
        "buttons\tx\ty\n.\t1\t-2\nRJ\t2.5\t30",
        "\357\273\277buttons,x,y\r\n.,1,-2\r\nRJ,2.5,30\r\n",
        "buttons,x,y\r.,1,-2\rRJ,2.5,30\r",
        "buttons;x;y\n.;1;-2\nRJ;2,5;30\n",
        "\"buttons\",\"x\",\"y\"\n\".\",\"1\",\"-2\"\n\"RJ\",\"2,5\",\"30\"\n",
        " Y (px) , X , BUTTONS \n-2, 1,\n 3e1 , +2.50 , j+r\n",
        "tick,buttons,note,x,y,\n1,.,\"a, \"\"b\"\"\nc\",1,-2,\n2,J R,,2.5,30,,\n",
        "sep=;\nMy run; x\n\nbuttons;x;y\n\n.;1;-2\n;;\nRJ;2.5;30\n\n",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++)
        assert_string_equal(reading_of(FORMS[i]), "1. 1 -2; 1RJ 2.5 30; ");
}

static void a_fault_is_named_at_its_place(void **state) {
    static const char *const CASES[][2] = {
        {"", "1:1: no header names the columns"},
        {"R,1,2\n", "1:1: no header names the columns"},
        {"keys,x,y\nR,1,2\n", "1:1: the header has no column `buttons`"},
        {"buttons,x,y,X\n", "1:13: a second column is called `x`"},
        {"buttons,x,y\n", "1:1: the trace has a header, but no ticks"},
        {"buttons,x,y\nR,1,2\nright,1,2\n", "3:1: 'right' has a button other than"},
        {"buttons,x,y\nR,1\n", "2:3: this row ends before its column `y`"},
        {"buttons,x,y\nR,,2\n", "2:3: `x` is empty"},
        {"buttons,x,y\nR,1,nan\n", "2:5: `y` is 'nan', which is not a position"},
        {"buttons,x,y\nR,1,1e99\n", "2:5: `y` is '1e99'"},
        {"buttons,x,y\nR,1,5,2,5\n", "2:7: this row has 5 fields, and the header has 3"},
        {"buttons;x;y\nR;1.5;2\nR;1,234;2\n", "3:3: the positions have both a point"},
        {"buttons;x;y\nR;1.234,5;2\n", "2:3: the positions have both a point"},
        {"buttons,x,y\nR,\"1,2\n", "2:3: this quote is never closed"},
        {"\377\376b", "1:1: the file is UTF-16"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_contains(reading_of(CASES[i][0]), CASES[i][1]);
}

static void a_trace_has_a_limit(void **state) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, "buttons,x,y\n");
    for (int i = 0; i <= MAX_TRACE_TICKS; i++)
        buffer_puts(&text, ".,1,2\n");
    assert_contains(reading_of(buffer_text(&text)), "100002:1: the trace is past the limit");
}

static void a_row_has_a_limit(void **state) {
    Buffer commas = {.arena = arena};
    buffer_repeat(&commas, ',', 16384 - 3);
    const char *blanks = buffer_text(&commas);

    assert_string_equal(reading_of(text_format(arena, "buttons,x,y\nR,1,2%s", blanks)), "1R 1 2; ");
    assert_string_equal(reading_of(text_format(arena, "buttons,x,y\nR,1,2%s,", blanks)),
                        "2:16388: this row is past the limit of 16,384 columns");
    assert_string_equal(reading_of(text_format(arena, "buttons,x,y%s,\nR,1,2", blanks)),
                        "1:16394: this row is past the limit of 16,384 columns");

    Buffer note = {.arena = arena};
    buffer_puts(&note, "buttons,x,y,note\nR,1,2,");
    buffer_repeat(&note, 'a', 128 << 10);
    assert_string_equal(reading_of(buffer_text(&note)), "1R 1 2; ");
    buffer_puts(&note, "a");
    assert_string_equal(reading_of(buffer_text(&note)),
                        "2:7: this field is past the limit of 128 KiB");
}

RUN_TESTS(TEST(every_form_gives_the_same_ticks), TEST(a_fault_is_named_at_its_place),
          TEST(a_trace_has_a_limit), TEST(a_row_has_a_limit))
