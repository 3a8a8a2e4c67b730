#include "level/reading.h"

#define LIST "[\".P..G.\", \"######\"]"
#define TILES "\"tiles\": " LIST

static const char *repeated(char byte, size_t count) {
    Buffer text = {.arena = arena};
    buffer_repeat(&text, byte, count);
    return buffer_text(&text);
}

static void valid_json_is_read_under_any_name(void **state) {
    const Case cases[] = {
        {"\t{\"tiles\"\n: " LIST "}\n\t", ROWS},
        {"\ufeff \r{\r" TILES "\r}\r", ROWS},
        {"\n " LIST, ROWS},
        {text_format(arena, "{\"%s\": 1, " TILES "}", repeated('k', 2000)), ROWS},
        {text_format(arena, "{\"a\": %s%s, " TILES "}", repeated('[', 200), repeated(']', 200)),
         ROWS},
        {"{\"<<\": {\"name\": \"no\"}, " TILES "}", ROWS},
        {"{\"name\": \"a\", \"name\": \"b\", " TILES "}", "b: " ROWS},
        {"{\"name\": \"\\ud83d\\ude00\\/\\ud83d\", \"t\\u0069les\": " LIST "}", "😀/\ufffd: " ROWS},
        {"{\"note\": \"\x7f\xc2\x85\u2028\uffff\\u0000\", " TILES "}", ROWS},
        {"{\"grid\": 1e999, \"rows\": " LIST "}", ROWS},
    };
    assert_readings("a.json", "", cases);
    assert_readings("a.yaml", "", cases);
    assert_readings("-", "", cases);
}

static void yaml_in_a_json_file_opens(void **state) {
    static const Case CASES[] = {
        {"# a note\n{" TILES ",}", ROWS},
        {"{tiles: ['.P..G.', '######',]}", ROWS},
        {"{" TILES "}\n---\n{" TILES "}", ROWS " | " ROWS},
    };
    assert_readings("a.json", "", CASES);
}

static void faults_are_told_in_the_words_of_json(void **state) {
    const Case cases[] = {
        {"\t{" TILES ",\n\"a\": 1 \"b\": 2}", "2:8 not valid JSON%"},
        {"{" TILES ",\n" TILES "}", "2:1 `tiles` is given twice% = remove one%"},
        {"{\"tiles\": null}", "1:11 `tiles` is null%"},
        {"{\"tiles\": [{}]}", "1:12 this row is an object%"},
        {"{\"tiles\": [\"..\\n##\"]}", "1:12 this row holds a line break%"},
        {repeated('[', 2000), "1:1001 %1,000 deep%"},
    };
    assert_readings("a.json", "", cases);
}

RUN_TESTS(TEST(valid_json_is_read_under_any_name), TEST(yaml_in_a_json_file_opens),
          TEST(faults_are_told_in_the_words_of_json))
