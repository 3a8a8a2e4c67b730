// Base64.
#include "base/base64.h"
#include "support/support.h"

static const char *decoded(const char *text) {
    Slice bytes = {0};
    size_t fault = 0;
    if (base64_decode(arena, slice_of(text), &bytes, &fault)) return slice_copy(arena, bytes);
    return text_format(arena, "fault at %zu", fault);
}

static void any_length_is_read_with_or_without_padding(void **state) {
    assert_string_equal(decoded(""), "");
    assert_string_equal(decoded("aA=="), "h");
    assert_string_equal(decoded("aG8="), "ho");
    assert_string_equal(decoded("aG9w"), "hop");
    assert_string_equal(decoded("aG9wbA"), "hopl");
    assert_string_equal(decoded("aG9wbGk"), "hopli");
    assert_string_equal(decoded("+/+/"), "\xfb\xff\xbf");
}

static void white_space_is_passed_over(void **state) {
    assert_string_equal(decoded("\r\n  aG9\n\twbA= =\n "), "hopl");
}

static void a_fault_has_its_place(void **state) {
    assert_string_equal(decoded("aG,w"), "fault at 2");
    assert_string_equal(decoded("aG\xc3\xa9"), "fault at 2");
    assert_string_equal(decoded("aA==aA=="), "fault at 4");
    assert_string_equal(decoded("aG9w="), "fault at 4");
    assert_string_equal(decoded("aG9wb"), "fault at 5");
}

RUN_TESTS(TEST(any_length_is_read_with_or_without_padding), TEST(white_space_is_passed_over),
          TEST(a_fault_has_its_place))
