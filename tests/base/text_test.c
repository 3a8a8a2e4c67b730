// Text, Unicode and positions.
#include "base/utf8.h"
#include "support/support.h"

static void only_whole_decimal_numbers_are_read(void **state) {
    static const char *const REFUSED[] = {"", "1,5", "1 ", "0x10", "inf", "nan", "1e999", "1-2"};
    double value = 0;
    for (int32_t i = 0; i < COUNT_OF(REFUSED); i++)
        assert_false(slice_to_real(slice_of(REFUSED[i]), &value));
    assert_true(slice_to_real((Slice){"-1.5e29", 6}, &value) && value == -150);
}

static void lines_lose_their_ends(void **state) {
    Buffer joined = {.arena = arena};
    for (Slice rest = slice_of("a\r\n\nb\nc"), line; slice_next_line(&rest, &line);)
        buffer_printf(&joined, "[%s]", slice_copy(arena, line));
    assert_string_equal(buffer_text(&joined), "[a][][b][c]");
}

static void names_are_offered_and_listed(void **state) {
    static const char *const NAMES[] = {"gravity", "fall_gravity", "tile"};
    assert_string_equal(names_nearest(slice_of("GRAVTY"), NAMES, 3), "gravity");
    assert_string_equal(names_nearest(slice_of("fallGravity"), NAMES, 3), "fall_gravity");
    assert_string_equal(names_nearest(slice_of("fall"), NAMES, 3), "fall_gravity");
    assert_string_equal(names_nearest(slice_of("tlie"), NAMES, 3), "tile");
    assert_null(names_nearest(slice_of("stickiness"), NAMES, 3));
    assert_null(names_nearest(slice_of("t"), NAMES, 3));
    assert_null(names_nearest(slice_of(""), NAMES, 3));
    assert_string_equal(names_list(arena, NAMES, 3), "gravity, fall_gravity or tile");
}

static void any_bytes_can_be_shown(void **state) {
    assert_string_equal(utf8_printable(arena, slice_of("a\x1b[\xff")), "a␛[\ufffd");
    assert_string_equal(utf8_valid(arena, slice_of("\té\xc3")), "\té\ufffd");
    assert_int_equal(utf8_first_invalid(slice_of("é\xed\xa0\x80")), 2);
    assert_int_equal(utf8_width(slice_of("a屋e\u0301")), 4);
    assert_true(slice_is(utf8_trim(slice_of("\ufeff\u00a0a b\t\u3000")), "a b"));
    assert_int_equal(utf8_trim(slice_of(" \u00a0")).length, 0);
}

static void columns_count_code_points_on_long_lines(void **state) {
    Buffer text = {.arena = arena};
    buffer_puts(&text, "\ufeffa\r\n");
    for (int32_t i = 0; i < 1000; i++)
        buffer_puts(&text, "屋");
    const Source source = source_make(arena, "a", buffer_slice(&text));
    for (int32_t i = 0; i <= 1000; i++) {
        const Position position = source_position(&source, 3 + 3 * (size_t)i);
        assert_int_equal(position.line, 2);
        assert_int_equal(position.column, i + 1);
    }
    assert_true(slice_is(source_line(&source, 1), "a"));
    assert_int_equal(source_line(&source, 3).length, 0);
}

static void unquoted_text_knows_where_it_was_written(void **state) {
    static const struct {
        const char *written, *text;
        Quoting quoting;
        bool folded;
    } CASES[] = {
        {"a''\\nZ", "a'\\nZ", QUOTING_YAML_SINGLE, false},
        {"\\t\\x41\\ud83d\\ude00Z", "\tA😀Z", QUOTING_YAML_DOUBLE, false},
        {"a \r\n  Z", "a Z", QUOTING_YAML_DOUBLE, true},
        {"a\n\n  Z", "a\nZ", QUOTING_YAML_DOUBLE, false},
        {"a\\\n  Z", "aZ", QUOTING_YAML_DOUBLE, false},
        {"a\n\\q\\\r\nZ", "a\n\\qZ", QUOTING_CODE, false},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        const Source source = source_make(arena, "a", slice_of(CASES[i].written));
        bool folded = false;
        const Passage passage = passage_unquote(arena, &source, (Range){0, source.text.length},
                                                CASES[i].quoting, &folded);
        assert_string_equal(slice_copy(arena, passage.text), CASES[i].text);
        assert_int_equal(passage_offset(passage, passage.text.length - 1), source.text.length - 1);
        assert_int_equal(folded, CASES[i].folded);
    }
}

RUN_TESTS(TEST(only_whole_decimal_numbers_are_read), TEST(lines_lose_their_ends),
          TEST(names_are_offered_and_listed), TEST(any_bytes_can_be_shown),
          TEST(columns_count_code_points_on_long_lines),
          TEST(unquoted_text_knows_where_it_was_written))
