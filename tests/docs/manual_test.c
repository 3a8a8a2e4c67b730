// Runs the manual's examples. Each page gets one folder, with examples/ if the page uses that.
// A block opened with ```LANGUAGE file=NAME is written there. In a ```console block each `$ ` line
// is run, and must print the lines under it; a line `...` stands for any lines.
#include <glob.h>
#include <stdio.h>

#include "base/file.h"
#include "support/support.h"

static bool output_matches(Slice expected, Slice actual) {
    Slice wanted, got;
    if (!slice_next_line(&expected, &wanted)) return actual.length == 0;
    if (!slice_is(wanted, "..."))
        return slice_next_line(&actual, &got) && slice_equals(wanted, got) &&
               output_matches(expected, actual);
    do
        if (output_matches(expected, actual)) return true;
    while (slice_next_line(&actual, &got));
    return false;
}

typedef struct {
    int commands, mismatches;
} Score;

static void run_console(const char *page, Slice block, Score *score) {
    for (Slice line; slice_next_line(&block, &line); score->commands++) {
        assert_true(slice_starts_with(line, "$ "));
        const char *command = slice_copy(arena, slice_from(line, 2));
        const size_t next =
            slice_starts_with(block, "$ ") ? 0 : slice_find(block, 0, slice_of("\n$ ")) + 1;
        const Slice expected = slice_between(block, 0, next < block.length ? next : block.length);
        const char *actual = shell("{ %s\n} 2>&1", command).out;
        if (!output_matches(expected, slice_of(actual))) {
            (void)fprintf(stderr, "%s\n$ %s\n%s", page, command, actual);
            score->mismatches++;
        }
        block = slice_from(block, expected.length);
    }
}

static void run_page(const char *page, Score *score) {
    if (strstr(get_file(page), " examples/")) shell("cp -R \"$PROJECT/examples\" .");
    for (Slice rest = slice_of(get_file(page)), line; slice_next_line(&rest, &line);) {
        if (!slice_starts_with(line, "```")) continue;
        const Slice block = slice_between(rest, 0, slice_find(rest, 0, slice_of("\n```")) + 1);
        const size_t file = slice_find(line, 0, slice_of(" file="));
        assert_true(block.length < rest.length);
        if (file < line.length)
            put_file(slice_copy(arena, slice_from(line, file + strlen(" file="))),
                     slice_copy(arena, block));
        if (slice_is(line, "```console")) run_console(page, block, score);
        rest = slice_from(rest, block.length);
        slice_next_line(&rest, &line);
    }
    shell_teardown();
}

static void examples_print_what_the_pages_show(void **state) {
    glob_t pages;
    assert_int_equal(glob(PROJECT_DIR "/{README,docs/*}.md", GLOB_BRACE, NULL, &pages), 0);
    Score score = {0};
    for (size_t i = 0; i < pages.gl_pathc; i++)
        run_page(pages.gl_pathv[i], &score);
    globfree(&pages);
    assert_true(score.commands > 0);
    assert_int_equal(score.mismatches, 0);
}

static void the_page_of_rules_is_current(void **state) {
    assert_string_equal(
        shell("hoplint explain --format markdown | diff - \"$PROJECT/docs/rules.md\"").out, "");
}

RUN_TESTS(TEST(examples_print_what_the_pages_show), TEST(the_page_of_rules_is_current))
