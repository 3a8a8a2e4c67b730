#include "config/yaml.h"
#include "support/support.h"

// The text is `before` and `from` joined, and the fault is where they meet.
typedef struct {
    const char *before, *from, *cause;
} Case;

static void assert_slip(const char *path, Case slip) {
    const char *text = text_format(arena, "%s%s", slip.before, slip.from);
    const Source source = source_make(arena, path, slice_of(text));
    Problem problem = {0};

    assert_false(
        yaml_parse(arena, &source, (Range){.end = strlen(text)}, &(YamlNodes){0}, &problem));
    assert_contains(problem.message, slip.cause);
    assert_int_equal(problem.range.start, strlen(slip.before));
}

static void a_slip_in_yaml_is_named_where_it_is(void **state) {
    static const Case CASES[] = {
        {"a: 1\n", "\tb: 2\n", "a tab"},
        {"a:\n  b: 1\n ", "c: 2\n", "check its indent"},
        {"a:\n  - x\n  ", "b: 1\n", "needs a `-`"},
        {"a: 1\n  b", ": 2\n", "indented too far"},
        {"a:1\nb", ": 2\n", "lacks a colon and a space"},
        {"a: b", ": c\n", "a second colon"},
        {"a: 1\n", "b:2\nc: 3\n", "a colon and a space must follow"},
        {"a: ", "[1, 2\nb: [3]\n", "bracket is never closed"},
        {"a: ", "{b: 1\nc: 3\n", "bracket is never closed"},
        {"a: ", "[#, x]\nb: 1\n", "bracket is never closed"},
        {"a: ['x' ", "'y']\n", "a comma or a closing bracket"},
        {"a: [1,", ",2]\n", "a value is missing"},
        {"a: 'it'", "s'\n", "stray quote"},
        {"a:\n  - 'x'", ",\n  - 'y'\n", "stray quote, comma"},
        {"a: ", "@\n", "a meaning of its own"},
        {"a: ", "&\n", "a meaning of its own"},
        {"a: ", "*.txt\n", "as an alias"},
        {"a: ", "- x\n", "its own line"},
        {"a: ", "| x\n", "start a block"},
        {"a: \"C:", "\\maps\"\n", "a backslash"},
        {"a: \"C:\\U", "sers\"\n", "a backslash"},
        {"a: 1\n", "// note\nb: 1\n", "starts no comment"},
        {"a: {b: 1, ", "// note\n  c: 2}\n", "starts no comment"},
        {"a:\n  b: res://c\n ", "d: “e” // f\n", "check its indent"},
        {"a: “b", ": c”\n", "curly quotes"},
        {"a:\n", "<<<<<<< HEAD\n  b: 1\n=======\n  b: 2\n>>>>>>> x\n", "merge conflict"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_slip("a.yaml", CASES[i]);
}

// Unless the file leans on YAML before the slip, as it may.
static void a_slip_in_a_json_file_is_named_as_in_json(void **state) {
    static const Case CASES[] = {
        {"{\"a\": 1\n", "\"b\": 2}", "JSON: a comma is missing"},
        {"{\"a\": ", "\"x,\n\"b\": \"y\"}", "JSON: this quote is not closed"},
        {"{\n", "<<<<<<< HEAD\n\"b\": 1\n=======\n\"b\": 2\n>>>>>>> x\n}", "JSON: this marks"},
        {"{\"a\": \"C:", "\\maps\"}", "JSON: a backslash"},
        {"{\"a\": [1,], \"b\": [\"x\" ", "\"y\"]}", "YAML: a comma or"},
        {"{}\n---\n{a: ", "@}", "YAML: this sign"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        assert_slip("a.json", CASES[i]);
}

RUN_TESTS(TEST(a_slip_in_yaml_is_named_where_it_is),
          TEST(a_slip_in_a_json_file_is_named_as_in_json))
