// PCRE2's own match limit starts afresh at each position of the subject, so it bounds little. Here
// every item of a pattern calls out, and the callout charges for it and for the bytes it passed
// over. There is no JIT, which ignores the heap limit. All of PCRE2's memory comes from an arena.
#include "config/regex.h"

#include <assert.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include "base/utf8.h"
#include "config/regex_words.h"

enum {
    BASE_STEPS = 5000000,
    STEPS_PER_BYTE = 40,
    BYTES_PER_STEP = 8,
    MOST_GROUPS = 64,
    HEAP_KIB = 128 << 10
};

struct Matcher {
    pcre2_match_context *context;
    pcre2_match_data *data;
    int64_t steps_left;
    size_t position;
    const Regex *regex; // of the last match
    Slice subject;
};

static void *allocate(size_t size, void *arena) {
    return arena_grow(arena, NULL, 0, size);
}

static void release(void *memory, void *arena) {
    (void)memory;
    (void)arena;
}

static int charge(pcre2_callout_block *block, void *data) {
    Matcher *matcher = data;
    const size_t at = block->current_position;
    const size_t advanced = at > matcher->position ? at - matcher->position : 0;

    matcher->position = at;
    matcher->steps_left -= 1 + (int64_t)(advanced / BYTES_PER_STEP);
    return matcher->steps_left < 0 ? PCRE2_ERROR_CALLOUT : 0;
}

Matcher *regex_matcher(Arena *arena, size_t size) {
    pcre2_general_context *memory = pcre2_general_context_create(allocate, release, arena);
    Matcher *matcher = NEW(arena, Matcher);
    matcher->context = pcre2_match_context_create(memory);
    matcher->data = pcre2_match_data_create(MOST_GROUPS, memory);
    matcher->steps_left = BASE_STEPS + STEPS_PER_BYTE * (int64_t)size;

    pcre2_set_callout(matcher->context, charge, matcher);
    pcre2_set_heap_limit(matcher->context, HEAP_KIB);
    pcre2_set_match_limit(matcher->context, UINT32_MAX);
    return matcher;
}

MatchResult regex_find(Matcher *matcher, const Regex *regex, Slice subject, size_t start,
                       bool anchored) {
    matcher->regex = regex;
    matcher->subject = subject;
    matcher->position = start;
    const uint32_t options = PCRE2_NO_UTF_CHECK | (anchored ? PCRE2_ANCHORED : 0);
    const int result = pcre2_match(regex->code, (PCRE2_SPTR)subject.bytes, subject.length, start,
                                   options, matcher->data, matcher->context);
    if (result == PCRE2_ERROR_NOMATCH) return MATCH_NONE;
    return result >= 0 ? MATCH_FOUND : MATCH_RUNAWAY;
}

static int group_number(const Regex *regex, const char *name) {
    return pcre2_substring_number_from_name(regex->code, (PCRE2_SPTR)name);
}

bool regex_has_group(const Matcher *matcher, const char *name) {
    const int number = group_number(matcher->regex, name);
    return number > 0 && number < MOST_GROUPS &&
           pcre2_substring_length_bynumber(matcher->data, (uint32_t)number, NULL) == 0;
}

Slice regex_group(const Matcher *matcher, const char *name) {
    assert(matcher->regex);
    const bool is_set = name && regex_has_group(matcher, name);
    return regex_numbered_group(matcher, is_set ? group_number(matcher->regex, name) : 0);
}

Slice regex_numbered_group(const Matcher *matcher, int32_t number) {
    assert(number >= 0 && number < MOST_GROUPS);

    // With \K in a lookahead, a match can start after its end.
    const size_t *offsets = pcre2_get_ovector_pointer(matcher->data);
    const size_t start = offsets[2 * number];
    const size_t end = offsets[2 * number + 1];
    if (start == PCRE2_UNSET) return slice_of("");
    return slice_between(matcher->subject, start, end > start ? end : start);
}

Failure regex_runaway(Arena *arena, const Regex *regex, const char *path) {
    Failure failure = regex->place;
    failure.message = text_format(arena, "this pattern takes too many steps on %s",
                                  utf8_printable(arena, slice_of(path)));
    failure.help = "a repeat inside a repeat, such as (#+)+, backtracks without end; remove one, "
                   "or make it possessive: (#++)+";
    return failure;
}

static pcre2_code *compile_as_written(Arena *arena, Slice pattern, int *error, size_t *offset) {
    pcre2_general_context *memory = pcre2_general_context_create(allocate, release, arena);
    pcre2_compile_context *context = pcre2_compile_context_create(memory);
    pcre2_set_newline(context, PCRE2_NEWLINE_ANYCRLF);

    const uint32_t options = PCRE2_UTF | PCRE2_UCP | PCRE2_NEVER_BACKSLASH_C | PCRE2_AUTO_CALLOUT;
    return pcre2_compile((PCRE2_SPTR)pattern.bytes, pattern.length, options, error, offset,
                         context);
}

const Regex *regex_make(Arena *arena, Slice pattern) {
    int error = 0;
    size_t offset = 0;
    Regex *regex = NEW(arena, Regex);
    regex->text = slice_copy(arena, pattern);
    regex->code = compile_as_written(arena, pattern, &error, &offset);
    return regex->code ? regex : NULL;
}

int32_t regex_group_count(const Regex *regex) {
    uint32_t count = 0;
    pcre2_pattern_info(regex->code, PCRE2_INFO_CAPTURECOUNT, &count);
    return (int32_t)count;
}

// PCRE2's code for the pattern; NULL after a problem.
static pcre2_code *compile(Reader *reader, const Yaml *node, Slice pattern) {
    int error = 0;
    size_t offset = 0;
    pcre2_code *code = compile_as_written(reader->arena, pattern, &error, &offset);

    // The pattern is first compiled as written, so that a fault has its true place. Widening can
    // only take it past PCRE2's limits on size, and it is then used as it is.
    if (code) {
        const Slice wide = regex_words_widen(reader->arena, pattern);
        pcre2_code *wide_code = compile_as_written(reader->arena, wide, &error, &offset);
        return wide_code ? wide_code : code;
    }

    PCRE2_UCHAR reason[256];
    pcre2_get_error_message(error, reason, sizeof reason);
    Problem *problem = reader_fail(reader, node, "not a valid pattern: %s", (const char *)reason);
    problem->help = "write a tile that is also a sign of PCRE2 with a backslash: \\. \\^ \\*";
    if (node->style == STYLE_QUOTED && offset <= pattern.length)
        problem->range.start = passage_offset(node->value, offset);
    return NULL;
}

const Regex *regex_read(Reader *reader, const Yaml *node) {
    Slice pattern = {0};
    if (!reader_text(reader, node, "a pattern", &pattern)) return NULL;

    Regex *regex = NEW(reader->arena, Regex);
    regex->text = slice_copy(reader->arena, pattern);
    regex->place = source_failure(reader->source, (Problem){.range = node->range});
    regex->code = compile(reader, node, pattern);
    if (!regex->code) return NULL;

    Matcher *matcher = regex_matcher(reader->arena, 0);
    if (regex_find(matcher, regex, slice_of(""), 0, false) == MATCH_NONE) return regex;

    Problem *problem =
        reader_fail(reader, node, "the pattern %s matches empty text, and so would match anywhere",
                    utf8_quote(reader->arena, pattern));
    problem->help = slice_contains(pattern, "^")
                        ? "a bare ^ means the start of the row; write a spike as \\^"
                        : "make it match at least one character";
    return NULL;
}
