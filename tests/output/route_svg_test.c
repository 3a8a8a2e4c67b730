// The rulers and the labels of `route --format svg`.
#include "output/route.h"
#include "support/support.h"

static const char *svg_of(const char *text, const char *yaml) {
    const Chart chart = chart_make(arena, envelopes, level_of(text, yaml), 1);
    Buffer out = {.arena = arena};
    route_svg_write(&out, &chart, (Style){0});
    return buffer_text(&out);
}

static void the_rulers_count_as_the_file_does(void **state) {
    const char *svg = svg_of("; two lines\n; of comment\n.P.C..G.....\n############\n", "");
    assert_contains(svg, "x=\"88\" y=\"40\">5</text>"); // 16 of margin, and four and a half tiles
    assert_contains(svg, "x=\"168\" y=\"40\">10</text>");
    assert_contains(svg, "\">3</text>\n<text class=\"ruler\" x=\"213\"");
    assert_contains(svg, "\">4</text>\n");
    assert_lacks(svg, ">1</text>");
}

static void hops_are_numbered_on_plates_in_a_game_with_no_dash(void **state) {
    const char *svg = svg_of(".PC...........G.\n####..####..####\n", "extends: classic");
    const char *plate = strstr(svg, "fill=\"#fff\" stroke=\"#2563eb\"/>\n<text class=\"label\"");
    assert_non_null(plate);
    assert_contains(plate, "\">1</text>\n<rect ");
    assert_contains(plate, "\">2</text>\n");
}

RUN_TESTS(TEST(the_rulers_count_as_the_file_does),
          TEST(hops_are_numbered_on_plates_in_a_game_with_no_dash))
