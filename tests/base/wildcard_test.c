#include <fnmatch.h>

#include "base/random.h"
#include "base/wildcard.h"
#include "support/support.h"

static const char *draw(Random *random, const char *const *pieces, int32_t count) {
    Buffer text = {.arena = arena};
    for (int32_t left = random_int(random, 0, 4); left > 0; left--)
        buffer_puts(&text, pieces[random_int(random, 0, count - 1)]);
    return buffer_text(&text);
}

static void it_agrees_with_fnmatch(void **state) {
    static const char *const ITEMS[] = {"a",
                                        "b",
                                        "*",
                                        "*",
                                        "?",
                                        "/",
                                        ".",
                                        "]",
                                        "\\*",
                                        "\\[",
                                        "[ab]",
                                        "[!a]",
                                        "[^a-b]",
                                        "[]a]",
                                        "[a-]",
                                        "[\\]]",
                                        "[[:digit:]b]",
                                        "\xc3\xa9"};
    static const char *const BYTES[] = {"a", "a", "b", "c", "1", "/",
                                        ".", "*", "[", "]", "-", "\xc3\xa9"};
    Random random = {1};
    int32_t matches = 0;
    for (int32_t i = 0; i < 50000; i++) {
        const char *pattern = draw(&random, ITEMS, COUNT_OF(ITEMS));
        const char *text = draw(&random, BYTES, COUNT_OF(BYTES));
        const bool expected = fnmatch(pattern, text, 0) == 0;
        if (wildcard_matches(pattern, slice_of(text)) != expected)
            fail_msg("%s, %s", pattern, text);
        matches += expected;
    }
    assert_true(matches > 1000);
}

static void an_open_bracket_is_plain(void **state) {
    assert_true(wildcard_matches("a[b", slice_of("a[b")));
    assert_true(wildcard_matches("[]", slice_of("[]")));
    assert_false(wildcard_matches("a\\", slice_of("a\\")));
}

RUN_TESTS(TEST(it_agrees_with_fnmatch), TEST(an_open_bracket_is_plain))
