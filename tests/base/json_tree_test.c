#include "base/json_tree.h"
#include "support/support.h"

static const JsonNode *parse(const char *text, Problem *problem) {
    Source *source = NEW(arena, Source);
    *source = source_make(arena, "a.json", slice_of(text));
    return json_tree_parse(arena, source, (Range){.end = source->text.length}, problem);
}

// Each item as `START-END:TEXT`.
static const char *items_of(const char *text) {
    Buffer shown = {.arena = arena};
    JsonCursor cursor = json_tree_items(parse(text, &(Problem){0}));
    for (JsonNode item; json_tree_next(&cursor, &item);)
        buffer_printf(&shown, "%zu-%zu:%s ", item.range.start, item.range.end,
                      slice_copy(arena, item.value.text));
    return buffer_text(&shown);
}

static void every_value_knows_its_place(void **state) {
    assert_string_equal(items_of("\t[1 ,\r\n-2.5e3,\"a,]\",null]"),
                        "2-3:1 7-13:-2.5e3 14-19:a,] 20-24:null ");
    assert_string_equal(items_of("[1,\"\",\"\\\"\",[true],2]"),
                        "1-2:1 3-5: 6-10:\" 11-17:[true] 18-19:2 ");
    assert_string_equal(items_of("{\"a\"\n: {}, \"\\ud83d\\ude00\":false}"),
                        "1-4:a 7-9:{} 11-25:😀 26-31:false ");
    assert_string_equal(items_of("[\"\\ud83d\",\"\\ude00a\"]"), "1-9:\ufffd 10-19:\ufffda ");
    assert_int_equal(parse(" 12", &(Problem){0})->range.end, 3);
}

static void plain_items_take_no_nodes(void **state) {
    const JsonNode *root = parse("{\"data\": 0, \"data\": [7, 4294967295, 9]}", &(Problem){0});
    const JsonNode *data = json_tree_get(root, "data");
    assert_int_equal(data->count, 3);
    assert_null(data->children);

    JsonNode item;
    int64_t value = 0;
    assert_true(json_tree_item(data, 1, &item) && json_tree_integer(&item, &value));
    assert_int_equal(value, UINT32_MAX);
    assert_int_equal(item.range.start, 24);
    assert_false(json_tree_item(data, 3, &item) || json_tree_item(data, -1, &item));
    assert_null(json_tree_get(json_tree_get(root, "none"), "data"));
}

static void integers_are_whole_and_exact(void **state) {
    int64_t value = 0;
    assert_true(json_tree_integer(parse("-1.6e1", &(Problem){0}), &value));
    assert_int_equal(value, -16);

    static const char *const OTHERS[] = {"1.5", "9007199254740993", "1e999", "\"1\"", "true"};
    for (int32_t i = 0; i < COUNT_OF(OTHERS); i++) {
        const JsonNode *node = parse(OTHERS[i], &(Problem){0});
        assert_non_null(node);
        assert_false(json_tree_integer(node, &value));
    }
}

static void a_fault_has_its_place(void **state) {
    static const struct {
        const char *text;
        size_t offset;
    } CASES[] = {{"", 0},      {"[1, ]", 2}, {"[1 2]", 3},    {"{\"a\": 'b'}", 6},
                 {"[] []", 3}, {"[1, 2", 5}, {"[] \"open", 3}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem = {0};
        assert_null(parse(CASES[i].text, &problem));
        assert_contains(problem.message, "not valid JSON: ");
        assert_int_equal(problem.range.start, CASES[i].offset);
    }
}

static void a_slip_is_named_where_it_is(void **state) {
    // The text is `before` and `from` joined, and the fault is where they meet.
    static const struct {
        const char *before, *from, *cause;
    } CASES[] = {
        {"{\"a\": 1", ",\n}", "no comma may follow the last"},
        {"[[1], 2", ", ]", "no comma may follow the last"},
        {"[1,", ",2]", "one too many"},
        {"{\"a\": 1\n", "\"b\": 2}", "a comma is missing"},
        {"[{} ", "{}]", "a comma is missing"},
        {"{\"a\": [1", "}", "a `]` is missing"},
        {"{\"a\"", ", 1}", "a colon must follow"},
        {"{\"a\": ", "}", "a value is missing"},
        {"", "// note\n{}", "comments are not"},
        {"[1 ", "/* note */]", "comments are not"},
        {"{", "'a': 1}", "not single ones"},
        {"{", "name: 1}", "a key in double quotes"},
        {"{\"a\": 1, ", "NaN: 1}", "a key in double quotes"},
        {"[", "True]", "true, false and null"},
        {"[", "\"a\nb\"]", "not closed on its line"},
        {"{", "\"a", "not closed on its line"},
        {"[\"a", "\tb\"]", "a tab"},
        {"[\"C:\\\\a\\n\\u00e9", "\\maps\"]", "a backslash"},
        {"[\"C:", "\\users\"]", "a backslash"},
        {"[\"say \"", "hi\"\"]", "the quote before this"},
        {"[", "NaN]", "NaN and"},
        {"[", "-Infinity]", "NaN and Infinity"},
        {"[", ".5]", "a number is written"},
        {"[0", "1]", "a number is written"},
        {"[1,\n", "<<<<<<< HEAD\n2]", "merge conflict"},
        {"{", "“a”: 1}", "curly quote"},
        {"[\"a", "”,\n\"b\"]", "curly quote"},
        {"[1,", "\u00a02]", "no-break space"},
        {"{}", "}", "already ended"},
        {"{\"a\":", "", "ends too early"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        Problem problem = {0};
        assert_null(parse(text_format(arena, "%s%s", CASES[i].before, CASES[i].from), &problem));
        assert_contains(problem.message, CASES[i].cause);
        assert_int_equal(problem.range.start, strlen(CASES[i].before));
    }
}

RUN_TESTS(TEST(every_value_knows_its_place), TEST(plain_items_take_no_nodes),
          TEST(integers_are_whole_and_exact), TEST(a_fault_has_its_place),
          TEST(a_slip_is_named_where_it_is))
