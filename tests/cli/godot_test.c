// Godot's scenes, from the command line.
#include "support/support.h"

#define COPY_EXAMPLE "cp -R \"$PROJECT/examples/maps/godot/.\" ."

static void the_example_is_clean_and_needs_its_pillar(void **state) {
    shell(COPY_EXAMPLE);
    const Result clean = shell("hoplint check --fail-on note --format json");
    assert_int_equal(clean.status, 0);
    assert_contains(clean.out, "\"verdict\": \"completable\"");
    assert_contains(clean.out, "\"skipped\": [{\"path\": \"player.tscn");

    const Result broken =
        shell("sed -i s/StaticBody2D/Area2D/ mill.tscn && hoplint check --format short");
    assert_int_equal(broken.status, 1);
    assert_contains(broken.out, "error[unreachable-goal]");
}

static void a_binary_scene_is_refused_by_name(void **state) {
    shell(COPY_EXAMPLE " && printf 'RSRC\\0\\0\\0\\0\\377' >packed.scn");
    const Result result = shell("hoplint check packed.scn");
    assert_int_equal(result.status, 1);
    assert_contains(result.out, "Godot");
    assert_contains(result.out, "binary");
}

RUN_TESTS(TEST(the_example_is_clean_and_needs_its_pillar), TEST(a_binary_scene_is_refused_by_name))
